import type { Balls } from './balls.js';
import type { Clock } from './clock.js';
import type { Collision } from './collision.js';

/** A burst is a run of one ball's collisions, each within this × the elapsed time of the one before. */
const QUICK = 1e-6;
/**
 * After `SHORT_BURST` collisions, one is made elastic if it closes at under `FAINT` × the burst's fastest closing
 * speed, since little energy is left to lose.
 */
const SHORT_BURST = 10;
const FAINT = 0.01;
/** After this many collisions in a burst, all the rest are made elastic. */
const LONG_BURST = 100;

/** Says when a collision must be elastic to prevent inelastic collapse, as in Luding and McNamara's TC model. */
export class Bursts {
  private readonly balls: Balls;
  private readonly clock: Clock;
  /** For each ball, the number of collisions in its current burst, and the greatest closing speed among them. */
  private readonly lengths: Int32Array;
  private readonly fastest: Float64Array;

  constructor(balls: Balls, clock: Clock) {
    this.balls = balls;
    this.clock = clock;
    this.lengths = new Int32Array(balls.count);
    this.fastest = new Float64Array(balls.count);
  }

  /** Counts a collision that a free ball has yet to arrive at. Returns whether it must be elastic. */
  add(ball: number, collision: Collision): boolean {
    const { balls, lengths, fastest } = this;
    const closing = balls.closingSpeed(collision);
    const pause = collision.time - balls.clock(ball);
    // Near time 0 no pause is short beside the elapsed time, so simultaneous collisions count too.
    const goesOn = pause <= QUICK * this.clock.elapsed(collision.time) || pause * collision.speed <= collision.leeway();
    lengths[ball] = goesOn ? lengths[ball] + 1 : 1;
    fastest[ball] = goesOn ? Math.max(fastest[ball], closing) : closing;
    return lengths[ball] > (closing < FAINT * fastest[ball] ? SHORT_BURST : LONG_BURST);
  }
}
