import { describe, expect, test, vi } from 'vitest';
import { Difference } from '../../src/solver/convex/difference.js';
import { overlapCircleCircle, overlapCircleRect, overlapShapes, sweepShapes } from '../../src/solver/index.js';
import { judgeOverlap } from '../oracle/judge.js';
import { forAllDice, KINDS } from '../support/dice.js';
import { box, circle, dot, going, line, polygon, shifted, xy } from '../support/shapes.js';

describe('worked examples', () => {
  test('a circle over a corner', () => {
    expect(overlapCircleRect({ circle: circle(7, 8, 6), rect: { min: xy(0, 0), max: xy(4, 4) } })).toEqual({
      intersects: true,
      status: 'overlapping',
      separation: -1,
      normal: xy(-0.6, -0.8),
      pointA: xy(expect.closeTo(3.4, 12), expect.closeTo(3.2, 12)),
      pointB: xy(4, 4),
      closestPoint: xy(4, 4),
    });
  });

  test.each([
    [
      'radii of 0.1 and 0.7 touch at 0.8',
      circle(0, 0, 0.1),
      circle(0.8, 0, 0.7),
      { status: 'touching', separation: 0 },
    ],
    ['a gap too small for a double is the smallest one', circle(0, 0, 2), dot(2, 1e-250), { separation: 5e-324 }],
    ['concentric circles part along +x', circle(3, 3, 1), circle(3, 3, 2), { separation: -3, normal: xy(1, 0) }],
    ['x + width is not rounded', box(0.1, 0, 0.2, 1), box(0.3, 0, 1, 1), { status: 'touching' }],
    ['a width lost to rounding still counts', box(1e9, 0, 1e-9, 1), line(1e9, -1, 1e9, 2), { normal: xy(-1, 0) }],
    [
      'so does the least width',
      circle(1, 0, 1),
      { type: 'rect', center: xy(0, 0), width: 5e-324, height: 2 },
      { status: 'overlapping' },
    ],
    ['parallel sides meet mid-stretch', box(0, 0, 2, 4), box(3, 2, 2, 6), { pointA: xy(2, 3), pointB: xy(3, 3) }],
    ['equal depths go to +x', box(0, 0, 2, 2), box(0, 0, 2, 2), { separation: -2, normal: xy(1, 0) }],
    ['then to +y', box(0, 0, 4, 2), box(0, 0, 4, 2), { separation: -2, normal: xy(0, 1) }],
    ['the larger |x| wins over a positive one', dot(0, 0), polygon([4, 0], [0, 3], [0, 0]), { normal: xy(1, 0) }],
    ['a point on a segment touches', dot(0.1, 0.3), line(0, 0, 0.3, 0.9), { status: 'touching' }],
    ['crossing segments overlap', line(-1, 0, 1, 0), line(0, -2, 0, 2), { status: 'overlapping', separation: -1 }],
  ])('%s', (_name, a, b, expected) => {
    expect(overlapShapes({ a, b })).toMatchObject(expected);
  });
});

describe('against the reference', () => {
  const pairings = KINDS.flatMap((a, index) => KINDS.slice(index).map((b) => [a, b]));
  test.each(pairings)('%s and %s, also when slid into a near touch, and swapped', (kindA, kindB) => {
    forAllDice(100, (dice) => {
      const [a, b] = [dice.shape(kindA), dice.shape(kindB)];
      const answer = overlapShapes({ a, b });
      judgeOverlap(a, b, answer);
      const slid = shifted(a, xy(answer.normal.x * answer.separation, answer.normal.y * answer.separation));
      judgeOverlap(slid, b, overlapShapes({ a: slid, b }));
      judgeOverlap(b, a, overlapShapes({ a: b, b: a }));
    });
  });

  test('a grid of centres, each one ulp from the next, across a touch', () => {
    const statuses = new Set();
    for (let i = -8; i <= 8; i++) {
      for (let j = -8; j <= 8; j++) {
        const ball = circle(0.6 + i * 2 ** -53, 0.8 + j * 2 ** -53, 0.5);
        for (const other of [circle(0, 0, 0.5), box(0.1, 0.1, 0.2, 0.3), line(0.7, 0.1, -0.1, 0.7)]) {
          const answer = overlapShapes({ a: ball, b: other });
          judgeOverlap(ball, other, answer);
          statuses.add(answer.status);
        }
      }
    }
    expect(statuses.size).toBe(3);
  });
});

test('the circle and rect routes give what the general route gives', () => {
  forAllDice(1000, (dice) => {
    const [a, b, rect] = [dice.shape('circle'), dice.shape('circle'), dice.shape('rect')];
    expect(overlapCircleCircle({ a, b })).toEqual(overlapShapes({ a, b }));
    expect(overlapCircleRect({ circle: a, rect })).toMatchObject(overlapShapes({ a, b: rect }));
  });
});

test('touching tiles, in whole numbers or tenths, never need BigInt', () => {
  const exact = vi.spyOn(Difference.prototype, 'exact');
  for (const unit of [1, 10]) {
    for (let x = -17; x <= 17; x++) {
      for (const a of [box(x / unit, 16 / unit, 16 / unit, 16 / unit), circle(x / unit, 21 / unit, 5 / unit)]) {
        const b = box(0, 0, 16 / unit, 16 / unit);
        overlapShapes({ a, b });
        for (const motion of [going(1, 0), going(-1, -1), going(0, 0)]) sweepShapes({ a: { ...a, ...motion }, b });
      }
    }
  }
  expect(exact).not.toHaveBeenCalled();
  overlapShapes({ a: circle(0, 0, 0.5), b: circle(1.0000000000000002, 0, 0.5) });
  expect(exact).toHaveBeenCalled();
  exact.mockRestore();
});
