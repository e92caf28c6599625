import { expect, test } from 'vitest';
import { responseElastic, responseRigid } from '../../src/solver/index.js';
import { integrate, velocityAt } from '../oracle/impact.js';
import { Dice, forAllDice } from '../support/dice.js';
import { thrown, xy } from '../support/shapes.js';

const ORIGIN = xy(0, 0);
const FLOOR = { b: { center: ORIGIN, fixed: true }, point: ORIGIN, normal: xy(0, -1) };
const spot = (dice: Dice) => xy(dice.between(-2, 2), dice.between(-2, 2));
const motion = ({ velocity, angularVelocity }) => [velocity.x, velocity.y, angularVelocity];
const near = (values: number[], digits = 10) => values.map((value) => expect.closeTo(value, digits));

function impact(dice: Dice) {
  const body = () => ({
    center: spot(dice),
    velocity: spot(dice),
    angularVelocity: dice.between(-2, 2),
    mass: dice.between(0.2, 5),
    inertia: dice.between(0.05, 3),
  });
  const friction = dice.pick([0, 0.2, 1, 3]) * dice.next();
  const restitution = dice.pick([0, 1, dice.next()]);
  return { a: body(), b: body(), point: spot(dice), normal: spot(dice), friction, restitution };
}

const energy = ({ a, b }) =>
  [a, b].reduce(
    (sum, { fixed, mass, inertia, velocity: { x, y }, angularVelocity: spin }) =>
      fixed ? sum : sum + (mass * x * x + mass * y * y + inertia * spin * spin) / 2,
    0,
  );

test('it agrees with a numerical integration', () => {
  let bounced = 0;
  forAllDice(400, (dice) => {
    const request = impact(dice);
    Object.assign(request.b, dice.pick([{}, {}, { fixed: true }, { inertia: null }]));
    const answer = responseRigid(request);
    const size = answer.impulse || 1;
    const expected = integrate(request, size / 4000);
    expect(answer.status).toBe(expected.impulse > 0 ? 'bounced' : 'separating');
    expect([answer.impulse / size, answer.frictionImpulse / size]).toEqual(
      near([expected.impulse / size, expected.frictionImpulse / size], 2),
    );
    const [before, after, wanted] = [request, answer, expected].map(({ a, b }) => [...motion(a), ...motion(b)]);
    const distance = (p, q) => Math.hypot(...p.map((value, k) => value - q[k]));
    expect(distance(after, wanted)).toBeLessThanOrEqual(0.01 * distance(before, wanted) + 1e-12);
    if (answer.impulse > 0) bounced++;
  });
  expect(bounced).toBeGreaterThan(150);
});

test('linear and angular momentum are kept, and the energy is as reported', () => {
  const momenta = ({ center, velocity: { x, y }, angularVelocity, mass, inertia }) => [
    mass * x,
    mass * y,
    mass * (center.x * y - center.y * x) + inertia * angularVelocity,
  ];
  const totals = ({ a, b }) => momenta(a).map((value, k) => value + momenta(b)[k]);
  forAllDice(500, (dice) => {
    const request = impact(dice);
    const answer = responseRigid(request);
    expect(totals(answer)).toEqual(near(totals(request)));
    expect(Object.values(answer.kineticEnergy)).toEqual(near([energy(request), energy(answer)]));
  });
});

test('none of 100,000 impacts gains energy, even where a body turns very easily', () => {
  const dice = new Dice(1, 'free');
  for (let count = 0; count < 100_000; ) {
    const request = impact(dice);
    if (dice.next() < 0.3) request.a.inertia *= 10 ** dice.between(-300, 0);
    if (dice.next() < 0.3) request.b.inertia *= 10 ** dice.between(-300, 0);
    const answer = responseRigid(request);
    if (!(energy(answer) <= energy(request) * (1 + 1e-12))) expect.fail(JSON.stringify(request));
    if (answer.status === 'bounced') count++;
  }
});

// The masses' own closing speed is lost in that rounding, so the spin's impulse, about 1e-5, may act either way.
test('the rounding of a light, fast spin does not fling the masses', () => {
  forAllDice(500, (dice) => {
    const request = impact(dice);
    Object.assign(request.a, { inertia: 1e-60, angularVelocity: dice.between(-1e25, 1e25) });
    expect(energy(responseRigid(request))).toBeLessThanOrEqual(energy(request) * (1 + 1e-4));
  });
});

test("Kane's kind, a leaning rod whose slip reverses, loses energy at restitution 1", () => {
  const a = { center: xy(0.6, 0.8), velocity: xy(0.3, -1), angularVelocity: 0, mass: 1, inertia: 1 / 3 };
  const answer = responseRigid({ ...FLOOR, a, friction: 0.4 });
  expect(velocityAt(answer.a, ORIGIN).x).toBeLessThan(0);
  expect(answer.kineticEnergy.after).toBeLessThan(answer.kineticEnergy.before);
});

test.each([1e-9, 1e-14])(
  'a rod that jams as it slides is kicked by any fall that is more than rounding: %d',
  (fall) => {
    const rod = (y: number) => ({
      center: xy(0.6, 0.8),
      velocity: xy(-1, y),
      angularVelocity: 0,
      mass: 1,
      inertia: 0.1,
    });
    const request = { ...FLOOR, b: { ...rod(0), velocity: ORIGIN, fixed: true }, friction: 3, restitution: 0.5 };
    const expected = integrate({ ...request, a: rod(-1e-9) }, 1e-4);
    expect(expected.impulse).toBeGreaterThan(0.1);
    expect(motion(responseRigid({ ...request, a: rod(-fall) }).a)).toEqual(near(motion(expected.a), 2));
  },
);

test('a solid ball that grips rolls off at 5/7 of its speed', () => {
  const a = { center: xy(0, 2), velocity: xy(7, -10), mass: 3, inertia: 0.4 * 3 * 2 * 2 };
  const answer = responseRigid({ ...FLOOR, a, friction: 1, restitution: 0.5 });
  expect([...motion(answer.a), answer.impulse, answer.frictionImpulse]).toEqual(near([5, 5, -2.5, 45, 6]));
});

test('a rod struck at its centre of percussion leaves its pivot still', () => {
  const a = { center: xy(2, -1), velocity: xy(0, 5) };
  const b = { center: xy(1.5, 0), mass: 4, inertia: (4 * 3 * 3) / 12 };
  const answer = responseRigid({ a, b, point: xy(2, 0), normal: xy(0, 1) });
  expect(answer.b.angularVelocity).toBeGreaterThan(1);
  expect(Object.values(velocityAt(answer.b, ORIGIN))).toEqual(near([0, 0]));
});

test.each([1e-12, 1e-40, 1e-200, 5e-324])(
  'a body of inertia %d that grips bounces as a point on a strut',
  (inertia) => {
    const strike = (center) => responseRigid({ ...FLOOR, a: { center, velocity: xy(0, -1), inertia }, friction: 2 });
    expect(motion(strike(xy(0, 1)).a)).toEqual(near([0, 1, 0]));
    expect(motion(strike(xy(0.6, 0.8)).a)).toEqual(near([0.96, 0.28, -1.2], 5));
  },
);

test('mirrored input gives mirrored output, and swapped bodies swapped output, to the bit', () => {
  const flip = ({ x, y }) => xy(x, 0 - y);
  const mirror = (body) => ({
    ...body,
    center: flip(body.center),
    velocity: flip(body.velocity),
    angularVelocity: 0 - body.angularVelocity,
  });
  forAllDice(300, (dice) => {
    const request = impact(dice);
    const { a, b, point, normal } = request;
    const answer = responseRigid(request);
    expect(responseRigid({ ...request, a: mirror(a), b: mirror(b), point: flip(point), normal: flip(normal) })).toEqual(
      {
        ...answer,
        a: mirror(answer.a),
        b: mirror(answer.b),
        frictionImpulse: 0 - answer.frictionImpulse,
      },
    );
    expect(responseRigid({ ...request, a: b, b: a, normal: xy(-normal.x, -normal.y) })).toMatchObject({
      a: answer.b,
      b: answer.a,
    });
  });
});

test.each([
  [1e-300, 1],
  [1e-300, 1e-200],
  [1e-160, 1e39],
  [1e39, 1e-300],
  [1e39, 1e39],
])('masses scaled by %d and speeds by %d give the same impact', (heavy, fast) => {
  forAllDice(50, (dice) => {
    const request = impact(dice);
    const [a, b] = [request.a, request.b].map(({ center, velocity, angularVelocity, mass, inertia }) => ({
      center,
      velocity: xy(velocity.x * fast, velocity.y * fast),
      angularVelocity: angularVelocity * fast,
      mass: mass * heavy,
      inertia: inertia * heavy,
    }));
    const [plain, scaled] = [request, { ...request, a, b }].map((query) => responseRigid(query));
    expect([scaled.a, scaled.b].flatMap(motion).map((value) => value / fast)).toEqual(
      near([plain.a, plain.b].flatMap(motion)),
    );
  });
});

test('a mass of 1e40 is a wall to one of 1e-300', () => {
  const a = { center: xy(0, 1), velocity: xy(7, -10), mass: 1e-300, inertia: 0.4e-300 };
  const answer = responseRigid({ ...FLOOR, a, b: { center: xy(3, -1), mass: 1e40, inertia: 1e40 }, friction: 1 });
  expect([...motion(answer.a), ...motion(answer.b), answer.impulse / 1e-300]).toEqual(near([5, 10, -5, 0, 0, 0, 20]));
});

test('any mix of extremes gives finite numbers, and never -0', () => {
  const dice = new Dice(Number(process.env.SEED ?? 1), 'free');
  const size = () => dice.pick([5e-324, 1e-300, 1e-160, 1e-20, 0.5, 1, 1, 2, 1e20, 1e40, 10 ** dice.between(-320, 40)]);
  const any = () => dice.pick([0, -0, 1, 1, -1, -1]) * size();
  const pair = () => xy(any(), any());
  const body = () => ({ center: pair(), velocity: pair(), angularVelocity: any(), mass: size(), inertia: size() });
  for (let run = 0; run < 30_000 * Number(process.env.RUNS ?? 1); run++) {
    const request = {
      a: body(),
      b: Object.assign(body(), dice.pick([{}, {}, { fixed: true }, { inertia: null }])),
      point: dice.pick([ORIGIN, pair()]),
      normal: dice.pick([xy(size(), any()), xy(any(), -size())]),
      friction: Math.abs(any()),
      restitution: dice.pick([0, 5e-324, 0.5, 1]),
    };
    const { a, b, impulse, frictionImpulse, kineticEnergy } = responseRigid(request);
    const numbers = [...motion(a), ...motion(b), impulse, frictionImpulse, kineticEnergy.before, kineticEnergy.after];
    if (numbers.some((value) => !Number.isFinite(value) || Object.is(value, -0))) expect.fail(JSON.stringify(request));
  }
});

test('with no friction, spin or inertia it is /response/elastic', () => {
  forAllDice(500, (dice) => {
    const body = () => ({ center: dice.point(), velocity: dice.velocity(), mass: dice.pick([1, 0.3, 1e-320, 1e40]) });
    const request = {
      a: body(),
      b: { ...body(), fixed: dice.next() < 0.2 },
      normal: xy(dice.whole(1, 3), dice.whole(-3, 3)),
      restitution: dice.pick([0, 0.7, 1]),
    };
    const { status, impulse, a, b, kineticEnergy } = responseElastic(request);
    expect(responseRigid({ ...request, point: dice.point() })).toStrictEqual({
      status,
      impulse,
      frictionImpulse: 0,
      a: { ...a, angularVelocity: 0 },
      b: { ...b, angularVelocity: 0 },
      kineticEnergy,
    });
  });
});

test.each([
  [{ a: {} }, '/a/center'],
  [{ a: { center: ORIGIN, inertia: 0 } }, '/a/inertia'],
  [{ a: { center: ORIGIN, inertia: -1 } }, '/a/inertia'],
  [{ a: { center: ORIGIN, mass: null } }, '/a/mass'],
  [{ a: { center: ORIGIN, angularVelocity: Number.NaN } }, '/a/angularVelocity'],
  [{ a: { center: ORIGIN, fixed: true } }, '/b/fixed'],
  [{ point: undefined }, '/point'],
  [{ normal: ORIGIN }, '/normal'],
  [{ friction: -0.1 }, '/friction'],
  [{ friction: 1e41 }, '/friction'],
  [{ restitution: 1.1 }, '/restitution'],
])('%j is refused at %s', (fields, pointer) => {
  expect(thrown(() => responseRigid({ ...FLOOR, a: { center: ORIGIN }, ...fields }))).toMatchObject({ pointer });
});

test('a graze is no impact, however its decimals round', () => {
  forAllDice(500, (dice) => {
    const tenths = (low, high) => dice.whole(low, high) / 10;
    const [x, y, speed, drift] = [dice.whole(1, 9), dice.whole(-9, 9), dice.whole(-30, 30), dice.pick([0, 12345])];
    const [origin, spin] = [dice.pick([0, 5_400_000]), tenths(-30, 30)];
    // The arm runs along the normal, so the spin adds only slip.
    const answer = responseRigid({
      a: {
        center: xy(origin + 0.1, 0),
        velocity: xy((drift - y * speed) / 10, (drift + x * speed) / 10),
        angularVelocity: spin,
        inertia: 0.1,
      },
      b: { center: ORIGIN, velocity: xy(drift / 10, drift / 10), fixed: true },
      point: xy((10 * origin + 1 + x) / 10, y / 10),
      normal: xy(x, y),
      friction: 1,
    });
    expect(answer).toMatchObject({ status: 'separating', impulse: 0 });
  });
});

test.each([
  [0, 'separating'],
  [1e-12, 'bounced'],
])('a contact that friction would jam, closing at %s, is %s', (closing, status) => {
  const a = { center: ORIGIN, velocity: xy(-4 + closing, 3), inertia: 0.1 };
  const b = { center: xy(0, 1), fixed: true };
  expect(responseRigid({ a, b, point: xy(0, 1), normal: xy(3, 4), friction: 1 }).status).toBe(status);
});
