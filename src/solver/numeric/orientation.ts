// The one exact test of orientation, for points as written.
import type { Vector } from '../types.js';
import { coincide, taxicab } from '../vector.js';
import { errorOf, productError } from './bounds.js';
import { decimalRest, productRest, toIntegers } from './decimal.js';
import { mustBeZero, refineByVector } from './grid.js';
import { sign } from './surd.js';
/** Positive when p, q and r turn counter-clockwise, and 0 when they are collinear. */
export function orientation(p: Vector, q: Vector, r: Vector): number {
  return crossSign(p, q, p, r);
}

/** Whether the segments pq and rs share a point, given that their boxes do. */
export function segmentsMeet(p: Vector, q: Vector, r: Vector, s: Vector): boolean {
  return orientation(p, q, r) * orientation(p, q, s) <= 0 && orientation(r, s, p) * orientation(r, s, q) <= 0;
}

/** The exact sign of (q − p) × (s − r). It tries doubles, double-doubles, the decimal grid and then BigInt. */
export function crossSign(p: Vector, q: Vector, r: Vector, s: Vector): number {
  const ux = q.x - p.x;
  const uy = q.y - p.y;
  const wx = s.x - r.x;
  const wy = s.y - r.y;
  // The sign of a difference of two doubles is exact.
  if (ux === 0 || uy === 0 || wx === 0 || wy === 0)
    return Math.sign(ux) * Math.sign(wy) - Math.sign(uy) * Math.sign(wx) + 0;
  const sizeU = taxicab(p.x, p.y) + taxicab(q.x, q.y);
  const sizeW = taxicab(r.x, r.y) + taxicab(s.x, s.y);
  const value = ux * wy - uy * wx;
  const bound = productError(taxicab(ux, uy), errorOf(sizeU), taxicab(wx, wy), errorOf(sizeW));
  if (Math.abs(value) >= bound) return value > 0 ? 1 : -1;
  if (coincide(p, r) && coincide(q, s)) return 0;
  const fine = fineCross(p, q, r, s);
  if (Math.abs(fine) > FINE_ROUNDING * sizeU * sizeW) return Math.sign(fine);
  return mustBeZero(bound, 2, [p, q, r, s].reduce(refineByVector, 1)) ? 0 : exactCrossSign(p, q, r, s);
}

/**
 * Bounds `fineCross`'s error, as a fraction of the product of the two sizes. Each factor's tail is good to 4e-30 of
 * its size, which gives 8e-30. Rounding the tails' terms and dropping their product add under 1e-30.
 */
export const FINE_ROUNDING = 2e-29;

/** The cross product to about 29 digits, or NaN. Each factor is a rounded difference plus a tail. */
export function fineCross(p: Vector, q: Vector, r: Vector, s: Vector): number {
  const ux = q.x - p.x;
  const uy = q.y - p.y;
  const wx = s.x - r.x;
  const wy = s.y - r.y;
  const tails = tail(p.x, q.x) * wy + ux * tail(r.y, s.y) - tail(p.y, q.y) * wx - uy * tail(r.x, s.x);
  return ux * wy - uy * wx + (productRest(ux, wy) - productRest(uy, wx) + tails);
}

/**
 * The exact `to − from` less the rounded one: the subtraction's error (Knuth's two-sum) plus that of reading the
 * decimals.
 */
function tail(from: number, to: number): number {
  const difference = to - from;
  const taken = to - difference;
  return to - (difference + taken) + (taken - from) + (decimalRest(to) - decimalRest(from));
}

function exactCrossSign(p: Vector, q: Vector, r: Vector, s: Vector): number {
  const [px, py, qx, qy, rx, ry, sx, sy] = toIntegers([p.x, p.y, q.x, q.y, r.x, r.y, s.x, s.y]).values;
  return sign((qx - px) * (sy - ry) - (qy - py) * (sx - rx));
}
