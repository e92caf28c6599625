// The exact point-in-region test, by ray casting and the even-odd rule.

import {
  ComputedPoint,
  compareAlong,
  comparePoints,
  type ExactPoint,
  pointError,
  pointOrientation,
} from '../numeric/exact-point.js';
import { CELL } from '../shapes/cell-grid.js';
import type { Outline } from '../shapes/outline.js';
import type { Vector } from '../types.js';

/** Whether a point is inside a region, outside it or on its boundary. */
export interface Location {
  /**
   * Whether the region is solid at the point. For a point on the boundary, this is taken just counter-clockwise of +x.
   */
  solid: boolean;
  /** The sides that the point is on. */
  on: number[];
  /** How many sides were tested, for callers that count their work. */
  sidesTested: number;
}

/**
 * The direction of a test ray: along x if `isLevel` and otherwise along y, and toward positive values if `isForward`.
 */
interface AxisDirection {
  isLevel: boolean;
  isForward: boolean;
}

/** A ray may always test this many sides before the other axis is tried. */
const LEAST_BUDGET = 64;

/**
 * Locates a point in a region. It starts with the ray that would cross the fewest sides, if they were spread evenly
 * over their box. A ray that meets far more is dropped for the other axis, with twice the budget. So the work is within
 * a constant factor of the better axis's.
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

/** A region with fewer sides is as quick to test by a ray. */
const LEAST_GRIDDED = 32;
const IN_SOLID: Location = { solid: true, on: [], sidesTested: 0 };
const IN_SPACE: Location = { solid: false, on: [], sidesTested: 0 };

/** Like `locate`, for a region that may be asked about many points. Most are answered from its grid, with no ray. */
export function locateQuickly(region: Outline, point: Vector): Location {
  const { sides, fill } = region;
  const { x, y } = point;
  if (x < sides.minX || x > sides.maxX || y < sides.minY || y > sides.maxY)
    return fill === 'outside' ? IN_SOLID : IN_SPACE;
  if (sides.count < LEAST_GRIDDED) return locate(region, point);
  const { grid } = sides;
  const cell = grid.cellAt(point);
  const known = grid.cells[cell];
  if (known === CELL.enclosed || known === CELL.clear)
    return (known === CELL.enclosed) === (fill === 'inside') ? IN_SOLID : IN_SPACE;
  const location = locate(region, point);
  if (known === CELL.unknown) grid.learn(cell, location.solid === (fill === 'inside'));
  return location;
}

/**
 * Casts one ray, or returns undefined if it would test more than `budget` sides. All four rays agree, since each starts
 * from the point perturbed infinitesimally toward +x, and far less toward +y.
 */
function locateBy(
  { isLevel, isForward }: AxisDirection,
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

/** Whether `point` lies from `start` to `end`. The three must be collinear, and `start` must be the lesser end. */
export function isBetween(start: ExactPoint, point: ExactPoint, end: ExactPoint): boolean {
  return comparePoints(start, point) <= 0 && comparePoints(point, end) <= 0;
}

export function isStrictlyWithin(region: Outline, point: ExactPoint): boolean {
  const { solid, on } = locate(region, point);
  return solid && on.length === 0;
}
