import { checkpoint } from '../checkpoint.js';

/** digits × 10^exponent */
export interface Decimal {
  digits: bigint;
  exponent: number;
}

const SMALL_POWERS: readonly bigint[] = Array.from({ length: 400 }, (_, power) => 10n ** BigInt(power));

export function powerOfTen(power: number): bigint {
  return SMALL_POWERS[power] ?? 10n ** BigInt(power);
}

/** The number as written: the shortest decimal that reads back as the same double. */
export function toDecimal(value: number): Decimal {
  if (Number.isSafeInteger(value)) return { digits: BigInt(value), exponent: 0 };
  return byArithmetic(value) ?? byText(value);
}

/** The powers of ten that doubles hold exactly. */
const EXACT_POWERS: readonly number[] = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** 2^27 + 1, which splits a double into two halves whose products are exact (Dekker). */
const SPLITTER = 134_217_729;

/** The rounding error of p × q: the exact product less the rounded one (Dekker's two-product). */
export function productRest(p: number, q: number): number {
  const pHigh = p * SPLITTER - (p * SPLITTER - p);
  const qHigh = q * SPLITTER - (q * SPLITTER - q);
  return pHigh * qHigh - p * q + pHigh * (q - qHigh) + (p - pHigh) * qHigh + (p - pHigh) * (q - qHigh);
}

/**
 * Tries the nearest decimals of 15, 16 and 17 digits, which saves printing and parsing the number.
 * Undefined outside 1e-6 to 1e15, and wherever a rounding is near a tie.
 */
function byArithmetic(value: number): Decimal | undefined {
  const size = Math.abs(value);
  if (size < 1e-6 || size >= 1e15) return undefined;
  let first = size < 1e6 ? 9 : 0;
  while (size * EXACT_POWERS[first] < 1e14) first++;
  for (let places = first; places <= first + 2 && places < EXACT_POWERS.length; places++) {
    const scaled = value * EXACT_POWERS[places];
    const whole = Math.floor(scaled);
    const rest = scaled - whole + productRest(value, EXACT_POWERS[places]);
    const carry = Math.floor(rest + 0.5);
    if (Math.abs(carry - rest) > 0.499_999) return undefined;
    const step = (carry - rest) / EXACT_POWERS[places];
    if (value + step * 1.000_001 === value) return { digits: BigInt(whole) + BigInt(carry), exponent: -places };
    if (value + step * 0.999_999 === value) return undefined;
  }
  return undefined;
}

function byText(value: number): Decimal {
  const text = String(value);
  const mark = text.indexOf('e');
  const mantissa = mark < 0 ? text : text.slice(0, mark);
  const exponent = mark < 0 ? 0 : Number(text.slice(mark + 1));
  const point = mantissa.indexOf('.');
  if (point < 0) return { digits: BigInt(mantissa), exponent };
  return {
    digits: BigInt(mantissa.slice(0, point) + mantissa.slice(point + 1)),
    exponent: exponent - (mantissa.length - point - 1),
  };
}

/** The decimal as a whole number of 10^exponent, which must be no coarser than its own unit. */
export function inUnits(decimal: Decimal, exponent: number): bigint {
  return decimal.exponent === exponent || decimal.digits === 0n
    ? decimal.digits
    : decimal.digits * powerOfTen(decimal.exponent - exponent);
}

/** The double nearest the exact sum p + q. */
export function sumOfDecimals(p: Decimal, q: Decimal): number {
  const exponent = Math.min(p.exponent, q.exponent);
  return Number(`${inUnits(p, exponent) + inUnits(q, exponent)}e${exponent}`);
}

/** A list of decimals, as integer multiples of a common unit, 10^exponent. */
export interface Integers {
  values: bigint[];
  exponent: number;
}

/**
 * Converts numbers, as written, to integers in a common unit, with `sparePlaces` more decimal places than they need.
 */
export function toIntegers(numbers: readonly number[], sparePlaces: number = 0): Integers {
  checkpoint(2 * numbers.length);
  const decimals = numbers.map(toDecimal);
  let finest = 0;
  for (const decimal of decimals) finest = Math.min(finest, decimal.exponent);
  const exponent = finest - sparePlaces;
  return { values: decimals.map((decimal) => inUnits(decimal, exponent)), exponent };
}

/** value × 10^places for the number as written, which a subnormal double holds only roughly. */
export function shiftDecimal(value: number, places: number): number {
  const { digits, exponent } = toDecimal(value);
  return Number(`${digits}e${exponent + places}`);
}

export function rescale({ values, exponent: own }: Integers, exponent: number): bigint[] {
  if (own === exponent) return values;
  const factor = powerOfTen(own - exponent);
  return values.map((value) => value * factor);
}

/**
 * The number as written less its double, to within 4e-30 of the number. NaN outside 1e-6 to 1e15, and wherever a
 * rounding is near a tie.
 */
export function decimalRest(value: number): number {
  if (Number.isSafeInteger(value)) return 0;
  const size = Math.abs(value);
  if (size < 1e-6 || size >= 1e15) return Number.NaN;
  let places = size < 1e3 ? 12 : size < 1e9 ? 6 : 0;
  while (size * EXACT_POWERS[places] < 1e14) places++;
  let perUnit = EXACT_POWERS[places];
  const scaled = value * perUnit;
  // The offset from the nearest decimal, in units of its last digit: the 15th, the 16th and then the 17th.
  let past = scaled - Math.floor(scaled) + productRest(value, perUnit);
  for (let digits = 15; digits <= 17; digits++) {
    past -= Math.floor(past + 0.5);
    if (Math.abs(past) > 0.499_999) break;
    const rest = -past / perUnit;
    if (value + rest * 1.000_001 === value) return rest;
    if (value + rest * 0.999_999 === value) break;
    past *= 10;
    perUnit *= 10;
  }
  return Number.NaN;
}
