import type { Overlap, Vector } from '../types.js';

export function statusOf(separation: number): Overlap['status'] {
  return separation > 0 ? 'apart' : separation < 0 ? 'overlapping' : 'touching';
}

/** `separation` must have the exact sign. */
export function overlapAnswer(separation: number, normal: Vector, pointA: Vector, pointB: Vector): Overlap {
  return { intersects: separation <= 0, status: statusOf(separation), separation, normal, pointA, pointB };
}
