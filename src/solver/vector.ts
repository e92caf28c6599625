import type { Vector } from './types.js';

export const ZERO: Vector = { x: 0, y: 0 };

/** For answers: adding 0 turns -0 into 0. */
export function vector(x: number, y: number): Vector {
  return { x: x + 0, y: y + 0 };
}

export function moved(point: Vector, by: Vector, factor: number): Vector {
  return { x: point.x + by.x * factor + 0, y: point.y + by.y * factor + 0 };
}

export function midpoint(p: Vector, q: Vector): Vector {
  return vector((p.x + q.x) / 2, (p.y + q.y) / 2);
}

/** |x| + |y|: a cheap upper bound on a length. */
export function taxicab(x: number, y: number): number {
  return Math.abs(x) + Math.abs(y);
}
