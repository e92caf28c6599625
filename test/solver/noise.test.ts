// A polygon may be dented by 1e-9 of its bounding box's longer side, plus 1e-15 of its largest coordinate.
import { expect, test } from 'vitest';
import { overlapShapes } from '../../src/solver/index.js';
import { forAllDice } from '../support/dice.js';
import { dot, polygon, thrown } from '../support/shapes.js';

const probe = (a, x: number, y: number) => overlapShapes({ a, b: dot(x, y) });
const DENT = { code: 'polygon_not_convex', pointer: '/a/vertices/1' };

test('a 0.6 m footprint at map coordinates may be dented by 5.6 nm, and is then taken as its hull', () => {
  const footprint = (y: number) =>
    polygon([500_000, 5e6], [500_000.3, y], [500_000.6, 5e6], [500_000.6, 5_000_000.6], [500_000, 5_000_000.6]);
  for (const y of [5_000_000.000_000_001, 5_000_000.000_000_005])
    expect(probe(footprint(y), 500_000.3, 5e6).status).toBe('touching');
  expect(thrown(() => probe(footprint(5_000_000.000_000_006), 0, 0))).toMatchObject(DENT);
});

test.each([1, -1])('a dent of exactly the noise passes, and the next number does not (side %i)', (way) => {
  const strip = (depth: number) =>
    polygon(
      ...[
        [5e6 - 2, 0],
        [5e6 - 1, depth],
        [5e6, 0],
        [5e6, 1],
        [5e6 - 2, 1],
      ].map(([x, y]) => [way * x, y]),
    );
  expect(probe(strip(7e-9), way * (5e6 - 1), 0).status).toBe('touching');
  expect(thrown(() => probe(strip(7.000000000000001e-9), 0, 0))).toMatchObject(DENT);
});

test('a turned footprint with a computed vertex on each side passes, wherever it is on the map', () => {
  forAllDice(300, (dice) => {
    const [x, y, angle] = [dice.between(-2e7, 2e7), dice.between(-2e7, 2e7), dice.between(0, 7)];
    const outline = [
      [-1, -1],
      [0, -1],
      [1, -1],
      [1, 0],
      [1, 1],
      [0, 1],
      [-1, 1],
      [-1, 0],
    ].map(([u, w]) => [
      x + 0.3 * (u * Math.cos(angle) - w * Math.sin(angle)),
      y + 0.3 * (u * Math.sin(angle) + w * Math.cos(angle)),
    ]);
    expect(probe(polygon(...outline), x, y).separation).toBeCloseTo(-0.3, 6);
  });
});
