import { expect, test } from 'vitest';
import { decimalRest } from '../../src/solver/numeric/decimal.js';
import { crossSign, FINE_ROUNDING, fineCross } from '../../src/solver/numeric/orientation.js';
import { compareSurds } from '../../src/solver/numeric/surd.js';
import { Dec } from '../oracle/decimal.js';
import { binaryValue, crossOf, errorIn, exact, less, root } from '../oracle/precise.js';
import { Dice } from '../support/dice.js';
import { xy } from '../support/shapes.js';
import { worstNumber } from '../support/worst.js';

const RUNS = Number(process.env.RUNS ?? 1);
const SEED = Number(process.env.SEED ?? 1);

/** Of 1 to 17 digits. Just above a power of ten, a last digit is largest for the number's size. */
function awkwardNumber(dice: Dice, power: number) {
  const mantissa = dice.pick([1 + dice.next() / 100, dice.between(1, 10), 10 - dice.next() * 1e-12]);
  const value = dice.pick([1, -1]) * (mantissa + dice.next() * 1e-13) * 10 ** power;
  return dice.next() < 0.7 ? value : Number(value.toPrecision(dice.whole(1, 16)));
}

test('a double and its rest add up to its decimal, to within 4e-30 of it', () => {
  const dice = new Dice(SEED, 'free');
  const values: number[] = [];
  for (let power = -19; power < 50; power++) {
    for (const ulps of [-2, -1, 0, 2, 4]) values.push(2 ** power * (1 + ulps * 2 ** -53));
    if (power < 40) values.push(worstNumber(dice, power, 1), worstNumber(dice, power, -1));
  }
  for (let power = -6; power <= 15; power++)
    for (const ulps of [-4, -2, -1, 0, 2, 4]) values.push(Number(`1e${power}`) * (1 + ulps * 2 ** -53));
  for (let run = 0; run < 20_000 * RUNS; run++) values.push(awkwardNumber(dice, dice.whole(-6, 14)));

  const known = values.filter((value) => !Number.isNaN(decimalRest(value)));
  const largest = known
    .map((value) => errorIn(decimalRest(value), Dec.of(value).minus(binaryValue(value))) / Math.abs(value))
    .reduce((p, q) => Math.max(p, q));
  expect(largest).toBeLessThan(4e-30);
  expect(known.length / values.length).toBeGreaterThan(0.9);
  expect([9e-7, 5e-324, 1e15 + 0.5, 1e22].map(decimalRest)).toEqual(Array(4).fill(Number.NaN));
});

const trueCross = ([p, q, r, s]) => crossOf(less(exact(q), exact(p)), less(exact(s), exact(r)));

/** Two edges that are parallel but for rounding. */
function nearlyParallel(dice: Dice, number: () => number) {
  const [p, q, r] = [0, 1, 2].map(() => xy(number(), number()));
  const factor = dice.pick([1, -1, 2, dice.between(-2, 2)]);
  const from = dice.pick([p, r]);
  return [p, q, from, xy(from.x + factor * (q.x - p.x), from.y + factor * (q.y - p.y))];
}

test('the cross product in pairs of doubles stays within its bound', () => {
  const dice = new Dice(SEED, 'free');
  const size = (p, q) => Math.abs(p.x) + Math.abs(p.y) + Math.abs(q.x) + Math.abs(q.y);
  let largest = 0;
  for (let run = 0; run < 10_000 * RUNS; run++) {
    const power = dice.whole(-5, 12);
    const points = nearlyParallel(dice, () => awkwardNumber(dice, power));
    const [p, q, r, s] = points;
    const fine = fineCross(p, q, r, s);
    if (!Number.isNaN(fine)) largest = Math.max(largest, errorIn(fine, trueCross(points)) / (size(p, q) * size(r, s)));
  }
  expect(largest).toBeLessThan(FINE_ROUNDING);
  expect(largest, 'the inputs are hard enough').toBeGreaterThan(5e-33);
});

test('edges that are parallel but for rounding turn the way that their decimals do, at every scale', () => {
  const dice = new Dice(SEED, 'free');
  for (let run = 0; run < 8000 * RUNS; run++) {
    const power = dice.pick([0, 0, 0, 20, -18, -100, -200, -530, 100]);
    const number = () => dice.pick([1, -1]) * worstNumber(dice, power - dice.pick([0, 0, 12]), dice.pick([1, -1]));
    const points = nearlyParallel(dice, number);
    const [p, q, r, s] = points;
    expect(crossSign(p, q, r, s), JSON.stringify(points)).toBe(trueCross(points).compare(Dec.of(0)));
  }
});

test('a cross product of 0 or one last digit squared is told apart, however long the edges', () => {
  const dice = new Dice(SEED, 'free');
  for (let run = 0; run < 4000 * RUNS; run++) {
    // Each step keeps u × w at 1, as in a continued fraction.
    let [u, w] = [xy(1, 0), xy(0, 1)];
    const longest = 10 ** dice.whole(3, 14);
    for (;;) {
      const factor = dice.whole(1, 3);
      const next = xy(factor * w.x - u.x + w.x, factor * w.y - u.y + w.y);
      if (Math.abs(next.x) + Math.abs(next.y) > 2 * longest) break;
      [u, w] = [w, next];
    }
    const turn = dice.pick([0, 1]);
    const exponent = dice.pick([-14, -14, -10, -19, -3, 0, 10, -200]);
    const edge = (by) => {
      const [x, y] = [0, 1].map(() => dice.whole(-longest, longest));
      return [0, 1].map((k) => xy(Number(`${x + k * by.x}e${exponent}`), Number(`${y + k * by.y}e${exponent}`)));
    };
    const [p, q, r, s] = [...edge(u), ...edge(turn === 0 ? xy(2 * u.x, 2 * u.y) : w)];
    expect([crossSign(p, q, r, s), crossSign(r, s, p, q)], JSON.stringify([p, q, r, s])).toEqual([turn, 0 - turn]);
  }
});

test('two surds compare as their values do', () => {
  const dice = new Dice(SEED, 'free');
  const whole = (low: number, high: number) => BigInt(dice.whole(low, high));
  const small = () => ({
    a: whole(-4, 4),
    b: whole(-2, 2),
    c: whole(0, 9),
    d: whole(1, 3),
    exponent: dice.pick([0, 0, -1]),
  });
  const timesDivisor = ({ a, b, c, exponent }, d: bigint) =>
    root(new Dec(c, 0)).times(new Dec(b, 0)).plus(new Dec(a, 0)).times(new Dec(d, -exponent));
  let ties = 0;
  for (let run = 0; run < 5000 * RUNS; run++) {
    const [p, q] = [small(), small()];
    // Surds this small are equal or far more than 1e-20 apart.
    const difference = timesDivisor(p, q.d).minus(timesDivisor(q, p.d)).toNumber();
    const order = Math.abs(difference) < 1e-20 ? 0 : Math.sign(difference);
    if (order === 0) ties++;
    expect(compareSurds(p, q)).toBe(order);
  }
  expect(ties).toBeGreaterThan(20);
});

test('a surd equals itself in another form, and is parted from it by a change in the 80th digit', () => {
  const dice = new Dice(SEED, 'free');
  const whole = (low: number) => BigInt(dice.whole(low, 1e9));
  const k = 10n ** 40n + 7n;
  for (let run = 0; run < 500 * RUNS; run++) {
    const p = { a: whole(-1e9), b: whole(-1e9), c: whole(1), d: whole(1), exponent: dice.whole(-300, 40) };
    const same = { a: p.a * k * 10n, b: p.b * 10n, c: p.c * k * k, d: p.d * k, exponent: p.exponent - 1 };
    const way = p.b > 0n ? 1 : -1;
    const orders = [0n, 1n, -1n].map((step) => compareSurds({ ...same, c: same.c + step }, p));
    expect(orders).toEqual([0, way, -way]);
  }
});
