import type { Vector } from '../types.js';
import type { Convex } from './convex.js';
import type { Outline } from './outline.js';

/** A checked shape of any kind. */
export type Geometry = Convex | Outline;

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
