import { checkObject, checkVelocity, readEach } from '../../check.js';
import { describeValue, refuse } from '../../errors.js';
import { checkMass } from '../../response/body.js';
import { IMMOVABLE } from '../../response/bounce.js';
import { checkCircle } from '../../shapes/circle.js';
import { checkMember } from '../bodies.js';
import type { Ball } from '../types.js';

// A ball's numbers in `Balls.state`, which fill one cache line.
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
/** The time at which it was at X, Y: that of its last collision. */
export const CLOCK = 4;
export const RADIUS = 5;
export const MASS = 6;
/** What it last hit: a ball's index, or the complement (~) of a wall's. At first, itself. */
export const PARTNER = 7;
export const STRIDE = 8;

/** The balls of one run. Each is moved only when it collides, and a fixed one never. */
export class Balls {
  readonly count: number;
  readonly state: Float64Array;
  readonly categories: Int32Array;
  readonly masks: Int32Array;
  /** How often each has changed course. A forecast made at another count is stale. */
  readonly turns: Int32Array;

  constructor(sent: readonly Ball[]) {
    const masses = readEach(sent, 'bodies', checkBall);
    this.count = sent.length;
    this.state = new Float64Array(STRIDE * sent.length);
    this.categories = Int32Array.from(sent, (ball) => ball.category ?? 1);
    this.masks = Int32Array.from(sent, (ball) => ball.mask ?? -1);
    this.turns = new Int32Array(sent.length);
    sent.forEach(({ center, velocity, radius }, ball) => {
      const numbers = [center.x, center.y, velocity?.x ?? 0, velocity?.y ?? 0, 0, radius, masses[ball], ball];
      this.state.set(numbers, STRIDE * ball);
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

  isFixed(ball: number): boolean {
    return this.state[STRIDE * ball + MASS] === IMMOVABLE;
  }

  /** Whether the ball has kept its course since it hit `partner`. */
  lastHit(ball: number, partner: number): boolean {
    return this.state[STRIDE * ball + PARTNER] === partner || this.isFixed(ball);
  }
}

/** Gives its mass. */
function checkBall(ball: Ball): number {
  checkObject(ball, '');
  if (ball.type !== 'circle') {
    refuse('/type', `must be "circle", got ${describeValue(ball.type)}: other shapes can only be walls`);
  }
  checkCircle(ball, '');
  if (ball.radius === 0) refuse('/radius', 'must be above 0, got 0');
  checkVelocity(ball, '');
  checkMember(ball);
  return checkMass(ball, '');
}
