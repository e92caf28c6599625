import { describeValue, refuse } from '../errors.js';
import { MAX_MAGNITUDE, MAX_VERTICES, MIN_VERTICES } from '../limits.js';
import { errorOf, productError } from '../numeric/bounds.js';
import { mustBeZero, refineByVector } from '../numeric/grid.js';
import { checkSize, checkVector } from '../read/fields.js';
import type { PolygonShape, Vector } from '../types.js';
import { taxicab } from '../vector.js';
import { Outline } from './convex-hull.js';
import { coincide, cornersHull, type Hull, precedes } from './hull.js';

export function polygonHull(polygon: PolygonShape, at: string): Hull {
  const { vertices } = polygon;
  const extent = checkVertices(vertices, at);
  const radius = polygon.radius == null ? 0 : checkSize(polygon.radius, at, 'radius');
  return strictlyConvexHull(vertices, radius, extent) ?? untidyHull(vertices, radius, extent, at);
}

/** The hull of computed corners, which rounding may have made collinear or dented. */
export function roundedCornersHull(corners: readonly Vector[]): Hull {
  const extent = corners.reduce((largest, { x, y }) => Math.max(largest, taxicab(x, y)), 0);
  return strictlyConvexHull(corners, 0, extent) ?? new Outline(corners).hull(0, extent);
}

/** Returns a bound on their coordinates. */
function checkVertices(vertices: readonly Vector[], at: string): number {
  if (!Array.isArray(vertices) || vertices.length < MIN_VERTICES || vertices.length > MAX_VERTICES) {
    const got = Array.isArray(vertices) ? vertices.length : describeValue(vertices);
    refuse(`${at}/vertices`, `must have ${MIN_VERTICES} to ${MAX_VERTICES} items, got ${got}`);
  }
  let extent = 0;
  for (let index = 0; index < vertices.length; index++) {
    const vertex = vertices[index];
    if (vertex == null || typeof vertex.x !== 'number' || typeof vertex.y !== 'number')
      checkVector(vertex, at, `vertices/${index}`);
    const size = Math.abs(vertex.x) + Math.abs(vertex.y);
    if (!(size <= MAX_MAGNITUDE)) checkVector(vertex, at, `vertices/${index}`);
    extent = Math.max(extent, size);
  }
  return extent;
}

function untidyHull(vertices: readonly Vector[], radius: number, extent: number, at: string): Hull {
  const hull = strictlyConvexHull(tidy(vertices, errorOf(extent)), radius, extent);
  if (hull !== undefined) return hull;
  const outline = new Outline(vertices);
  // A computed ring closes only to within rounding, and may cross itself by as little.
  (outline.closesWithinNoise() ? new Outline(vertices.slice(0, -1)) : outline).checkConvex(at);
  return outline.hull(radius, extent);
}

/** Undefined unless every vertex surely turns the same way, once round. */
function strictlyConvexHull(vertices: readonly Vector[], radius: number, extent: number): Hull | undefined {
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

/** Drops repeats, and vertices that surely lie on the way from one neighbour to the other. */
function tidy(vertices: readonly Vector[], error: number): Vector[] {
  const distinct = vertices.filter((vertex, index) => !coincide(vertex, vertices[(index + 1) % vertices.length]));
  return distinct.filter((vertex, index) => {
    const before = distinct[(index === 0 ? distinct.length : index) - 1];
    return !liesBetween(before, vertex, distinct[(index + 1) % distinct.length], error);
  });
}

function liesBetween(p: Vector, q: Vector, r: Vector, error: number): boolean {
  if (precedes(p, q) !== precedes(q, r)) return false;
  if ((p.x === q.x && q.x === r.x) || (p.y === q.y && q.y === r.y)) return true;
  const turn = (q.x - p.x) * (r.y - q.y) - (q.y - p.y) * (r.x - q.x);
  const bound = productError(taxicab(q.x - p.x, q.y - p.y), error, taxicab(r.x - q.x, r.y - q.y), error);
  return Math.abs(turn) < bound && mustBeZero(bound, 2, [p, q, r].reduce(refineByVector, 1));
}
