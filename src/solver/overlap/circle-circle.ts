import { scratchDifference } from '../convex/difference.js';
import { errorOf, gapError, TRUSTED } from '../numeric/bounds.js';
import { surdMustBeZero } from '../numeric/grid.js';
import { circleHull, circleSize, refineByCircle } from '../shapes/circle.js';
import type { Circle, CircleCircleRequest, Overlap } from '../types.js';
import { moved, vector } from '../vector.js';
import { overlapAnswer } from './answer.js';
import { overlapHulls } from './hulls.js';
import { readCircles } from './read.js';

/** Whether two circles are apart, touching or overlapping, and by how much. */
export function overlapCircleCircle(request: CircleCircleRequest): Overlap {
  const { a, b } = readCircles(request);
  return overlapCircles(a, b) ?? overlapHulls(circleHull(a), circleHull(b), scratchDifference());
}

/** The closed form for two circles. Undefined if rounding leaves the answer in doubt. */
export function overlapCircles(a: Circle, b: Circle): Overlap | undefined {
  const dx = b.center.x - a.center.x;
  const dy = b.center.y - a.center.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const error = errorOf(circleSize(a) + circleSize(b));
  let separation = distance - (a.radius + b.radius);
  if (distance < error * TRUSTED) return undefined;
  if (Math.abs(separation) < gapError(error)) {
    if (!mustTouch(a, b, error)) return undefined;
    separation = 0;
  }
  const normal = vector(dx / distance, dy / distance);
  const pointA = moved(a.center, normal, a.radius);
  // Touching circles share their point to the last bit.
  const pointB = separation === 0 ? vector(pointA.x, pointA.y) : moved(b.center, normal, -b.radius);
  return overlapAnswer(separation, normal, pointA, pointB);
}

/**
 * Whether the decimal grid proves that two circles touch exactly. Their computed gap must be within its error of zero.
 */
export function mustTouch(a: Circle, b: Circle, error: number): boolean {
  return surdMustBeZero(gapError(error), a.radius + b.radius, 1, refineByCircle(refineByCircle(1, a), b));
}
