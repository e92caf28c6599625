import { describe, expect, test } from 'vitest';
import { ListReader } from '../../src/solver/bodies/list-reader.js';
import { overlapShapes, sceneOverlaps, sceneRaycast, sceneSweep, sweepShapes } from '../../src/solver/index.js';
import { joinSweptBoxes } from '../../src/solver/scene/broad-phase.js';
import { figure, separation, spot } from '../oracle/geometry.js';
import { Dice, forAllDice } from '../support/dice.js';
import { box, circle, dot, going, line, thrown, xy } from '../support/shapes.js';

function crowd(dice: Dice, count: number) {
  return Array.from({ length: count }, (_, index) => ({
    ...dice.moving(),
    ...(dice.next() < 0.1 && going(dice.size(-90, 90), dice.size(-90, 90))),
    ...(dice.next() < 0.3 && { id: dice.pick([index, `<${index}>`]) }),
    ...(dice.next() < 0.3 && { category: dice.pick([0, 1, 2, 2 ** 31]), mask: dice.pick([0, 3, ~1, 2 ** 32 - 1]) }),
  }));
}

const sees = (viewer, body) => ((viewer.mask ?? -1) & (body.category ?? 1)) !== 0;

function scene(dice: Dice) {
  const bodies = crowd(dice, dice.pick([0, 1, 5, 30, 30]));
  const against = dice.pick([undefined, undefined, crowd(dice, dice.pick([0, 20]))]);
  const pairs = bodies.flatMap((first, a) =>
    (against ?? bodies).flatMap((second, b) =>
      (against || a < b) && sees(first, second) && sees(second, first)
        ? [{ names: { a, b, idA: first.id, idB: second.id }, a: first, b: second }]
        : [],
    ),
  );
  return { bodies, against, pairs };
}

describe('the answer equals trying every pair', () => {
  test('overlaps', () => {
    forAllDice(
      100,
      (dice) => {
        const { bodies, against, pairs } = scene(dice);
        const margin = dice.pick([0, dice.size(-2, 2)]);
        const expected = pairs
          .filter(({ a, b }) => separation(figure(a), figure(b))(margin) <= 0)
          .map(({ names, a, b }) => ({ ...names, ...overlapShapes({ a, b }) }))
          .map((pair) => ({ ...pair, separation: Math.min(pair.separation, margin) }));
        expect(sceneOverlaps({ bodies, against, margin }).pairs).toEqual(expected);
      },
      undefined,
      10,
    );
  });

  test('sweep', () => {
    forAllDice(
      300,
      (dice) => {
        const { bodies, against, pairs } = scene(dice);
        const options = { maxTime: dice.pick([0, 0.3, 1, 1, 1e40]), margin: dice.pick([0, dice.size(0, 2)]) };
        const expected = pairs
          .map(({ names, a, b }) => ({ ...names, ...sweepShapes({ a, b, ...options }) }))
          .filter(({ contact }) => contact)
          .sort((p, q) => p.contact.time - q.contact.time);
        expect(sceneSweep({ bodies, against, ...options }).pairs).toEqual(expected);
      },
      undefined,
      10,
    );
  });

  test('raycast', () => {
    forAllDice(
      300,
      (dice) => {
        const bodies = crowd(dice, 30);
        const direction = xy(dice.size(1, 3) * dice.pick([-1, 1]), dice.size(-3, 3));
        const ray = {
          origin: dice.point(),
          direction,
          mask: dice.pick([undefined, 1, ~1]),
          ignore: [dice.whole(0, 29)],
        };
        const cast = (more) => sceneRaycast({ bodies, rays: [{ ...ray, ...more }] }).rays[0].hits;
        const hits = cast({ maxHits: 99 });
        const expected = bodies.flatMap((body, index) => {
          const { contact } = sweepShapes({
            a: { type: 'point', ...ray.origin, velocity: direction },
            b: { ...body, velocity: null },
          });
          return contact && sees(ray, body) && index !== ray.ignore[0] ? [{ index, contact }] : [];
        });
        expect(hits.map(({ body }) => body).sort((p, q) => p - q)).toEqual(expected.map(({ index }) => index));
        for (const { index, contact } of expected) {
          const { distance, inside, id } = hits.find(({ body }) => body === index);
          expect(Math.abs(distance - contact.time * Math.hypot(direction.x, direction.y))).toBeLessThanOrEqual(
            1e-9 * distance,
          );
          expect([inside, id]).toEqual([separation(spot(ray.origin), figure(bodies[index]))() < 0, bodies[index].id]);
        }
        expect(hits).toEqual(hits.toSorted((p, q) => p.distance - q.distance || p.body - q.body));
        expect([cast({}), cast({ maxHits: 3 })]).toEqual([hits.slice(0, 1), hits.slice(0, 3)]);
      },
      undefined,
      8,
    );
  });
});

test('a negative margin passes over the slivers of computed coordinates', () => {
  const bodies = [2, 3].map((place) => box(place * 1.2, 0, 1.2, 1));
  expect(sceneOverlaps({ bodies }).pairs).toMatchObject([{ status: 'overlapping' }]);
  expect(sceneOverlaps({ bodies, margin: -1e-9 }).pairs).toEqual([]);
});

describe('rays', () => {
  const cast = (body, ray) => sceneRaycast({ bodies: [body], rays: [{ origin: xy(0, 0), ...ray }] }).rays[0].hits;

  test('maxDistance is inclusive, as written', () => {
    const ray = { direction: xy(3, 4) };
    expect(cast(circle(0.6, 0.8, 0.3), { ...ray, maxDistance: 0.7 })).toMatchObject([{ distance: 0.7 }]);
    expect(cast(circle(0.6, 0.8, 0.3), { ...ray, maxDistance: 0.6999999999999998 })).toEqual([]);
  });

  test('a direction may have any length', () => {
    for (const size of [5e-324, 1e40])
      expect(cast(line(9, -1, 9, 1), { direction: xy(size, 0) })).toMatchObject([{ distance: 9 }]);
    expect(cast(dot(1e20, 1e-320), { direction: xy(1e40, 1e-300) })).toMatchObject([{ distance: 1e20 }]);
  });

  test('a side gives its normal, and a sharp corner or a start within faces the ray', () => {
    const normalOf = (body) => cast(body, { direction: xy(3, 4) })[0].surfaceNormal;
    expect([box(3, 0, 9, 9), box(3, 4, 1, 1), circle(0, 1, 2)].map(normalOf)).toEqual([
      xy(-1, 0),
      xy(-0.6, -0.8),
      xy(-0.6, -0.8),
    ]);
  });
});

describe('limits', () => {
  const heap = Array(100_000).fill(circle(0, 0, 1));

  test('100,000 bodies on one spot are refused, unless they cannot meet', () => {
    const limit = { code: 'limit_exceeded', message: expect.stringContaining('250000') };
    expect(thrown(() => sceneOverlaps({ bodies: heap }))).toMatchObject(limit);
    expect(thrown(() => sceneSweep({ bodies: heap, maxTime: 1 }))).toMatchObject(limit);
    expect(
      thrown(() =>
        sceneRaycast({ bodies: heap, rays: Array(9).fill({ origin: xy(0, 0), direction: xy(1, 0), maxHits: 1e9 }) }),
      ),
    ).toMatchObject(limit);
    expect(sceneOverlaps({ bodies: heap.map((body) => ({ ...body, mask: 2 })) }).pairs).toEqual([]);
  });

  test('exactly 250,000 pairs go through', () => {
    expect(
      sceneOverlaps({ bodies: heap.slice(0, 500), against: heap.slice(0, 500).fill(circle(1, 0, 1)) }).pairs.length,
    ).toBe(250_000);
  });

  test('a bad body is named by its pointer', () => {
    expect(thrown(() => sceneOverlaps({ bodies: [], against: [dot(0, 0), circle(0, 0, -1)] })).pointer).toBe(
      '/against/1/radius',
    );
    expect(
      thrown(() => sceneRaycast({ bodies: [], rays: [{ origin: xy(0, 0), direction: xy(1, 0), ignore: [0] }] }))
        .pointer,
    ).toBe('/rays/0/ignore/0');
  });
});

describe('the index stays selective', () => {
  const dice = new Dice(1, 'free');
  const field = (more = () => ({})) =>
    Array.from({ length: 5000 }, () => circle(dice.between(0, 300), dice.between(0, 300), 1, more()));

  test.each([
    ['beside one far body', [...field(), dot(1e30, 1e30)]],
    [
      'in a row with a little jitter',
      Array.from({ length: 5000 }, () => circle(dice.between(0, 20_000), dice.next(), 1)),
    ],
  ])('%s', (_name, bodies) => {
    const { nodes, firstLeaf } = new ListReader({}).read(bodies, 'bodies').index.all()[0];
    const widths = Array.from({ length: firstLeaf }, (_, node) => nodes.bounds[4 * node + 2] - nodes.bounds[4 * node]);
    expect(widths.sort((p, q) => p - q)[firstLeaf >> 1]).toBeLessThan(60);
  });

  test.each([
    ['with bullets', field(() => (dice.next() < 0.01 ? going(1e4, dice.between(5e3, 2e4)) : {}))],
    ['in a fast convoy', field(() => going(1e4, 1e4))],
  ])('%s', (_name, sent) => {
    const bodies = new ListReader({}).read(sent, 'bodies');
    let candidates = 0;
    joinSweptBoxes(bodies, bodies, 1, 0, () => candidates++);
    expect(candidates).toBeLessThan(3 * sent.length);
  });
});

test("a ray may ask for every hit with an int64's largest value", () => {
  const rays = [{ origin: xy(0, 0), direction: xy(1, 0), maxHits: 2 ** 63 }];
  expect(sceneRaycast({ bodies: [dot(1, 0), dot(2, 0)], rays }).rays[0].hits).toHaveLength(2);
});

test('volleys among still bodies are not tried against themselves', () => {
  const grid = (count: number, left: number, more = {}) =>
    Array.from({ length: count }, (_, k) => circle(left + 3 * (k % 30), 3 * Math.floor(k / 30), 1, more));
  const bodies = new ListReader({}).read(
    [...grid(2000, 0), ...grid(900, -1e4, going(1e3, 1e3)), ...grid(600, 1e4, going(0, -1e3))],
    'bodies',
  );
  let tried = 0;
  joinSweptBoxes(bodies, bodies, 1, 0, () => tried++);
  expect(tried).toBeLessThan(2900);
});

test('traffic on a slant gives the pairs that trying each does', () => {
  forAllDice(
    60,
    (dice) => {
      const [x, y] = dice.pick([
        [3, 4],
        [1, 1],
        [-1, 2],
      ]);
      const bodies = Array.from({ length: 12 }, () => {
        const speed = dice.size(-3, 3);
        return { ...dice.shape(), ...going(x * speed, y * speed) };
      });
      const limits = { maxTime: dice.pick([0, 0.5, 1]), margin: dice.size(0, 1) };
      const meets = (a, b) => sweepShapes({ a: bodies[a], b: bodies[b], ...limits }).status !== 'miss';
      const expected = bodies.flatMap((_, a) =>
        [...bodies.keys()].filter((b) => a < b && meets(a, b)).map((b) => `${a} ${b}`),
      );
      expect(
        sceneSweep({ bodies, ...limits })
          .pairs.map(({ a, b }) => `${a} ${b}`)
          .sort(),
      ).toEqual(expected.sort());
    },
    undefined,
    8,
  );
});
