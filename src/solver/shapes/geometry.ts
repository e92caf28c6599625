import type { ExactPoint } from '../numeric/exact-point.js';
import type { Tree } from '../spatial/pair-walk.js';
import type { Vector } from '../types.js';
import type { Convex } from './convex.js';
import type { Hull } from './hull.js';
import type { Outline } from './outline.js';

/** A checked shape of any kind. */
export type Geometry = Convex | Outline;

/** From one point as written to another. */
export interface Direction {
  from: Vector;
  to: Vector;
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
  /** Itself, if it is solid on one hand of its sides. */
  readonly region: Outline | undefined;
  part(part: number): Hull;
  /** The ends of a part with no area, in order. */
  start(part: number): ExactPoint;
  end(part: number): ExactPoint;
  direction(part: number): Direction;
  convexHull(): Hull;
  /** Tests at least one point of each connected piece that may be in the solid of `region`, once moved by `shift`. */
  someSeed(region: Outline, shift: Vector, test: (point: ExactPoint, part: number) => boolean): boolean;
}

export function isInverted({ region }: Geometry): boolean {
  return region?.fill === 'outside';
}

/** Whether the shape has no area: a point, a segment, or a chain with no radius. */
export function isLine({ region, partsHaveArea }: Geometry): boolean {
  return region === undefined && !partsHaveArea;
}

/** Where the shape is, if it is a point. */
export function pointOf(geometry: Geometry): Vector | undefined {
  return geometry.isConvex && geometry.circle?.radius === 0 ? geometry.circle.center : undefined;
}
