import type { Vector } from '../types.js';
import { norm, taxicab } from '../vector.js';

/** The state of a relative motion at one time. */
export interface State {
  time: number;
  place: Vector;
  velocity: Vector;
  acceleration: Vector;
}

/** Motion along one axis that never turns back. Distances, the speed and the acceleration are all measured the way it goes. */
class Run {
  readonly start: number;
  /** 1 or −1. */
  readonly way: number;
  /** How far it goes in all. */
  readonly length: number;
  private readonly speed: number;
  private readonly acceleration: number;

  constructor(start: number, velocity: number, acceleration: number, duration: number) {
    const travel = (velocity + (acceleration * duration) / 2) * duration;
    this.start = start;
    this.way = (travel || velocity || acceleration) < 0 ? -1 : 1;
    this.length = Math.abs(travel);
    this.speed = Math.max(this.way * velocity, 0);
    this.acceleration = this.way * acceleration;
  }

  /** The distance to the nearer end of a range. It is negative if that end is behind. */
  toNear(min: number, max: number): number {
    return this.way > 0 ? min - this.start : this.start - max;
  }

  toFar(min: number, max: number): number {
    return this.way > 0 ? max - this.start : this.start - min;
  }

  /** The time that it takes to go a distance, which is at most its length. */
  timeFor(distance: number): number {
    if (distance <= 0) return 0;
    const { speed, acceleration } = this;
    const squared = speed * speed + 2 * acceleration * distance;
    return (2 * distance) / (speed + (squared > 1e-280 ? Math.sqrt(squared) : this.tinySpeedAfter(distance)));
  }

  /** The speed after some distance, where its square would underflow. */
  private tinySpeedAfter(distance: number): number {
    const { speed, acceleration } = this;
    const gain = Math.sqrt(2 * Math.abs(acceleration)) * Math.sqrt(distance);
    return acceleration >= 0 ? norm(speed, gain) : Math.sqrt(Math.max(speed - gain, 0)) * Math.sqrt(speed + gain);
  }
}

/** A stretch of constant acceleration that turns back along neither axis, so that it passes through a box at most once. */
export class Leg implements State {
  readonly time: number;
  readonly place: Vector;
  readonly velocity: Vector;
  readonly acceleration: Vector;
  readonly duration: number;
  /** The times since the leg's start that `passes` last found. */
  entry = 0;
  exit = 0;
  private readonly alongX: Run;
  private readonly alongY: Run;

  constructor({ time, place, velocity, acceleration }: State, duration: number) {
    this.time = time;
    this.place = place;
    this.velocity = velocity;
    this.acceleration = acceleration;
    this.duration = duration;
    this.alongX = new Run(place.x, velocity.x, acceleration.x, duration);
    this.alongY = new Run(place.y, velocity.y, acceleration.y, duration);
  }

  get isStill(): boolean {
    return taxicab(this.velocity.x, this.velocity.y) + taxicab(this.acceleration.x, this.acceleration.y) === 0;
  }

  /** Whether it passes through a box. If so, it sets `entry` and `exit`. */
  passes(minX: number, minY: number, maxX: number, maxY: number): boolean {
    const { alongX, alongY, duration } = this;
    const nearX = alongX.toNear(minX, maxX);
    const nearY = alongY.toNear(minY, maxY);
    const farX = alongX.toFar(minX, maxX);
    const farY = alongY.toFar(minY, maxY);
    if (farX < 0 || farY < 0 || nearX > alongX.length || nearY > alongY.length) return false;
    this.entry = Math.min(Math.max(alongX.timeFor(nearX), alongY.timeFor(nearY)), duration);
    const exitX = farX < alongX.length ? alongX.timeFor(farX) : duration;
    this.exit = Math.min(exitX, farY < alongY.length ? alongY.timeFor(farY) : duration, duration);
    return this.entry <= this.exit;
  }
}

/** The state of a constant acceleration, some time later. */
export function advanced({ time, place, velocity, acceleration }: State, elapsed: number): State {
  return {
    time: time + elapsed,
    place: {
      x: place.x + (velocity.x + (acceleration.x * elapsed) / 2) * elapsed,
      y: place.y + (velocity.y + (acceleration.y * elapsed) / 2) * elapsed,
    },
    velocity: { x: velocity.x + acceleration.x * elapsed, y: velocity.y + acceleration.y * elapsed },
    acceleration,
  };
}
