import { bounce, IMMOVABLE } from '../response/bounce.js';
import type { Balls } from './balls.js';
import { LEAST_CLOSING, type Prediction } from './prediction.js';

// Against inelastic collapse, after Luding and McNamara's TC model: past so many collisions in a row, each within this
// fraction of the elapsed time of the last, a ball's collisions are elastic.
const LONGEST_STREAK = 10;
const QUICK = 1e-6;

/** Carries out collisions. */
export class Collider {
  private readonly balls: Balls;
  private readonly restitution: number;
  private readonly streaks: Int32Array;

  constructor(balls: Balls, restitution: number) {
    this.balls = balls;
    this.restitution = restitution;
    this.streaks = new Int32Array(balls.count);
  }

  /** `b` is a ball, or the complement (~) of a wall. Gives the impulse. */
  collide(a: number, b: number, now: number, prediction: Prediction): number {
    const streak = Math.max(this.arrive(a, b, now, prediction), b < 0 ? 0 : this.arrive(b, a, now, prediction));
    const restitution = streak > LONGEST_STREAK ? 1 : this.restitution;
    let impulse = this.push(a, b, prediction, restitution);
    // What rounding leaves of a dead stop may be much for the speeds that remain, and would slowly sink the balls.
    if (restitution < 1 && this.closingSpeed(a, b, prediction) > LEAST_CLOSING * (this.speed(a) + this.speed(b))) {
      impulse += this.push(a, b, prediction, 1);
    }
    return Math.max(impulse, Number.MIN_VALUE);
  }

  /** Gives how many collisions the ball has now had in quick succession. */
  private arrive(ball: number, partner: number, now: number, prediction: Prediction): number {
    const { balls, streaks } = this;
    if (balls.isFixed(ball)) return 0;
    streaks[ball] = now - balls.clock(ball) <= QUICK * now ? streaks[ball] + 1 : 1;
    balls.arrive(ball, partner, now, prediction.since, prediction.delay);
    return streaks[ball];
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
