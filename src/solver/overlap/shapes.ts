import { Difference } from '../convex/difference.js';
import { readShapes } from '../read/pairs.js';
import type { Overlap, OverlapRequest } from '../types.js';
import { overlapSolids } from './solids.js';

const scratch = new Difference();

/** Whether any two convex shapes are apart, touching or overlapping, and by how much. */
export function overlapShapes(request: OverlapRequest): Overlap {
  const { a, b } = readShapes(request);
  return overlapSolids(a, b, scratch);
}
