// The hull of any points, by Andrew's monotone chain.

import { orientation } from '../numeric/orientation.js';
import type { Vector } from '../types.js';
import { coincide } from '../vector.js';
import { cornersHull, type Hull, pointHull } from './hull.js';
/**
 * The hull's corners as indexes into `vertices`, counter-clockwise from the least by x and then y. `top` is the
 * position of the greatest in that list.
 */
export function hullCorners(vertices: readonly Vector[]): { corners: number[]; top: number } {
  const sorted = [...vertices.keys()]
    .sort((i, j) => vertices[i].x - vertices[j].x || vertices[i].y - vertices[j].y)
    .filter((index, rank, all) => rank === 0 || !coincide(vertices[index], vertices[all[rank - 1]]));
  const lower = halfHull(vertices, sorted);
  const corners = sorted.length === 1 ? sorted : [...lower, ...halfHull(vertices, sorted.toReversed())];
  return { corners, top: lower.length };
}

/** The lower or upper chain of the hull, without its last point. */
function halfHull(vertices: readonly Vector[], order: number[]): number[] {
  const kept: number[] = [];
  const back = (count: number): Vector => vertices[kept[kept.length - count]];
  for (const index of order) {
    while (kept.length > 1 && orientation(back(2), back(1), vertices[index]) <= 0) kept.pop();
    kept.push(index);
  }
  return kept.slice(0, -1);
}

/** `extent` bounds every coordinate. */
export function convexHull(vertices: readonly Vector[], radius: number, extent: number): Hull {
  const { corners, top } = hullCorners(vertices);
  const points = corners.map((index) => vertices[index]);
  return points.length === 1 ? pointHull(points[0], radius) : cornersHull(points, 0, top, 1, radius, extent);
}
