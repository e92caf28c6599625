import { nearestFeature } from '../convex/nearest.js';
import { Fit } from '../floating/fit.js';
import { minimumTranslation } from '../floating/minimum-translation.js';
import { slitAt } from '../floating/pinches.js';
import { byTieRule, type TouchNormal, touchNormal } from '../floating/touch-normal.js';
import { touchPoint } from '../floating/touch-point.js';
import { crossingPoint } from '../numeric/exact-point.js';
import type { OutlinePair, PartPair } from '../outline/pair.js';
import { partGap, type Relation } from '../outline/relate.js';
import type { Overlap, Vector } from '../types.js';
import { moved, opposite, vector, ZERO } from '../vector.js';
import { overlapAnswer } from './answer.js';
import { overlapAt } from './hulls.js';

export function overlapOutlines(pair: OutlinePair, { status, touches }: Relation): Overlap {
  if (status === 'apart') return overlapOfParts(pair, nearestParts(pair));
  return status === 'touching' ? touching(pair, touches) : overlapping(pair);
}

/** The nearest pair of parts, and their gap. The shapes must be apart. */
export function nearestParts(pair: OutlinePair): PartPair & { gap: number } {
  let nearest = { i: 0, j: 0, gap: Number.MAX_VALUE };
  for (const walk = pair.walkByGap(ZERO); walk.next(nearest.gap); ) {
    const gap = partGap(pair, walk);
    if (gap < nearest.gap) nearest = { i: walk.i, j: walk.j, gap };
  }
  return nearest;
}

function overlapOfParts(pair: OutlinePair, parts: PartPair): Overlap {
  const target = pair.difference(parts);
  return overlapAt(target, nearestFeature(target));
}

function touching(pair: OutlinePair, touches: PartPair[]): Overlap {
  // If a shape has area, the normal of any touching pair of parts will do, unless corner meets corner.
  const plain = pair.isThick
    ? touches.find((parts) => nearestFeature(pair.difference(parts)).kind !== 'apex')
    : undefined;
  if (plain !== undefined) return overlapOfParts(pair, plain);
  const { parts, normal } = touchNormal(new Fit(pair), touches, ZERO, byTieRule) as TouchNormal;
  const point = meetingPoint(pair, parts);
  return overlapAnswer(0, normal, vector(point.x, point.y), point);
}

/**
 * The point at which two parts of touching shapes meet. At a pinch, where a boundary meets itself, the parts may cross.
 */
export function meetingPoint(pair: OutlinePair, parts: PartPair): Vector {
  const { status, pointB } = overlapOfParts(pair, parts);
  if (status !== 'overlapping') return pointB;
  const { a, b } = pair;
  const { x, y } = crossingPoint(a.start(parts.i), a.end(parts.i), b.start(parts.j), b.end(parts.j));
  return vector(x, y);
}

function overlapping(pair: OutlinePair): Overlap {
  const fit = new Fit(pair);
  const { at, length, way, on, frees } = minimumTranslation(fit);
  const touches = on === undefined ? fit.touches(ZERO) : [];
  if (touches.length > 0) {
    const { parts, normal, gap } = touchNormal(fit, touches, ZERO, byTieRule) as TouchNormal;
    return answerAt(Math.abs(gap), normal, overlapOfParts(pair, parts).pointB, frees);
  }
  const { i, j, obstacle, radius, slits } = on ?? fit.obstruction(nearestParts(pair));
  const pinch = slitAt(slits, at, fit.tolerance)?.pinch;
  if (pinch !== undefined) return answerAt(length, opposite(way), moved(pinch, at, pair.a.region ? 1 : 0), frees);
  const { normal } = obstacle.probe(at.x, at.y, radius);
  return answerAt(length, opposite(way), touchPoint(pair.a.part(i), at, pair.b.part(j), normal, fit.tolerance), frees);
}

function answerAt(depth: number, normal: Vector, pointB: Vector, certain: boolean): Overlap {
  const separation = -Math.max(depth, Number.MIN_VALUE);
  const answer = overlapAnswer(separation, normal, moved(pointB, normal, -separation), pointB);
  return certain ? answer : { ...answer, approximate: true };
}
