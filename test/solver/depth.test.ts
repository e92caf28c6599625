// The shortest parting move and the even-odd test, on outlines with many sides.

import { expect, test } from 'vitest';
import { containShapes, overlapShapes, sweepShapes } from '../../src/solver/index.js';
import { locate } from '../../src/solver/outline/locate.js';
import { regionOutline } from '../../src/solver/shapes/outline.js';
import { entersSolid, outlineGap } from '../oracle/every-side.js';
import { type Dice, forAllDice } from '../support/dice.js';
import { chain, region, room, square, tiles } from '../support/outlines.js';
import { box, dot, xy } from '../support/shapes.js';

function jagged(dice: Dice, center, count: number) {
  return Array.from({ length: count }, (_, index) => {
    const [angle, reach] = [(2 * Math.PI * index) / count, dice.between(6, 10)];
    return xy(center.x + reach * Math.cos(angle), center.y + reach * Math.sin(angle));
  });
}

const regionOf = (ring) => ({ type: 'region' as const, rings: [ring] });

test('large outlines part by the move that is named, and by no shorter one', () => {
  forAllDice(20, (dice) => {
    const ring = jagged(dice, xy(dice.between(4, 11), dice.between(-3, 3)), dice.whole(8, 80));
    const radius = dice.pick([undefined, undefined, 0, 0.3]);
    const movedBy = (x: number, y: number) => {
      const vertices = ring.map((at) => xy(at.x + x, at.y + y));
      return radius === undefined ? regionOf(vertices) : { type: 'chain' as const, vertices, radius };
    };
    const b = regionOf(jagged(dice, xy(0, 0), dice.whole(8, 150)));
    const { separation, normal, approximate } = overlapShapes({ a: movedBy(0, 0), b });
    expect(approximate).toBeUndefined();
    expect(outlineGap(movedBy(normal.x * separation, normal.y * separation), b)).toBeCloseTo(0, 8);
    const [x, y] = [normal.x * separation, normal.y * separation];
    expect(overlapShapes({ a: movedBy(x, y), b }).separation).toBeCloseTo(0, 8);
    // Most are near the answer, where a rim that was wrongly hidden would show.
    for (let trial = 0; trial < 30; trial++) {
      const angle = Math.atan2(y, x) + dice.between(-1, 1) * dice.pick([0.02, 0.3, Math.PI]);
      const a = movedBy(-0.999 * separation * Math.cos(angle), -0.999 * separation * Math.sin(angle));
      expect(entersSolid(a, b) || entersSolid(b, a) || outlineGap(a, b) <= 1e-9).toBe(true);
    }
  });
});

test('a box leaves noisy tiles for the nearest place that holds it, as a region too', () => {
  forAllDice(40, (dice) => {
    const rows = Array.from({ length: 30 }, () => Array.from({ length: 30 }, () => dice.pick([...'#.'])).join(''));
    const [x, y, size] = [dice.whole(40, 80) / 4, dice.whole(40, 80) / 4, dice.whole(1, 2)];
    const fits = (left: number, top: number) =>
      [top, top + size - 0.1, top + size / 2].every((row) =>
        [left, left + size - 0.1, left + size / 2].every(
          (column) => rows[Math.floor(row)]?.[Math.floor(column)] !== '#',
        ),
      );
    // On each axis, the nearest place is on a line of the grid or level with the start.
    const lines = Array.from({ length: 33 }, (_, index) => index - 2);
    const moves = [x, ...lines].flatMap((left) =>
      [y, ...lines].filter((top) => fits(left, top)).map((top) => Math.hypot(left - x, top - y)),
    );
    for (const a of [box(x, y, size, size), region([x, y, x + size, y, x + size, y + size, x, y + size])])
      expect(Math.min(overlapShapes({ a, b: tiles(rows) }).separation, 0)).toBeCloseTo(-Math.min(...moves), 9);
  });
});

test('a sharp corner rests on a side that neither of its own sides faces', () => {
  const answer = overlapShapes({ a: region([0, -1, 10, 2, 10, 1]), b: region([-20, 0, 20, 0, 20, -9, -20, -9]) });
  expect(answer).toMatchObject({ separation: -1, normal: xy(0, -1) });
});

test('a line may bend where a region crosses itself', () => {
  const answer = overlapShapes({ a: chain(0.3, 5, 0.1, 0, 0.2, -5), b: region([-3, -3, 3, 3, 3, -3, -3, 3]) });
  expect(answer.separation).toBeCloseTo(-0.1, 9);
});

test.each([1e-15, 1e-12, 1e-9])('a needle %s thick fits no hole by passing through its corners', (thickness) => {
  const [from, to] = [xy(0.5, 4), xy(3.5, 2.5)];
  const needles = [
    { type: 'polygon' as const, vertices: [from, to, xy(2.5, 3 + thickness)] },
    { type: 'capsule' as const, from, to, radius: thickness / 2 },
    { type: 'chain' as const, vertices: [from, to], radius: thickness / 2 },
  ];
  const b = region([-3, -3, 8, -3, 8, 8, -3, 8], [1, 0.5, 3, 0.5, 3, 1.5, 1, 1.5]);
  for (const a of needles) expect(overlapShapes({ a, b }).separation).toBeCloseTo(-5.5, 7);
});

test('the search gives up on large twins, with a depth that is certain', () => {
  const twin = regionOf(
    Array.from({ length: 5000 }, (_, index) =>
      xy(Math.cos((index * Math.PI) / 2500), Math.sin((index * Math.PI) / 2500)),
    ),
  );
  const { approximate, separation } = overlapShapes({ a: twin, b: twin });
  expect(approximate).toBe(true);
  expect(separation).toBeLessThan(-0.01);
  expect(separation).toBeGreaterThan(-2);
}, 30_000);

test.each([
  ['row', 3, 0],
  ['column', 0, 3],
  ['diagonal', 3, 3],
])('points are placed among islands in a %s, whichever way the ray leaves', (_name, stepX, stepY) => {
  const rings = Array.from({ length: 40 }, (_, at) =>
    square(0, 2).map((value, rank) => value + at * (rank % 2 === 0 ? stepX : stepY)),
  );
  for (const island of [0, 1, 20, 39])
    for (const x of [-0.5, 0, 0.5, 1.5, 2])
      for (const y of [-0.5, 0, 0.5, 1.5, 2]) {
        const shape = dot(x + island * stepX, y + island * stepY);
        const status = x < 0 || y < 0 ? 'outside' : x % 2 === 0 || y % 2 === 0 ? 'flush' : 'inside';
        expect(containShapes({ shape, container: region(...rings) }).status).toBe(status);
      }
});

test('a ray leaves a row or a column of islands sideways, even where both are in one region', () => {
  const island = (x: number, y: number) => [xy(x, y), xy(x + 2, y), xy(x + 2, y + 2), xy(x, y + 2)];
  const places = Array.from({ length: 1000 }, (_, at) => 3 * (at - 500)).filter((at) => at !== 0);
  const centers = places.flatMap((at) => [xy(at, 0), xy(0, at)]);
  const rings = centers.map(({ x, y }) => island(x, y));
  const cross = regionOutline(rings, false);
  for (const { x, y } of centers)
    for (const offset of [1, 2.5]) {
      const { solid, on, sidesTested } = locate(cross, y === 0 ? xy(x + offset, 1) : xy(1, y + offset));
      expect([solid, on]).toEqual([offset === 1, []]);
      expect(sidesTested).toBeLessThan(100);
    }
});

test('a point in a sharp corner of a room gets the normal of the wall that it presses', () => {
  const { contact } = sweepShapes({ a: { ...dot(0, 5), velocity: xy(-1, 0) }, b: room([0, 5, 5, 0, 0, 0]) });
  expect(contact).toMatchObject({ blocking: true, normal: xy(-1, 0) });
});

test('two tile maps that are offset get their exact depth', () => {
  forAllDice(2, (dice) => {
    const someRows = () =>
      Array.from({ length: 10 }, () => Array.from({ length: 10 }, () => (dice.next() < 0.4 ? '#' : '.')));
    const [a, b] = [someRows(), someRows()];
    const solids = (rows) => rows.flatMap((row, y) => row.flatMap((mark, x) => (mark === '#' ? [[x, y]] : [])));
    const gaps = solids(a).flatMap(([x, y]) => solids(b).map(([u, v]) => [u + 0.5 - x, v + 0.25 - y]));
    // Along each axis, the shortest move either is 0 or brings tiles flush.
    const moves = (offset) => [0, ...Array.from({ length: 23 }, (_, step) => step - 11 + offset)];
    const isFree = (x, y) => gaps.every(([u, v]) => Math.abs(u - x) >= 1 || Math.abs(v - y) >= 1);
    const lengths = moves(0.5).flatMap((x) => moves(0.25).flatMap((y) => (isFree(x, y) ? Math.hypot(x, y) : [])));
    const [rowsA, rowsB] = [a, b].map((rows) => rows.map((row) => row.join('')));
    const { separation, approximate } = overlapShapes({ a: tiles(rowsA), b: tiles(rowsB, { x: 0.5, y: 0.25 }) });
    expect([separation, approximate]).toEqual([expect.closeTo(-Math.min(...lengths), 9), undefined]);
  });
});
