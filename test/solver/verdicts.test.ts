import { expect, test } from 'vitest';
import {
  overlapShapes,
  prepareMap,
  sceneIntersections,
  sceneNearest,
  sceneOverlaps,
  sceneSweep,
} from '../../src/solver/index.js';
import { forAllDice, many } from '../support/dice.js';
import { region } from '../support/plans.js';
import { circle, dot, thrown, xy } from '../support/shapes.js';

function crowd(dice, count, moving = 0) {
  const outline = () =>
    dice.pick([
      { type: 'region', rings: [many(3, () => dice.point())] },
      { type: 'chain', vertices: many(3, () => dice.point()) },
    ]);
  const bodies = many(count, (_, id) => ({
    ...(dice.next() < 0.15 ? outline() : dice.shape()),
    ...(dice.next() < moving && { velocity: dice.velocity() }),
    ...(dice.next() < 0.3 && { id, category: dice.whole(0, 3), mask: dice.whole(0, 3), group: dice.whole(0, 2) }),
  }));
  return bodies.filter(hasArea);
}

/** Three corners in a line make no region. */
function hasArea(shape) {
  try {
    return Boolean(overlapShapes({ a: shape, b: dot(1e30, 0) }));
  } catch {
    return false;
  }
}

const anyScene = (dice) => ({ bodies: crowd(dice, 7), ...(dice.next() < 0.6 && { against: crowd(dice, 7) }) });
const namesOf = ({ a, b, idA, idB, status }) => ({ a, b, idA, idB, status });
const firstOfEach = (pairs, count) =>
  pairs.filter((pair, rank) => pairs.slice(0, rank).filter(({ a }) => a === pair.a).length < count);

test('intersections are the pairs of overlaps', () => {
  forAllDice(
    60,
    (dice) => {
      const request = { ...anyScene(dice), margin: dice.size(0, 2) };
      expect(sceneIntersections(request).pairs).toEqual(sceneOverlaps(request).pairs.map(namesOf));
    },
    undefined,
    9,
  );
});

test('the nearest are the first of all pairs, by distance and then index', () => {
  forAllDice(
    80,
    (dice) => {
      const request = {
        ...anyScene(dice),
        ...dice.pick([{}, { maxHits: 3 }, { maxHits: 20, maxDistance: dice.size() }]),
      };
      const { bodies, against, maxDistance = 1e40, maxHits = 1 } = request;
      const all = sceneOverlaps({ bodies, against: against ?? bodies, margin: maxDistance })
        .pairs.filter(({ a, b }) => against || a !== b)
        .map(({ separation, pointA, pointB, ...pair }) => ({
          ...namesOf(pair),
          ...(separation > 0 ? { distance: separation, pointA, pointB } : { distance: 0, pointA: null, pointB: null }),
        }))
        .sort((p, q) => p.a - q.a || p.distance - q.distance || p.b - q.b);
      expect(sceneNearest(request).pairs).toEqual(firstOfEach(all, maxHits));
    },
    undefined,
    9,
  );
});

test('among thousands of discs, the nearest are those that trying each finds', () => {
  forAllDice(3, (dice) => {
    const against = many(3000, () => circle(dice.between(0, 500), dice.between(0, 500), dice.between(0, 0.5)));
    const bodies = many(50, () => dot(dice.between(-100, 600), dice.between(-100, 600)));
    const expected = bodies.flatMap(({ x, y }) =>
      against
        .map(({ center, radius }, b) => ({ b, gap: Math.hypot(center.x - x, center.y - y) - radius }))
        .sort((p, q) => p.gap - q.gap)
        .slice(0, 4)
        .map(({ b, gap }) => ({ b, distance: expect.closeTo(Math.max(gap, 0), 10) })),
    );
    expect(sceneNearest({ bodies, against, maxHits: 4 }).pairs).toMatchObject(expected);
  });
});

test('maxDistance is inclusive for the numbers as written, and a room is near what is in it', () => {
  const within = (maxDistance) => sceneNearest({ bodies: [dot(0.1, 0)], against: [dot(0.4, 0)], maxDistance }).pairs;
  expect([within(0.3), within(0.29999999999999993)]).toMatchObject([[{ distance: 0.3 }], []]);
  const room = region(
    [
      [-9, -9],
      [9, -9],
      [9, 9],
      [-9, 9],
    ],
    { inverted: true },
  );
  expect(sceneNearest({ bodies: [room, room, dot(7, 0), dot(-8, 0)] }).pairs).toMatchObject([
    { b: 3, distance: 1 },
    { b: 3, distance: 1 },
    { b: 0, distance: 2 },
    { b: 0, distance: 1 },
  ]);
});

test.each(Object.entries({ sceneOverlaps, sceneIntersections, sceneSweep }))(
  '%s gives as mutual pairs those of one list',
  (_, ask) => {
    const property = (dice) => {
      const [bodies, against] = [crowd(dice, 7, 0.5), crowd(dice, 5)];
      const options = { margin: dice.size(0, 1), ...(ask === sceneSweep && { maxTime: 2 }) };
      const rank = ({ a, b, mutual }) => 100 * a + (mutual ? 50 : 0) + b;
      const expected = ask({ bodies: [...bodies, ...against], ...options })
        .pairs.filter(({ a }) => a < bodies.length)
        .map((pair) => (pair.b < bodies.length ? { ...pair, mutual: true } : { ...pair, b: pair.b - bodies.length }))
        .sort((p, q) => (p.contact?.time ?? 0) - (q.contact?.time ?? 0) || rank(p) - rank(q));
      const second = dice.pick([{ against }, { map: prepareMap(against) }]);
      expect(ask({ bodies, ...second, mutual: true, ...options }).pairs).toEqual(expected);
      expect(ask({ bodies, ...second, ...options }).pairs).toEqual(expected.filter(({ mutual }) => !mutual));
      expect(ask({ bodies, mutual: true, ...options })).toEqual(ask({ bodies, ...options }));
    };
    forAllDice(25, property);
  },
);

/** What `maxHits` keeps of all of a sweep's pairs. */
function untilBlocked(pairs, count) {
  const timeOf = ({ contact, nextBlocking }) => (contact.blocking ? contact : nextBlocking)?.time;
  return pairs.filter((pair) => {
    const counted = pairs
      .filter((other) => other.a === pair.a && timeOf(other) !== undefined)
      .sort((p, q) => timeOf(p) - timeOf(q) || p.b - q.b)
      .slice(0, count);
    if (pair.contact.blocking) return counted.includes(pair);
    return counted.length < count || pair.contact.time <= timeOf(counted.at(-1));
  });
}

test('the wall that a shot is leaving is not its first hit', () => {
  const bodies = [circle(4, 0, 1, { velocity: xy(-100, 0) })];
  const against = [5, 0, -9].map((x) => ({ type: 'segment', from: xy(x, -9), to: xy(x, 9) }));
  expect(sceneSweep({ bodies, against, maxTime: 1, maxHits: 1 }).pairs).toMatchObject([
    { b: 0, contact: { time: 0, blocking: false } },
    { b: 1, contact: { time: 0.03, blocking: true } },
  ]);
});

test("a sweep's maxHits stops each body at so many pairs that block", () => {
  forAllDice(
    100,
    (dice) => {
      const request = {
        bodies: crowd(dice, 6, 0.9),
        against: crowd(dice, 12, 0.3),
        maxTime: dice.pick([0, 2, 1e40]),
        margin: dice.pick([0, dice.size()]),
      };
      const maxHits = dice.pick([1, 1, 2, 99]);
      expect(sceneSweep({ ...request, maxHits }).pairs).toEqual(untilBlocked(sceneSweep(request).pairs, maxHits));
    },
    undefined,
    9,
  );
});

test('first hits are answered where all hits would be too many', () => {
  const bodies = many(600, () => ({ ...dot(-1, 0), velocity: xy(1, 0) }));
  const against = many(600, (_, k) => circle(600 - k, 0, 0.5));
  expect(sceneSweep({ bodies, against, maxTime: 1e3, maxHits: 1 }).pairs.map(({ b }) => b)).toEqual(
    Array(600).fill(599),
  );
});

test('the faintest speed brings a target to its shot', () => {
  const against = [{ ...dot(5e-284, 0), velocity: xy(-5e-324, 0) }];
  expect(sceneSweep({ bodies: [dot(0, 0)], against, maxTime: 1e40, maxHits: 1 }).pairs).toHaveLength(1);
});

test.each([
  ['/margin', () => sceneIntersections({ bodies: [], margin: -1 })],
  ['/against/0/radius', () => sceneIntersections({ bodies: [], against: [circle(0, 0, -1)] })],
  ['/maxDistance', () => sceneNearest({ bodies: [], maxDistance: -1 })],
  ['/mutual', () => sceneSweep({ bodies: [], against: [], maxTime: 1, maxHits: 1, mutual: true })],
  ['/maxHits', () => sceneNearest({ bodies: [], maxHits: 0 })],
  ['/maxHits', () => sceneSweep({ bodies: [], maxTime: 1, maxHits: 1 })],
  ['/maxHits', () => sceneSweep({ bodies: [], against: [], maxTime: 1, maxHits: 1.5 })],
])('a refusal names %s', (pointer, ask) => {
  expect(thrown(ask)).toMatchObject({ code: 'invalid_request', pointer });
});

test('too many nearest pairs are refused', () => {
  const bodies = many(600, (_, k) => dot(k, 0));
  expect(thrown(() => sceneNearest({ bodies, maxHits: 600 })).code).toBe('limit_exceeded');
});
