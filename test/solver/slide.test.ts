import { describe, expect, test } from 'vitest';
import { overlapShapes, sceneSlide } from '../../src/solver/index.js';
import { figure, separation } from '../oracle/geometry.js';
import { forAllDice } from '../support/dice.js';
import { box, circle, dot, going, line, polygon, shifted, thrown, xy } from '../support/shapes.js';

const step = (bodies, mover, vx: number, vy: number) =>
  sceneSlide({ bodies, movers: [{ ...mover, ...going(vx, vy) }], duration: 1 }).movers[0];
const about = (x: number, y: number, digits = 9) => xy(expect.closeTo(x, digits), expect.closeTo(y, digits));
const UNIT = box(0, 0, 1, 1);
const PLATFORM = [box(-5, 2, 10, 0.5, { oneWay: xy(0, 1) })];

test('a player lands, crosses a seam and stops at a wall', () => {
  const bodies = [box(0, -1, 2, 1), box(2, -1, 2, 1), box(4, -1, 1, 4, { id: 'wall' })];
  expect(step(bodies, box(0, 1, 1, 2, { id: 7 }), 4, -8)).toEqual({
    id: 7,
    displacement: about(3, -1),
    velocity: xy(0, 0),
    stuck: false,
    contacts: [
      { body: 0, time: expect.closeTo(0.125, 9), point: about(1, 0), surfaceNormal: xy(0, 1) },
      { body: 2, id: 'wall', time: expect.closeTo(0.75, 9), point: about(4, 1), surfaceNormal: xy(-1, 0) },
    ],
  });
});

test.each([
  ['a bullet stops at a wall of no thickness', [line(5, -9, 5, 9)], UNIT, [1e40, 0], [4, 0]],
  ['so does a speck thinner than rounding', [line(5, -9, 5, 9)], circle(0, 0, 1e-30), [30, 6], [5, 6]],
  ['it rests in a wedge', [line(0, 5, 12, 0), line(0, -5, 12, 0)], circle(0, 0, 1), [99, 1], [9.4, 0]],
  ['it is pushed out, and then moves', [box(-9, -5, 18, 5.25)], UNIT, [1, 0], [1, 0.25]],
  [
    'it passes a slot that is too narrow by noise',
    [box(-1, -9, 1, 18), box(1 - 1e-9, -9, 1, 18)],
    UNIT,
    [0, 3],
    [0, 3],
  ],
  ['it jumps up through a platform', PLATFORM, UNIT, [0, 5], [0, 5]],
  ['it walks through the end of a platform', PLATFORM, box(-7, 2, 1, 1), [5, 0], [5, 0]],
  ['it lands on a platform', PLATFORM, circle(0, 4, 1), [1, -5], [1, -0.5]],
  ['it falls back from within a platform', PLATFORM, box(0, 2, 1, 1), [0, -4], [0, -4]],
  ['it ignores its own body', [UNIT], { ...UNIT, ignore: [0] }, [3, 0], [3, 0]],
  ["a body's mask lets it through", [box(2, 0, 1, 1, { mask: 2 })], UNIT, [5, 0], [5, 0]],
  ['it lands squarely near 1e9', [box(1e9, 1e9, 9, 1)], box(1e9, 1e9 + 1.0625, 1, 1), [2, -1], [2, -0.0625]],
])('%s', (_name, bodies, mover, [vx, vy], [x, y]) => {
  expect(step(bodies, mover, vx, vy)).toMatchObject({ stuck: false, displacement: about(x, y) });
});

test('it works at any scale', () => {
  for (const unit of [1e-200, 1e30]) {
    const { displacement } = step([line(-9 * unit, 0, 9 * unit, 0)], circle(0, 2 * unit, unit), 3 * unit, -4 * unit);
    expect(xy(displacement.x / unit, displacement.y / unit)).toEqual(about(3, -1));
  }
});

test('it is stuck in too narrow a slot', () => {
  expect(step([box(-9, -9, 9.2, 18), box(0.8, -9, 9, 18)], UNIT, 0, 1)).toMatchObject({
    stuck: true,
    displacement: xy(0, 0),
  });
});

test('it stays where it is after 256 contacts', () => {
  const at = (k: number) => [100 * Math.cos(k / 200), 100 * Math.sin(k / 200)];
  const bowl = Array.from({ length: 600 }, (_, k) => line(...at(k), ...at(k + 1)));
  const { contacts, velocity } = step(bowl, circle(98, 0, 1), 0, 1e4);
  expect([contacts.length, velocity]).toEqual([256, xy(0, 0)]);
});

test('it refuses a mover without area, and too many contacts', () => {
  for (const flat of [dot(0, 0), box(0, 0, 1, 0)]) expect(thrown(() => step([], flat, 0, 0)).pointer).toBe('/movers/0');
  const crowd = {
    bodies: Array(501).fill(box(0, -1, 1, 1)),
    movers: Array(500).fill({ ...UNIT, ...going(0, -1) }),
    duration: 1,
  };
  expect(thrown(() => sceneSlide(crowd)).code).toBe('limit_exceeded');
});

describe.each([0, 0.37, 2])('fed back for 3,000 ticks, in a level turned by %f', (angle) => {
  const turn = (x: number, y: number) => [
    x * Math.cos(angle) - y * Math.sin(angle),
    x * Math.sin(angle) + y * Math.cos(angle),
  ];
  const square = (x: number, y: number) =>
    polygon(turn(x, y), turn(x + 0.3, y), turn(x + 0.3, y + 0.3), turn(x, y + 0.3));
  const row = (y: number) => Array.from({ length: 40 }, (_, k) => square((k - 20) * 0.3, y));
  const movers = {
    box: square(0, 0),
    ball: circle(...turn(0, 0.15), 0.15),
    capsule: { ...line(...turn(0, 0.15), ...turn(0.2, 0.15)), type: 'capsule', radius: 0.15 },
  };
  const levels = {
    floor: row(-0.3),
    corridor: [...row(-0.3), ...row(0.3)],
    platforms: row(-0.3).map((tile) => ({ ...tile, oneWay: xy(...turn(0, 1)) })),
  };

  test.each(Object.keys(movers).flatMap((mover) => Object.keys(levels).map((level) => [mover, level])))(
    'a %s runs to and fro on the %s without drift',
    (name, level) => {
      let mover = movers[name];
      let worst = 0;
      for (let tick = 0; tick < 3000; tick++) {
        const run = (Math.floor(tick / 25) % 2 ? -1 : 1) * (Math.floor(tick / 50) % 2 ? 0.15 : 0.111);
        const { displacement, contacts } = step(levels[level], mover, ...turn(run, -0.2));
        const [x, y] = turn(run, 0);
        worst = Math.max(worst, Math.hypot(displacement.x - x, displacement.y - y), contacts.length === 0 ? 1 : 0);
        mover = shifted(mover, displacement);
      }
      expect(worst).toBeLessThan(1e-9);
      expect(Math.abs(overlapShapes({ a: mover, b: levels[level][20] }).separation)).toBeLessThan(1e-9);
    },
  );
});

test.each(['whole', 'tenths', 'free'])('in random rooms on a grid of %s, nothing sinks, sticks or escapes', (grid) => {
  forAllDice(
    40,
    (dice) => {
      const side = dice.size(16, 16);
      const walls = [
        line(-side, -side, side, -side),
        line(side, -side, side, side),
        line(side, side, -side, side),
        line(-side, side, -side, -side),
      ];
      let mover = dice.pick([
        { ...dice.shape('capsule'), radius: dice.size(1, 2) },
        { ...dice.shape('circle'), radius: dice.size(1, 2) },
        dice.shape('polygon'),
      ]);
      const bodies = [
        ...walls,
        ...Array.from({ length: 14 }, () => dice.shape()).filter((b) => overlapShapes({ a: mover, b }).separation >= 0),
      ];
      for (let tick = 0; tick < 100; tick++) {
        const { x, y } = dice.velocity();
        const speed = dice.pick([0.3, 1, 100]);
        const { displacement, stuck } = step(bodies, mover, x * speed, y * speed);
        mover = shifted(mover, displacement);
        expect(stuck).toBe(false);
        expect(Math.hypot(displacement.x, displacement.y)).toBeLessThanOrEqual(Math.hypot(x, y) * speed + 1e-9);
        for (const body of bodies.filter((b) => overlapShapes({ a: mover, b }).intersects)) {
          expect(separation(figure(mover), figure(body))(-1e-10 * 2 * side)).toBe(1);
        }
      }
      expect(overlapShapes({ a: mover, b: box(-side, -side, 2 * side, 2 * side) }).separation).toBeLessThan(
        -side / 100,
      );
    },
    grid,
    9,
  );
});

describe('a row of platforms acts as one', () => {
  const oneWay = xy(0, 1);
  const movers = {
    ball: circle(0, 0, 0.5),
    box: box(-0.5, -0.5, 1, 1),
    diamond: polygon([0, -0.5], [0.5, 0], [0, 0.5], [-0.5, 0]),
  };

  test.each(
    Object.keys(movers).flatMap((mover) => [0, 0.3].flatMap((tilt) => [0, 0.4].map((depth) => [mover, tilt, depth]))),
  )('for a %s, tilted by %f, %f thick', (name, tilt, depth) => {
    const turn = (x: number, y: number) => [
      x * Math.cos(tilt) - y * Math.sin(tilt),
      x * Math.sin(tilt) + y * Math.cos(tilt),
    ];
    const strip = (from: number, to: number) => ({
      ...polygon(turn(from, 0), turn(to, 0), turn(to, -depth), turn(from, -depth)),
      oneWay,
    });
    const tiles = Array.from({ length: 40 }, (_, k) => strip((k - 20) * 0.7, (k - 19) * 0.7));
    for (const height of [-1.1, -0.2, 0, 0.3, 0.9]) {
      for (const [vx, vy] of [
        [5, 0],
        [-5, 0],
        [6, 1.5],
        [-4, -1],
        [4, -1],
        [0.3, -2],
      ]) {
        const mover = shifted(movers[name], xy(...turn(0.3, height)));
        const { x, y } = step([strip(-14, 14)], mover, ...turn(vx, vy)).displacement;
        expect(step(tiles, mover, ...turn(vx, vy)).displacement).toEqual(about(x, y));
      }
    }
  });

  test('also when a tick starts on the seam', () => {
    const tiles = [line(-9, 0, 0, 0, { oneWay }), line(0, 0, 9, 0, { oneWay })];
    expect(step(tiles, circle(-4, 3, 5), 2, 0)).toMatchObject({ displacement: xy(2, 0), contacts: [] });
  });

  test('but each of a stack holds', () => {
    const stack = [box(-5, 0, 10, 1, { oneWay }), box(-5, -1, 10, 1, { oneWay })];
    expect(step(stack, circle(0, 0.75, 0.5), 0, -3).displacement).toEqual(about(0, -0.25));
  });
});

test("a mover that drops past a platform's end has no contact with it", () => {
  const { contacts } = step([box(1, -1, 9, 1, { oneWay: xy(0, 1) }), box(1, 0, 5, 5)], UNIT, 1, -1);
  expect(contacts.map(({ body }) => body)).toEqual([1]);
});

test('a heap of 30,000 touching bodies is not quadratic', () => {
  const bodies = [...Array(30_000).fill(box(-5, -1, 10, 1)), box(1, 0, 1, 1)];
  expect(step(bodies, UNIT, 1, -1).contacts).toHaveLength(30_001);
});

test('normals have length 1, even at a subnormal scale', () => {
  const [{ surfaceNormal }] = step([dot(9e-322, 1e-322)], circle(0, 0, 3e-322), 1e-320, 0).contacts;
  expect(Math.hypot(surfaceNormal.x, surfaceNormal.y)).toBeCloseTo(1, 12);
});

describe('among outlines', () => {
  const tiles = (rows, size = 1, more = {}) => ({
    type: 'tiles',
    x: 0,
    y: 0,
    tileWidth: size,
    tileHeight: size,
    rows,
    solid: '#',
    ...more,
  });
  const ROOM = tiles(['######', '#....#', '#....#', '######']);

  test('an outline is one contact', () => {
    expect(step([dot(99, 0), ROOM], box(1, 1, 1, 1), 9, -1)).toMatchObject({
      displacement: about(3, 0),
      contacts: [{ body: 1, surfaceNormal: xy(0, 1) }],
    });
  });

  test.each([
    ['sunk in two tiles', [tiles(['##'], 16)], box(10, -11, 12, 24), [0, -13]],
    ['buried whole', [tiles(['###', '###'], 16)], box(20, 25, 2, 2), [0, 7]],
    ['sunk in an inner corner', [ROOM], circle(1.2, 1.1, 0.5), [0.3, 0.4]],
    ['in its own group', [{ ...ROOM, group: 3 }], circle(1.2, 1.1, 0.5, { group: 3 }), [0, 0]],
    ['within a one-way map', [tiles(['###', '###'], 16, { oneWay: xy(0, 1) })], box(20, 25, 2, 2), [0, 0]],
  ])('a mover %s is pushed by the shortest move', (_name, bodies, mover, [x, y]) => {
    expect(step(bodies, mover, 0, 0)).toMatchObject({ stuck: false, displacement: about(x, y) });
  });

  test('a map gives what a rect a tile gives', () => {
    forAllDice(60, (dice) => {
      const rows = Array.from({ length: 7 }, (_, y) =>
        Array.from({ length: 7 }, (_, x) => ((x === 3 && y === 3) || dice.next() < 0.7 ? '.' : '#')).join(''),
      );
      const rects = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? box(x, y, 1, 1) : [])));
      const mover = dice.pick([box(3.1, 3, 0.8, 1), circle(3.5, 3.5, 0.5)]);
      const [vx, vy] = [dice.between(-5, 5), dice.between(-5, 5)];
      const { x, y } = step(rects, mover, vx, vy).displacement;
      expect(step([tiles(rows)], mover, vx, vy).displacement).toEqual(about(x, y, 6));
    });
  });
});
