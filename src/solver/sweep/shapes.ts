import { Difference } from '../convex/difference.js';
import { readMovingShapes } from '../read/pairs.js';
import { type Figure, Outline } from '../shapes/outline.js';
import type { Solid } from '../shapes/solid.js';
import type { AnyShape, ShapesSweep, ShapesSweepRequest } from '../types.js';
import { closestApproach } from './closest.js';
import { sweepOutlines } from './outlines.js';
import type { MovingPair } from './pair.js';
import { sweepSolids } from './solids.js';

const scratch = new Difference();

/** When any two moving shapes first meet, and when they would part. */
export function sweepShapes(request: ShapesSweepRequest<AnyShape>): ShapesSweep {
  const pair = readMovingShapes(request);
  const sweep = sweepFigures(pair, scratch);
  return pair.closest && sweep.status === 'miss' ? { ...sweep, closest: closestApproach(pair, scratch) } : sweep;
}

export function sweepFigures(pair: MovingPair<Figure>, scratch: Difference): ShapesSweep {
  const hasOutline = pair.a instanceof Outline || pair.b instanceof Outline;
  return hasOutline ? sweepOutlines(pair, scratch) : sweepSolids(pair as MovingPair<Solid>, scratch);
}
