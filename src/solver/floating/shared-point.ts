import type { Vector } from '../types.js';
import { moved } from '../vector.js';
import type { ConvexPolygon } from './polygon.js';

/**
 * A point in both of two overlapping polygons: where their sides cross, or else a corner of the other inside `own`.
 * `seen` holds the other polygon's corners, in the frame of `own`.
 */
export function sharedPoint(own: ConvexPolygon, seen: readonly Vector[]): Vector | undefined {
  for (const [edge, length] of own.lengths.entries()) {
    for (const [index, from] of seen.entries()) {
      const to = seen[(index + 1) % seen.length];
      const [first, second] = [own.height(edge, from.x, from.y), own.height(edge, to.x, to.y)];
      if (Math.sign(first) === Math.sign(second)) continue;
      const point = moved(from, moved(to, from, -1), first / (first - second));
      const along = own.along(edge, point.x, point.y);
      if (along >= 0 && along <= length) return point;
    }
  }
  return seen.find((corner) => own.heightWithin(corner) <= 0);
}
