import type { Difference } from '../convex/difference.js';
import type { Feature } from '../convex/merged-hull.js';
import { gapAt, nearestFeature, normalAt } from '../convex/nearest.js';
import { cornerOf, facingStretch, ontoFace } from '../convex/witness.js';
import type { Hull } from '../shapes/hull.js';
import type { Overlap } from '../types.js';
import { midpoint, moved, ZERO } from '../vector.js';
import { overlapAnswer } from './answer.js';

/**
 * The general method for two convex shapes: finds the point of their Minkowski difference that is nearest the origin.
 */
export function overlapHulls(a: Hull, b: Hull, scratch: Difference): Overlap {
  const target = scratch.load(a, b, 0);
  return overlapAt(target, nearestFeature(target));
}

export function overlapAt(target: Difference, feature: Feature): Overlap {
  const { a, b } = target;
  const separation = gapAt(target, feature);
  const normal = normalAt(target, feature);
  const radiusA = a.radius + target.margin;
  const cornerA = cornerOf(a, target.cornerA[feature.index], ZERO);
  const cornerB = cornerOf(b, target.cornerB[feature.index], ZERO);
  if (feature.kind !== 'side') {
    return overlapAnswer(separation, normal, moved(cornerA, normal, radiusA), moved(cornerB, normal, -b.radius));
  }
  const [low, high] = facingStretch(target, feature.index, normal, ZERO, ZERO);
  const middle = midpoint(low, high);
  const pointA = ontoFace(middle, cornerA, normal, radiusA);
  return overlapAnswer(separation, normal, pointA, ontoFace(middle, cornerB, normal, -b.radius));
}
