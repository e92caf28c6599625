// Simulations against results known from physics.
import { expect, test } from 'vitest';
import { responseElastic, sceneSimulate } from '../../src/solver/index.js';
import { energy, gas, total } from '../support/gas.js';
import { box, circle, going, line, xy } from '../support/shapes.js';

const MILLION = { duration: 1e9, maxCollisions: 1_000_000, recordEvents: false };

test.each([3, 31, 314, 3141, 31_415].map((count, power) => [count, 100 ** power]))(
  "Galperin's billiard counts %i collisions at a mass ratio of %i",
  (collisions, mass) => {
    const bodies = [circle(2, 0, 0.5), circle(5, 0, 1, { mass, ...going(-1, 0) })];
    expect(sceneSimulate({ bodies, walls: [box(-1, -2, 1, 4)], ...MILLION })).toMatchObject({
      collisions,
      stoppedBy: 'duration',
    });
  },
);

test.each([1, 2, 3, 4])("in Newton's cradle, %i balls in send as many out", (count) => {
  const bodies = [0, 1, 2, 3, 4].map((k) =>
    k < count ? circle(k / 5 - 1, 0, 0.1, going(1, 0)) : circle(k / 5, 0, 0.1),
  );
  const speeds = sceneSimulate({ bodies, duration: 3 }).bodies.map(({ velocity }) => velocity.x);
  expect(speeds).toEqual([0, 1, 2, 3, 4].map((k) => (k < 5 - count ? 0 : 1)));
});

test('energy is kept over a million collisions', () => {
  const { bodies, walls } = gas(10, 1.5);
  const mixed = bodies.map((ball, k) => ({ ...ball, mass: 0.1 + k / 7 }));
  const end = sceneSimulate({ bodies: mixed, walls, ...MILLION });
  expect(end.collisions).toBe(1_000_000);
  expect(Math.abs(energy(end.bodies) / energy(mixed) - 1)).toBeLessThan(1e-12);
});

test('also by one ball among slanted walls, whose normals round the same way every time', () => {
  const bodies = [circle(0, 0, 0.5, going(1, 0.7))];
  const walls = [line(9, 3, -7, 6), line(-7, 6, -2, -9), line(-2, -9, 9, 3)];
  expect(Math.abs(energy(sceneSimulate({ bodies, walls, ...MILLION }).bodies) / energy(bodies) - 1)).toBeLessThan(
    3e-11,
  );
});

test('momentum is kept over a million collisions', () => {
  // With no walls, light balls are penned by a ring of heavy ones that is free to move.
  const ring = [0, 1, 2, 3].map((k) => circle(k % 2 ? 14 : -6, k > 1 ? 14 : -6, 9.9, { mass: 1e13 }));
  const light = [-1, 1].flatMap((k) => [circle(4 + k, 4, 0.5, going(k, 0.3)), circle(4, 4 + k, 0.5, going(0.6, k))]);
  const bodies = [...ring, ...light];
  const end = sceneSimulate({ bodies, ...MILLION });
  expect(end.collisions).toBe(1_000_000);
  for (const axis of ['x', 'y']) {
    expect(Math.abs(total(end.bodies, (v) => v[axis]) - total(bodies, (v) => v[axis]))).toBeLessThan(1e-6);
  }
});

test('a short run, reversed, returns to its start', () => {
  const { bodies, walls } = gas(5, 2);
  const there = sceneSimulate({ bodies, walls, duration: 5 });
  const turned = there.bodies.map((ball) => ({ ...ball, ...going(-ball.velocity.x, -ball.velocity.y) }));
  const back = sceneSimulate({ bodies: turned, walls, duration: 5 });
  expect(there.collisions).toBeGreaterThan(40);
  expect(back.collisions).toBe(there.collisions);
  expect(back.bodies.map(({ center }) => center)).toEqual(
    bodies.map(({ center }) => xy(expect.closeTo(center.x, 8), expect.closeTo(center.y, 8))),
  );
});

test('equal speeds settle to the Maxwell–Boltzmann distribution', () => {
  // Kolmogorov and Smirnov's distance from 1 − exp(−v²), the law in a plane at a mean squared speed of 1.
  const distance = (balls) => {
    const squares = balls.map(({ velocity: v }) => v.x * v.x + v.y * v.y).sort((p, q) => p - q);
    return Math.max(...squares.map((square, k) => Math.abs((k + 0.5) / balls.length - (1 - Math.exp(-square)))));
  };
  const scene = gas(50, 2);
  const limit = 1.63 / 50;
  expect(distance(scene.bodies)).toBeGreaterThan(10 * limit);
  expect(distance(sceneSimulate({ ...scene, duration: 40, maxCollisions: 100_000 }).bodies)).toBeLessThan(limit);
});

test('two discs bounce as /response/elastic says', () => {
  const a = circle(0, 0.3, 1, { mass: 2.5, ...going(3, 0.5) });
  const b = circle(9, 1, 1.5, going(-1, 0.25));
  const expected = responseElastic({ a, b, restitution: 0.6 });
  const { events, bodies } = sceneSimulate({ bodies: [a, b], restitution: 0.6, duration: 9, maxCollisions: 1 });
  const near = (v) => xy(expect.closeTo(v.x, 12), expect.closeTo(v.y, 12));
  expect(events).toMatchObject([{ normal: near(expected.normal), impulse: expect.closeTo(expected.impulse, 12) }]);
  expect(bodies).toMatchObject(
    [expected.a, expected.b].map(({ center, velocity }) => ({ center: near(center), velocity: near(velocity) })),
  );
});
