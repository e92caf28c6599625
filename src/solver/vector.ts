import type { Vector } from './types.js';

export const ZERO: Vector = { x: 0, y: 0 };

/** Makes a vector for an answer. Adding 0 turns -0 into 0. */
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

/**
 * The length of (x, y), even where its square would underflow or overflow. Math.hypot may differ between Node versions.
 */
export function norm(x: number, y: number): number {
  const squared = x * x + y * y;
  if (squared > 1e-280 && squared < 1e280) return Math.sqrt(squared);
  const size = taxicab(x, y);
  return size === 0 ? 0 : size * Math.sqrt((x / size) * (x / size) + (y / size) * (y / size));
}

export function dot(p: Vector, q: Vector): number {
  return p.x * q.x + p.y * q.y;
}

/** Whether `p` has the lesser x, then y. Doubles are in the same order as their decimals. */
export function precedes(p: Vector, q: Vector): boolean {
  return p.x < q.x || (p.x === q.x && p.y < q.y);
}

export function coincide(p: Vector, q: Vector): boolean {
  return p.x === q.x && p.y === q.y;
}

export function opposite({ x, y }: Vector): Vector {
  return vector(-x, -y);
}

export function isZero({ x, y }: Vector): boolean {
  return x === 0 && y === 0;
}

/** The vector turned a quarter, from +x toward +y. */
export function leftOf({ x, y }: Vector): Vector {
  return { x: -y, y: x };
}
