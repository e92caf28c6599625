import { type Difference, scratchDifference } from '../convex/difference.js';
import type { MovingPair } from '../convex/moving-pair.js';
import type { Convex } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import type { ShapesSweep, ShapesSweepRequest } from '../types.js';
import { closestApproach } from './closest.js';
import { sweepConvex } from './convex.js';
import { sweepOutlines } from './outlines.js';
import { readMovingShapes } from './read.js';

/** When any two moving shapes first meet, and when they would part. */
export function sweepShapes(request: ShapesSweepRequest): ShapesSweep {
  const pair = readMovingShapes(request);
  const sweep = sweepGeometries(pair, scratchDifference());
  return pair.closest && sweep.status === 'miss'
    ? { ...sweep, closest: closestApproach(pair, scratchDifference()) }
    : sweep;
}

export function sweepGeometries(pair: MovingPair<Geometry>, scratch: Difference): ShapesSweep {
  return pair.a.isConvex && pair.b.isConvex
    ? sweepConvex(pair as MovingPair<Convex>, scratch)
    : sweepOutlines(pair, scratch);
}
