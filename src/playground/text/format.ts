import type { Vector } from '../../solver/types.js';

export const UNITS = ['m', 'cm', 'px'] as const;
export type Unit = (typeof UNITS)[number];

const LEAST_EXPONENTIAL = 1e9;

/** Rounded for reading, but 1234567 never to 1234570. The answer's JSON has every digit. */
export function num(value: number, digits = 6): string {
  const wholeDigits = Math.abs(value) < LEAST_EXPONENTIAL ? String(Math.trunc(Math.abs(value))).length : 0;
  const rounded = Number(value.toPrecision(Math.max(digits, wholeDigits)));
  if (!Number.isFinite(rounded)) return value.toPrecision(digits);
  return Math.abs(rounded) >= LEAST_EXPONENTIAL ? rounded.toExponential() : String(rounded);
}

export function pair({ x, y }: Vector, digits = 6): string {
  return `(${num(x, digits)}, ${num(y, digits)})`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}
