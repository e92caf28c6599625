import { TINY } from '../numeric/bounds.js';
import { EARLY } from '../tolerances.js';

/**
 * A lower bound on the time, from 0 on, at which a point that leaves the origin at (vx, vy) enters a box, by the slab
 * method. Infinity if it never does. A velocity component that is too small to divide by counts only by its sign.
 */
export function entryTime(minX: number, minY: number, maxX: number, maxY: number, vx: number, vy: number): number {
  if ((minX > 0 && vx <= 0) || (maxX < 0 && vx >= 0) || (minY > 0 && vy <= 0) || (maxY < 0 && vy >= 0))
    return Number.POSITIVE_INFINITY;
  let entry = 0;
  let exit = Number.POSITIVE_INFINITY;
  if (Math.abs(vx) >= TINY) {
    entry = Math.max(entry, (vx > 0 ? minX : maxX) / vx);
    exit = (vx > 0 ? maxX : minX) / vx;
  }
  if (Math.abs(vy) >= TINY) {
    entry = Math.max(entry, (vy > 0 ? minY : maxY) / vy);
    exit = Math.min(exit, (vy > 0 ? maxY : minY) / vy);
  }
  entry = EARLY * Math.min(entry, Number.MAX_VALUE);
  return entry <= exit + TINY ? entry : Number.POSITIVE_INFINITY;
}
