import { expect, test } from 'vitest';
import { sweepAabb, sweepCircleCircle, sweepShapes, sweepShapesBatch } from '../../src/solver/index.js';
import { figureOf, separationOf } from '../oracle/sampling.js';
import { forAllDice } from '../support/dice.js';
import { chain, Planner, region, rescaled } from '../support/plans.js';
import { box, circle, dot, going, line } from '../support/shapes.js';

const closestOf = (a, b, more = {}, sweep = sweepShapes) => sweep({ a, b, closest: true, ...more }).closest;

test.each([
  [
    'boxes',
    sweepAabb,
    (planner) => [0, 1].map(() => box(...planner.place(), planner.number(0, 3), planner.number(0, 3))),
  ],
  ['circles', sweepCircleCircle, (planner) => [0, 1].map(() => circle(...planner.place(), planner.number(0, 2)))],
  ['convex shapes', sweepShapes, (planner) => [planner.still(), planner.still()]],
  ['a shape and an outline', sweepShapes, (planner) => [planner.still(), planner.outline()]],
  [
    'two outlines',
    sweepShapes,
    (planner) => [
      chain([
        [9, 9],
        [planner.number(8, 12), 6],
        [12, planner.number(7, 12)],
      ]),
      planner.outline(),
    ],
  ],
])('%s that miss come no nearer than is said, nor as near any sooner', (_, sweep, shapesOf) => {
  let misses = 0;
  forAllDice(150, (dice) => {
    const planner = new Planner(dice, 9);
    const shapes = shapesOf(planner).map((shape) => ({
      ...shape,
      ...going(planner.number(-2, 2), dice.pick([0, planner.number(-2, 2)])),
    }));
    const [a, b] = dice.pick([shapes, shapes.toReversed()]);
    const margin = sweep === sweepShapes ? dice.pick([undefined, 0.5]) : undefined;
    const request = { a, b, margin, maxTime: dice.pick([0, 2, 10, undefined]), closest: true };
    const { closest, ...rest } = sweep(request);
    expect(rest).toEqual(sweep({ ...request, closest: false }));
    expect(closest !== undefined).toBe(rest.status === 'miss');
    if (closest === undefined) return;
    misses++;

    const at = (shape, time) => figureOf(shape, { x: shape.velocity.x * time, y: shape.velocity.y * time, angle: 0 });
    const gap = (time) => separationOf(at(a, time), at(b, time)) - (margin ?? 0);
    const { time, separation } = closest;
    const end = request.maxTime ?? 2 * time + 20;
    const gaps = Array.from({ length: 21 }, (_, k) => gap((end * k) / 20));
    const said = JSON.stringify(request);
    expect(separation > 0 && time >= 0 && time <= end && !Object.is(time, -0), said).toBe(true);
    expect(gap(time), said).toBeCloseTo(separation, 9);
    expect(Math.min(...gaps, gap(Math.min(time + 1e-3, end))), said).toBeGreaterThan(separation - 1e-9);
    // A turned rect has rounded corners, so its sides are parallel to nothing.
    if (time > 0 && !a.angle && !b.angle) expect(gap(time * 0.99), said).toBeGreaterThan(separation + 1e-13);
  });
  expect(misses).toBeGreaterThan(40);
});

test('between parallel sides the time is the earliest', () => {
  const mover = box(0, 0, 1, 1, going(2, 0));
  const floors = [
    box(5, 3, 10, 1),
    line(15, 3, 5, 3),
    chain([
      [15, 3],
      [12, 3],
      [11, 5],
      [8, 3],
      [5, 3],
    ]),
    region([
      [5, 3],
      [15, 3],
      [15, 4],
      [5, 4],
    ]),
  ];
  for (const floor of floors) {
    expect([closestOf(mover, floor), closestOf(floor, mover)]).toEqual(Array(2).fill({ time: 2, separation: 2 }));
    expect(closestOf(mover, floor, { margin: 0.5 })).toEqual({ time: 2, separation: 1.5 });
    expect(closestOf({ ...mover, x: 6 }, floor)).toEqual({ time: 0, separation: 2 });
  }
  expect(closestOf(mover, floors[0], {}, sweepAabb)).toEqual({ time: 2, separation: 2 });
});

test('sides are parallel as written, though not as doubles', () => {
  const { time } = closestOf(dot(0, 0, going(0.4, 0.5)), line(1, 0.3, 1.7, 2.4, going(0.3, 0.2)));
  expect(time).toBeCloseTo(1.9, 12);
});

test('a hit that is too late is nearest at maxTime, and shapes that keep pace at 0', () => {
  const [a, b] = [circle(0, 0, 1, going(1, 0)), circle(10, 0, 1)];
  expect([0, 3].map((maxTime) => closestOf(a, b, { maxTime }, sweepCircleCircle))).toEqual([
    { time: 0, separation: 8 },
    { time: 3, separation: 5 },
  ]);
  expect(closestOf(a, { ...b, ...going(1, 0) })).toEqual({ time: 0, separation: 8 });
});

test('a miss by less than rounding still has a gap', () => {
  expect(closestOf(circle(-5, -1e-30, 1, going(1, 0)), circle(0, 2, 1)).separation).toBeGreaterThan(0);
});

test.each([1e-300, 1e-160, 1e38])('lengths of %s give the same approach', (length) => {
  for (const b of [
    circle(5, 4, 1),
    box(5, 3, 2, 2),
    chain([
      [0, 9],
      [5, 3],
      [9, 9],
    ]),
  ]) {
    const { time, separation } = sweepShapes(
      rescaled({ a: circle(0, 0, 1, going(1, 0)), b, closest: true }, length),
    ).closest;
    expect([time, separation / length]).toEqual([expect.closeTo(5, 9), expect.closeTo(2, 9)]);
  }
});

test('a batch gives it too', () => {
  const queries = [{ a: dot(0, 0, going(1, 0)), b: dot(3, 4), closest: true }];
  expect(sweepShapesBatch({ queries }).results).toMatchObject([{ answer: { closest: { time: 3, separation: 4 } } }]);
});
