import { describeValue, refuse } from '../errors.js';
import { MAX_MAGNITUDE, MAX_VERTICES, MIN_VERTICES } from '../limits.js';
import { convexHull } from '../shapes/convex-hull.js';
import type { Hull } from '../shapes/hull.js';
import { strictlyConvexHull, withoutStraightVertices } from '../shapes/polygon.js';
import type { PolygonShape, Vector } from '../types.js';
import { checkConvex } from './convexity.js';
import { checkSize, checkVector, hasPose } from './fields.js';
export function readPolygon(polygon: PolygonShape, at: string, concaveAdvice: string): Hull {
  const { vertices } = polygon;
  const extent = checkVertices(vertices, MIN_VERTICES, MAX_VERTICES, at, 'vertices');
  const radius = polygon.radius == null ? 0 : checkSize(polygon.radius, at, 'radius');
  const hull =
    strictlyConvexHull(vertices, radius, extent) ??
    strictlyConvexHull(withoutStraightVertices(vertices), radius, extent);
  if (hull !== undefined) return hull;
  checkConvex(vertices, at, concaveAdvice);
  return convexHull(vertices, radius, extent);
}

/** Checks a list of vertices, and returns the greatest |x| + |y| among them. */
export function checkVertices(
  vertices: readonly Vector[],
  least: number,
  most: number,
  at: string,
  field: string,
): number {
  if (!Array.isArray(vertices) || vertices.length < least || vertices.length > most) {
    const got = Array.isArray(vertices) ? vertices.length : describeValue(vertices);
    const count = Number.isFinite(most) ? `${least} to ${most}` : `at least ${least}`;
    refuse(`${at}/${field}`, `must have ${count} items, got ${got}`);
  }
  let extent = 0;
  for (let index = 0; index < vertices.length; index++) {
    const vertex = vertices[index];
    if (vertex == null || typeof vertex.x !== 'number' || typeof vertex.y !== 'number' || hasPose(vertex))
      checkVector(vertex, at, `${field}/${index}`);
    const size = Math.abs(vertex.x) + Math.abs(vertex.y);
    if (!(size <= MAX_MAGNITUDE)) checkVector(vertex, at, `${field}/${index}`);
    extent = Math.max(extent, size);
  }
  return extent;
}
