import { errorOf } from '../numeric/bounds.js';
import { orientation } from '../numeric/orientation.js';
import type { Vector } from '../types.js';
import { coincide, precedes, taxicab } from '../vector.js';
import { convexHull } from './convex-hull.js';
import { cornersHull, type Hull } from './hull.js';

/**
 * The hull of a polygon, if doubles prove that it turns the same way at every vertex and winds once. Otherwise
 * undefined.
 */
export function strictlyConvexHull(vertices: readonly Vector[], radius: number, extent: number): Hull | undefined {
  const count = vertices.length;
  if (count < 3) return undefined;
  // productError of two edges, with its constant parts taken out of the loop.
  const error = errorOf(extent);
  const fixedError = 2 * error * error;
  let winding = 0;
  let reversals = 0;
  let least = 0;
  let greatest = 0;
  let { x, y } = vertices[count - 1];
  let inX = x - vertices[count - 2].x;
  let inY = y - vertices[count - 2].y;
  let wasRightward = inX > 0 || (inX === 0 && inY > 0);
  for (let index = 0; index < count; index++) {
    const next = vertices[index];
    const outX = next.x - x;
    const outY = next.y - y;
    const turn = inX * outY - inY * outX;
    const lengths = Math.abs(inX) + Math.abs(inY) + Math.abs(outX) + Math.abs(outY);
    if (Math.abs(turn) < 2 * error * lengths + fixedError) return undefined;
    winding += turn > 0 ? 1 : -1;
    const rightward = outX > 0 || (outX === 0 && outY > 0);
    if (rightward !== wasRightward) {
      reversals++;
      if (rightward) least = (index || count) - 1;
      else greatest = (index || count) - 1;
      wasRightward = rightward;
    }
    x = next.x;
    y = next.y;
    inX = outX;
    inY = outY;
  }
  if (reversals !== 2 || Math.abs(winding) !== count) return undefined;
  return cornersHull(vertices, least, greatest, winding > 0 ? 1 : -1, radius, extent);
}

/** Drops repeats, and vertices that lie on the way from one neighbour to the other. */
export function withoutStraightVertices(vertices: readonly Vector[]): Vector[] {
  const distinct = vertices.filter((vertex, index) => !coincide(vertex, vertices[(index + 1) % vertices.length]));
  return distinct.filter((vertex, index) => {
    const before = distinct[(index === 0 ? distinct.length : index) - 1];
    const after = distinct[(index + 1) % distinct.length];
    return precedes(before, vertex) !== precedes(vertex, after) || orientation(before, vertex, after) !== 0;
  });
}

export function turnedRectHull(center: Vector, width: number, height: number, cos: number, sin: number): Hull {
  const corner = (across: number, up: number): Vector => ({
    x: center.x + (across * cos - up * sin) / 2,
    y: center.y + (across * sin + up * cos) / 2,
  });
  const corners = [corner(-width, -height), corner(width, -height), corner(width, height), corner(-width, height)];
  return hullOfRoundedCorners(corners, 0);
}

/**
 * The hull of a convex shape's corners, given in order. Rounding may have left a thin shape's corners collinear or
 * dented.
 */
export function hullOfRoundedCorners(corners: readonly Vector[], radius: number): Hull {
  const extent = corners.reduce((largest, { x, y }) => Math.max(largest, taxicab(x, y)), 0);
  return strictlyConvexHull(corners, radius, extent) ?? convexHull(corners, radius, extent);
}
