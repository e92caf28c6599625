import { describe, expect, test } from 'vitest';
import { sceneSimulate } from '../../src/solver/index.js';
import { afterWaves } from '../oracle/waves.js';
import { Dice, forAllDice } from '../support/dice.js';
import { energy, pen, total } from '../support/gas.js';
import { box, circle, going, line, thrown, xy } from '../support/shapes.js';
import { about } from '../support/slide.js';
import { rack, shuffled, someFrame, velocitiesOf } from '../support/table.js';

const RISE = Math.sqrt(3);
const ROLL = circle(0, 0, 1, going(1, 0));
const ONE_ON_TWO = [circle(-3, 0, 1, going(5, 0)), circle(RISE, 1, 1), circle(RISE, -1, 1)];
const resting = (spots) => spots.map(({ x, y }) => circle(x, y, 1));

test('touching clusters bounce as the reference says', () => {
  let compared = 0;
  forAllDice(200, (dice) => {
    const bodies = shuffled(dice, rack(4))
      .slice(0, dice.whole(4, 9))
      .map(({ x, y }, k) =>
        circle(x, y, 1, {
          ...going(dice.between(-1, 1) - x / 2, dice.between(-1, 1) - y / 2),
          ...dice.pick([{}, { mass: dice.between(0.1, 10) }, { fixed: k === 0 }]),
        }),
      );
    const restitution = dice.pick([1, 0.9, 0.6]);
    const expected = afterWaves(bodies, restitution);
    if (expected === undefined) return;
    compared++;
    const end = sceneSimulate({ bodies, restitution, duration: 0 });
    expect(velocitiesOf(end)).toEqual(expected.map(({ x, y }) => about(x, y)));
  });
  expect(compared).toBeGreaterThan(100);
});

test('a straight break is the same in any order, place, direction and size', () => {
  forAllDice(60, (dice) => {
    const spots = [xy(-9, 0), ...rack(dice.whole(2, 6))];
    const run = { duration: 7.001, restitution: dice.pick([1, 0.95, 0.5]) };
    const plain = velocitiesOf(
      sceneSimulate({ bodies: [circle(-9, 0, 1, going(1, 0)), ...resting(spots.slice(1))], ...run }),
    );
    const [frame, order] = [someFrame(dice), shuffled(dice, [...spots.keys()])];
    const bodies = order.map((k) => frame.ball(spots[k].x, spots[k].y, 1, k === 0 ? 1 : 0));
    const moved = velocitiesOf(sceneSimulate({ bodies, ...run })).map(frame.local);
    expect(moved).toEqual(order.map((k) => about(plain[k].x, plain[k].y, 7)));
  });
});

test('a break along the x axis stays symmetric to the last bit, through all its bounces off the cushions', () => {
  forAllDice(10, (dice) => {
    const bodies = shuffled(dice, [circle(-9, 0, 1, going(dice.between(20, 40), 0)), ...resting(rack(5))]);
    const end = sceneSimulate({ bodies, walls: pen(-15, 15), duration: 30, restitution: 0.95, damping: 0.1 });
    const places = (side: number) => end.bodies.map(({ center }) => `${center.x} ${side * center.y}`).sort();
    expect(end.collisions).toBeGreaterThan(60);
    expect(places(-1)).toEqual(places(1));
  });
});

test('waves from both ends of a row keep in step, though rounding parts their starts', () => {
  forAllDice(40, (dice) => {
    const frame = someFrame(dice);
    const row = [0, 1, 2, 3, 4].map((k) => frame.ball(2 * k, 0, 1));
    const bodies = [frame.ball(-5, 0, 1, 1), ...row, frame.ball(13, 0, 1, -1)];
    const speeds = velocitiesOf(sceneSimulate({ bodies, duration: 3.001, restitution: 0.7 })).map(frame.local);
    expect(speeds).toEqual(speeds.toReversed().map(({ x }) => about(-x, 0)));
    expect(speeds[0].x).toBeLessThan(0);
  });
});

describe('a ball comes straight back', () => {
  test.each([
    ['from between two corners', (f, half) => [1, -1].map((side) => f.line(5, side * half, 9, side * half)), 2],
    ['from between two fixed posts', (f, half) => [1, -1].map((side) => f.ball(6, side * (half + 0.5), 0.5)), 2],
    ['from a seam', (f) => [f.line(5, 0, 5, 4), f.line(5, 0, 5, -4)], 2],
    ['from a notch', (f, half) => [{ type: 'chain', vertices: [f.at(5, 4), f.at(6 + half, 0), f.at(5, -4)] }], 2],
    ['from a narrow wedge', (f) => [1, -1].map((side) => f.line(-9, side * 1.05, 1041, 0)), 2],
    [
      "from an outline's tip, which is one contact",
      (f) => [{ type: 'chain', vertices: [f.at(9, 3), f.at(5, 0), f.at(9, -3)] }],
      1,
    ],
  ])('%s', (_name, wallsIn, collisions) => {
    forAllDice(30, (dice) => {
      const [frame, restitution] = [someFrame(dice), dice.pick([1, 0.5, 0])];
      const walls = shuffled(dice, wallsIn(frame, dice.pick([0.1, 0.6])));
      const end = sceneSimulate({ bodies: [frame.ball(0, 0, 1, 1)], walls, duration: 60, restitution });
      expect(frame.local(end.bodies[0].velocity)).toEqual(about(-restitution, 0, 7));
      // After a dead stop, what rounding leaves of the speed may meet a wall once more.
      if (restitution > 0) expect(end.collisions).toBe(collisions);
    });
  });
});

test("a ball that hits a brick just beside a seam isn't deflected by the next one's corner", () => {
  const bodies = [circle(0, 1e-6, 1, going(1, -1e-7))];
  const end = sceneSimulate({ bodies, walls: [box(5, 0, 1, 3), box(5, -3, 1, 3)], duration: 9 });
  expect(end).toMatchObject({ events: [{ b: 0 }], bodies: [going(-1, -1e-7)] });
});

test('a joint collision has an event for each contact with an impulse, and is never cut short', () => {
  const end = sceneSimulate({ bodies: ONE_ON_TWO, duration: 9, maxCollisions: 1 });
  expect(end).toMatchObject({ stoppedBy: 'maxCollisions', collisions: 2 });
  expect(end.events).toMatchObject([1, 2].map((b) => ({ a: 0, b, impulse: expect.closeTo(2 * RISE, 12) })));
  expect(velocitiesOf(end)).toEqual([about(-1, 0), about(3, RISE), about(3, -RISE)]);

  // The floor is closing, but the slope's impulse alone lifts the ball off it.
  const walls = [line(-9, -1, 9, -1), line(-2.6, -3.2, 3.8, 1.6)];
  const lifted = sceneSimulate({ bodies: [circle(0, 0, 1, going(1, -0.01))], walls, duration: 0 });
  expect(lifted.events).toMatchObject([{ b: 1 }]);
});

test('collisions that are 1e-8 of the scale apart are taken in turn', () => {
  const bodies = [ONE_ON_TWO[0], ONE_ON_TWO[1], circle(RISE + 1e-7, -1, 1)];
  expect(sceneSimulate({ bodies, duration: 9 }).events[0].impulse).toBeCloseTo(2.5 * RISE, 9);
});

test('walls that are all but endless are met as short ones are', () => {
  const run = (size: number) => {
    const walls = [
      line(5, -size, 5, size),
      line(-size, 5.001, size, 5.001),
      line(-3, -size, -3, size, { pocket: true }),
    ];
    return sceneSimulate({ bodies: [circle(0, 0, 1, going(1, 1))], walls, duration: 20 });
  };
  expect(run(1e30).events).toMatchObject(run(99).events.map(({ b, time }) => ({ b, time: expect.closeTo(time, 9) })));
});

test('a rack with the subnormal speeds that damping leaves is no jam', () => {
  forAllDice(30, (dice) => {
    const speed = () => dice.whole(-3, 3) * 5e-324;
    const bodies = rack(5).map(({ x, y }) => circle(x, y, 1, { mass: dice.between(1, 9), ...going(speed(), speed()) }));
    expect(sceneSimulate({ bodies, duration: 1, restitution: dice.pick([0, 1]) }).stoppedBy).toBe('duration');
  });
});

test('very slow balls that collide far away change nothing for a fast one', () => {
  forAllDice(6, (dice) => {
    const fast = { bodies: [circle(0, 0, 0.5, going(dice.between(2000, 3000), 0))], walls: pen(-20, 20), duration: 11 };
    const slow = [10, 10.009].flatMap((time, k) => [
      circle(30 * k - 15, 30 * k - 15, 1, going(2 ** -36 / time, 0)),
      circle(30 * k - 13 + 2 ** -36, 30 * k - 15, 1),
    ]);
    const { events } = sceneSimulate({ ...fast, bodies: [...fast.bodies, ...slow] });
    expect(events.filter(({ a }) => a > 0)).toHaveLength(2);
    expect(events.filter(({ a }) => a === 0)).toEqual(sceneSimulate(fast).events);
  });
});

test('a contact that closes only by rounding takes no part in a wave', () => {
  const bodies = [2, 1 + 1e-14, 1].map((speed, k) => circle(2 * k, 0, 1, going(speed, 0)));
  expect(velocitiesOf(sceneSimulate({ bodies, duration: 1 }))).toEqual([about(1, 0), about(1, 0), about(2, 0)]);
});

test('simultaneous collisions are a burst, even at the very start', () => {
  const end = sceneSimulate({
    bodies: [ROLL],
    walls: pen(-1 - 1e-12, 1 + 1e-12),
    duration: 1,
    restitution: 0.25,
    maxCollisions: 12,
  });
  expect(end.madeElastic).toBe(2);
});

test.each([
  ['at a right angle keep their own', [line(5, -9, 5, 9, { restitution: 0.5 }), line(-9, 5, 9, 5)], [1, 1], [-0.5, -1]],
  [
    'that press on each other use the least',
    [box(5, 0.5, 1, 3), box(5, -3.5, 1, 3, { restitution: 0.25 })],
    [1, 0],
    [-0.25, 0],
  ],
])('the restitutions of walls %s', (_name, walls, [vx, vy], [x, y]) => {
  const end = sceneSimulate({ bodies: [circle(0, 0, 1, going(vx, vy))], walls, duration: 6 });
  expect(end).toMatchObject({ madeElastic: 0, bodies: [{ velocity: about(x, y) }] });
});

test('a joint collision counts once in a burst', () => {
  const walls = [1, -1].flatMap((x) => [line(x, 0, x, 3), line(x, 0, x, -3)]);
  const jam = (maxCollisions: number) =>
    sceneSimulate({ bodies: [ROLL], walls, duration: 1, restitution: 0.25, maxCollisions });
  expect([jam(20).madeElastic, jam(22).madeElastic]).toEqual([0, 2]);
});

test('a large raft keeps its momentum, its energy and its symmetry', () => {
  const bodies = shuffled(new Dice(1), [circle(-3, 0, 1, going(1, 0)), ...resting(rack(20))]);
  const end = sceneSimulate({ bodies, duration: 1.001, maxCollisions: 100_000, recordEvents: false });
  expect(end.stoppedBy).toBe('duration');
  expect(total(end.bodies, ({ x }) => x)).toBeCloseTo(1, 10);
  expect(energy(end.bodies)).toBeCloseTo(0.5, 10);
  expect(total(end.bodies, ({ y }) => y * Math.abs(y))).toBeCloseTo(0, 10);
});

test('very unequal masses keep their momentum and energy', () => {
  forAllDice(60, (dice) => {
    const range = dice.pick([3, 8, 20, 39]);
    const bodies = rack(dice.pick([3, 6])).map(({ x, y }) =>
      circle(x, y, 1, { mass: 10 ** dice.between(-range, range), ...going(dice.next() - x, dice.next() - y) }),
    );
    const end = sceneSimulate({ bodies, duration: 0, maxCollisions: 60 });
    expect(energy(end.bodies) / energy(bodies)).toBeCloseTo(1, 8);
    const drift = total(end.bodies, ({ x }) => x) - total(bodies, ({ x }) => x);
    expect(drift / total(bodies, ({ x, y }) => Math.hypot(x, y))).toBeCloseTo(0, 8);
  });
});

test('a heap with over 250,000 contacts closing at once is refused', () => {
  const bodies = Array.from({ length: 720 }, (_, k) => circle(k / 1000, 0, 1, going(-k, 0)));
  expect(thrown(() => sceneSimulate({ bodies, duration: 1 }))).toMatchObject({ code: 'limit_exceeded' });
});
