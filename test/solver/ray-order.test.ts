import { describe, expect, test } from 'vitest';
import { sceneRaycast } from '../../src/solver/index.js';
import { forAllDice } from '../support/dice.js';
import { box, circle, dot, line, polygon, xy } from '../support/shapes.js';

const cast = (bodies, ray) => sceneRaycast({ bodies, rays: [ray] }).rays[0].hits;
const named = (hits) => hits.map(({ body }) => body);

test('sides that tie as written go by index, though 0.1 + 0.2 rounds past 0.3', () => {
  const bodies = [box(0, 0, 0.3, 1), box(0.1, 0, 0.2, 1)];
  const ray = { origin: xy(0.5, 0.5), direction: xy(-1, 0) };
  expect([bodies, bodies.toReversed()].map((list) => named(cast(list, ray)))).toEqual([[0], [0]]);
});

test('the nearer side is named, though 0.1 + 0.7 rounds to 0.7999999999999999', () => {
  const bodies = [box(0, 0, 0.7999999999999999, 1), box(0.1, 0, 0.7, 1)];
  const ray = { origin: xy(1, 0.5), direction: xy(-1, 0) };
  expect([bodies, bodies.toReversed()].map((list) => named(cast(list, ray)))).toEqual([[1], [0]]);
  expect(named(cast(bodies, { ...ray, maxHits: 2, maxDistance: 0.2 }))).toEqual([1]);
});

describe.each([
  ['tenths', -1, 0, 30],
  ['bodies far smaller than their distance', -1, 3000, 3],
  ['map coordinates', -2, 5e8, 30],
  ['long decimals', -14, 1e14, 1e11],
  ['a last digit apart', -14, 1e14, 1],
  ['tiny numbers', -200, 1e6, 1000],
  ['huge numbers', 25, 1e9, 1e6],
])('round and slanted bodies in %s', (_, exponent, offset, most) => {
  const number = (count: number) => Number(`${count}e${exponent}`);

  /** A body that a ray along (3, 4) first meets `steps` × (3, 4) from its origin. */
  function bodyAt(dice, steps: number) {
    const k = dice.whole(1, most);
    const at = (x: number, y: number) => [number(offset + 3 * steps + k * x), number(offset + 4 * steps + k * y)];
    return dice.pick([
      () => circle(...at(3, 4), number(5 * k)),
      () => circle(...at(5, 12), number(13 * k)),
      () => circle(...at(-4, 3), number(5 * k)),
      () => line(...at(-2, 1), ...at(4, -2)),
      () => line(...at(0, 0), ...at(3, 4)),
      // So shallow a crossing magnifies the distance's error past the boxes' slack.
      () => line(...at(-2999, -4000), ...at(2999, 4000)),
      () => ({ ...line(...at(-7, 17), ...at(17, 7)), type: 'capsule', radius: number(13 * k) }),
      () => polygon(at(-3, 1), at(6, -2), at(5, 5)),
      () => polygon(at(0, 0), at(7, 1), at(1, 7)),
      () => box(...at(0, -1), number(k), number(3 * k)),
      () => dot(...at(0, 0)),
    ])();
  }

  test('go by exact distance, then index, and are cut off exactly', () => {
    forAllDice(60, (dice) => {
      const least = dice.whole(1, dice.pick([30, offset + 30]));
      const steps = Array.from({ length: 14 }, () => least + dice.whole(0, 2));
      const bodies = steps.map((count) => bodyAt(dice, count));
      const order = [...steps.keys()].sort((p, q) => steps[p] - steps[q] || p - q);
      const direction = dice.pick([xy(3, 4), xy(0.6, 0.8), xy(2.1e-70, 2.8e-70)]);
      const ray = { origin: xy(number(offset), number(offset)), direction };

      const hits = cast(bodies, { ...ray, maxHits: 99 });
      expect(named(hits)).toEqual(order);
      for (const [rank, { body, distance }] of hits.entries()) {
        expect(distance / number(5 * steps[body])).toBeCloseTo(1, 9);
        const before = hits[rank - 1];
        if (before && steps[before.body] === steps[body]) expect(distance).toBe(before.distance);
        else expect(distance).toBeGreaterThanOrEqual(before?.distance ?? 0);
      }
      for (const maxHits of [1, dice.whole(2, 13)])
        expect(named(cast(bodies, { ...ray, maxHits }))).toEqual(order.slice(0, maxHits));
      for (const short of [0, 1]) {
        const maxDistance = number(5 * (least + 1) - short);
        const reached = cast(bodies, { ...ray, maxHits: 99, maxDistance });
        expect(named(reached)).toEqual(order.filter((body) => steps[body] <= least + 1 - short));
        expect(reached.filter(({ distance }) => distance > maxDistance)).toEqual([]);
      }
    });
  });
});
