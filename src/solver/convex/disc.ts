import { productError, TRUSTED } from '../numeric/bounds.js';
import { taxicab } from '../vector.js';

/** The times at which a moving point enters and leaves a disc. */
export interface DiscCrossing {
  entry: number;
  exit: number;
  /** The inward normal at `entry`. */
  normalX: number;
  normalY: number;
}

/**
 * When the point v × t enters and leaves the disc at (x, y). Undefined for a miss, or if doubles are not accurate
 * enough. `gap` is the origin's distance from the circle, and must be trusted or exactly zero.
 */
export function crossDisc(
  x: number,
  y: number,
  radius: number,
  gap: number,
  error: number,
  vx: number,
  vy: number,
  velocityError: number,
): DiscCrossing | undefined {
  const speedSquared = vx * vx + vy * vy;
  const reach = radius * Math.sqrt(speedSquared);
  const lateral = vx * y - vy * x;
  const along = vx * x + vy * y;
  const halfChord = Math.sqrt((reach - lateral) * (reach + lateral));
  const bound = lineError(x, y, radius, error, vx, vy, velocityError);
  const far = Math.abs(along) + halfChord;
  // An error δ under the root moves the half-chord by δ / (2 × halfChord), so it is within reach × bound / halfChord.
  // The first test guards the normal and the second the times. A line that misses gives NaN, and fails both.
  if (!(2 * halfChord > bound * TRUSTED && far * halfChord > bound * reach * TRUSTED)) return undefined;

  const nearTime = (gap * (gap + 2 * radius)) / far;
  const farTime = far / speedSquared;
  const scale = radius * speedSquared;
  return {
    entry: along >= 0 ? nearTime : -farTime,
    exit: along >= 0 ? farTime : 0 - nearTime,
    normalX: (vx * halfChord - vy * lateral) / scale,
    normalY: (vy * halfChord + vx * lateral) / scale,
  };
}

/** Bounds the error of v × (x, y) ± radius × |v|, and of v · (x, y). */
export function lineError(
  x: number,
  y: number,
  radius: number,
  error: number,
  vx: number,
  vy: number,
  velocityError: number,
): number {
  return productError(taxicab(x, y) + radius, 1.5 * error, taxicab(vx, vy), velocityError);
}
