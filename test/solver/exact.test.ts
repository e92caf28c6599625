import { expect, test } from 'vitest';
import { turnOf } from '../../src/solver/numeric/angle.js';
import { toDecimal } from '../../src/solver/numeric/decimal.js';
import { quotient, surdSign, surdValue } from '../../src/solver/numeric/surd.js';
import { Dec } from '../oracle/decimal.js';
import { Dice } from '../support/dice.js';

test('a double becomes the decimal that JavaScript prints for it', () => {
  const dice = new Dice(1, 'free');
  const values = [5e-324, 1e-6, 1e15, 1e21, 1e40, 0.1 + 0.2, 999999999999999.9, 2 ** 53 + 2];
  for (let power = -70; power < 70; power++)
    values.push(2 ** power, 2 ** power * (1 + 2 ** -52), 2 ** power * (1 - 2 ** -53));
  for (let power = -8; power < 17; power++) values.push(10 ** power * (1 - 2 ** -53), 10 ** power * (1 + 2 ** -52));
  for (let count = 0; count < 100_000 * Number(process.env.RUNS ?? 1); count++) {
    const value = (dice.between(-1, 1) + dice.next() * 1e-9) * 10 ** dice.whole(-8, 17);
    values.push(value, Number(value.toPrecision(dice.whole(1, 16))), Math.fround(value));
  }
  const wrong = values.filter((value) => {
    const { digits, exponent } = toDecimal(value);
    const read = exponent > 0 ? new Dec(digits * 10n ** BigInt(exponent), 0) : new Dec(digits, -exponent);
    return read.compare(Dec.of(value)) !== 0;
  });
  expect(wrong).toEqual([]);
});

test('a surd keeps its sign and its digits where its terms cancel', () => {
  const big = 10n ** 400n;
  expect([surdSign(-5n, 1n, 25n), surdSign(-big, 1n, big * big + 1n), surdSign(big, -1n, big * big + 1n)]).toEqual([
    0, 1, -1,
  ]);
  expect(surdValue({ a: -big, b: 1n, c: big * big + 1n, d: 1n, exponent: 400 })).toBeCloseTo(0.5, 14);
});

test("a quotient past a double's range is the nearest double that is not zero or infinite", () => {
  expect([quotient(-1n, 3n, -400), quotient(1n, 3n, 400), quotient(1n, 1n, -320)]).toEqual([
    -5e-324,
    Number.MAX_VALUE,
    1e-320,
  ]);
});

test('sine and cosine agree with the built-in ones', () => {
  for (let step = -2000; step <= 2000; step++) {
    for (const angle of [step / 256, step * 499.5]) {
      const { cos, sin } = turnOf(angle);
      expect(Math.hypot(cos - Math.cos(angle), sin - Math.sin(angle))).toBeLessThan(5e-16);
    }
  }
});
