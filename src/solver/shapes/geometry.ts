import type { Vector } from '../types.js';
import type { Convex } from './convex.js';
import type { Outline } from './outline.js';

/** A validated shape of any kind. */
export type Geometry = Convex | Outline;

export function isInverted({ region }: Geometry): boolean {
  return region?.fill === 'outside';
}

/** Whether the shape has no area: a point, a segment, or a chain with no radius. */
export function isLine({ region, partsHaveArea }: Geometry): boolean {
  return region === undefined && !partsHaveArea;
}

/** The shape's position if it is a point, and otherwise undefined. */
export function pointOf(geometry: Geometry): Vector | undefined {
  return geometry.isConvex && geometry.circle?.radius === 0 ? geometry.circle.center : undefined;
}
