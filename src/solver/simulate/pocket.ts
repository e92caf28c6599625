import type { Cast, ConvexPolygon } from '../floating/polygon.js';
import { unit } from '../numeric/unit.js';
import type { Vector } from '../types.js';
import { dot, norm, opposite } from '../vector.js';
import { type Collision, touchingGap } from './collision.js';

/**
 * Whether a ball's centre reaches a convex part of a pocket: `polygon`, rounded by `radius`. If so, it completes
 * `prediction`, whose scale and reach must be set. A graze counts, unlike at a wall, or a centre that passes exactly
 * through an outline's corner would slip between its two sides.
 */
export function enterPocket(
  polygon: ConvexPolygon,
  radius: number,
  center: Vector,
  velocity: Vector,
  prediction: Collision,
): boolean {
  const { x, y } = center;
  const tolerance = touchingGap(prediction.scale, prediction.reach);
  const heading = unit(velocity.x, velocity.y);
  const nearest = polygon.probe(x, y, radius);
  const isThere = nearest.distance <= tolerance;
  if (!isThere && dot(heading, nearest.normal) >= 0) return false;
  const entry = isThere
    ? { distance: 0, normal: opposite(heading) }
    : (polygon.cast(x, y, heading.x, heading.y, radius, tolerance) ??
      graze(polygon, radius, center, heading, tolerance));
  if (entry === undefined) return false;
  prediction.delay = Math.max(0, entry.distance) / norm(velocity.x, velocity.y);
  prediction.depth = 0;
  prediction.isOnSide = false;
  prediction.aim(-entry.normal.x, -entry.normal.y);
  return true;
}

/** Where a line that cuts no deeper than `tolerance` first touches a rounded polygon. That is always beside a corner. */
function graze(
  { corners }: ConvexPolygon,
  radius: number,
  from: Vector,
  heading: Vector,
  tolerance: number,
): Cast | undefined {
  let first: Cast | undefined;
  for (const corner of corners) {
    const distance = heading.x * (corner.x - from.x) + heading.y * (corner.y - from.y);
    const offset = heading.x * (corner.y - from.y) - heading.y * (corner.x - from.x);
    if (Math.abs(offset) > radius + tolerance || (first !== undefined && first.distance <= distance)) continue;
    const side = Math.sign(offset);
    first = {
      distance,
      normal: radius > tolerance ? { x: side * heading.y, y: -side * heading.x } : opposite(heading),
    };
  }
  return first;
}
