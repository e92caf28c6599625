import { sweepAnyMotion } from '../arc/sweep.js';
import { scratchDifference } from '../convex/difference.js';
import { checkArc } from '../read/arc.js';
import { readMovingShapes } from '../sweep/read.js';
import type { ShapesSweep, ShapesSweepRequest } from '../types.js';

/** When any two moving shapes first meet, and when they would part. */
export function sweepShapes(request: ShapesSweepRequest): ShapesSweep {
  const pair = readMovingShapes(request);
  const { a, b } = request;
  checkArc(a, '/a');
  checkArc(b, '/b');
  return sweepAnyMotion(pair, a, b, scratchDifference());
}
