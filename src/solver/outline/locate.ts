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
  /** How many sides it took to find out. */
  sidesTested: number;
}

/** Along an axis, toward its greater end or its lesser. */
interface Ray {
  isLevel: boolean;
  isForward: boolean;
}

/** A ray may always test this many sides before the other axis is tried. */
const LEAST_BUDGET = 64;

/**
 * Starts with the ray that would cross the fewest sides, were they spread evenly over their box. They may not be, so a
 * ray that meets far more is dropped for the other axis, with twice the budget. That bounds the work by the better one's.
 */
export function locate(outline: Outline, point: ExactPoint): Location {
  const { minX, minY, maxX, maxY, totalWidth, totalHeight } = outline.sides;
  const { x, y } = point;
  const levelCrossings = (totalHeight / (maxY - minY)) * (Math.min(x - minX, maxX - x) / (maxX - minX));
  const uprightCrossings = (totalWidth / (maxX - minX)) * (Math.min(y - minY, maxY - y) / (maxY - minY));
  let isLevel = levelCrossings <= uprightCrossings;
  const expected = Math.max(isLevel ? levelCrossings : uprightCrossings, 0) || 0;
  let wasted = 0;
  for (let budget = LEAST_BUDGET + 4 * Math.ceil(expected); ; budget *= 2) {
    const isForward = isLevel ? maxX - x <= x - minX : maxY - y <= y - minY;
    const location = locateBy({ isLevel, isForward }, outline, point, budget);
    if (location !== undefined) {
      location.sidesTested += wasted;
      return location;
    }
    wasted += budget;
    isLevel = !isLevel;
  }
}

/**
 * Undefined if it would test more sides than the budget. Each of the four rays gives the same answer, since each starts a
 * hair toward +x of the point, and far less toward +y.
 */
function locateBy(
  { isLevel, isForward }: Ray,
  { sides, fill }: Outline,
  point: ExactPoint,
  budget: number,
): Location | undefined {
  const { starts, ends } = sides;
  const pad = point instanceof ComputedPoint ? pointError(point) : 0;
  const location: Location = { solid: fill === 'outside', on: [], sidesTested: 0 };
  const across = isLevel ? 'y' : 'x';
  const isOverBudget = sides.tree.some(
    isLevel && !isForward ? -Number.MAX_VALUE : point.x - pad,
    !isLevel && !isForward ? -Number.MAX_VALUE : point.y - pad,
    isLevel && isForward ? Number.MAX_VALUE : point.x + pad,
    !isLevel && isForward ? Number.MAX_VALUE : point.y + pad,
    (side) => {
      if (++location.sidesTested > budget) return true;
      const start = starts[side];
      const end = ends[side];
      const startOffset = Math.sign(compareAlong(across, start, point));
      const endOffset = Math.sign(compareAlong(across, end, point));
      if (startOffset * endOffset > 0) return false;
      const turn = pointOrientation(start, end, point);
      if (turn === 0 && isBetween(start, point, end)) location.on.push(side);
      if (startOffset > 0 === endOffset > 0) return false;
      const liesForward = isLevel ? turn * (end.y - start.y) > 0 : (turn || start.y - end.y) < 0;
      if (liesForward === isForward) location.solid = !location.solid;
      return false;
    },
  );
  return isOverBudget ? undefined : location;
}

/** For three points on one line. */
export function isBetween(start: ExactPoint, point: ExactPoint, end: ExactPoint): boolean {
  return comparePoints(start, point) <= 0 && comparePoints(point, end) <= 0;
}

export function isStrictlyWithin(region: Outline, point: ExactPoint): boolean {
  const { solid, on } = locate(region, point);
  return solid && on.length === 0;
}
