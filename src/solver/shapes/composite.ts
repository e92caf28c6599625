import type { ExactPoint } from '../numeric/exact-point.js';
import type { Tree } from '../spatial/pair-walk.js';
import type { Vector } from '../types.js';
import type { Hull } from './hull.js';
import type { Sides } from './sides.js';

/** A direction, kept as two points that the caller wrote so that it can be compared exactly. */
export interface Direction {
  from: Vector;
  to: Vector;
}

/** Where a region is solid, by the even-odd rule. A chain has no inside. */
export type Fill = 'inside' | 'outside' | 'none';

/** A region's boundary, and the side of it that is solid. */
export interface FilledSides {
  readonly sides: Sides;
  readonly fill: Fill;
}

/**
 * The view that any shape offers: convex parts in a tree. An outline's parts are its sides, and a convex shape is one
 * part.
 */
export interface Composite {
  readonly isConvex: boolean;
  readonly partCount: number;
  /** The BVH of the parts. Its boxes leave out the radius. */
  readonly tree: Tree;
  readonly radius: number;
  /** An upper bound on any coordinate's magnitude plus the radius. */
  readonly size: number;
  readonly partsHaveArea: boolean;
  /** The shape itself, if it is a region. */
  readonly region: FilledSides | undefined;
  part(part: number): Hull;
  /** The two ends of a part that has no area. `start` is the lesser, by x and then y. */
  start(part: number): ExactPoint;
  end(part: number): ExactPoint;
  direction(part: number): Direction;
  convexHull(): Hull;
  /**
   * Whether `test` holds for some seed point. It tries at least one point of each connected piece that may lie in the
   * solid of `region`, once this shape has moved by `shift`.
   */
  someSeed(region: FilledSides, shift: Vector, test: (point: ExactPoint, part: number) => boolean): boolean;
}
