// Exact predicates on points that the caller wrote, or that are computed from such points.

import type { Vector } from '../types.js';
import { taxicab } from '../vector.js';
import type { BigVector } from './big-vector.js';
import { errorOf, productError } from './bounds.js';
import { powerOfTen, toIntegers } from './decimal.js';
import { orientation } from './orientation.js';
import { nearestDouble, quotient, sign } from './surd.js';

/** The point (x / per, y / per), with per > 0. */
export interface RationalPoint extends BigVector {
  per: bigint;
}

/** A rounded point, whose exact position is computed only when a predicate needs it. */
export class ComputedPoint {
  readonly x: number;
  readonly y: number;
  /** Bounds the error of each coordinate. */
  readonly error: number;
  private readonly compute: () => RationalPoint;
  private known: RationalPoint | undefined = undefined;

  constructor(x: number, y: number, error: number, compute: () => RationalPoint) {
    this.x = x;
    this.y = y;
    this.error = error;
    this.compute = compute;
  }

  exact(): RationalPoint {
    this.known ??= this.compute();
    return this.known;
  }
}

/** A point whose exact position is known. A plain vector stands for its decimals as written. */
export type ExactPoint = Vector | ComputedPoint;

export function rationalPoint(x: bigint, y: bigint, exponent: number): RationalPoint {
  const factor = powerOfTen(Math.abs(exponent));
  return exponent < 0 ? { x, y, per: factor } : { x: x * factor, y: y * factor, per: 1n };
}

function exactly(point: ExactPoint): RationalPoint {
  if (point instanceof ComputedPoint) return point.exact();
  const { values, exponent } = toIntegers([point.x, point.y]);
  return rationalPoint(values[0], values[1], exponent);
}

export function computedPoint(point: RationalPoint): ComputedPoint {
  const x = quotient(point.x, point.per, 0);
  const y = quotient(point.y, point.per, 0);
  return new ComputedPoint(x, y, 2 * errorOf(taxicab(x, y)), () => point);
}

/** Bounds the error of each of the point's coordinates, and of one subtraction from it. */
export function pointError(point: ExactPoint): number {
  return errorOf(taxicab(point.x, point.y)) + (point instanceof ComputedPoint ? point.error : 0);
}

/** point + way × shift, where `way` is 1 or -1. */
export function shiftedPoint(point: ExactPoint, shift: ExactPoint | undefined, way: number): ExactPoint {
  if (shift === undefined) return point;
  return new ComputedPoint(
    point.x + way * shift.x,
    point.y + way * shift.y,
    pointError(point) + pointError(shift),
    () => {
      const [p, by] = [exactly(point), exactly(shift)];
      const factor = BigInt(way) * p.per;
      return { x: p.x * by.per + by.x * factor, y: p.y * by.per + by.y * factor, per: p.per * by.per };
    },
  );
}

export function exactMidpoint(p: ExactPoint, q: ExactPoint): ComputedPoint {
  return new ComputedPoint((p.x + q.x) / 2, (p.y + q.y) / 2, pointError(p) + pointError(q), () => {
    const { x, y, per } = exactly(shiftedPoint(p, q, 1));
    return { x, y, per: 2n * per };
  });
}

/** The nearest doubles to a point. They depend only on where it is, and not on how it was computed. */
export function rounded(point: ExactPoint): Vector {
  if (!(point instanceof ComputedPoint)) return point;
  const { x, y, per } = point.exact();
  return { x: nearestDouble(x, per), y: nearestDouble(y, per) };
}

/** A number with the exact sign of p − q along an axis. */
export function compareAlong(axis: 'x' | 'y', p: ExactPoint, q: ExactPoint): number {
  const value = axis === 'x' ? p.x - q.x : p.y - q.y;
  if (!(p instanceof ComputedPoint || q instanceof ComputedPoint) || Math.abs(value) > pointError(p) + pointError(q))
    return value;
  const [first, second] = [exactly(p), exactly(q)];
  return sign(first[axis] * second.per - second[axis] * first.per);
}

/** Orders points exactly, by x and then y. */
export function comparePoints(p: ExactPoint, q: ExactPoint): number {
  return compareAlong('x', p, q) || compareAlong('y', p, q);
}

/** Like `orientation`, but the points may be computed ones. */
export function pointOrientation(p: ExactPoint, q: ExactPoint, r: ExactPoint): number {
  if (!(p instanceof ComputedPoint || q instanceof ComputedPoint || r instanceof ComputedPoint))
    return orientation(p, q, r);
  const [ux, uy, wx, wy] = [q.x - p.x, q.y - p.y, r.x - p.x, r.y - p.y];
  const value = ux * wy - uy * wx;
  const error = pointError(p);
  if (Math.abs(value) > productError(taxicab(ux, uy), error + pointError(q), taxicab(wx, wy), error + pointError(r)))
    return Math.sign(value);
  const line = lineThrough(exactly(p), exactly(q));
  const { x, y, per } = exactly(r);
  return sign(line.x * x + line.y * y + line.per * per);
}

/** Where the line through p and q crosses that through r and s. They must not be parallel. */
export function crossingPoint(p: ExactPoint, q: ExactPoint, r: ExactPoint, s: ExactPoint): ComputedPoint {
  const { x, y, per } = lineThrough(lineThrough(exactly(p), exactly(q)), lineThrough(exactly(r), exactly(s)));
  return computedPoint(per > 0n ? { x, y, per } : { x: -x, y: -y, per: -per });
}

/**
 * The line through two points, as their cross product in homogeneous coordinates. Given two lines, it gives their
 * crossing.
 */
function lineThrough(p: RationalPoint, q: RationalPoint): RationalPoint {
  return { x: p.y * q.per - p.per * q.y, y: p.per * q.x - p.x * q.per, per: p.x * q.y - p.y * q.x };
}
