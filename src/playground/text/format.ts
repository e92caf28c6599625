import type { Vector } from '../../solver/types.js';

export const UNITS = ['m', 'cm', 'px', 'deg'] as const;
/** The unit of length that the page shows. It is only a label, and converts nothing. */
export type Unit = (typeof UNITS)[number];

const LEAST_EXPONENTIAL = 1e12;
/** A double's further digits are noise. */
const MOST_DIGITS = 15;

/** Sums of doubles leave errors of up to about this share of their terms. */
const NOISE = 1e-14;

const magnitude = (value: number): number => Math.floor(Math.log10(Math.abs(value)));

/**
 * Formats a number to `digits` significant digits, but with at least half that many decimals: far from zero, as on a
 * map or a clock, the last digits are the ones that matter. The answer's JSON has every digit.
 */
export function num(value: number, digits = 6): string {
  const wanted = Math.abs(value) < LEAST_EXPONENTIAL ? magnitude(value) + 1 + Math.floor(digits / 2) : 0;
  const rounded = Number(value.toPrecision(Math.min(Math.max(digits, wanted), MOST_DIGITS)));
  if (!Number.isFinite(rounded)) return value.toPrecision(digits);
  return Math.abs(rounded) >= LEAST_EXPONENTIAL ? rounded.toExponential() : String(rounded);
}

/** A computed value, or 0 if it is only what rounding left of terms as large as `scale`. */
export function denoised(value: number, scale: number): number {
  return Math.abs(value) < NOISE * scale ? 0 : value;
}

/** Formats a computed vector. `scale` is the size of what it was computed from, if that may be larger than it is. */
export function pair({ x, y }: Vector, digits = 6, scale = 0): string {
  const [first, second] = [x, y].map((part) => num(denoised(part, Math.max(Math.hypot(x, y), scale)), digits));
  return `(${first}, ${second})`;
}

/**
 * Formats a point with enough digits to tell where it lies on the smallest of the shapes, even in degrees of longitude.
 */
export function place({ x, y }: Vector, shapes: readonly { size: number }[], digits = 6): string {
  const least = Math.min(...shapes.map(({ size }) => size || Infinity));
  const scale = Math.max(Math.hypot(x, y), least === Infinity ? 0 : least);
  const fine = (value: number): string =>
    num(denoised(value, scale), Math.max(digits, magnitude(value / least) + 1 + digits / 2));
  return `(${fine(x)}, ${fine(y)})`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}

export const more = (hidden: number): string => count(hidden, 'more', 'more');

/** "a, b and c", or "a, b, c and 4 more". */
export function inWords(names: readonly string[], most = 3): string {
  const shown = names.length > most ? [...names.slice(0, most), more(names.length - most)] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

/** Formats a time to four digits of the `span` that it lies in, since a plan's clock may count from 1970. */
export function instant(time: number, span: number): string {
  if (!(span > 0)) return String(time);
  return String(Number(time.toFixed(Math.max(0, Math.min(3 - Math.floor(Math.log10(span)), 100)))));
}
