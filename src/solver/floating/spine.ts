import type { Hull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { norm } from '../vector.js';

/** Two corners of a hull that are far apart. For a thin hull, they are the ends of its long axis. */
export function spineOf(hull: Hull): [Vector, Vector] {
  const corners = Array.from({ length: hull.count }, (_, corner) => hull.corner(corner));
  const farthestFrom = ({ x, y }: Vector): Vector =>
    corners.reduce((p, q) => (norm(q.x - x, q.y - y) > norm(p.x - x, p.y - y) ? q : p));
  const end = farthestFrom(corners[0]);
  return [farthestFrom(end), end];
}
