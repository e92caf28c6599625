import { unit } from '../numeric/unit.js';
import {
  LEAST_CLOSING,
  LEAST_GAP,
  LEAST_SLACK,
  POSITION_NOISE,
  ROUNDING_NOISE,
  SAME_INSTANT,
  VISIBLE_IN_SIMULATE,
} from '../tolerances.js';
import { taxicab } from '../vector.js';

/** A simultaneous collision comes at most this share of the elapsed time later, however slow the balls are. */
const WIDEST_INSTANT = 1e-3;

/** The deepest graze that is not a collision, so that a ball can roll over the seams of a floor. */
export function grazeDepth(scale: number, reach: number): number {
  return Math.min(POSITION_NOISE * scale, VISIBLE_IN_SIMULATE * reach);
}

/** The widest gap that counts as a touch. */
export function touchingGap(scale: number, reach: number): number {
  return Math.max(grazeDepth(scale, reach), LEAST_GAP * scale);
}

/** Whether a closing speed is more than the rounding of the speeds, which is absolute once damping leaves them subnormal. */
export function isClosing(closing: number, speed: number): boolean {
  return closing > LEAST_CLOSING * speed + LEAST_SLACK;
}

/**
 * The scale of a ball at (x, y) against a wall. A wall's size counts only until the graze depth is at its cap, so that
 * an all but endless floor doesn't widen the other tolerances past the ball.
 */
export function scaleAtWall(x: number, y: number, reach: number, wallSize: number): number {
  return taxicab(x, y) + reach + Math.min(wallSize, (VISIBLE_IN_SIMULATE / POSITION_NOISE) * reach);
}

/** A predicted collision at one contact. Searches reuse one instance, so that predicting allocates nothing. */
export class Collision {
  /** `a` is a ball, and `b` is a ball of higher index or the complement (~) of a wall. */
  a = 0;
  b = 0;
  /** The time is `since` + `delay`, or now if that is past. The two parts place the balls more precisely than their sum. */
  time = 0;
  since = 0;
  delay = 0;
  /** Length 1, from `a` to `b`. */
  normalX = 0;
  normalY = 0;
  /** The depth of the overlap, which is 0 unless the two start out overlapping. */
  depth = 0;
  /** Whether `b` is a wall that is met on a straight side. */
  isOnSide = false;
  /** What the tolerances are measured by: the largest coordinate involved, the sum of the radii, and that of the speeds. */
  scale = 0;
  reach = 0;
  speed = 0;

  // The outcome, once the collision is resolved.
  impulse = 0;
  isMadeElastic = false;

  aim(x: number, y: number): void {
    const normal = unit(x, y);
    this.normalX = normal.x + 0;
    this.normalY = normal.y + 0;
  }

  /** How far the balls may move between two collisions that count as simultaneous. */
  leeway(): number {
    const { scale, reach } = this;
    return Math.min(SAME_INSTANT * scale, Math.max(VISIBLE_IN_SIMULATE * reach, ROUNDING_NOISE * scale));
  }

  /** How far from this collision's time a simultaneous one may be. The second term covers the rounding of the times. */
  window(): number {
    return Math.min(this.leeway() / this.speed, WIDEST_INSTANT * this.time) + 2 * ROUNDING_NOISE * this.time;
  }

  /** The angle by which the rounding of the positions may have turned the normal. */
  normalError(): number {
    return grazeDepth(this.scale, this.reach) / this.reach;
  }
}

/** The contacts of one wave that free balls link. They are resolved together, at one `time`. */
export type JointCollision = readonly Collision[];
