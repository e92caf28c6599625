import { unit } from '../numeric/unit.js';
import type { Arc, Moving, Vector } from '../types.js';
import { isZero, moved, norm, taxicab, vector, ZERO } from '../vector.js';

/** How one shape moves: it coasts until `start`, and then has a constant acceleration until `stop`, when it stands still. */
export class Course {
  readonly velocity: Vector;
  readonly acceleration: Vector;
  readonly start: number;
  readonly stop: number;

  constructor({ velocity, acceleration, braking, delay }: Moving<Arc>) {
    this.velocity = velocity ?? ZERO;
    this.start = delay ?? 0;
    const { x, y } = this.velocity;
    const brakes = Boolean(braking) && !isZero(this.velocity);
    this.acceleration = brakes ? moved(ZERO, unit(x, y), -(braking as number)) : (acceleration ?? ZERO);
    this.stop = brakes ? this.start + norm(x, y) / (braking as number) : Number.POSITIVE_INFINITY;
  }

  get isSteady(): boolean {
    return isZero(this.acceleration);
  }

  travelAt(time: number): Vector {
    const { velocity, acceleration } = this;
    const until = Math.min(time, this.stop);
    const accelerating = Math.max(until - this.start, 0);
    return vector(
      velocity.x * until + (acceleration.x * accelerating * accelerating) / 2,
      velocity.y * until + (acceleration.y * accelerating * accelerating) / 2,
    );
  }

  velocityAt(time: number): Vector {
    return time >= this.stop ? vector(0, 0) : moved(this.velocity, this.acceleration, Math.max(time - this.start, 0));
  }

  /** The acceleration from this time on. */
  accelerationAt(time: number): Vector {
    return time >= this.start && time < this.stop ? this.acceleration : ZERO;
  }

  /** The size of the terms that make up the velocity at a time. Its rounding error is in proportion to this. */
  speedScaleAt(time: number): number {
    const { velocity, acceleration } = this;
    return time >= this.stop
      ? 0
      : taxicab(velocity.x, velocity.y) + taxicab(acceleration.x, acceleration.y) * Math.max(time - this.start, 0);
  }

  /** The same for the travel. */
  travelScaleAt(time: number): number {
    const { velocity, acceleration } = this;
    const until = Math.min(time, this.stop);
    const accelerating = Math.max(until - this.start, 0);
    return (
      taxicab(velocity.x, velocity.y) * until + taxicab(acceleration.x, acceleration.y) * accelerating * accelerating
    );
  }
}
