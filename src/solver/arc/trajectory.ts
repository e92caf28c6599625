import { subtract } from '../numeric/subtract.js';
import { ARC_SLACK, EARLY, LEAST_SLACK, ROUNDED_CONTACT, ROUNDING_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { moved, taxicab } from '../vector.js';
import type { Course } from './course.js';
import { advanced, Leg, type State } from './leg.js';

/** Time ends here. It is far past any `maxTime`, and no travel overflows by then. */
const HORIZON = 1e80;
/** However much two motions cancel, the scale of their rounding counts as at most this many times their difference. */
const MOST_CANCELLING = 1000;

/** The displacement of one shape relative to another, from time 0 on, as a list of legs. */
export class Trajectory {
  readonly legs: Leg[] = [];
  private readonly a: Course;
  private readonly b: Course;
  private greatestAcceleration = 0;

  constructor(a: Course, b: Course) {
    this.a = a;
    this.b = b;
    for (let time = 0; time < HORIZON; ) {
      const end = Math.min(nextChange(a, time), nextChange(b, time), HORIZON);
      this.addLegs(relativeState(a, b, time), end);
      time = end;
    }
  }

  stateAt(time: number): State {
    const { legs } = this;
    let leg = legs.length - 1;
    while (legs[leg].time > time) leg--;
    return advanced(legs[leg], time - legs[leg].time);
  }

  /** The time from which nothing moves any more, if there is one. */
  get restTime(): number | undefined {
    const last = this.legs[this.legs.length - 1];
    return last.isStill ? last.time : undefined;
  }

  /** The gap or the depth that counts as a touch at some time, for shapes of this size. */
  toleranceAt(time: number, size: number): number {
    const { velocity, place } = this.stateAt(time);
    const relative = taxicab(place.x, place.y) + this.reachBy(time);
    const travel = Math.min(this.a.travelScaleAt(time) + this.b.travelScaleAt(time), MOST_CANCELLING * relative);
    // The last term is for the rounding of the time itself.
    return ROUNDED_CONTACT * (size + travel) + ROUNDING_NOISE * taxicab(velocity.x, velocity.y) * time + LEAST_SLACK;
  }

  /** An upper bound on the distance that is covered between two times. */
  distanceBetween(from: number, to: number): number {
    const { x, y } = this.stateAt(from).velocity;
    return (taxicab(x, y) + this.greatestAcceleration * (to - from)) * (to - from);
  }

  /** How much to pad a box, so that the legs that come within their tolerance of it pass through it. */
  padFor(leg: Leg, minX: number, minY: number, maxX: number, maxY: number): number {
    const { x, y } = leg.place;
    return ARC_SLACK * (taxicab(minX, minY) + taxicab(maxX, maxY) + taxicab(x, y)) + LEAST_SLACK;
  }

  /** A lower bound on the time at which it first comes within its tolerance of a box. Infinity if it never does. */
  entryTime(minX: number, minY: number, maxX: number, maxY: number): number {
    for (const leg of this.legs) {
      const pad = this.padFor(leg, minX, minY, maxX, maxY);
      if (leg.passes(minX - pad, minY - pad, maxX + pad, maxY + pad)) return EARLY * (leg.time + leg.entry);
    }
    return Number.POSITIVE_INFINITY;
  }

  /** Stretches the box at `at` to cover this motion until some time. */
  sweepBox(bounds: Float64Array, at: number, until: number): void {
    const places = [...this.legs.filter(({ time }) => time < until), this.stateAt(until)].map(({ place }) => place);
    const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
    const pad = ARC_SLACK * Math.max(...places.map(({ x, y }) => taxicab(x, y)));
    bounds[at] += Math.min(...xs) - pad;
    bounds[at + 1] += Math.min(...ys) - pad;
    bounds[at + 2] += Math.max(...xs) + pad;
    bounds[at + 3] += Math.max(...ys) + pad;
  }

  /** The farthest from the origin that a leg has started by some time. */
  private reachBy(time: number): number {
    let reach = 0;
    for (const leg of this.legs) if (leg.time <= time) reach = Math.max(reach, taxicab(leg.place.x, leg.place.y));
    return reach;
  }

  /** Cuts a stretch of constant acceleration wherever it turns back along an axis. */
  private addLegs(first: State, end: number): void {
    const { velocity, acceleration } = first;
    this.greatestAcceleration = Math.max(this.greatestAcceleration, taxicab(acceleration.x, acceleration.y));
    const [turnX, turnY] = [-velocity.x / acceleration.x, -velocity.y / acceleration.y];
    let state = first;
    for (const turn of turnX > turnY ? [turnY, turnX] : [turnX, turnY]) {
      if (!(first.time + turn > state.time && first.time + turn < end)) continue;
      const next = advanced(first, turn);
      this.legs.push(new Leg(state, next.time - state.time));
      state = next;
    }
    this.legs.push(new Leg(state, end - state.time));
  }
}

/** The first time after this one at which a course's acceleration changes. */
function nextChange({ start, stop }: Course, time: number): number {
  return start > time ? start : stop > time ? stop : Number.POSITIVE_INFINITY;
}

function relativeState(a: Course, b: Course, time: number): State {
  const [accelerationA, accelerationB] = [a.accelerationAt(time), b.accelerationAt(time)];
  const speeds = time === 0 ? 0 : a.speedScaleAt(time) + b.speedScaleAt(time);
  return {
    time,
    place: moved(a.travelAt(time), b.travelAt(time), -1),
    velocity: difference(a.velocityAt(time), b.velocityAt(time), speeds),
    acceleration: difference(
      accelerationA,
      accelerationB,
      Math.min(taxicab(accelerationA.x, accelerationA.y), taxicab(accelerationB.x, accelerationB.y)),
    ),
  };
}

/** p − q, less what is only the rounding of terms of this scale. Otherwise cars that brake alike would meet in the end. */
function difference(p: Vector, q: Vector, scale: number): Vector {
  const [x, y] = [subtract(p.x, q.x), subtract(p.y, q.y)];
  return taxicab(x, y) <= ROUNDING_NOISE * scale ? { x: 0, y: 0 } : { x, y };
}
