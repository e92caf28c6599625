import { BALL_SLACK, LEAST_SLACK } from '../tolerances.js';
import { taxicab } from '../vector.js';
import type { Balls } from './balls.js';

/** Looks for one ball's next collision, up to `limit`, which it lowers as it finds earlier ones. */
export interface Query {
  limit: number;
  /** `other` is a ball, or the complement (~) of a wall. */
  consider(other: number): void;
}

/** Picks what a ball may hit next. The choice of broad phase affects a run's cost, but never its outcome. */
export interface BroadPhase {
  /** Whether the structure has become too costly, and must be replaced or rebuilt before the next collision. */
  needsRebuild(): boolean;
  /** The time up to which a search finds all that the ball may hit. Searches reach a little past it, for rounding. */
  expiry(ball: number, now: number): number;
  /** Passes to the query everything that the ball may hit by the query's limit. */
  search(ball: number, now: number, query: Query): void;
  /** Call it when a ball has collided. */
  follow(ball: number, now: number): void;
  /** Call it when a ball has come to its expiry and hit nothing. */
  expire(ball: number): void;
}

/** A radius that covers the ball, whatever the rounding of its position and of the clock. */
export function paddedRadius(balls: Balls, ball: number, now: number): number {
  const radius = balls.radius(ball);
  const scale = radius + taxicab(balls.xAt(ball, now), balls.yAt(ball, now)) + balls.roughSpeed(ball) * now;
  return radius + BALL_SLACK * scale + LEAST_SLACK;
}
