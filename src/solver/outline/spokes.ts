// A spoke is a side's direction away from a point on it. Round that point, the sectors between a region's spokes are
// solid and empty by turns.

import { comparePoints, type ExactPoint } from '../numeric/exact-point.js';
import { crossSign } from '../numeric/orientation.js';
import type { Direction } from '../shapes/composite.js';
import type { Geometry } from '../shapes/geometry.js';

/** The spokes at a point. `sides` are the sides that the point is on. */
export function spokesAt(shape: Geometry, sides: number[], point: ExactPoint): Direction[] {
  const spokes: Direction[] = [];
  for (const side of sides) {
    const { from, to } = shape.direction(side);
    if (comparePoints(point, shape.end(side)) !== 0) spokes.push({ from, to });
    if (comparePoints(point, shape.start(side)) !== 0) spokes.push({ from: to, to: from });
  }
  return spokes;
}

/** Orders directions exactly, counter-clockwise from just past +x. */
export function compareAngles(p: Direction, q: Direction): number {
  return halfOf(p) - halfOf(q) || crossSign(q.from, q.to, p.from, p.to);
}

function halfOf({ from, to }: Direction): number {
  return (to.y - from.y || from.x - to.x) > 0 ? 0 : 1;
}
