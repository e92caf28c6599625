import type { Vector } from '../../solver/types.js';

export const UNITS = ['m', 'cm', 'px'] as const;
export type Unit = (typeof UNITS)[number];

/** Rounded for reading. The answer's JSON has every digit. */
export function num(value: number, digits = 6): string {
  const rounded = Number(value.toPrecision(digits));
  if (!Number.isFinite(rounded)) return value.toPrecision(digits);
  return Math.abs(rounded) >= 1e9 ? rounded.toExponential() : String(rounded);
}

export function pair({ x, y }: Vector, digits = 6): string {
  return `(${num(x, digits)}, ${num(y, digits)})`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}
