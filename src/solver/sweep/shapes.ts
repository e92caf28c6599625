import type { Difference } from '../convex/difference.js';
import type { MovingPair } from '../convex/moving-pair.js';
import type { Convex } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import type { ShapesSweep } from '../types.js';
import { closestApproach } from './closest.js';
import { sweepConvex } from './convex.js';
import { sweepOutlines } from './outlines.js';

/** The exact sweep of any two shapes at constant velocities. */
export function sweepGeometries(pair: MovingPair<Geometry>, scratch: Difference): ShapesSweep {
  const sweep =
    pair.a.isConvex && pair.b.isConvex
      ? sweepConvex(pair as MovingPair<Convex>, scratch)
      : sweepOutlines(pair, scratch);
  return pair.closest && sweep.status === 'miss' ? { ...sweep, closest: closestApproach(pair, scratch) } : sweep;
}
