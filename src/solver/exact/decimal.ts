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

/** Whole numbers in one unit, 10^exponent. */
export interface Integers {
  values: bigint[];
  exponent: number;
}

/** The numbers as written, in a unit that has `sparePlaces` more than they need. */
export function toIntegers(numbers: readonly number[], sparePlaces: number = 0): Integers {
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
