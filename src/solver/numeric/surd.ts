// Every exact verdict is the sign, and every exact measure the value, of (a + b√c) / d.

import { checkpoint } from '../checkpoint.js';
import type { Vector } from '../types.js';
import { vector } from '../vector.js';
import { type Decimal, powerOfTen } from './decimal.js';

/** (a + b√c) / d × 10^exponent, with c ≥ 0 and d > 0. */
export interface Surd {
  a: bigint;
  b: bigint;
  c: bigint;
  d: bigint;
  exponent: number;
}

/** Every exact test ends here or in `quotient`, so these two count the cost of BigInt. */
export function sign(value: bigint): number {
  checkpoint(8);
  return value > 0n ? 1 : value < 0n ? -1 : 0;
}

/** The sign of a + b√c. */
export function surdSign(a: bigint, b: bigint, c: bigint): number {
  const rational = sign(a);
  const irrational = c === 0n ? 0 : sign(b);
  if (rational * irrational >= 0) return rational || irrational;
  return rational * sign(a * a - b * b * c) + 0;
}

/** `surd` − digits × 10^exponent. */
export function surdLess(surd: Surd, digits: bigint, exponent: number): Surd {
  const left = powerOfTen(Math.max(0, surd.exponent - exponent));
  const right = powerOfTen(Math.max(0, exponent - surd.exponent));
  return {
    ...surd,
    a: surd.a * left - digits * surd.d * right,
    b: surd.b * left,
    exponent: Math.min(surd.exponent, exponent),
  };
}

/** The sign of `surd` − digits × 10^exponent. */
export function compareSurd(surd: Surd, digits: bigint, exponent: number): number {
  const { a, b, c } = surdLess(surd, digits, exponent);
  return surdSign(a, b, c);
}

/** The surd times √`factor`, good to a few ulps, and zero only if it is zero. */
export function surdValue({ a, b, c, d, exponent }: Surd, factor: bigint = 1n): number {
  let top = a;
  let bottom = d;
  if (b !== 0n && c !== 0n) {
    if (a === 0n || a > 0n === b > 0n) {
      top = (a << ROOT_BITS) + b * scaledRoot(c);
      bottom = d << ROOT_BITS;
    } else {
      // The terms would cancel, so multiply by the conjugate, which moves the root to the denominator.
      top = a * a - b * b * c;
      if (top === 0n) return 0;
      top <<= ROOT_BITS;
      bottom = d * ((a << ROOT_BITS) - b * scaledRoot(c));
    }
  }
  return factor === 1n
    ? quotient(top, bottom, exponent)
    : quotient(top * scaledRoot(factor), bottom << ROOT_BITS, exponent);
}

export function unitVector(x: bigint, y: bigint): Vector {
  if (x === 0n || y === 0n) return vector(sign(x), sign(y));
  const length = scaledRoot(x * x + y * y);
  return vector(quotient(x << ROOT_BITS, length, 0), quotient(y << ROOT_BITS, length, 0));
}

/** top / bottom × 10^exponent. Past a double's range it is the smallest or largest double of its sign. */
export function quotient(top: bigint, bottom: bigint, exponent: number): number {
  checkpoint(8);
  if (top === 0n) return 0;
  const over = exponent > 0 ? top * powerOfTen(exponent) : top;
  const under = exponent < 0 ? bottom * powerOfTen(-exponent) : bottom;
  const plain = Number(over) / Number(under);
  if (plain !== 0 && Number.isFinite(plain)) return plain;

  const overShift = spareBits(over);
  const underShift = spareBits(under);
  const ratio = Number(over >> BigInt(overShift)) / Number(under >> BigInt(underShift));
  const size = timesPowerOfTwo(Math.abs(ratio), overShift - underShift);
  return Math.sign(ratio) * Math.min(Math.max(size, Number.MIN_VALUE), Number.MAX_VALUE);
}

/** top / bottom, correctly rounded, which `quotient` is not. `bottom` must be positive. */
export function nearestDouble(top: bigint, bottom: bigint): number {
  if (top < 0n) return 0 - nearestDouble(-top, bottom);
  const shift = Math.max(0, spareBits(bottom) - spareBits(top) + 72);
  const scaled = top << BigInt(shift);
  // The quotient has more bits than a double. Its last one records a remainder, so that no false tie is rounded to even.
  return timesPowerOfTwo(Number((scaled / bottom) | (scaled % bottom === 0n ? 0n : 1n)), -shift);
}

/** Fractional bits, enough that the square root of an integer, as a double, scales to an integer. */
const ROOT_BITS = 52n;
const ROOT_SCALE = 4503599627370496;

/** √value × 2^ROOT_BITS, to a double's precision. */
function scaledRoot(value: bigint): bigint {
  const near = Number(value);
  if (Number.isFinite(near)) return BigInt(Math.sqrt(near) * ROOT_SCALE);
  const shift = BigInt(spareBits(value));
  return scaledRoot(value >> shift) << (shift / 2n);
}

/** An even number of bits to shift `value` right by, so that about 80 remain. */
function spareBits(value: bigint): number {
  return value.toString(16).length * 4 - 80;
}

function timesPowerOfTwo(value: number, power: number): number {
  let result = value;
  for (let left = Math.abs(power); left > 0; left -= 1000) {
    const step = Number(1n << BigInt(Math.min(left, 1000)));
    result = power > 0 ? result * step : result / step;
  }
  return result;
}

/** The sign of p − q. */
export function compareSurds(p: Surd, q: Surd): number {
  const overP = q.d * powerOfTen(Math.max(0, p.exponent - q.exponent));
  const overQ = p.d * powerOfTen(Math.max(0, q.exponent - p.exponent));
  // p − q has the sign of (a + b√p.c) − e√q.c. Where both terms have the same sign, squaring clears the second root.
  const a = p.a * overP - q.a * overQ;
  const b = p.b * overP;
  const e = q.b * overQ;
  const left = surdSign(a, b, p.c);
  const right = surdSign(0n, e, q.c);
  if (left !== right || left === 0) return Math.sign(left - right);
  return left * surdSign(a * a + b * b * p.c - e * e * q.c, 2n * a * b, p.c) + 0;
}

/** A decimal strictly between two surds, with 0 ≤ low < high. It takes as many digits as that needs. */
export function decimalBetween(low: Surd, high: Surd): Decimal {
  let exponent = Number(surdValue(high).toExponential().split('e')[1]) + 1;
  while (compareSurd(high, 1n, exponent) > 0) exponent++;
  // Each round fixes one more digit of the greatest decimal under `high`.
  for (let digits = 0n; ; digits *= 10n) {
    exponent--;
    while (compareSurd(high, digits + 1n, exponent) > 0) digits++;
    if (compareSurd(low, digits, exponent) < 0) return { digits, exponent };
  }
}
