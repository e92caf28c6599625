// Witness points: where the shapes meet. The feature and the normal are already exact, so plain doubles are enough
// here.
import type { Hull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { vector } from '../vector.js';
import type { Difference } from './difference.js';

export function cornerOf(hull: Hull, corner: number, travel: Vector): Vector {
  return { x: hull.x(corner) + travel.x, y: hull.y(corner) + travel.y };
}

/** The ends of the segment along which the shapes face each other. For a single point, the same object twice. */
export function facingStretch(
  target: Difference,
  side: number,
  normal: Vector,
  travelA: Vector,
  travelB: Vector,
): [Vector, Vector] {
  const { a, b, cornerA, cornerB } = target;
  const end = target.next(side);
  if (cornerA[side] === cornerA[end]) {
    const tip = cornerOf(a, cornerA[side], travelA);
    return [tip, tip];
  }
  const lowB = cornerOf(b, cornerB[side], travelB);
  if (cornerB[side] === cornerB[end]) return [lowB, lowB];

  const highB = cornerOf(b, cornerB[end], travelB);
  const lowA = cornerOf(a, cornerA[end], travelA);
  const highA = cornerOf(a, cornerA[side], travelA);
  return [isFurther(lowA, lowB, normal) ? lowA : lowB, isFurther(highB, highA, normal) ? highA : highB];
}

function isFurther(p: Vector, q: Vector, normal: Vector): boolean {
  return (p.x - q.x) * normal.y - (p.y - q.y) * normal.x > 0;
}

/** `point`, moved along the normal onto the line that lies `offset` beyond `anchor`. */
export function ontoFace(point: Vector, anchor: Vector, normal: Vector, offset: number): Vector {
  // An axis-aligned face keeps its coordinate to the last bit.
  if (normal.y === 0) return vector(anchor.x + offset * normal.x, point.y);
  if (normal.x === 0) return vector(point.x, anchor.y + offset * normal.y);
  const shift = (anchor.x - point.x) * normal.x + (anchor.y - point.y) * normal.y + offset;
  return vector(point.x + shift * normal.x, point.y + shift * normal.y);
}
