import { TINY } from '../numeric/bounds.js';
import type { Sides } from '../shapes/sides.js';
import { NearestSearch } from '../spatial/search.js';
import { DISTANCE_DOUBT } from '../tolerances.js';
import type { Vector } from '../types.js';
import { taxicab } from '../vector.js';
import { distanceToSegment } from './side.js';

/** A few sides that include the one nearest the point. Doubles narrow the choice, and the caller decides exactly. */
export function nearestSides({ searchTree, starts, ends, size }: Sides, { x, y }: Vector): number[] {
  const doubt = DISTANCE_DOUBT * (size + taxicab(x, y)) + TINY;
  const search = new NearestSearch().fromPoint(x, y, 0);
  search.limit = Number.MAX_VALUE;
  let found: number[] = [];
  search.run(searchTree, (side) => {
    const distance = distanceToSegment(starts[side], ends[side], x, y);
    if (distance > search.limit) return;
    if (distance + 2 * doubt < search.limit) found = [side];
    else found.push(side);
    search.limit = Math.min(search.limit, distance + doubt);
  });
  return found;
}
