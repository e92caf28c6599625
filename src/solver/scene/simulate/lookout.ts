import { taxicab } from '../../vector.js';
import { LEAST_SLACK } from '../bodies.js';
import type { Balls } from './balls.js';

/** Looks for one ball's next collision, up to `limit`, which it lowers as it finds earlier ones. */
export interface Seeker {
  limit: number;
  /** `other` is a ball, or the complement (~) of a wall. */
  consider(other: number): void;
}

/** Picks what a ball may hit next. It decides a run's cost, and nothing of its outcome. */
export interface Lookout {
  /** It costs too much by now, and must be replaced or restarted before the next collision. */
  isWorn(): boolean;
  /** Shows the seeker all that the ball may hit by the seeker's limit, which it may lower first. */
  search(ball: number, now: number, seeker: Seeker): void;
  /** Call it when a ball has collided. */
  follow(ball: number, now: number): void;
  /** Call it when a ball has come to the limit of its last search and hit nothing. */
  lapse(ball: number): void;
}

/** Some hundreds of times what rounding can do to a position. */
export const SLACK = 1e-13;

/** Holds the ball, whatever the rounding of its position and of the clock. */
export function paddedRadius(balls: Balls, ball: number, now: number): number {
  const radius = balls.radius(ball);
  const scale = radius + taxicab(balls.xAt(ball, now), balls.yAt(ball, now)) + balls.roughSpeed(ball) * now;
  return radius + SLACK * scale + LEAST_SLACK;
}
