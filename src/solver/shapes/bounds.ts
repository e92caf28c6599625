import { LEAST_SLACK } from '../tolerances.js';
import type { Geometry } from './geometry.js';

/** Farther than any body travels, but small enough not to overflow. */
const FAR = 1e100;
const EVERYWHERE = { minX: -FAR, minY: -FAR, maxX: FAR, maxY: FAR };

/** Writes a box that holds the geometry whatever the rounding, grown by `slack` times its coordinates. */
export function writeBounds(geometry: Geometry, slack: number, bounds: Float64Array, at: number): void {
  let minX: number;
  let minY: number;
  let maxX: number;
  let maxY: number;
  let radius = 0;
  if (!geometry.isConvex) {
    ({ minX, minY, maxX, maxY } =
      geometry.fill === 'outside' || geometry.sides.count === 0 ? EVERYWHERE : geometry.sides);
    radius = geometry.radius;
  } else if (geometry.circle) {
    minX = maxX = geometry.circle.center.x;
    minY = maxY = geometry.circle.center.y;
    radius = geometry.circle.radius;
  } else if (geometry.box) {
    ({ minX, minY, maxX, maxY } = geometry.box);
  } else {
    const { hull } = geometry;
    radius = hull.radius;
    minX = hull.x(0);
    maxX = hull.x(hull.top);
    minY = maxY = hull.y(0);
    for (let corner = 1; corner < hull.count; corner++) {
      minY = Math.min(minY, hull.y(corner));
      maxY = Math.max(maxY, hull.y(corner));
    }
  }
  const size = Math.abs(minX) + Math.abs(maxX) + Math.abs(minY) + Math.abs(maxY) + radius;
  const pad = radius + size * slack + LEAST_SLACK;
  bounds[at] = minX - pad;
  bounds[at + 1] = minY - pad;
  bounds[at + 2] = maxX + pad;
  bounds[at + 3] = maxY + pad;
}
