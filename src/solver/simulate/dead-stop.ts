import { checkpoint } from '../checkpoint.js';
import { ROUNDING_NOISE } from '../tolerances.js';

/** A contact between a ball `a` and a ball or wall `b`. Its normal has length 1, and points from `a` to `b`. */
export interface Touch {
  a: number;
  b: number;
  normalX: number;
  normalY: number;
}

/** The most rounds × contacts that one solution may cost, unless that leaves fewer than `LEAST_ROUNDS`. */
const MOST_WORK = 5e6;
const LEAST_ROUNDS = 60;
const ROUNDS_A_CONTACT = 20;

/**
 * Finds the impulses ≥ 0 that leave no contact closing, with none on a contact that parts. That is a quadratic program
 * with bounds, and is solved by conjugate gradients with Dostál's proportioning. Each round treats all the contacts
 * alike, so their order has no say, and contacts that do the same job share the load.
 *
 * Impulses are scaled by 1 / √(the contact's reduced mass), and velocities by √mass. That keeps every number in range,
 * and gives the system a unit diagonal.
 */
export class DeadStop {
  /** The free balls, in the order of the vectors that `kicks` returns. */
  readonly balls: number[] = [];
  /** For each contact, the square root of its reduced mass. */
  readonly roots: number[] = [];
  private readonly count: number;
  /** For the two ends of each contact: the offset of its ball's vector, and what a unit impulse adds to that. */
  private readonly offsets: number[] = [];
  private readonly weights: number[] = [];

  /** `massOf` is infinite for a wall or a fixed ball. */
  constructor(contacts: readonly Touch[], massOf: (body: number) => number) {
    this.count = contacts.length;
    const offsetOf = new Map<number, number>();
    const addEnd = (body: number, weight: number, { normalX, normalY }: Touch): void => {
      if (weight !== 0 && !offsetOf.has(body)) offsetOf.set(body, 2 * this.balls.push(body) - 2);
      this.offsets.push(offsetOf.get(body) ?? 0);
      this.weights.push(weight * normalX, weight * normalY);
    };
    for (const contact of contacts) {
      const [massA, massB] = [massOf(contact.a), massOf(contact.b)];
      const lesser = Math.min(massA, massB);
      const root = Math.sqrt(lesser) / Math.sqrt(1 + lesser / Math.max(massA, massB));
      this.roots.push(root);
      addEnd(contact.a, -root / Math.sqrt(massA), contact);
      addEnd(contact.b, root / Math.sqrt(massB), contact);
    }
  }

  /** What scaled impulses add to each ball's scaled velocity, as x and y side by side. */
  kicks(impulses: readonly number[], kicks: number[] = zeros(2 * this.balls.length)): number[] {
    const { offsets, weights } = this;
    kicks.fill(0);
    for (let end = 0; end < offsets.length; end++) {
      kicks[offsets[end]] += weights[2 * end] * impulses[end >> 1];
      kicks[offsets[end] + 1] += weights[2 * end + 1] * impulses[end >> 1];
    }
    return kicks;
  }

  /** For each ball, the total size of the kicks that `kicks` sums. Its rounding error is in proportion to that. */
  loads(impulses: readonly number[]): number[] {
    const { offsets, weights } = this;
    const loads = zeros(this.balls.length);
    for (let end = 0; end < offsets.length; end++)
      loads[offsets[end] / 2] += (Math.abs(weights[2 * end]) + Math.abs(weights[2 * end + 1])) * impulses[end >> 1];
    return loads;
  }

  /**
   * The scaled impulses that stop the scaled closing speeds, of which the greatest should be about 1, to within
   * `tolerance` or rounding. They are approximate if the rounds run out.
   * If no impulses can stop the closing, they are a set that cancels at every ball.
   */
  solve(closing: readonly number[], tolerance: number = 0): number[] {
    const { count } = this;
    const kicks = zeros(2 * this.balls.length);
    const [left, direction, trial] = [zeros(count), zeros(count), zeros(count)];
    const impulses = zeros(count);
    const rounds = LEAST_ROUNDS + Math.min(ROUNDS_A_CONTACT * count, MOST_WORK / count);
    /** The last round's squared gradient, or 0 to start the conjugate directions afresh. */
    let previous = 0;
    for (let round = 0; round < rounds; round++) {
      checkpoint(1 + (count >> 2));
      this.subtractKicks(closing, this.kicks(impulses, kicks), left);
      // The squared gradient at the contacts that have an impulse, and at those that have none but are closing.
      let [active, idle, worst, largest] = [0, 0, 0, 1];
      for (let k = 0; k < count; k++) {
        if (impulses[k] === 0 && left[k] <= 0) continue;
        if (impulses[k] > 0) active += left[k] * left[k];
        else idle += left[k] * left[k];
        worst = Math.max(worst, Math.abs(left[k]));
        largest = Math.max(largest, impulses[k]);
      }
      if (worst <= Math.max(tolerance, 4 * ROUNDING_NOISE * largest)) break;

      const wakes = idle > active;
      const memory = previous === 0 ? 0 : active / previous;
      let [slope, room] = [0, Number.POSITIVE_INFINITY];
      for (let k = 0; k < count; k++) {
        if (wakes) direction[k] = impulses[k] === 0 ? Math.max(left[k], 0) : 0;
        else direction[k] = impulses[k] === 0 ? 0 : left[k] + memory * direction[k];
        slope += direction[k] * left[k];
        if (direction[k] < 0) room = Math.min(room, impulses[k] / -direction[k]);
      }
      const curvature = sumOfProducts(this.kicks(direction, kicks), kicks);
      const best = slope > 0 ? slope / curvature : 0;
      const step = Math.min(best, room);
      if (step > 1 / (ROUNDING_NOISE * ROUNDING_NOISE)) return direction.map((value) => Math.max(value, 0));
      previous = wakes || best >= room || best === 0 ? 0 : active;

      // Going past the first impulse that falls to 0 may drop many at once, which saves a large group many rounds.
      const mayPass = best > room && best < 1 / ROUNDING_NOISE;
      if (mayPass) advance(impulses, direction, best, trial);
      advance(impulses, direction, step, impulses);
      if (mayPass && this.gain(trial, closing, kicks) > this.gain(impulses, closing, kicks))
        advance(trial, direction, 0, impulses);
    }
    return impulses;
  }

  /** What the solution maximizes: the kinetic energy that the impulses take away. */
  private gain(impulses: readonly number[], closing: readonly number[], kicks: number[]): number {
    return sumOfProducts(impulses, closing) - sumOfProducts(this.kicks(impulses, kicks), kicks) / 2;
  }

  /** Writes to `left` the closing speeds that remain after the kicks. */
  private subtractKicks(closing: readonly number[], kicks: readonly number[], left: number[]): void {
    const { offsets, weights } = this;
    for (let k = 0; k < this.count; k++) {
      const [a, b] = [offsets[2 * k], offsets[2 * k + 1]];
      const atA = weights[4 * k] * kicks[a] + weights[4 * k + 1] * kicks[a + 1];
      const atB = weights[4 * k + 2] * kicks[b] + weights[4 * k + 3] * kicks[b + 1];
      left[k] = closing[k] - (atA + atB);
    }
  }
}

/** Steps from some impulses along a direction. One that falls to 0, or to within rounding of it, becomes exactly 0. */
function advance(from: readonly number[], direction: readonly number[], step: number, to: number[]): void {
  for (let k = 0; k < from.length; k++) {
    const value = from[k] + step * direction[k];
    to[k] = value > 16 * ROUNDING_NOISE * from[k] ? value : 0;
  }
}

export function sumOfProducts(p: readonly number[], q: readonly number[]): number {
  let sum = 0;
  for (let k = 0; k < p.length; k++) sum += p[k] * q[k];
  return sum;
}

function zeros(count: number): number[] {
  return new Array<number>(count).fill(0);
}
