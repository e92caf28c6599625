import type { Hull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { vector, ZERO } from '../vector.js';

/**
 * The contact point on a body's boundary: the middle of the segment that it shares with the mover, displaced by `at`.
 */
export function touchPoint(mover: Hull, at: Vector, hull: Hull, normal: Vector, tolerance: number): Vector {
  const onBody = faceOf(hull, ZERO, normal, 1, tolerance);
  const onMover = faceOf(mover, at, normal, -1, tolerance);
  return pointOn(onBody, normal, (Math.max(onBody.low, onMover.low) + Math.min(onBody.high, onMover.high)) / 2);
}

/** The two ends of that segment. They are the same if it is no longer than the tolerance. */
export function touchStretch(mover: Hull, at: Vector, hull: Hull, normal: Vector, tolerance: number): Vector[] {
  const onBody = faceOf(hull, ZERO, normal, 1, tolerance);
  const onMover = faceOf(mover, at, normal, -1, tolerance);
  const [low, high] = [Math.max(onBody.low, onMover.low), Math.min(onBody.high, onMover.high)];
  const ends = high - low > tolerance ? [low, high] : [(low + high) / 2, (low + high) / 2];
  return ends.map((across) => pointOn(onBody, normal, across));
}

/** A hull's face or corner: its height along a normal, and its extent across it. */
interface Face {
  height: number;
  low: number;
  high: number;
}

/** The point of a face that is nearest a place across its normal. */
function pointOn({ height, low, high }: Face, normal: Vector, across: number): Vector {
  const along = Math.min(Math.max(across, low), high);
  return vector(height * normal.x - along * normal.y, height * normal.y + along * normal.x);
}

/** The face or corner of a hull that is farthest along `way` × normal. */
function faceOf(hull: Hull, at: Vector, normal: Vector, way: number, tolerance: number): Face {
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
