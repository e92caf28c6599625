import { sweepArcs } from '../arc/sweep.js';
import { scratchDifference } from '../convex/difference.js';
import { checkArc, hasArc } from '../read/arc.js';
import { readMovingShapes } from '../sweep/read.js';
import { sweepGeometries } from '../sweep/shapes.js';
import type { ShapesSweep, ShapesSweepRequest } from '../types.js';

/** When any two moving shapes first meet, and when they would part. */
export function sweepShapes(request: ShapesSweepRequest): ShapesSweep {
  const pair = readMovingShapes(request);
  const { a, b } = request;
  checkArc(a, '/a');
  checkArc(b, '/b');
  return hasArc(a) || hasArc(b)
    ? sweepArcs(pair, a, b, scratchDifference())
    : sweepGeometries(pair, scratchDifference());
}
