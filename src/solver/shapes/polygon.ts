import { checkSize, checkVector, isVector } from '../check.js';
import { describeValue, refuse } from '../errors.js';
import { errorOf, productError } from '../filter/bounds.js';
import { mustBeZero, refineByVector } from '../filter/grid.js';
import { MAX_VERTICES, MIN_VERTICES } from '../limits.js';
import type { PolygonShape, Vector } from '../types.js';
import { magnitude, taxicab } from '../vector.js';
import { coincide, cornersHull, type Hull, pointHull, precedes } from './hull.js';
import { Outline } from './outline.js';

export function polygonHull(polygon: PolygonShape, at: string): Hull {
  const { vertices } = polygon;
  if (!Array.isArray(vertices) || vertices.length < MIN_VERTICES || vertices.length > MAX_VERTICES) {
    const got = Array.isArray(vertices) ? vertices.length : describeValue(vertices);
    refuse(`${at}/vertices`, `must have ${MIN_VERTICES} to ${MAX_VERTICES} items, got ${got}`);
  }
  let extent = 0;
  for (let index = 0; index < vertices.length; index++) {
    const vertex = vertices[index];
    if (!isVector(vertex)) checkVector(vertex, at, `vertices/${index}`);
    extent = Math.max(extent, magnitude(vertex.x, vertex.y));
  }
  const radius = polygon.radius == null ? 0 : checkSize(polygon.radius, at, 'radius');
  const error = errorOf(extent);
  const hull = strictlyConvexHull(vertices, radius, error) ?? strictlyConvexHull(tidy(vertices, error), radius, error);
  if (hull !== undefined) return hull;
  const outline = new Outline(vertices);
  outline.checkConvex(at);
  return outlineHull(outline, vertices, radius);
}

/** The hull of computed corners, which rounding may have made collinear or dented. */
export function roundedCornersHull(corners: readonly Vector[]): Hull {
  const extent = corners.reduce((largest, { x, y }) => Math.max(largest, magnitude(x, y)), 0);
  return strictlyConvexHull(corners, 0, errorOf(extent)) ?? outlineHull(new Outline(corners), corners, 0);
}

function outlineHull(outline: Outline, vertices: readonly Vector[], radius: number): Hull {
  const corners = outline.corners.map((index) => vertices[index]);
  return corners.length === 1 ? pointHull(corners[0], radius) : cornersHull(corners, 0, 1, radius);
}

/** Undefined unless every vertex surely turns the same way, once round. */
function strictlyConvexHull(vertices: readonly Vector[], radius: number, error: number): Hull | undefined {
  const count = vertices.length;
  if (count < 3) return undefined;
  let winding = 0;
  let least = -1;
  let current = vertices[count - 1];
  let inX = current.x - vertices[count - 2].x;
  let inY = current.y - vertices[count - 2].y;
  for (let index = 0; index < count; index++) {
    const next = vertices[index];
    const outX = next.x - current.x;
    const outY = next.y - current.y;
    const turn = inX * outY - inY * outX;
    if (Math.abs(turn) < productError(taxicab(inX, inY), error, taxicab(outX, outY), error)) return undefined;
    winding += turn > 0 ? 1 : -1;
    // Each lap turns from leftward to rightward once.
    if ((outX || outY) > 0 && (inX || inY) < 0) {
      if (least >= 0) return undefined;
      least = (index === 0 ? count : index) - 1;
    }
    current = next;
    inX = outX;
    inY = outY;
  }
  return Math.abs(winding) === count ? cornersHull(vertices, least, winding > 0 ? 1 : -1, radius) : undefined;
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
