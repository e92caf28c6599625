import { describe, expect, test } from 'vitest';
import { prepareMap, sceneSlide, sceneSweep, sweepShapes } from '../../src/solver/index.js';
import { figureOf, separationOf } from '../oracle/sampling.js';
import { type Dice, forAllDice, many } from '../support/dice.js';
import { chain, region, room, someChain, someSweep, square, tiles } from '../support/outlines.js';
import { box, circle, dot, going, line, thrown, xy } from '../support/shapes.js';
import { about } from '../support/slide.js';

const FALLS = { acceleration: xy(0, -10) };
const firstBlocking = ({ contact, nextBlocking }) => (contact?.blocking ? contact : nextBlocking);
const close = (value, digits = 9) => expect.closeTo(value, digits);

/** A body's travel, straight from the manual's words. */
function travelOf({ velocity = xy(0, 0), acceleration = xy(0, 0), braking = 0, delay = 0 }, time) {
  const speed = Math.hypot(velocity.x, velocity.y);
  const changing = Math.min(Math.max(time - delay, 0), braking ? speed / braking : Infinity);
  const along = (axis) => {
    const push = braking && speed ? (-braking * velocity[axis]) / speed : acceleration[axis];
    return velocity[axis] * (Math.min(time, delay) + changing) + (push * changing ** 2) / 2;
  };
  return { x: along('x'), y: along('y'), angle: 0 };
}
const figureAt = (body, time) => figureOf(body, travelOf(body, time));
const gapAt = ({ a, b, margin = 0 }, time) => separationOf(figureAt(a, time), figureAt(b, time)) - margin;

function someArc(dice: Dice) {
  const arc = dice.next() < 0.35 ? { braking: dice.between(0.2, 2) } : { acceleration: dice.velocity() };
  return { ...arc, ...(dice.next() < 0.3 && { delay: dice.between(0, 2) }) };
}

const someConvex = (dice: Dice) => dice.shape(dice.pick(['circle', 'capsule', 'polygon', 'point', 'segment']));

function star(dice: Dice, count: number) {
  const corners = many(count, (_, k) =>
    [Math.cos, Math.sin].map((f) => dice.between(4, 9) * f((2 * Math.PI * k) / count)),
  );
  return dice.pick([region, room])(corners.flat());
}

describe('a sweep on an arc', () => {
  test('meets where sampling says, and misses nothing before', () => {
    const seen = { hit: 0, miss: 0, touching: 0, overlapping: 0 };
    const property = (dice: Dice) => {
      const b = dice.pick([someConvex, someConvex, someChain, () => star(dice, dice.pick([5, 5, 120]))])(dice);
      const a = { ...someConvex(dice), velocity: dice.velocity(), ...someArc(dice) };
      const request = {
        a,
        b: { ...b, ...(dice.next() < 0.4 && { velocity: dice.velocity(), ...someArc(dice) }) },
        margin: 0.01,
        maxTime: 5,
        closest: true,
      };
      const { status, contact, closest } = sweepShapes(request);
      seen[status]++;
      const samples = (from, to) => many(30, (_, k) => gapAt(request, from + ((to - from) * (k + dice.next())) / 30));
      if (status === 'miss') {
        expect(gapAt(request, closest.time)).toEqual(close(closest.separation));
        expect(Math.min(...samples(0, 5))).toBeGreaterThan(closest.separation - 1e-9);
        return;
      }
      if (contact.exitTime !== null && contact.exitTime < 50)
        expect(gapAt(request, contact.exitTime + 1e-6)).toBeGreaterThan(0);
      expect(Math.max(...samples(contact.time, Math.min(contact.exitTime ?? 50, 50)))).toBeLessThan(1e-9);
      if (status !== 'hit') return;
      const { time, normal, point, velocityA } = contact;
      expect(Math.min(...samples(0, time))).toBeGreaterThan(0);
      expect([gapAt(request, time), contact.blocking]).toEqual([close(0), true]);
      const spot = figureOf({ type: 'point', ...point });
      expect(separationOf(spot, figureAt(a, time))).toEqual(close(0.01));
      expect(
        separationOf(
          figureOf({ type: 'point', x: point.x - normal.x * 1e-4, y: point.y - normal.y * 1e-4 }),
          figureAt(request.b, time),
        ),
      ).toEqual(close(1e-4));
      const [before, after] = [-1e-6, 1e-6].map((step) => travelOf(a, time + step));
      expect(velocityA).toEqual(about((after.x - before.x) / 2e-6, (after.y - before.y) / 2e-6, 4));
    };
    forAllDice(250, property, 'free', 8);
    expect(Math.min(seen.hit, seen.miss, seen.overlapping)).toBeGreaterThan(20);
  });

  test.each(['whole', 'tenths', 'tiny', 'huge'])(
    'along a straight way finds the contacts of the exact sweep, on the %s grid',
    (grid) => {
      const property = (dice: Dice) => {
        const { a, b, margin } = someSweep(dice);
        const exact = sweepShapes({ a, b: { ...b, velocity: null }, margin });
        // With thrust along the velocity, time t covers the way of t + t² / 2.
        const got = sweepShapes({
          a: { ...a, acceleration: a.velocity ?? xy(0, 0) },
          b: { ...b, velocity: null },
          margin,
        });
        const paced = (time) => (time === null ? null : close(Math.sqrt(1 + 2 * time) - 1, 5));
        expect(got.status).toBe(exact.status);
        if (exact.status === 'miss') return;
        expect([got.contact.time, got.contact.exitTime]).toEqual(
          [exact.contact.time, exact.contact.exitTime].map(paced),
        );
        if (exact.status === 'overlapping') return;
        expect(got.contact.blocking).toBe(exact.contact.blocking);
        const block = firstBlocking(exact);
        expect(firstBlocking(got)?.time).toEqual(block && paced(block.time));
      };
      forAllDice(200, property, grid);
    },
  );

  test.each([
    [
      'a ball in a bowl',
      (x, y) => circle(x, y, 0.3),
      (far) => room([-9, 30, -8, 3, -2, 0, 3, 0.4, 9, 4, 8, 30].map((n, k) => (k % 2 ? n : n + far))),
    ],
    [
      'a point on a chain',
      dot,
      (far) => chain(...[-9, 30, -8, 3, -2, 0, 3, 0.4, 9, 4, 8, 30].map((n, k) => (k % 2 ? n : n + far))),
    ],
    ['a point in a room', dot, (far) => room([far - 9, 0, far + 9, 1, far + 7, 30, far - 8, 30])],
    [
      'a box among tiles',
      (x, y) => box(x, y, 0.7, 0.3),
      (far) =>
        tiles(['#'.repeat(21), '#..#..##.....#..#...#', ...many(20, () => `#${'.'.repeat(19)}#`)], { x: far - 10.1 }),
    ],
  ])('lets %s be bounced and sent again, without sticking or falling through', (_, shapeAt, levelAt) => {
    forAllDice(10, (dice) => {
      const far = dice.pick([0, 5000]);
      let [x, y, velocity] = [far, 8, xy(dice.between(-6, 6), dice.between(-6, 6))];
      for (let bounce = 0; bounce < 25; bounce++) {
        const a = { ...shapeAt(x, y), velocity, ...FALLS };
        const { time, normal, velocityA } = firstBlocking(sweepShapes({ a, b: levelAt(far), maxTime: 9 }));
        expect(time).toBeGreaterThan(1e-9);
        const closing = velocityA.x * normal.x + velocityA.y * normal.y;
        expect(closing).toBeGreaterThan(0);
        [x, y] = [x + travelOf(a, time).x, y + travelOf(a, time).y];
        velocity = xy(velocityA.x - 2 * closing * normal.x, velocityA.y - 2 * closing * normal.y);
      }
    });
  });

  const [FLOOR, CRATE, CAR] = [box(-50, -1, 100, 1), box(0, 0, 1, 1), box(-4, -1, 4, 2)];

  test.each([
    [
      'a jump leaves its floor, and lands',
      { ...CRATE, ...going(2, 5), ...FALLS },
      FLOOR,
      {
        status: 'touching',
        contact: { blocking: false, exitTime: 0 },
        nextBlocking: { time: close(1), points: [about(2, 0), about(3, 0)], velocityA: about(2, -5) },
      },
    ],
    [
      'a box at rest presses on its floor',
      { ...CRATE, ...FALLS },
      FLOOR,
      { status: 'touching', contact: { blocking: true, normal: xy(0, -1) } },
    ],
    [
      'it does so only after its delay',
      { ...CRATE, ...FALLS, delay: 3 },
      FLOOR,
      { contact: { blocking: false }, nextBlocking: { time: 3 } },
    ],
    [
      'a box that runs on to the next tile meets its top',
      { ...CRATE, ...going(1, 0), ...FALLS },
      box(1, -1, 1, 1),
      { contact: { blocking: true, normal: xy(0, -1) } },
    ],
    [
      'a sunken box is turned back by gravity',
      { ...box(0, -0.1, 1, 1), ...going(0, 1), ...FALLS },
      FLOOR,
      { status: 'overlapping', contact: { blocking: true } },
    ],
    [
      'unless it is fast enough',
      { ...box(0, -0.1, 1, 1), ...going(0, 2), ...FALLS },
      FLOOR,
      { contact: { blocking: false }, nextBlocking: { blocking: true } },
    ],
    [
      'a fast ball leaves a dome',
      { ...circle(0, 5, 1), ...going(8, 0), ...FALLS },
      circle(0, 0, 4),
      { contact: { blocking: false, exitTime: 0 } },
    ],
    [
      'a throw grazes a ceiling in decimals',
      { ...circle(0.1, 0.1, 0.2), ...going(0.3, 0.7), acceleration: xy(0, -0.7) },
      line(-9, 0.65, 9, 0.65),
      { status: 'hit', contact: { time: close(1, 5), blocking: false, normal: xy(0, 1) } },
    ],
    [
      'a point that grazes a segment is stopped from below',
      { ...dot(0, 0), ...going(1, 10), ...FALLS },
      line(-9, 5, 9, 5),
      { contact: { blocking: true, normal: xy(0, 1) } },
    ],
    [
      'a point meets a segment end-on',
      { ...dot(0, 0), acceleration: xy(2, 0) },
      line(4, 0, 9, 0),
      { contact: { time: close(2), exitTime: close(3), blocking: true, normal: xy(1, 0) } },
    ],
    [
      'a hair of a wire stops a point',
      { ...dot(0, 0), ...FALLS },
      { ...chain(-1, -5, 1, -5), radius: 1e-30 },
      { contact: { time: close(1), blocking: true } },
    ],
    [
      'a line that falls through a vertex is stopped there',
      { ...dot(0, 0), ...FALLS },
      chain(-1, -6, 0, -5, 1, -4.5),
      { contact: { time: close(1), blocking: true } },
    ],
    [
      'a car that stops just at a wall touches it for ever',
      { ...CAR, ...going(0.7, 0), braking: 0.35 },
      box(0.7, -1, 4, 2),
      { status: 'hit', contact: { blocking: false, exitTime: null } },
    ],
    ['a car never reverses', { ...CAR, ...going(10, 0), braking: 5 }, box(-9, -1, 4, 2), { status: 'miss' }],
    [
      'cars that brake alike keep their gap',
      { ...circle(0, 0, 1), ...going(0.3, 0.7), braking: 0.1 },
      { ...circle(3, 7, 1), ...going(0.6, 1.4), braking: 0.1 },
      { status: 'miss' },
    ],
    [
      'shapes whose gravity differs only by rounding never meet',
      { ...circle(0, 5, 1), acceleration: xy(0, -(0.1 + 0.2)) },
      { ...circle(0, 0, 1), acceleration: xy(0, -0.3) },
      { status: 'miss' },
    ],
    [
      'a box brakes over seams into a wall',
      { ...CRATE, ...going(4, 0), braking: 1 },
      tiles(['########', '.......#'], { y: -1 }),
      { contact: { blocking: false }, nextBlocking: { time: close(2), normal: xy(1, 0) } },
    ],
    [
      'a shape that falls out of a room never comes back',
      { ...circle(2, 2, 1), ...FALLS },
      room(square(0, 9)),
      { contact: { exitTime: null } },
    ],
    [
      'a faint thrust arrives at last',
      { ...circle(0, 0, 1), acceleration: xy(2e-70, 0) },
      circle(3, 0, 1),
      { contact: { point: about(2, 0) } },
    ],
  ])('%s', (_, a, b, expected) => {
    expect(sweepShapes({ a, b })).toMatchObject(expected);
  });

  test('counts a contact at just maxTime, and none at a maxTime of 0 unless it is exact', () => {
    const a = { ...circle(0, 0.7, 0.1), acceleration: xy(0, -0.3) };
    expect(sweepShapes({ a, b: FLOOR, maxTime: 2 }).contact.time).toEqual(close(2));
    expect(sweepShapes({ a, b: FLOOR, maxTime: 1.999999 }).status).toBe('miss');
    const aHairUp = { ...box(0, 1e-20, 1, 1), ...FALLS };
    expect([0, 1].map((maxTime) => sweepShapes({ a: aHairUp, b: FLOOR, maxTime }).status)).toEqual(['miss', 'hit']);
  });

  test('is nearest from the time that a car stops', () => {
    const a = { ...CAR, ...going(20, 0), braking: 5, delay: 1 };
    expect(sweepShapes({ a, b: box(61, -1, 4, 2), closest: true }).closest).toEqual({
      time: close(5, 5),
      separation: close(1),
    });
  });

  test('with no change of velocity is the exact sweep, with the velocities', () => {
    forAllDice(100, (dice) => {
      const request = { a: dice.moving(), b: dice.shape(), closest: true };
      const exact = sweepShapes(request);
      const velocities = { velocityA: request.a.velocity ?? xy(0, 0), velocityB: xy(0, 0) };
      const contact = exact.contact && { ...exact.contact, ...velocities };
      expect(sweepShapes({ ...request, b: { ...request.b, braking: 3 } })).toEqual({ ...exact, contact });
    });
  });

  test('gives finite numbers that agree with its verdict, at any mix of scales', () => {
    forAllDice(1500, (dice) => {
      const size = () => dice.pick([0, 1, 1, 5e-324, 1e-300, 1e-100, 1e-9, 1e9, 1e40]);
      const vector = () => xy(dice.pick([-1, 1]) * size(), dice.pick([-1, 1]) * size());
      const arc = () => ({
        velocity: vector(),
        ...dice.pick([{ acceleration: vector() }, { braking: size() }]),
        delay: size(),
      });
      const b = dice.next() < 0.3 ? star(dice, 4) : dice.shape();
      const request = {
        a: { ...dice.shape(), ...arc() },
        b: { ...b, ...dice.pick([{}, arc()]) },
        maxTime: size(),
        closest: true,
      };
      const answer = sweepShapes(request);
      JSON.stringify(answer, (_, value) => {
        if (typeof value === 'number')
          expect(Number.isFinite(value) && !Object.is(value, -0), JSON.stringify(request)).toBe(true);
        return value;
      });
      for (const { time, exitTime, normal } of [answer.contact, answer.nextBlocking].filter(Boolean)) {
        expect(time <= request.maxTime && (exitTime ?? time) >= time).toBe(true);
        expect(Math.hypot(normal.x, normal.y)).toEqual(close(1));
      }
      if (answer.status === 'hit') expect(answer.contact.time).toBeGreaterThan(0);
    });
  });

  test.each([
    [{ ...FALLS, braking: 1 }, '/braking', 'acceleration'],
    [{ braking: -1 }, '/braking', 'at least 0'],
    [{ delay: 1 }, '/delay', 'needs'],
    [{ acceleration: 9.8 }, '/acceleration', 'x and y'],
  ])('is refused for %j', (arc, pointer, why) => {
    const [a, detail] = [{ ...CRATE, ...arc }, expect.stringContaining(why)];
    expect(thrown(() => sweepShapes({ a, b: FLOOR }))).toMatchObject({ pointer: `/a${pointer}`, detail });
    expect(thrown(() => sceneSweep({ bodies: [], against: [a], maxTime: 1 }))).toMatchObject({
      pointer: `/against/0${pointer}`,
      detail,
    });
  });

  test("takes the fields for the caller's own, in a map or a slide", () => {
    const floor = { ...FLOOR, acceleration: 'none' };
    expect(sceneSweep({ bodies: [CRATE], map: prepareMap([floor]), maxTime: 1 }).pairs).toHaveLength(1);
    expect(sceneSlide({ bodies: [floor], movers: [{ ...CRATE, braking: true }], duration: 1 }).movers).toHaveLength(1);
  });
});

describe('a scene of arcs', () => {
  const scaled = ({ x, y }, factor) => xy(x * factor, y * factor);

  test('has the pairs that trying each pair gives, and stops each body at its maxHits', () => {
    const property = (dice: Dice) => {
      const common = dice.pick([undefined, FALLS, { braking: 1, delay: 0.5 }]);
      const some = (count, share) =>
        many(count, () => ({
          ...(dice.next() < 0.1 ? someChain(dice) : dice.shape()),
          ...(dice.next() < share && {
            // Some are bullets, and a few of those are bullets among bullets.
            velocity: scaled(dice.velocity(), dice.pick([1, 1, 1, 1, 1, 1, 30, 30, 1000])),
            ...(dice.next() < 0.8 && (common ?? someArc(dice))),
          }),
        }));
      const [bodies, kept, against] = [some(25, 0.9), some(20, 0), some(15, 0.5)];
      const options = { maxTime: dice.pick([2, 6]), margin: dice.pick([0, 0.5]) };
      const pairsWith = (others, from = () => 0) =>
        bodies
          .flatMap((shape, a) =>
            others.map((other, b) => ({ a, b, ...(b >= from(a) && sweepShapes({ a: shape, b: other, ...options })) })),
          )
          .filter(({ contact }) => contact)
          .sort((p, q) => p.contact.time - q.contact.time);
      expect(sceneSweep({ bodies, ...options }).pairs).toEqual(pairsWith(bodies, (a) => a + 1));

      const request = { bodies, against, map: prepareMap(kept), ...options };
      const all = pairsWith([...kept, ...against]);
      expect(sceneSweep(request).pairs).toEqual(all);
      const stopOf = (a) =>
        all
          .filter((pair) => pair.a === a && firstBlocking(pair))
          .sort((p, q) => firstBlocking(p).time - firstBlocking(q).time || p.b - q.b)[0];
      const isKept = (pair) => {
        const stop = stopOf(pair.a);
        return (
          stop === undefined || (pair.contact.blocking ? pair === stop : pair.contact.time <= firstBlocking(stop).time)
        );
      };
      expect(sceneSweep({ ...request, maxHits: 1 }).pairs).toEqual(all.filter(isKept));
    };
    forAllDice(4, property, 'whole', 20);
    forAllDice(4, property, 'free', 20);
  });
});
