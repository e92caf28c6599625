// The exact even-odd test.

import {
  ComputedPoint,
  compareAlong,
  comparePoints,
  type ExactPoint,
  pointError,
  pointOrientation,
} from '../numeric/exact-point.js';
import type { Outline } from '../shapes/outline.js';

/** How a point lies to a region. */
export interface Location {
  /** Whether the region is solid there. On the outline, that is just counter-clockwise of +x from the point. */
  solid: boolean;
  /** The sides that the point is on. */
  on: number[];
}

export function locate({ sides, fill }: Outline, point: ExactPoint): Location {
  const { starts, ends } = sides;
  const pad = point instanceof ComputedPoint ? pointError(point) : 0;
  const location: Location = { solid: fill === 'outside', on: [] };
  sides.tree.some(point.x - pad, point.y - pad, Number.MAX_VALUE, point.y + pad, (side) => {
    const start = starts[side];
    const end = ends[side];
    const startRise = Math.sign(compareAlong('y', start, point));
    const endRise = Math.sign(compareAlong('y', end, point));
    if (startRise * endRise > 0) return false;
    const turn = start.x > point.x + pad ? endRise - startRise : pointOrientation(start, end, point);
    if (turn === 0) {
      if (isBetween(start, point, end)) location.on.push(side);
    } else if (startRise > 0 !== endRise > 0 && turn > 0 === endRise > 0) location.solid = !location.solid;
    return false;
  });
  return location;
}

/** For three points on one line. */
export function isBetween(start: ExactPoint, point: ExactPoint, end: ExactPoint): boolean {
  return comparePoints(start, point) <= 0 && comparePoints(point, end) <= 0;
}

export function isStrictlyWithin(region: Outline, point: ExactPoint): boolean {
  const { solid, on } = locate(region, point);
  return solid && on.length === 0;
}
