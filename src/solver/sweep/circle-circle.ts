import { type Difference, scratchDifference } from '../convex/difference.js';
import { crossDisc, lineError } from '../convex/disc.js';
import { velocityErrorOf } from '../convex/motion.js';
import type { MovingPair } from '../convex/moving-pair.js';
import { errorOf, gapError, TRUSTED, tooClose } from '../numeric/bounds.js';
import { mustTouch } from '../overlap/circle-circle.js';
import { circleHull, circleSize } from '../shapes/circle.js';
import { convexOfCircle } from '../shapes/convex.js';
import type { CenteredContact, Circle, Sweep, SweepRequest, Vector } from '../types.js';
import { moved, vector } from '../vector.js';
import { miss } from './answer.js';
import { closestApproach } from './closest.js';
import { sweepHulls, toCenteredSweep } from './hulls.js';
import { readMovingCircles } from './read.js';

/** When two moving circles first meet, and when they would part. */
export function sweepCircleCircle(request: SweepRequest<Circle>): Sweep<CenteredContact> {
  const pair = readMovingCircles(request);
  const sweep = sweepCirclePair(pair, scratchDifference());
  if (!pair.closest || sweep.status !== 'miss') return sweep;
  return {
    ...sweep,
    closest: closestApproach({ ...pair, a: convexOfCircle(pair.a), b: convexOfCircle(pair.b) }, scratchDifference()),
  };
}

export function sweepCirclePair(pair: MovingPair<Circle>, scratch: Difference): Sweep<CenteredContact> {
  const { a, va, b, vb, maxTime } = pair;
  return (
    sweepCircles(a, va, b, vb, maxTime) ??
    toCenteredSweep(sweepHulls(circleHull(a), circleHull(b), pair, scratch), a.center, b.center)
  );
}

/** The closed form for two moving circles. Undefined if rounding leaves the answer in doubt. */
export function sweepCircles(
  a: Circle,
  va: Vector,
  b: Circle,
  vb: Vector,
  maxTime: number,
): Sweep<CenteredContact> | undefined {
  return clearlyMiss(a, va, b, vb) ? miss() : closedForm(a, va, b, vb, maxTime);
}

/**
 * Most pairs miss by far. The left side is speed² × (least distance² − radius²), and each of its three terms is at most
 * sizes × speeds. The offset and radius are good to 3u√sizes and the velocity to 3u√speeds, so a term of four such
 * factors is good to 12u of that product. With 14u of roundings that is 50u, or 6e-15. The 1e-100s cover underflow.
 */
function clearlyMiss(a: Circle, va: Vector, b: Circle, vb: Vector): boolean {
  const dx = b.center.x - a.center.x;
  const dy = b.center.y - a.center.y;
  const vx = va.x - vb.x;
  const vy = va.y - vb.y;
  const radius = a.radius + b.radius;
  const speedSquared = vx * vx + vy * vy;
  const distanceSquared = dx * dx + dy * dy;
  // Only the part of the approach that lies ahead brings the centres nearer.
  const approach = dx * vx + dy * vy;
  const ahead = (approach + Math.abs(approach)) / 2;
  const sizes = a.center.x * a.center.x + a.center.y * a.center.y + distanceSquared + radius * radius + 1e-100;
  const speeds = va.x * va.x + va.y * va.y + speedSquared + 1e-100;
  return (distanceSquared - radius * radius) * speedSquared - ahead * ahead > 1e-12 * sizes * speeds;
}

function closedForm(a: Circle, va: Vector, b: Circle, vb: Vector, maxTime: number): Sweep<CenteredContact> | undefined {
  const dx = b.center.x - a.center.x;
  const dy = b.center.y - a.center.y;
  const vx = va.x - vb.x;
  const vy = va.y - vb.y;
  const radius = a.radius + b.radius;
  const error = errorOf(circleSize(a) + circleSize(b));
  const velocityError = velocityErrorOf(va, vb);
  const bound = lineError(dx, dy, radius, error, vx, vy, velocityError);
  const still = vx === 0 && vy === 0;
  const approach = dx * vx + dy * vy;
  const distance = Math.sqrt(dx * dx + dy * dy);
  let gap = distance - radius;
  if (gap > gapError(error) && (still || approach < -bound)) return miss();
  if (Math.abs(gap) < gapError(error) * TRUSTED) {
    if (Math.abs(gap) > gapError(error) || !mustTouch(a, b, error)) return undefined;
    gap = 0;
  }

  const crossing = still ? undefined : crossDisc(dx, dy, radius, gap, error, vx, vy, velocityError);
  if (!still && (crossing === undefined || Math.abs(approach) < bound)) return undefined;
  let time = 0;
  let normal: Vector;
  if (crossing !== undefined && gap > 0) {
    time = crossing.entry;
    if (tooClose(time, maxTime)) return undefined;
    if (time > maxTime) return miss();
    normal = vector(crossing.normalX, crossing.normalY);
  } else {
    if (distance < error * TRUSTED) return undefined;
    normal = vector(dx / distance, dy / distance);
  }

  const separation = Math.min(gap, 0);
  const centerA = moved(a.center, va, time);
  const centerB = moved(b.center, vb, time);
  const point = moved(centerB, normal, -b.radius - separation / 2);
  return {
    status: gap > 0 ? 'hit' : gap < 0 ? 'overlapping' : 'touching',
    contact: {
      time,
      exitTime: crossing === undefined ? null : Math.max(crossing.exit, time),
      blocking: approach > 0,
      normal,
      separation,
      point,
      points: [vector(point.x, point.y)],
      centerA,
      centerB,
    },
  };
}
