import { expect, test } from 'vitest';
import { overlapShapes } from '../../src/solver/index.js';
import { judgeOverlap } from '../oracle/judge.js';
import { forAllDice } from '../support/dice.js';
import { circle, dot, line, polygon, thrown, xy } from '../support/shapes.js';

const probe = (a) => overlapShapes({ a, b: circle(5, 2.5, 1) });
const SQUARE = [
  [0, 0],
  [4, 0],
  [4, 4],
  [0, 4],
];

test.each([
  ['the other winding', SQUARE.toReversed()],
  ['a closed ring', [...SQUARE, [0, 0]]],
  [
    'repeats and collinear vertices',
    [
      [4, 1],
      [4, 3],
      [4, 4],
      [4, 4],
      [0, 4],
      [0, 0],
      [2, 0],
      [4, 0],
    ],
  ],
  [
    'a step back along a side',
    [
      [0, 0],
      [3, 0],
      [2, 0],
      [4, 0],
      [4, 4],
      [0, 4],
    ],
  ],
  [
    'a dent of just the allowed noise',
    [
      [0, 0],
      [2, 4e-9],
      [4, 0],
      [4, 4],
      [0, 4],
    ],
  ],
])('a polygon may have %s', (_name, corners) => {
  expect(probe(polygon(...corners))).toEqual(probe(polygon(...SQUARE)));
});

test('collinear vertices make a segment, and equal ones a point', () => {
  expect(probe(polygon([0.1, 0.3], [0.3, 0.9], [0, 0]))).toEqual(probe(line(0, 0, 0.3, 0.9)));
  expect(probe(polygon([1, 2], [1, 2], [1, 2]))).toEqual(probe(dot(1, 2)));
});

test('a vertex that is collinear as written is no dent, however far out', () => {
  const far = [
    [0, 0],
    [0.1, 0.3],
    [0.2, 0.6],
    [0.3, 0.9],
    [0, 1],
  ].map(([x, y]) => [1e9 + x, 1e9 + y]);
  expect(probe(polygon(...far))).toEqual(probe(polygon(far[0], far[3], far[4])));
});

test.each([
  [
    'a dent past the allowed noise',
    [
      [0, 0],
      [2, 4.1e-9],
      [4, 0],
      [4, 4],
      [0, 4],
    ],
    1,
  ],
  [
    'the deepest of several dents',
    [
      [0, 0],
      [1, 0.5],
      [2, 2],
      [4, 0],
      [4, 4],
      [0, 4],
    ],
    2,
  ],
  [
    'a bow tie',
    [
      [0, 0],
      [4, 0],
      [0, 4],
      [4, 4],
    ],
    2,
  ],
  ['a second lap', [...SQUARE, ...SQUARE], 5],
  [
    'a star',
    [
      [0, 5],
      [3, -4],
      [-5, 2],
      [5, 2],
      [-3, -4],
    ],
    1,
  ],
])('%s is refused at its vertex', (_name, corners, index) => {
  expect(thrown(() => probe(polygon(...corners)))).toMatchObject({
    code: 'polygon_not_convex',
    pointer: `/a/vertices/${index}`,
  });
});

test('polygons of 256 vertices', () => {
  const round = (x: number, phase: number) =>
    polygon(
      ...Array.from({ length: 256 }, (_, k) => [
        x + Math.cos(phase + (k * Math.PI) / 128),
        Math.sin(phase + (k * Math.PI) / 128),
      ]),
    );
  expect(overlapShapes({ a: round(0, 0), b: round(3, 0) }).separation).toBeCloseTo(1, 12);
  expect(overlapShapes({ a: round(0, 0), b: round(1, 0.01) }).separation).toBeCloseTo(-1, 3);
});

test('a quarter turn is exact', () => {
  forAllDice(200, (dice) => {
    const [center, width, height, quarters, b] = [
      dice.point(),
      dice.size(),
      dice.size(),
      dice.whole(-9, 9),
      dice.shape(),
    ];
    const answer = overlapShapes({ a: { type: 'rect', center, width, height, angle: (quarters * Math.PI) / 2 }, b });
    judgeOverlap(quarters % 2 ? { center, width: height, height: width } : { center, width, height }, b, answer);
  });
});

test('any other angle turns from +x toward +y', () => {
  const plank = (width: number, height: number) => ({
    type: 'rect' as const,
    center: xy(1, 1),
    width,
    height,
    angle: Math.atan2(3, 4),
  });
  expect(overlapShapes({ a: plank(10, 2), b: dot(9, 7) })).toMatchObject({ separation: expect.closeTo(5, 12) });
  expect(overlapShapes({ a: plank(10, 0), b: dot(-2, 5) })).toMatchObject({ separation: expect.closeTo(5, 12) });
  expect(overlapShapes({ a: plank(0, 0), b: dot(1, 1) }).status).toBe('touching');
});

test('a ring computed with sine and cosine may close on a rounded copy of its first vertex', () => {
  for (let count = 3; count < 40; count++) {
    for (let phase = 0; phase < 6; phase += 0.25) {
      const angles = Array.from({ length: count + 1 }, (_, k) => phase + (2 * Math.PI * k) / count);
      const ring = angles.map((angle) => [Math.cos(angle), Math.sin(angle)]);
      expect(probe(polygon(...ring)).separation).toBeCloseTo(probe(polygon(...ring.slice(1))).separation, 12);
    }
  }
});
