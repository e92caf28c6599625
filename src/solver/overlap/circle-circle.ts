import { errorOf, gapError, TRUSTED } from '../numeric/bounds.js';
import { surdMustBeZero } from '../numeric/grid.js';
import { checkObject } from '../read/fields.js';
import { checkCircle, circleSize, refineByCircle } from '../shapes/circle.js';
import { pointHull } from '../shapes/hull.js';
import type { Circle, Overlap, OverlapRequest } from '../types.js';
import { moved, vector } from '../vector.js';
import { overlapAnswer } from './answer.js';
import { overlapHulls } from './hulls.js';

/** Whether two circles are apart, touching or overlapping, and by how much. */
export function overlapCircleCircle(request: OverlapRequest<Circle>): Overlap {
  checkObject(request, '');
  const { a, b } = request;
  checkCircle(a, '/a');
  checkCircle(b, '/b');
  return overlapCircles(a, b);
}

export function overlapCircles(a: Circle, b: Circle): Overlap {
  const dx = b.center.x - a.center.x;
  const dy = b.center.y - a.center.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const error = errorOf(circleSize(a) + circleSize(b));
  let separation = distance - (a.radius + b.radius);
  if (distance < error * TRUSTED) return byGeneralMethod(a, b);
  if (Math.abs(separation) < gapError(error)) {
    if (!mustTouch(a, b, error)) return byGeneralMethod(a, b);
    separation = 0;
  }
  const normal = vector(dx / distance, dy / distance);
  const pointA = moved(a.center, normal, a.radius);
  // Touching circles share their point to the last bit.
  const pointB = separation === 0 ? vector(pointA.x, pointA.y) : moved(b.center, normal, -b.radius);
  return overlapAnswer(separation, normal, pointA, pointB);
}

/** For circles whose gap is within its error of zero. */
export function mustTouch(a: Circle, b: Circle, error: number): boolean {
  return surdMustBeZero(gapError(error), a.radius + b.radius, 1, refineByCircle(refineByCircle(1, a), b));
}

function byGeneralMethod(a: Circle, b: Circle): Overlap {
  return overlapHulls(pointHull(a.center, a.radius), pointHull(b.center, b.radius));
}
