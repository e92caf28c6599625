import { scratchDifference } from '../convex/difference.js';
import type { Overlap, OverlapRequest } from '../types.js';
import { narrowPhase } from './narrow-phase.js';
import { readShapes } from './read.js';

/** Whether any two shapes are apart, touching or overlapping, and by how much. */
export function overlapShapes(request: OverlapRequest): Overlap {
  const { a, b } = readShapes(request);
  return narrowPhase(a, b, scratchDifference()).overlap();
}
