import type { ExactPoint } from '../numeric/exact-point.js';
import type { Tree } from '../spatial/pair-walk.js';
import type { Vector } from '../types.js';
import type { Hull } from './hull.js';
import type { Sides } from './sides.js';

/** From one point as written to another. */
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

/** What every shape is: convex parts in a tree. An outline's parts are its sides, and a convex shape is one part. */
export interface Composite {
  readonly isConvex: boolean;
  readonly partCount: number;
  /** Its boxes leave out the radius. */
  readonly tree: Tree;
  readonly radius: number;
  /** Bounds coordinate + radius. */
  readonly size: number;
  readonly partsHaveArea: boolean;
  /** The shape itself, if it is a region. */
  readonly region: FilledSides | undefined;
  part(part: number): Hull;
  /** The ends of a part with no area, in order. */
  start(part: number): ExactPoint;
  end(part: number): ExactPoint;
  direction(part: number): Direction;
  convexHull(): Hull;
  /** Tests at least one point of each connected piece that may be in the solid of `region`, once moved by `shift`. */
  someSeed(region: FilledSides, shift: Vector, test: (point: ExactPoint, part: number) => boolean): boolean;
}
