import type { Vector } from '../../solver/types.js';

export const ZERO: Vector = { x: 0, y: 0 };

export const xy = (x: number, y: number): Vector => ({ x, y });
export const plus = (a: Vector, b: Vector): Vector => xy(a.x + b.x, a.y + b.y);
export const minus = (a: Vector, b: Vector): Vector => xy(a.x - b.x, a.y - b.y);
export const times = (a: Vector, factor: number): Vector => xy(a.x * factor, a.y * factor);
export const along = (from: Vector, step: Vector, count: number): Vector => plus(from, times(step, count));
export const midway = (a: Vector, b: Vector): Vector => times(plus(a, b), 0.5);
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y;
export const cross = (a: Vector, b: Vector): number => a.x * b.y - a.y * b.x;
export const length = (a: Vector): number => Math.hypot(a.x, a.y);
export const distance = (a: Vector, b: Vector): number => length(minus(a, b));
export const isZero = (a: Vector): boolean => a.x === 0 && a.y === 0;

export function unit(a: Vector): Vector {
  const size = length(a);
  return size === 0 ? ZERO : xy(a.x / size, a.y / size);
}

export function turned(a: Vector, angle: number): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return xy(a.x * cos - a.y * sin, a.x * sin + a.y * cos);
}
