import { Difference } from '../convex/difference.js';
import { readMovingShapes } from '../read/pairs.js';
import type { ShapesSweepRequest, Sweep } from '../types.js';
import { sweepSolids } from './solids.js';

const scratch = new Difference();

/** When any two moving convex shapes first meet, and when they would part. */
export function sweepShapes(request: ShapesSweepRequest): Sweep {
  return sweepSolids(readMovingShapes(request), scratch);
}
