import { describe, expect, test } from 'vitest';
import { sweepAabb, sweepCircleCircle, sweepShapes } from '../../src/solver/index.js';
import { judgeSweep } from '../oracle/judge.js';
import { forAllDice, KINDS } from '../support/dice.js';
import { box, circle, dot, going, line, xy } from '../support/shapes.js';

describe('worked examples', () => {
  test('a box runs into a wall', () => {
    expect(sweepAabb({ a: { center: xy(0, 0), width: 2, height: 2, ...going(2, 0) }, b: box(5, 0, 2, 4) })).toEqual({
      status: 'hit',
      contact: {
        time: 2,
        exitTime: 4,
        blocking: true,
        normal: xy(1, 0),
        separation: 0,
        point: xy(5, 0.5),
        points: [xy(5, 0), xy(5, 1)],
        centerA: xy(4, 0),
        centerB: xy(6, 2),
      },
      axes: { x: { overlap: 'interval', entry: 2, exit: 4 }, y: { overlap: 'always', entry: null, exit: null } },
    });
  });

  test.each([
    [
      'a seam does not block',
      box(0, 0, 1, 1, going(1, 0)),
      box(2, -1, 1, 1),
      { time: 1, blocking: false, normal: xy(0, -1) },
    ],
    [
      'a diagonal corner hit blocks',
      box(0, 0, 1, 1, going(1, 1)),
      box(2, 2, 1, 1),
      { blocking: true, normal: xy(1, 0) },
    ],
    ['a corner takes the side that opposes least', box(0, 0, 1, 1, going(2, 1)), box(3, 2, 1, 1), { normal: xy(0, 1) }],
    [
      'a bullet stops at a wall of no thickness',
      dot(0, 0, going(1e9, 0)),
      line(4, -1, 4, 1),
      { time: 4e-9, blocking: true },
    ],
    [
      'a graze is a hit',
      circle(0, 0, 0.1, going(1, 0)),
      circle(3, 0.8, 0.7),
      { time: 3, exitTime: 3, blocking: false },
    ],
    [
      'points meet along their motion',
      dot(0, 0, going(3, 4)),
      dot(6, 8),
      { time: 2, blocking: true, normal: xy(0.6, 0.8) },
    ],
    ['touching points never block', dot(0, 0, going(1, 0)), line(0, -1, 0, 1), { time: 0, blocking: false }],
    ['shapes at rest never part', box(0, 0, 2, 2), circle(1, 2, 1), { time: 0, exitTime: null, separation: -1 }],
    [
      'an exit past the range is the largest double',
      circle(0, 0, 1e20, going(1e-300, 0)),
      dot(1, 0),
      { exitTime: Number.MAX_VALUE },
    ],
    [
      'a time below the range still gives the place',
      dot(0, 0, going(1e40, 0)),
      dot(2e-300, 0, going(-1e40, 0)),
      { time: 5e-324, point: xy(expect.closeTo(1e-300, 309), 0) },
    ],
  ])('%s', (_name, a, b, contact) => {
    expect(sweepShapes({ a, b }).contact).toMatchObject(contact);
  });

  test('maxTime is inclusive, as written', () => {
    const pair = { a: box(0, 0, 0.2, 1, going(1, 0)), b: box(0.9, 0, 1, 1) };
    expect(sweepAabb({ ...pair, maxTime: 0.7 }).contact?.time).toBe(0.7);
    expect(sweepAabb({ ...pair, maxTime: 0.6999999999999998 }).status).toBe('miss');
  });

  test('no axis enters after the contact', () => {
    expect(sweepAabb({ a: box(0, 0, 0.1, 1, going(0.1, 0)), b: box(0.4, 0, 1, 1), maxTime: 3 }).axes.x.entry).toBe(3);
  });

  test('axes are exact where speeds cancel', () => {
    const { axes } = sweepAabb({ a: box(0, 0, 1, 1, going(0.7000000000000001, 0)), b: box(2, 5, 1, 1, going(0.7, 0)) });
    expect(axes).toEqual({
      x: { overlap: 'interval', entry: 1e16, exit: 3e16 },
      y: { overlap: 'never', entry: null, exit: null },
    });
  });
});

describe('against the reference', () => {
  const pairings = KINDS.flatMap((a, index) => KINDS.slice(index).map((b) => [a, b]));
  test.each(pairings)('%s and %s, also with maxTime at the contact, and swapped', (kindA, kindB) => {
    forAllDice(60, (dice) => {
      const request = { a: dice.moving(kindA), b: dice.moving(kindB), margin: dice.pick([0, 0, dice.size(0, 2)]) };
      const answer = sweepShapes(request);
      judgeSweep(request, answer);
      const swapped = { ...request, a: request.b, b: request.a, maxTime: Math.min(answer.contact?.time ?? 2, 1e40) };
      judgeSweep(swapped, sweepShapes(swapped));
    });
  });

  test.each([
    ['rect', sweepAabb],
    ['circle', sweepCircleCircle],
  ])('the %s route, which also agrees with the general one', (kind, sweep) => {
    forAllDice(600, (dice) => {
      const request = { a: dice.moving(kind), b: dice.moving(kind), maxTime: dice.pick([undefined, 0, 1, 2.5]) };
      const answer = sweep(request);
      judgeSweep(request, answer);
      expect(answer).toMatchObject(sweepShapes(request));
      for (const { entry, exit } of answer.contact ? Object.values(answer.axes ?? {}) : []) {
        if (entry !== null) expect(entry <= answer.contact.time && exit >= answer.contact.exitTime).toBe(true);
      }
    });
  });
});
