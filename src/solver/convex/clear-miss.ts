// Separating-axis tests in plain doubles. They prove most misses without a Minkowski difference, and never claim a
// doubtful one.
//
// The end of a hull's projection is a corner's dot product with the axis, whose error `productError` bounds. Two ends,
// the radius and the travel stay within three times that bound, taken for the whole of both hulls and the travel.

import { checkpoint } from '../checkpoint.js';
import { errorOf, productError, TINY } from '../numeric/bounds.js';
import { type Hull, STRIDE } from '../shapes/hull.js';
import { taxicab } from '../vector.js';
import { velocityErrorOf } from './motion.js';
import type { MovingPair } from './moving-pair.js';

const TERMS = 3;

/**
 * The gap from the projection of `a` to that of `b` on the axis (x, y), times the axis's length. It ignores the radii.
 */
function gapAlong(a: Hull, b: Hull, x: number, y: number): number {
  return -b.support(-x, -y) - a.support(x, y);
}

/** Whether two hulls surely never meet by `maxTime`, because they pass each other, move apart or are too far away. */
export function clearlyMissHulls(a: Hull, b: Hull, { va, vb, maxTime, margin }: MovingPair<unknown>): boolean {
  const vx = va.x - vb.x;
  const vy = va.y - vb.y;
  if (vx === 0 && vy === 0) return clearlyApart(a, b, margin);
  const size = a.size + margin + b.size;
  const speed = taxicab(vx, vy);
  const error = velocityErrorOf(va, vb);
  const speedSquared = vx * vx + vy * vy;
  const needed =
    (a.radius + margin + b.radius) * Math.sqrt(speedSquared) + TERMS * productError(size, errorOf(size), speed, error);
  // Any one corner of each hull tells on which side of the motion a gap could be.
  const dx = b.ring[0] - a.ring[0];
  const dy = b.ring[1] - a.ring[1];
  const left = Math.sign(vx * dy - vy * dx);
  if (gapAlong(a, b, -left * vy, left * vx) > needed) return true;
  if (dx * vx + dy * vy < 0) return gapAlong(a, b, -vx, -vy) > needed;
  const travel = (speedSquared + TERMS * productError(speed, error, speed, error)) * (maxTime + TINY);
  return gapAlong(a, b, vx, vy) > needed + travel;
}

/** Whether some side of either hull gives a separating axis that surely keeps them more than `margin` apart. */
export function clearlyApart(a: Hull, b: Hull, margin: number): boolean {
  const radius = a.radius + margin + b.radius;
  const size = a.size + margin + b.size;
  return isBeyondASide(a, b, radius, size) || isBeyondASide(b, a, radius, size);
}

/** Whether all of `other` is more than `radius` outside one of the hull's sides. */
function isBeyondASide({ ring }: Hull, { ring: other }: Hull, radius: number, size: number): boolean {
  const error = errorOf(size);
  for (let side = 0; side < ring.length; side += STRIDE) {
    checkpoint(1);
    const dx = ring[side + 2];
    const dy = ring[side + 3];
    const length = radius === 0 ? 0 : Math.sqrt(dx * dx + dy * dy);
    const needed = radius * length + TERMS * productError(2 * size, error, taxicab(dx, dy), error);
    let at = 0;
    while (at < other.length && (other[at] - ring[side]) * dy - (other[at + 1] - ring[side + 1]) * dx > needed)
      at += STRIDE;
    if (at === other.length) return true;
  }
  return false;
}
