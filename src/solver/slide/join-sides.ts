import type { ConvexPolygon } from '../floating/polygon.js';
import { SLOPE_NOISE } from '../tolerances.js';
import { dot, leftOf } from '../vector.js';

/**
 * Merges adjacent sides that are collinear to within `noise`, a length. A rotated box that lies flat on a slanted floor
 * gives such a pair. A character that took itself to be past the end of one side would creep along the other in short
 * strides, overshoot a ledge, and run out of legs on a long floor.
 */
export function joinSides(obstacle: ConvexPolygon, noise: number): ConvexPolygon {
  const { corners, normals, lengths } = obstacle;
  for (let side = normals.length - 1; side >= 0 && normals.length > 3; side--) {
    const before = (side || normals.length) - 1;
    if (dot(normals[before], normals[side]) < 0.5) continue;
    const sine = Math.abs(dot(leftOf(normals[before]), normals[side]));
    if (sine > SLOPE_NOISE || sine * Math.min(lengths[before], lengths[side]) > noise) continue;
    if (lengths[side] > lengths[before]) normals[before] = normals[side];
    lengths[before] += lengths[side];
    for (const list of [corners, normals, lengths]) list.splice(side, 1);
  }
  return obstacle;
}
