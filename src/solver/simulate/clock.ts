import { expOfMinus, meanOfExp, meanOfReciprocal } from '../numeric/exponential.js';
import { ROUNDING_NOISE } from '../tolerances.js';

/**
 * Damping slows every ball alike, so it changes when things happen but not what happens. The simulation therefore runs
 * undamped, in the time s = (1 − e^(−kt)) / k, where k is the damping and t is the caller's time. Every time in this
 * folder is such an s, until this class converts it for the answer.
 */
export class Clock {
  /** The request's duration, in undamped time. */
  readonly end: number;
  /** The latest time for a collision. It falls just short of 1 / k, which the balls approach but never reach. */
  readonly lastCollision: number;
  /** What is left of each velocity at the end. */
  readonly finalDecay: number;
  private readonly duration: number;
  private readonly damping: number;

  constructor(duration: number, damping: number) {
    this.duration = duration;
    this.damping = damping;
    this.finalDecay = expOfMinus(damping * duration);
    this.end = damping * duration > 1 ? (1 - this.finalDecay) / damping : duration * meanOfExp(damping * duration);
    this.lastCollision = Math.min(this.end, (1 - ROUNDING_NOISE) / damping);
  }

  /** The caller's time at the undamped time of a collision. */
  callerTime(time: number): number {
    return this.damping === 0 ? time : Math.min(time * meanOfReciprocal(this.damping * time), this.duration);
  }

  /** What is left of each velocity at the undamped time of a collision. */
  decay(time: number): number {
    return 1 - this.damping * time;
  }

  /** The caller's elapsed time, in units of the undamped time that is passing now. */
  elapsed(time: number): number {
    return this.callerTime(time) * this.decay(time);
  }
}
