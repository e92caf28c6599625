import { bounce, IMMOVABLE } from '../response/bounce.js';
import { LEAST_CLOSING } from '../tolerances.js';
import type { Balls } from './balls.js';
import type { Prediction } from './prediction.js';

// Against inelastic collapse, after Luding and McNamara's TC model. A burst is a ball's collisions in a row, each
// within this fraction of the elapsed time of the last.
const QUICK = 1e-6;
/** Past so many, they are elastic once they close at under this share of the burst's fastest: little energy is left to lose. */
const SHORT_BURST = 10;
const FAINT = 0.01;
/** Past so many, they all are. */
const LONG_BURST = 100;

/** Carries out collisions. */
export class Resolver {
  /** How many collisions were elastic in spite of the restitution. */
  madeElastic = 0;
  private readonly balls: Balls;
  private readonly restitution: number;
  /** By ball: how long its burst is, and the greatest closing speed in it. */
  private readonly bursts: Int32Array;
  private readonly fastest: Float64Array;

  constructor(balls: Balls, restitution: number) {
    this.balls = balls;
    this.restitution = restitution;
    this.bursts = new Int32Array(balls.count);
    this.fastest = new Float64Array(balls.count);
  }

  /** `b` is a ball, or the complement (~) of a wall. Gives the impulse. */
  collide(a: number, b: number, now: number, prediction: Prediction): number {
    const closing = this.closingSpeed(a, b, prediction);
    const isSpentA = this.arrive(a, b, now, closing, prediction);
    const isSpentB = b >= 0 && this.arrive(b, a, now, closing, prediction);
    const restitution = isSpentA || isSpentB ? 1 : this.restitution;
    if (restitution > this.restitution) this.madeElastic++;
    let impulse = this.push(a, b, prediction, restitution);
    // What rounding leaves of a dead stop may be much for the speeds that remain, and would slowly sink the balls.
    if (restitution < 1 && this.closingSpeed(a, b, prediction) > LEAST_CLOSING * (this.speed(a) + this.speed(b))) {
      impulse += this.push(a, b, prediction, 1);
    }
    return Math.max(impulse, Number.MIN_VALUE);
  }

  /** Says whether the ball's burst has gone on long enough to turn elastic. */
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
