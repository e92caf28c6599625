import { refine, refineByVector } from '../numeric/grid.js';
import type { Rect, Vector } from '../types.js';
import { vector } from '../vector.js';

/** An upright rect's bounds, rounded. `rect` keeps the fields as sent, for the exact path. */
export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
  /** Bounds every coordinate, and each is within 2u × size of the truth. */
  size: number;
  rect: Rect;
}

export function boxOf(minX: number, minY: number, maxX: number, maxY: number, rect: Rect): Box {
  return { minX, minY, maxX, maxY, size: Math.abs(minX) + Math.abs(minY) + Math.abs(maxX) + Math.abs(maxY), rect };
}

export function boxCenter({ minX, minY, maxX, maxY, rect }: Box): Vector {
  return rect.center == null ? vector((minX + maxX) / 2, (minY + maxY) / 2) : rect.center;
}

/** Refines a decimal grid (see numeric/grid.ts) until it holds a validated rect's corners. */
export function refineByRect(grid: number, rect: Rect): number {
  const { min, center } = rect;
  if (min != null) return refineByVector(refineByVector(grid, min), rect.max as Vector);
  const width = rect.width as number;
  const height = rect.height as number;
  if (center == null) return refine(refine(refineByVector(grid, rect as Vector), width), height);
  // Half of a short decimal is also short. But half of the least double rounds to 0, which would wrongly seem to fit.
  if (width === Number.MIN_VALUE || height === Number.MIN_VALUE) return Number.POSITIVE_INFINITY;
  return refine(refine(refineByVector(grid, center), width / 2), height / 2);
}
