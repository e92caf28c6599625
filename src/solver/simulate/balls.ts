import { IMMOVABLE } from '../response/bounce.js';
import type { Ball } from '../scene-types.js';
import { norm } from '../vector.js';
import type { Collision } from './collision.js';

// The offsets of a ball's numbers in `state`, which fill one cache line. V8 would not fold these if they were exported.
const X = 0;
const Y = 1;
const VX = 2;
const VY = 3;
const CLOCK = 4;
const RADIUS = 5;
const MASS = 6;
const PARTNER = 7;
const STRIDE = 8;

/**
 * The state of the balls in one run. A ball's stored position is updated only when it collides, and a fixed ball's
 * never.
 */
export class Balls {
  readonly count: number;
  readonly categories: Int32Array;
  readonly masks: Int32Array;
  readonly groups: Int32Array;
  /** How often each ball has changed course. A prediction that was made at an earlier count is stale. */
  readonly turns: Int32Array;
  /** 1 for each ball that has left the run. */
  readonly pocketed: Uint8Array;
  private readonly state: Float64Array;

  constructor(sent: readonly Ball[], masses: readonly number[]) {
    this.count = sent.length;
    this.state = new Float64Array(STRIDE * sent.length);
    this.categories = Int32Array.from(sent, (ball) => ball.category ?? 1);
    this.masks = Int32Array.from(sent, (ball) => ball.mask ?? -1);
    this.groups = Int32Array.from(sent, (ball) => ball.group ?? 0);
    this.turns = new Int32Array(sent.length);
    this.pocketed = new Uint8Array(sent.length);
    sent.forEach(({ center, velocity, radius, pocketed }, ball) => {
      const numbers = [center.x, center.y, velocity?.x ?? 0, velocity?.y ?? 0, 0, radius, masses[ball], ball];
      this.state.set(numbers, STRIDE * ball);
      if (pocketed) this.pocket(ball);
    });
  }

  xAt(ball: number, time: number): number {
    const at = STRIDE * ball;
    return this.state[at + X] + this.state[at + VX] * (time - this.state[at + CLOCK]);
  }

  yAt(ball: number, time: number): number {
    const at = STRIDE * ball;
    return this.state[at + Y] + this.state[at + VY] * (time - this.state[at + CLOCK]);
  }

  vx(ball: number): number {
    return this.state[STRIDE * ball + VX];
  }

  vy(ball: number): number {
    return this.state[STRIDE * ball + VY];
  }

  speed(ball: number): number {
    return norm(this.vx(ball), this.vy(ball));
  }

  /** |vx| + |vy|. */
  roughSpeed(ball: number): number {
    return Math.abs(this.state[STRIDE * ball + VX]) + Math.abs(this.state[STRIDE * ball + VY]);
  }

  /** The time of the ball's last collision, at which its position is stored. */
  clock(ball: number): number {
    return this.state[STRIDE * ball + CLOCK];
  }

  radius(ball: number): number {
    return this.state[STRIDE * ball + RADIUS];
  }

  mass(ball: number): number {
    return this.state[STRIDE * ball + MASS];
  }

  isFixed(ball: number): boolean {
    return this.state[STRIDE * ball + MASS] === IMMOVABLE;
  }

  /** Whether a collision can change the course of `body`, which is a ball or the complement (~) of a wall. */
  isFree(body: number): boolean {
    return body >= 0 && !this.isFixed(body);
  }

  /** The speed at which a collision's two bodies approach each other along its normal. */
  closingSpeed({ a, b, normalX, normalY }: Collision): number {
    const vx = this.vx(a) - (b < 0 ? 0 : this.vx(b));
    const vy = this.vy(a) - (b < 0 ? 0 : this.vy(b));
    return vx * normalX + vy * normalY;
  }

  /**
   * A quick test that rejects most pairs: the balls are moving apart, or will pass. Underflow or overflow only lets a
   * pair go on to the full test.
   */
  missEachOther(a: number, b: number): boolean {
    const { state } = this;
    const i = STRIDE * a;
    const j = STRIDE * b;
    const lag = state[j + CLOCK] - state[i + CLOCK];
    // Advance the ball with the earlier clock to the later one, with no branch to mispredict.
    const lagA = (Math.abs(lag) + lag) / 2;
    const lagB = (Math.abs(lag) - lag) / 2;
    const dx = state[j + X] + state[j + VX] * lagB - (state[i + X] + state[i + VX] * lagA);
    const dy = state[j + Y] + state[j + VY] * lagB - (state[i + Y] + state[i + VY] * lagA);
    const vx = state[i + VX] - state[j + VX];
    const vy = state[i + VY] - state[j + VY];
    const reach = state[i + RADIUS] + state[j + RADIUS];
    const cross = dx * vy - dy * vx;
    const widest = reach * vx * (reach * vx) + reach * vy * (reach * vy) + 1e-290;
    return (+(cross * cross > widest) | +(dx * vx + dy * vy < 0)) !== 0;
  }

  canCollide(a: number, b: number): boolean {
    const { categories, masks, groups } = this;
    const agree = (categories[a] & masks[b]) !== 0 && (categories[b] & masks[a]) !== 0;
    return agree && (groups[a] === 0 || groups[a] !== groups[b]) && !(this.isFixed(a) && this.isFixed(b));
  }

  /** Whether the ball has kept its course since it hit `partner`: a ball, or the complement (~) of a wall. */
  lastHit(ball: number, partner: number): boolean {
    return this.state[STRIDE * ball + PARTNER] === partner || this.isFixed(ball);
  }

  /**
   * Moves a ball to its collision with `partner`. That is at the time `now`, which is `since` + `delay` but for
   * rounding. A ball that has several partners at once names itself.
   */
  arrive(ball: number, partner: number, now: number, since: number, delay: number): void {
    const { state } = this;
    const at = STRIDE * ball;
    state[at + X] = this.xAt(ball, since) + state[at + VX] * delay;
    state[at + Y] = this.yAt(ball, since) + state[at + VY] * delay;
    state[at + CLOCK] = now;
    state[at + PARTNER] = partner;
    this.turns[ball]++;
  }

  /** Brings a ball to rest where it is at `time`. */
  stop(ball: number, time: number): void {
    this.arrive(ball, ball, time, time, 0);
    this.setVelocity(ball, 0, 0);
  }

  /** Takes a ball out of the run, at the place of its last collision. With no category, it meets nothing. */
  pocket(ball: number): void {
    this.setVelocity(ball, 0, 0);
    this.categories[ball] = 0;
    this.pocketed[ball] = 1;
  }

  setVelocity(ball: number, vx: number, vy: number): void {
    this.state[STRIDE * ball + VX] = vx;
    this.state[STRIDE * ball + VY] = vy;
  }
}
