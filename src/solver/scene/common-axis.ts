// An axis-aligned box round a diagonal path is mostly empty. If most bodies move along one line, as on a road, the
// boxes are aligned with that line instead.

import type { Bodies } from '../bodies/bodies.js';
import { sample } from '../numeric/sample.js';
import { unit } from '../numeric/unit.js';
import { boxOf } from '../shapes/box.js';
import { boxHull, type Hull } from '../shapes/hull.js';
import type { Boxes } from '../spatial/boxes.js';
import { BOX_SLACK, LEAST_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';
import { norm, taxicab, ZERO } from '../vector.js';

const X_AXIS: Vector = { x: 1, y: 0 };
/** The share of the bodies that must move along the line. */
const MOST = 0.7;
/** If the sine of twice the line's angle is under this, the line is too near an axis to be worth new boxes. */
const SLIGHT = 1e-3;

/**
 * The unit direction along which most bodies move, or else the x axis. It affects a sweep's cost, but never its answer.
 */
export function commonAxis({ members }: Bodies): Vector {
  // Angles are doubled before they are averaged, so that opposite directions count alike.
  const samples = sample(members.length, (index) => members[index].velocity ?? ZERO);
  const headings = samples.filter(({ x, y }) => taxicab(x, y) > 1e-100).map(({ x, y }) => unit(x, y));
  const cos = headings.reduce((sum, { x, y }) => sum + x * x - y * y, 0);
  const sin = headings.reduce((sum, { x, y }) => sum + 2 * x * y, 0);
  const length = norm(cos, sin);
  return length > MOST * samples.length && Math.abs(sin) > SLIGHT * length ? unit(length + cos, sin) : X_AXIS;
}

/** The bodies' boxes, in a frame whose x axis is `axis`. */
export function boxesAlong({ geometries, boxes }: Bodies, axis: Vector): Boxes {
  if (axis === X_AXIS) return boxes;
  const bounds = new Float64Array(4 * boxes.count);
  for (const [index, geometry] of geometries.entries()) {
    const hull = geometry.isConvex ? geometry.hull : hullOfBox(boxes.bounds, 4 * index);
    const pad = hull.radius + hull.size * 2 * BOX_SLACK + LEAST_SLACK;
    bounds[4 * index] = -hull.support(-axis.x, -axis.y) - pad;
    bounds[4 * index + 1] = -hull.support(axis.y, -axis.x) - pad;
    bounds[4 * index + 2] = hull.support(axis.x, axis.y) + pad;
    bounds[4 * index + 3] = hull.support(-axis.y, axis.x) + pad;
  }
  return { ...boxes, bounds };
}

function hullOfBox(bounds: Float64Array, at: number): Hull {
  const [minX, minY, maxX, maxY] = bounds.subarray(at, at + 4);
  return boxHull(boxOf(minX, minY, maxX, maxY, {}));
}
