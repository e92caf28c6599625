// The clearance is the least, over all directions, of the gap between the two hulls' extreme features in that
// direction. Rotating calipers pair those features in O(n + m).

import type { Difference } from '../convex/difference.js';
import type { Feature } from '../convex/merged-hull.js';
import { exactGapAt, gapAt, gapLess } from '../convex/nearest.js';
import { cornerHull, edgeHull, type Hull, turnOfEdges } from '../shapes/hull.js';

/**
 * The distance from a shape to the boundary of a convex container. The sign is exact. If the shape is not contained,
 * the result is negative and its size means nothing.
 */
export function clearanceInConvex(shape: Hull, container: Hull, scratch: Difference): number {
  let clearance = Number.MAX_VALUE;
  const measure = (target: Difference, feature: Feature): void => {
    const excess = gapLess(gapAt(target, feature), -shape.radius, target.size, () => exactGapAt(target, feature));
    clearance = Math.min(clearance, 0 - excess);
  };
  if (container.count === 1) {
    for (let i = 0; i < shape.count && clearance >= 0; i++)
      measure(scratch.load(cornerHull(shape, i), container, 0), { kind: 'corner', index: 0 });
    return clearance;
  }

  const load = (i: number, edge: number): Difference =>
    scratch.load(cornerHull(shape, i), edgeHull(container, edge), 0);
  const sideOf = (edge: number): number => (edge < container.top ? 0 : 1);
  // A container's rounded corner constrains only the points that lie past the ends of both its edges.
  const measureCorner = (i: number, j: number): void => {
    const before = (j || container.count) - 1;
    if (load(i, before).ahead(sideOf(before), 1 - sideOf(before)) > 0) return;
    const target = load(i, j);
    if (target.ahead(sideOf(j), sideOf(j)) >= 0) measure(target, { kind: 'corner', index: sideOf(j) });
  };
  let [i, j] = [0, 0];
  for (const [endI, endJ] of [
    [shape.top, container.top],
    [shape.count === 1 ? 0 : shape.count, container.count],
  ]) {
    while ((i < endI || j < endJ) && clearance >= 0) {
      if (container.radius > 0) measureCorner(i % shape.count, j % container.count);
      if (j === endJ || (i < endI && turnOfEdges(shape, i, container, j) > 0)) i++;
      else measure(load(i % shape.count, j), { kind: 'side', index: sideOf(j++) });
    }
  }
  return clearance;
}
