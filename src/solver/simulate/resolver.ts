import { bounce, IMMOVABLE } from '../response/bounce.js';
import { LEAST_CLOSING } from '../tolerances.js';
import type { Balls } from './balls.js';
import type { Prediction } from './prediction.js';

// Inelastic collapse is prevented as in Luding and McNamara's TC model. A burst is a run of one ball's collisions, each
// within `QUICK` × the elapsed time of the one before.
const QUICK = 1e-6;
/**
 * After `SHORT_BURST` collisions, one is made elastic if it closes at under `FAINT` × the burst's fastest closing
 * speed, since little energy is left to lose.
 */
const SHORT_BURST = 10;
const FAINT = 0.01;
/** After this many collisions in a burst, all the rest are made elastic. */
const LONG_BURST = 100;

/** Applies each collision's impulse to the balls. */
export class Resolver {
  /** How many collisions were elastic in spite of the restitution. */
  madeElastic = 0;
  private readonly balls: Balls;
  private readonly restitution: number;
  /** For each ball, the number of collisions in its current burst, and the greatest closing speed among them. */
  private readonly bursts: Int32Array;
  private readonly fastest: Float64Array;

  constructor(balls: Balls, restitution: number) {
    this.balls = balls;
    this.restitution = restitution;
    this.bursts = new Int32Array(balls.count);
    this.fastest = new Float64Array(balls.count);
  }

  /** Bounces ball `a` off `b`, which is a ball or the complement (~) of a wall. Returns the impulse. */
  collide(a: number, b: number, now: number, prediction: Prediction): number {
    const closing = this.closingSpeed(a, b, prediction);
    const isSpentA = this.arrive(a, b, now, closing, prediction);
    const isSpentB = b >= 0 && this.arrive(b, a, now, closing, prediction);
    const restitution = isSpentA || isSpentB ? 1 : this.restitution;
    if (restitution > this.restitution) this.madeElastic++;
    let impulse = this.push(a, b, prediction, restitution);
    // Rounding may leave the balls still closing after an inelastic bounce, and they would slowly sink into each other.
    if (restitution < 1 && this.closingSpeed(a, b, prediction) > LEAST_CLOSING * (this.speed(a) + this.speed(b))) {
      impulse += this.push(a, b, prediction, 1);
    }
    return Math.max(impulse, Number.MIN_VALUE);
  }

  /** Moves a ball to its collision. Returns whether its burst has lasted long enough to make the collision elastic. */
  private arrive(ball: number, partner: number, now: number, closing: number, { since, delay }: Prediction): boolean {
    const { balls, bursts, fastest } = this;
    if (balls.isFixed(ball)) return false;
    const goesOn = now - balls.clock(ball) <= QUICK * now;
    bursts[ball] = goesOn ? bursts[ball] + 1 : 1;
    fastest[ball] = goesOn ? Math.max(fastest[ball], closing) : closing;
    balls.arrive(ball, partner, now, since, delay);
    return bursts[ball] > (closing < FAINT * fastest[ball] ? SHORT_BURST : LONG_BURST);
  }

  private push(a: number, b: number, prediction: Prediction, restitution: number): number {
    const { balls } = this;
    const { normalX, normalY } = prediction;
    const massB = b < 0 ? IMMOVABLE : balls.mass(b);
    const { changeA, changeB, impulse } = bounce(
      balls.mass(a),
      massB,
      this.closingSpeed(a, b, prediction),
      restitution,
    );
    balls.setVelocity(a, balls.vx(a) - changeA * normalX, balls.vy(a) - changeA * normalY);
    if (b >= 0) balls.setVelocity(b, balls.vx(b) + changeB * normalX, balls.vy(b) + changeB * normalY);
    return impulse;
  }

  private closingSpeed(a: number, b: number, { normalX, normalY }: Prediction): number {
    const { balls } = this;
    const vx = balls.vx(a) - (b < 0 ? 0 : balls.vx(b));
    const vy = balls.vy(a) - (b < 0 ? 0 : balls.vy(b));
    return vx * normalX + vy * normalY;
  }

  private speed(ball: number): number {
    return ball < 0 ? 0 : this.balls.roughSpeed(ball);
  }
}
