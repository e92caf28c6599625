// A spoke is a side, or half of one, that leaves a point. Round that point, a region is solid between every other two.

import { comparePoints, type ExactPoint } from '../numeric/exact-point.js';
import { crossSign } from '../numeric/orientation.js';
import type { Direction } from '../shapes/composite.js';
import type { Geometry } from '../shapes/geometry.js';

/** `sides` are those that the point is on. */
export function spokesAt(shape: Geometry, sides: number[], point: ExactPoint): Direction[] {
  const spokes: Direction[] = [];
  for (const side of sides) {
    const { from, to } = shape.direction(side);
    if (comparePoints(point, shape.end(side)) !== 0) spokes.push({ from, to });
    if (comparePoints(point, shape.start(side)) !== 0) spokes.push({ from: to, to: from });
  }
  return spokes;
}

/** Counter-clockwise from just past +x. */
export function compareAngles(p: Direction, q: Direction): number {
  return halfOf(p) - halfOf(q) || crossSign(q.from, q.to, p.from, p.to);
}

function halfOf({ from, to }: Direction): number {
  return (to.y - from.y || from.x - to.x) > 0 ? 0 : 1;
}
