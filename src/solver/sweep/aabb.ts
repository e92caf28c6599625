import { scratchDifference } from '../convex/difference.js';
import { errorOf, TRUSTED, tooClose } from '../numeric/bounds.js';
import { overlapBoxes } from '../overlap/box-box.js';
import { type Box, boxCenter } from '../shapes/box.js';
import { convexOfBox } from '../shapes/convex.js';
import { boxHull } from '../shapes/hull.js';
import type { AabbSweep, Axis, CenteredContact, Rect, Sweep, SweepRequest, Vector } from '../types.js';
import { midpoint, moved, vector } from '../vector.js';
import { miss } from './answer.js';
import { type Axes, exactAxes, trustedAxes } from './axes.js';
import { closestApproach } from './closest.js';
import { sweepHulls, toCenteredSweep } from './hulls.js';
import { readMovingRects } from './read.js';

/** When two moving upright rects first meet, when they would part, and the same for each axis. */
export function sweepAabb(request: SweepRequest<Rect>): AabbSweep {
  const pair = readMovingRects(request);
  const { a, va, b, vb, maxTime } = pair;
  const trusted = trustedAxes(a, va, b, vb);
  const { status, contact } =
    (trusted && sweepBoxes(a, va, b, vb, maxTime, trusted)) ??
    toCenteredSweep(sweepHulls(boxHull(a), boxHull(b), pair, scratchDifference()), boxCenter(a), boxCenter(b));
  const axes = trusted ?? exactAxes(a.rect, va, b.rect, vb);
  if (contact !== null) {
    enclose(axes.x, contact);
    enclose(axes.y, contact);
  }
  if (pair.closest && status === 'miss')
    return {
      status,
      contact,
      axes,
      closest: closestApproach({ ...pair, a: convexOfBox(a), b: convexOfBox(b) }, scratchDifference()),
    };
  return { status, contact, axes } as AabbSweep;
}

/** Widens an axis's interval to contain the contact's, which rounding may have left outside it. */
function enclose(axis: Axis, { time, exitTime }: CenteredContact): void {
  if (axis.entry !== null && axis.entry > time) axis.entry = time;
  if (axis.exit !== null && exitTime !== null && axis.exit < exitTime) axis.exit = exitTime;
}

/**
 * The closed form, by the slab method. Undefined if two of the times that it compares might tie, other than at zero.
 */
export function sweepBoxes(
  a: Box,
  va: Vector,
  b: Box,
  vb: Vector,
  maxTime: number,
  { x, y }: Axes,
): Sweep<CenteredContact> | undefined {
  if (x.overlap === 'never' || y.overlap === 'never') return miss();
  const entryX = x.entry ?? -Number.MAX_VALUE;
  const entryY = y.entry ?? -Number.MAX_VALUE;
  const entry = Math.max(entryX, entryY);
  const exit = Math.min(x.exit ?? Number.MAX_VALUE, y.exit ?? Number.MAX_VALUE);
  if (exit < 0) return miss();
  if (entry > 0) {
    if (tooClose(entry, exit) || tooClose(entry, maxTime)) return undefined;
    if (entry > exit || entry > maxTime) return miss();
    if (tooClose(entryX, entryY)) return undefined;
  }
  const exitTime = exit === Number.MAX_VALUE ? null : exit;
  const arrives = entry > 0 || (entry === 0 && exit > 0 && entryX !== entryY);
  if (!arrives) return meetNow(a, va, b, vb, exitTime);
  const normal = entryX > entryY ? { x: va.x > vb.x ? 1 : -1, y: 0 } : { x: 0, y: va.y > vb.y ? 1 : -1 };
  const contact = faceContact(a, va, b, vb, entry, exitTime, normal);
  return contact && { status: entry > 0 ? 'hit' : 'touching', contact };
}

function meetNow(a: Box, va: Vector, b: Box, vb: Vector, exitTime: number | null): Sweep<CenteredContact> | undefined {
  const overlap = overlapBoxes(a, b);
  if (overlap === undefined) return undefined;
  const { normal, separation } = overlap;
  if (separation === 0) {
    const contact = faceContact(a, va, b, vb, 0, exitTime, normal);
    return contact && { status: 'touching', contact };
  }
  const point = midpoint(overlap.pointA, overlap.pointB);
  return {
    status: 'overlapping',
    contact: {
      time: 0,
      exitTime,
      blocking: normal.x * (va.x - vb.x) + normal.y * (va.y - vb.y) > 0,
      normal,
      separation,
      point,
      points: [vector(point.x, point.y)],
      centerA: moved(boxCenter(a), va, 0),
      centerB: moved(boxCenter(b), vb, 0),
    },
  };
}

/** The contact of two faces. Undefined if they share almost no length, since the general method handles corners. */
function faceContact(
  a: Box,
  va: Vector,
  b: Box,
  vb: Vector,
  time: number,
  exitTime: number | null,
  normal: Vector,
): CenteredContact | undefined {
  const ax = va.x * time;
  const ay = va.y * time;
  const bx = vb.x * time;
  const by = vb.y * time;
  const onX = normal.x !== 0;
  const low = onX ? Math.max(a.minY + ay, b.minY + by) : Math.max(a.minX + ax, b.minX + bx);
  const high = onX ? Math.min(a.maxY + ay, b.maxY + by) : Math.min(a.maxX + ax, b.maxX + bx);
  if (high - low < errorOf(a.size + b.size) * TRUSTED) return undefined;

  // The rect that has moved less carries less rounding, so a wall's points lie on the wall.
  let face: number;
  if (onX)
    face = Math.abs(ax) < Math.abs(bx) ? (normal.x > 0 ? a.maxX : a.minX) + ax : (normal.x > 0 ? b.minX : b.maxX) + bx;
  else
    face = Math.abs(ay) < Math.abs(by) ? (normal.y > 0 ? a.maxY : a.minY) + ay : (normal.y > 0 ? b.minY : b.maxY) + by;
  const first = onX ? vector(face, low) : vector(low, face);
  const second = onX ? vector(face, high) : vector(high, face);
  return {
    time,
    exitTime,
    blocking: normal.x * (va.x - vb.x) + normal.y * (va.y - vb.y) > 0,
    normal,
    separation: 0,
    point: midpoint(first, second),
    points: [first, second],
    centerA: moved(boxCenter(a), va, time),
    centerB: moved(boxCenter(b), vb, time),
  };
}
