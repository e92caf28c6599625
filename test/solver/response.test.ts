import { expect, test } from 'vitest';
import { responseElastic } from '../../src/solver/index.js';
import { forAllDice } from '../support/dice.js';
import { going, thrown, xy } from '../support/shapes.js';

test('a light disc travels to a heavy one and rebounds', () => {
  const request = { a: { center: xy(0, 0), ...going(4, 0), radius: 1 }, b: { center: xy(10, 0), radius: 1, mass: 3 } };
  expect(responseElastic(request)).toEqual({
    status: 'bounced',
    time: 2,
    normal: xy(1, 0),
    impulse: 6,
    a: { center: xy(8, 0), ...going(-2, 0), radius: 1 },
    b: { center: xy(10, 0), ...going(2, 0), radius: 1, mass: 3 },
    kineticEnergy: { before: 8, after: 8 },
  });
  expect(responseElastic({ ...request, maxTime: 1 })).toMatchObject({
    status: 'miss',
    time: null,
    impulse: 0,
    a: request.a,
  });
});

test('a moving fixed body keeps its velocity and adds energy', () => {
  expect(
    responseElastic({ a: { fixed: true, mass: 0, ...going(0, 2) }, b: {}, normal: xy(0, 9), restitution: 0.5 }),
  ).toMatchObject({
    a: going(0, 2),
    b: going(0, 3),
    kineticEnergy: { before: 0, after: 4.5 },
  });
});

test('motion exactly across the line of centres, as written, is no bounce', () => {
  const answer = responseElastic({ a: { center: xy(0.1, 0.1), ...going(0.3, -0.1) }, b: { center: xy(0.2, 0.4) } });
  expect(answer).toMatchObject({ status: 'separating', impulse: 0, a: going(0.3, -0.1) });
});

test('subnormal masses count as written', () => {
  const { b } = responseElastic({ a: { mass: 4.4e-323, ...going(1, 0) }, b: { mass: 5e-324 }, normal: xy(1, 0) });
  expect(b.velocity.x).toBeCloseTo(88 / 49, 12);
});

test('momentum is kept, and energy too at restitution 1', () => {
  forAllDice(
    2000,
    (dice) => {
      const body = () => ({
        center: dice.point(),
        velocity: dice.velocity(),
        radius: dice.size(1),
        mass: 10 ** dice.between(-3, 3),
      });
      const request = { a: body(), b: body(), restitution: dice.pick([0, 0.5, 1]) };
      const answer = responseElastic(request);
      const total = ({ a, b }, measure) => a.mass * measure(a.velocity) + b.mass * measure(b.velocity);
      for (const axis of ['x', 'y'])
        expect(total(answer, (v) => v[axis])).toBeCloseTo(
          total(request, (v) => v[axis]),
          9,
        );
      const [before, after] = [request, answer].map((state) => total(state, (v) => (v.x * v.x + v.y * v.y) / 2));
      expect(answer.kineticEnergy).toEqual({ before: expect.closeTo(before, 9), after: expect.closeTo(after, 9) });
      if (request.restitution === 1) expect(after / before).toBeCloseTo(1, 11);
      if (answer.status !== 'bounced') return;
      const closing = ({ a, b }) =>
        (a.velocity.x - b.velocity.x) * answer.normal.x + (a.velocity.y - b.velocity.y) * answer.normal.y;
      expect(closing(answer)).toBeCloseTo(-request.restitution * closing(request), 11);
    },
    'free',
  );
});

test.each([
  [{ a: { center: xy(1, 1) }, b: { center: xy(1, 1) } }, 'coincident_centers', '/b/center'],
  [{ a: { fixed: true }, b: { fixed: true }, normal: xy(1, 0) }, 'both_fixed', '/b/fixed'],
  [{ a: { center: xy(0, 0), radius: 1 }, b: { center: xy(5, 0) } }, 'invalid_request', '/b/radius'],
  [{ a: { center: xy(0, 0) }, b: {} }, 'invalid_request', '/b/center'],
  [{ a: { mass: null }, b: {}, normal: xy(1, 0) }, 'invalid_request', '/a/mass'],
  [{ a: {}, b: {}, normal: xy(0, 0) }, 'invalid_request', '/normal'],
])('refuses %j', (request, code, pointer) => {
  expect(thrown(() => responseElastic(request))).toMatchObject({ code, pointer });
});

test('the impulse is good where velocities nearly cancel', () => {
  expect(responseElastic({ a: going(1000.0000001, 0), b: going(1000, 0), normal: xy(1, 0) }).impulse).toBe(1e-7);
});

test('an answer that is sent back does not bounce again, even at restitution 0', () => {
  forAllDice(
    1000,
    (dice) => {
      const body = () => ({ center: dice.point(), velocity: dice.velocity(), mass: dice.size(1) });
      const options = { restitution: dice.pick([0, 0, 0.5]), normal: dice.pick([undefined, dice.velocity()]) };
      const { a, b } = responseElastic({ a: body(), b: { ...body(), fixed: dice.next() < 0.3 }, ...options });
      expect(responseElastic({ a, b, ...options }).status).toBe('separating');
    },
    'free',
  );
});

test('two points that meet bounce along their relative motion, from either side', () => {
  for (const side of [1, -1]) {
    const a = { center: { x: -3 * side, y: -4 }, radius: 0, velocity: { x: 3 * side, y: 4 } };
    const { status, normal } = responseElastic({ a, b: { center: { x: 0, y: 0 }, radius: 0 } });
    expect([status, normal]).toEqual(['bounced', { x: expect.closeTo(0.6 * side), y: expect.closeTo(0.8) }]);
  }
});
