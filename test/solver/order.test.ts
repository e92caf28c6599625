import { expect, test } from 'vitest';
import { sortByKeys } from '../../src/solver/numeric/radix-sort.js';
import { hilbertIndex, sortAlongCurve } from '../../src/solver/spatial/order.js';
import { Dice } from '../support/dice.js';

const range = (count: number) => Array.from({ length: count }, (_, index) => index);

test('the Hilbert curve fills an aligned block with one run of indexes, stepping from cell to neighbouring cell', () => {
  const dice = new Dice(1, 'free');
  for (const [left, low] of [[0, 0], [1023, 1023], ...range(8).map(() => [dice.whole(0, 1023), dice.whole(0, 1023)])]) {
    const cells = range(64 * 64)
      .map((k) => [64 * left + (k & 63), 64 * low + (k >> 6)])
      .map(([x, y]) => ({ x, y, index: hilbertIndex(x, y) }))
      .sort((p, q) => p.index - q.index);
    const jumps = cells.slice(1).filter(({ x, y, index }, k) => {
      return index !== cells[k].index + 1 || Math.abs(x - cells[k].x) + Math.abs(y - cells[k].y) !== 1;
    });
    expect(jumps).toEqual([]);
  }
});

test('it also steps to a neighbour where it leaves a block, of any size', () => {
  const dice = new Dice(1, 'free');
  expect([hilbertIndex(0, 0), hilbertIndex(65_535, 0)]).toEqual([0, 2 ** 32 - 1]);
  for (let run = 0; run < 5000; run++) {
    // The curve enters and leaves a block at its corners.
    const side = 2 ** dice.whole(0, 15);
    const [x, y] = [0, 1].map(() => side * dice.whole(0, 65_536 / side - 1) + dice.pick([0, side - 1]));
    const index = hilbertIndex(x, y);
    const steps = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]
      .filter((cell) => cell.every((value) => value >= 0 && value < 65_536))
      .map(([i, j]) => hilbertIndex(i, j) - index);
    expect([steps.includes(-1), steps.includes(1)]).toEqual([index > 0, index < 2 ** 32 - 1]);
  }
});

test('one distant item leaves the others in order among themselves', () => {
  const dice = new Dice(1, 'free');
  const centers = Float64Array.from({ length: 2 * 1025 }, (_, at) => (at < 2 * 1024 ? dice.next() : 1e30));
  const items = Int32Array.from(range(1025));
  sortAlongCurve(items, centers);
  expect([...items.toSorted()]).toEqual(range(1025));
  const near = [...items].filter((item) => item < 1024);
  const path = near.slice(1).reduce((sum, item, k) => {
    return sum + Math.hypot(centers[2 * item] - centers[2 * near[k]], centers[2 * item + 1] - centers[2 * near[k] + 1]);
  }, 0);
  // About √n along the curve, and n / 2 in no order.
  expect(path).toBeLessThan(50);
});

test.each([0, 1, 2, 48, 49, 257, 3000])('%i keys are sorted unsigned, and equal ones keep their order', (count) => {
  const dice = new Dice(count, 'free');
  for (const mask of [0xffff_ffff, 0x8000_0001, 0x0101_0101, 0x00ff_0000, 0]) {
    const sent = Uint32Array.from({ length: count }, () => dice.whole(0, 2 ** 32 - 1) & mask);
    const [items, keys] = [Int32Array.from(range(count)), sent.slice()];
    sortByKeys(items, keys);
    expect([...items]).toEqual(range(count).sort((p, q) => sent[p] - sent[q] || p - q));
    expect(keys).toEqual(sent.toSorted());
  }
});
