import { EARLY, LEAST_SLACK } from '../tolerances.js';
import type { Maybe, Vector } from '../types.js';
import { ZERO } from '../vector.js';

/** Bounding boxes with their collision filters, side by side. */
export interface Boxes {
  count: number;
  /** minX, minY, maxX and maxY of each box. */
  bounds: Float64Array;
  categories: Int32Array;
  masks: Int32Array;
}

export function emptyBoxes(count: number): Boxes {
  return {
    count,
    bounds: new Float64Array(4 * count),
    categories: new Int32Array(count),
    masks: new Int32Array(count),
  };
}

/** The width plus the height of a node's box. */
export function span(bounds: Float64Array, node: number): number {
  return bounds[4 * node + 2] - bounds[4 * node] + (bounds[4 * node + 3] - bounds[4 * node + 1]);
}

/** Stretches the box at `at` to cover its motion over `duration`, rounding outward. */
export function sweepBox(bounds: Float64Array, at: number, velocity: Maybe<Vector>, duration: number): void {
  const { x, y } = velocity ?? ZERO;
  const time = (duration + LEAST_SLACK) / EARLY;
  if (x !== 0) bounds[at + (x > 0 ? 2 : 0)] += (x + Math.sign(x) * LEAST_SLACK) * time;
  if (y !== 0) bounds[at + (y > 0 ? 3 : 1)] += (y + Math.sign(y) * LEAST_SLACK) * time;
}
