import { bounce, IMMOVABLE } from '../../response/bounce.js';
import { taxicab } from '../../vector.js';
import { type Balls, CLOCK, MASS, PARTNER, STRIDE, VX, VY, X, Y } from './balls.js';
import { LEAST_CLOSING, type Meeting } from './meeting.js';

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
  collide(a: number, b: number, now: number, meeting: Meeting): number {
    const streak = Math.max(this.arrive(a, b, now, meeting), b < 0 ? 0 : this.arrive(b, a, now, meeting));
    const restitution = streak > LONGEST_STREAK ? 1 : this.restitution;
    let impulse = this.push(a, b, meeting, restitution);
    // What rounding leaves of a dead stop may be much for the speeds that remain, and would slowly sink the balls.
    if (restitution < 1 && this.closingSpeed(a, b, meeting) > LEAST_CLOSING * (this.speed(a) + this.speed(b))) {
      impulse += this.push(a, b, meeting, 1);
    }
    return Math.max(impulse, Number.MIN_VALUE);
  }

  /** Brings a ball to its collision. Gives how many it has now had in quick succession. */
  private arrive(ball: number, partner: number, now: number, { since, delay }: Meeting): number {
    const { balls, streaks } = this;
    if (balls.isFixed(ball)) return 0;
    const { state } = balls;
    const at = STRIDE * ball;
    streaks[ball] = now - state[at + CLOCK] <= QUICK * now ? streaks[ball] + 1 : 1;
    state[at + X] = balls.xAt(ball, since) + state[at + VX] * delay;
    state[at + Y] = balls.yAt(ball, since) + state[at + VY] * delay;
    state[at + CLOCK] = now;
    state[at + PARTNER] = partner;
    balls.turns[ball]++;
    return streaks[ball];
  }

  private push(a: number, b: number, meeting: Meeting, restitution: number): number {
    const { state } = this.balls;
    const massB = b < 0 ? IMMOVABLE : state[STRIDE * b + MASS];
    const closing = this.closingSpeed(a, b, meeting);
    const { changeA, changeB, impulse } = bounce(state[STRIDE * a + MASS], massB, closing, restitution);
    state[STRIDE * a + VX] -= changeA * meeting.normalX;
    state[STRIDE * a + VY] -= changeA * meeting.normalY;
    if (b >= 0) {
      state[STRIDE * b + VX] += changeB * meeting.normalX;
      state[STRIDE * b + VY] += changeB * meeting.normalY;
    }
    return impulse;
  }

  private closingSpeed(a: number, b: number, { normalX, normalY }: Meeting): number {
    const { state } = this.balls;
    const vx = state[STRIDE * a + VX] - (b < 0 ? 0 : state[STRIDE * b + VX]);
    const vy = state[STRIDE * a + VY] - (b < 0 ? 0 : state[STRIDE * b + VY]);
    return vx * normalX + vy * normalY;
  }

  private speed(ball: number): number {
    const { state } = this.balls;
    return ball < 0 ? 0 : taxicab(state[STRIDE * ball + VX], state[STRIDE * ball + VY]);
  }
}
