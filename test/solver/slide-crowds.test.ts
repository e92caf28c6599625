import { expect, test } from 'vitest';
import { sceneSlide } from '../../src/solver/index.js';
import { forAllDice } from '../support/dice.js';
import { room, square } from '../support/outlines.js';
import { box, circle, going, line, xy } from '../support/shapes.js';
import { about } from '../support/slide.js';

const solid = (bodies, movers) => sceneSlide({ bodies, movers, duration: 1, solidMovers: true }).movers;
const many = (count: number, make) => Array.from({ length: count }, (_, index) => make(index));

test('a convoy keeps its speed in any order, nose to tail and stored as float32 too', () => {
  forAllDice(150, (dice) => {
    const [speed, start, store] = [dice.between(0.2, 7), dice.between(0, 9), dice.pick([Number, Math.fround])];
    const extras = { ...going(speed, -1), character: dice.pick([undefined, { up: xy(0, 1) }]) };
    const make = dice.pick([(x) => box(x, 0, 1, 1, extras), (x) => circle(x, 0.5, 0.5, extras)]);
    const pitch = dice.pick([1, 1, 1.25]);
    const movers = many(6, (rank) => ({ key: dice.next(), ...make(store(start + pitch * rank)) }));
    for (const moved of solid(
      [box(-9, -1, 99, 1)],
      movers.toSorted((p, q) => p.key - q.key),
    ))
      expect(moved).toMatchObject({ displacement: about(speed, 0, 4), velocity: about(speed, 0, 9) });
  });
});

test('a row of characters rides a moving floor together', () => {
  const riders = many(3, (rank) => box(rank, 0, 1, 1, { character: { up: xy(0, 1) } }));
  for (const moved of solid([box(-50, -1, 100, 1, going(2, 0))], riders))
    expect(moved).toMatchObject({ displacement: about(2, 0), velocity: about(0, 0) });
});

test.each([
  ['walks up', { ...going(1, -2), character: { up: xy(0, 1) } }, [1, 0.75]],
  ['slides down', going(0, -2), [-0.96, -0.72]],
])('a convoy that %s a ramp keeps its speed in either order', (_name, motion, [x, y]) => {
  const movers = [0, 1].map((rank) => circle(0.8 * rank - 0.3, 0.6 * rank + 0.4, 0.5, motion));
  for (const order of [movers, movers.toReversed()])
    for (const moved of solid([line(-40, -30, 40, 30)], order)) expect(moved.displacement).toEqual(about(x, y));
});

test('a follower that catches its leader up stops behind it', () => {
  expect(solid([], [box(0, 0, 1, 1, going(5, 0)), box(2, 0, 1, 1, going(1, 0))])).toMatchObject([
    { displacement: about(2, 0), velocity: xy(0, 0), contacts: [{ body: 1, isMover: true }] },
    { displacement: about(1, 0) },
  ]);
});

test('the first in the list still wins against one that comes toward it', () => {
  expect(solid([], [box(0, 0, 1, 1, going(3, 0)), box(3, 0, 1, 1, going(-3, 0))])).toMatchObject([
    { displacement: about(2, 0) },
    { displacement: about(0, 0) },
  ]);
});

test('a long convoy needs no deep stack, and a ring of followers ends', () => {
  const convoy = solid(
    [],
    many(12_000, (rank) => box(1.25 * rank, 0, 1, 1, going(1, 0))),
  );
  expect(convoy.filter(({ displacement }) => Math.abs(displacement.x - 1) > 1e-9)).toEqual([]);
  const ring = many(12, (rank) => {
    const [cos, sin] = [Math.cos((rank * Math.PI) / 6), Math.sin((rank * Math.PI) / 6)];
    return circle(2 * cos, 2 * sin, 0.5, going(-0.3 * sin, 0.3 * cos));
  });
  for (const { displacement } of solid([], ring))
    expect(Math.hypot(displacement.x, displacement.y)).toBeGreaterThan(0.03);
});

test('movers that spawn on one spot spread out, and none goes through a thin wall', () => {
  const answers = solid(
    [line(-99, -1, 99, -1)],
    many(32, () => circle(0, 0, 0.5)),
  );
  const places = answers.map(({ displacement }) => displacement);
  expect(answers.filter(({ stuck }) => stuck)).toEqual([]);
  expect(Math.min(...places.map(({ y }) => y))).toBeGreaterThan(-0.5 - 1e-9);
  const gaps = places.flatMap((p, rank) => places.slice(0, rank).map((q) => Math.hypot(p.x - q.x, p.y - q.y)));
  expect(Math.min(...gaps)).toBeGreaterThan(1 - 1e-9);
});

test('in a full room they pass through each other, and only a wall makes one stuck', () => {
  for (const { stuck, displacement } of solid(
    [room(square(-0.9, 0.9))],
    many(9, () => circle(0, 0, 0.5, going(0.1, 0))),
  )) {
    expect(stuck).toBe(false);
    expect(Math.max(Math.abs(displacement.x), Math.abs(displacement.y))).toBeLessThan(0.4 + 1e-9);
  }
  const slot = [box(-9, -9, 9.2, 18), box(0.8, -9, 9, 18)];
  expect(solid(slot, [box(0, 0, 1, 1), box(0, 0, 1, 1)])).toMatchObject([{ stuck: true }, { stuck: true }]);
});
