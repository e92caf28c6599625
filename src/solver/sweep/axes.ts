import { errorOf, isTrustedDifference, TRUSTED } from '../numeric/bounds.js';
import { rescale, toIntegers } from '../numeric/decimal.js';
import { canSnap, snap } from '../numeric/grid.js';
import { quotient } from '../numeric/surd.js';
import { type Box, refineByRect } from '../shapes/box.js';
import { exactBounds } from '../shapes/exact-hull.js';
import type { AabbSweep, Axis, Rect, Vector } from '../types.js';

/** When two moving rects overlap along x and along y. */
export type Axes = AabbSweep['axes'];

/**
 * When two rects' extents meet on each axis. Undefined if doubles are not accurate enough. Zeros and signs are exact.
 */
export function trustedAxes(a: Box, va: Vector, b: Box, vb: Vector): Axes | undefined {
  if (!isTrustedDifference(va.x, vb.x) || !isTrustedDifference(va.y, vb.y)) return undefined;
  let lowX = b.minX - a.maxX;
  let highX = b.maxX - a.minX;
  let lowY = b.minY - a.maxY;
  let highY = b.maxY - a.minY;
  const error = errorOf(a.size + b.size);
  const least = error * TRUSTED;
  if (Math.abs(lowX) < least || Math.abs(highX) < least || Math.abs(lowY) < least || Math.abs(highY) < least) {
    const grid = refineByRect(refineByRect(1, a.rect), b.rect);
    if (!canSnap(error, grid)) return undefined;
    lowX = snap(lowX, grid);
    highX = snap(highX, grid);
    lowY = snap(lowY, grid);
    highY = snap(highY, grid);
  }
  return { x: axis(lowX, highX, va.x - vb.x), y: axis(lowY, highY, va.y - vb.y) };
}

function axis(low: number, high: number, speed: number): Axis {
  if (speed === 0) return stillAxis(low <= 0 && high >= 0);
  const entry = (speed > 0 ? low : high) / speed + 0;
  const exit = (speed > 0 ? high : low) / speed + 0;
  return { overlap: 'interval', entry, exit };
}

function stillAxis(meets: boolean): Axis {
  return { overlap: meets ? 'always' : 'never', entry: null, exit: null };
}

export function exactAxes(a: Rect, va: Vector, b: Rect, vb: Vector): Axes {
  const bounds = [exactBounds(a), exactBounds(b)];
  const exponent = Math.min(bounds[0].exponent, bounds[1].exponent);
  const [boundsA, boundsB] = bounds.map((integers) => rescale(integers, exponent));
  const velocities = toIntegers([va.x, va.y, vb.x, vb.y]);

  const along = (k: number): Axis => {
    const low = boundsB[k] - boundsA[k + 2];
    const high = boundsB[k + 2] - boundsA[k];
    const speed = velocities.values[k] - velocities.values[k + 2];
    if (speed === 0n) return stillAxis(low <= 0n && high >= 0n);
    const times = [low, high].map((length) => quotient(length, speed, exponent - velocities.exponent));
    return { overlap: 'interval', entry: Math.min(...times), exit: Math.max(...times) };
  };
  return { x: along(0), y: along(1) };
}
