import type { Hull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { vector, ZERO } from '../vector.js';

/**
 * The contact point on a body's boundary: the middle of the segment that it shares with the mover, displaced by `at`.
 */
export function touchPoint(mover: Hull, at: Vector, hull: Hull, normal: Vector, tolerance: number): Vector {
  const onBody = faceOf(hull, ZERO, normal, 1, tolerance);
  const onMover = faceOf(mover, at, normal, -1, tolerance);
  const middle = (Math.max(onBody.low, onMover.low) + Math.min(onBody.high, onMover.high)) / 2;
  const along = Math.min(Math.max(middle, onBody.low), onBody.high);
  return vector(onBody.height * normal.x - along * normal.y, onBody.height * normal.y + along * normal.x);
}

/** The face or corner of a hull that is farthest along `way` × normal: its height, and its extent across the normal. */
function faceOf(
  hull: Hull,
  at: Vector,
  normal: Vector,
  way: number,
  tolerance: number,
): { height: number; low: number; high: number } {
  const heightOf = (corner: number): number => way * (hull.x(corner) * normal.x + hull.y(corner) * normal.y);
  let top = -Number.MAX_VALUE;
  for (let corner = 0; corner < hull.count; corner++) top = Math.max(top, heightOf(corner));
  let low = Number.MAX_VALUE;
  let high = -Number.MAX_VALUE;
  for (let corner = 0; corner < hull.count; corner++) {
    if (heightOf(corner) < top - tolerance) continue;
    const across = (hull.y(corner) + at.y) * normal.x - (hull.x(corner) + at.x) * normal.y;
    low = Math.min(low, across);
    high = Math.max(high, across);
  }
  return { height: top + hull.radius, low, high };
}
