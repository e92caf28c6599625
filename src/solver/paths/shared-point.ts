import type { Vector } from '../types.js';
import { moved } from '../vector.js';
import type { Footprint } from './footprint.js';

/**
 * A point of two cores that overlap: where sides cross, or else a corner of the other within `own`.
 * `seen` holds the other's corners, in the frame of `own`.
 */
export function sharedPoint(own: Footprint, seen: readonly Vector[]): Vector | undefined {
  const { corners, directions, lengths } = own;
  for (const [edge, start] of corners.entries()) {
    const { x, y } = directions[edge];
    const heightOf = (point: Vector): number => (point.x - start.x) * y - (point.y - start.y) * x;
    for (const [index, from] of seen.entries()) {
      const to = seen[(index + 1) % seen.length];
      const [first, second] = [heightOf(from), heightOf(to)];
      if (Math.sign(first) === Math.sign(second)) continue;
      const point = moved(from, moved(to, from, -1), first / (first - second));
      const along = (point.x - start.x) * x + (point.y - start.y) * y;
      if (along >= 0 && along <= lengths[edge]) return point;
    }
  }
  return seen.find((corner) => own.heightOf(corner) <= 0);
}
