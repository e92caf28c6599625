import { expect, test } from 'vitest';
import { containShapes, overlapShapes } from '../../src/solver/index.js';
import { judgeContainment } from '../oracle/judge-outlines.js';
import { forAllDice } from '../support/dice.js';
import { dot, polygon } from '../support/shapes.js';

const oval = (count, across, up, turn = 0, x = 0) =>
  polygon(
    ...Array.from({ length: count }, (_, k) => {
      const angle = turn + (2 * Math.PI * k) / count;
      return [x + across * Math.cos(angle), up * Math.sin(angle)];
    }),
  );

test('shapes in rounded containers, where they often fit, agree with the reference', () => {
  const seen = new Set();
  forAllDice(
    600,
    (dice) => {
      const container = { ...dice.shape(dice.pick(['circle', 'capsule', 'polygon'])), radius: dice.size(3, 8) };
      const request = { shape: dice.shape(), container };
      const answer = containShapes(request);
      judgeContainment(request, answer);
      seen.add(answer.status);
    },
    undefined,
    1,
  );
  expect([...seen]).toEqual(expect.arrayContaining(['inside', 'flush', 'crossing']));
});

test('the clearance of many corners is that of the worst one', () => {
  forAllDice(60, (dice) => {
    const made = (size) =>
      oval(dice.whole(3, 256), size * dice.between(0.5, 1), size * dice.between(0.5, 1), dice.next(), dice.next());
    const [shape, container] = [made(8), { ...made(dice.pick([3, 12])), radius: dice.pick([0, 7]) }];
    const least = Math.min(
      ...shape.vertices.map(({ x, y }) => -overlapShapes({ a: dot(x, y), b: container }).separation),
    );
    for (const sent of [shape, { type: 'region', rings: [shape.vertices] }])
      expect(containShapes({ shape: sent, container }).clearance).toEqual(least < 0 ? null : expect.closeTo(least, 10));
  });
});

test('a speck in a vast container', () => {
  const { clearance } = containShapes({ shape: oval(256, 1e-300, 1e-300), container: oval(256, 1e39, 1e39) });
  expect(clearance / 1e39).toBeCloseTo(Math.cos(Math.PI / 256), 12);
});
