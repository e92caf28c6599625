// A point and a side, in plain doubles. The side leaves `start`, with its unit `normal` to its right.

import type { Vector } from '../types.js';
import { norm } from '../vector.js';

/** How far the point is outside the side's line. */
export function heightOver(start: Vector, normal: Vector, x: number, y: number): number {
  return (x - start.x) * normal.x + (y - start.y) * normal.y;
}

/** How far along the side's line the point projects, from `start`. */
export function progressAlong(start: Vector, normal: Vector, x: number, y: number): number {
  return (y - start.y) * normal.x - (x - start.x) * normal.y;
}

/** How far from `start` the side's nearest point to (x, y) is. */
export function footOn(start: Vector, normal: Vector, length: number, x: number, y: number): number {
  return Math.min(Math.max(progressAlong(start, normal, x, y), 0), length);
}

export function pointAlong(start: Vector, normal: Vector, progress: number): Vector {
  return { x: start.x - normal.y * progress, y: start.y + normal.x * progress };
}

export function distanceToSide(start: Vector, normal: Vector, length: number, x: number, y: number): number {
  const foot = footOn(start, normal, length, x, y);
  return norm(x - start.x + foot * normal.y, y - start.y - foot * normal.x);
}

/** Like `distanceToSide`, for a side that is given by its ends. */
export function distanceToSegment(start: Vector, end: Vector, x: number, y: number): number {
  const length = norm(end.x - start.x, end.y - start.y);
  return distanceToSide(
    start,
    length === 0 ? ANY_NORMAL : { x: (end.y - start.y) / length, y: (start.x - end.x) / length },
    length,
    x,
    y,
  );
}

/** An arbitrary normal, for a side of zero length. */
export const ANY_NORMAL: Vector = { x: 0, y: -1 };
