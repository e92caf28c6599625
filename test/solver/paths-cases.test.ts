import { describe, expect, test } from 'vitest';
import { scenePaths, sceneSlide } from '../../src/solver/index.js';
import { judgePaths } from '../oracle/judge-paths.js';
import { forAllDice } from '../support/dice.js';
import { along, chain, region } from '../support/plans.js';
import { box, circle, dot, line, polygon, thrown, xy } from '../support/shapes.js';

const conflictsOf = (bodies, more = {}) => scenePaths({ bodies, ...more }).conflicts;
const spansOf = (bodies, more = {}) =>
  conflictsOf(bodies, more).map(({ time, exitTime }) => [time, exitTime].map((at) => +at.toFixed(4) + 0));
const disc = (...rows) => circle(0, 0, 1, along(...rows));
const square = (...rows) => box(-1, -1, 2, 2, along(...rows));
/** Its tip is 2 from its origin, along +x. */
const needle = (...rows) => ({ ...polygon([0, -0.1], [2, 0], [0, 0.1]), ...along(...rows) });
const ROOM = [
  [-10, -10],
  [10, -10],
  [10, 10],
  [-10, 10],
];

describe('what sampling would miss', () => {
  test('a spin that lasts a microsecond', () => {
    const spin = needle([0, 0, 0, 0], [50, 0, 0], [50.000001, 0, 0, 3], [100, 0, 0]);
    expect(conflictsOf([spin, dot(0, 1.9)])).toMatchObject([{ time: expect.closeTo(50, 5), collides: true }]);
  });

  test('a tip that grazes by 1e-4, and not one that touches or clears', () => {
    const past = (depth) => spansOf([needle([0, 0, 0, -1], [2, 0, 0, 1]), box(2 - depth, -5, 1, 10)]);
    expect([1e-4, 0, -1e-4].map(past)).toEqual([[[expect.closeTo(0.99, 3), expect.closeTo(1.01, 3)]], [], []]);
  });

  test.each([
    ['across ±π', 3, -3, -1.5, 0],
    ['back across ±π', -3, 3, -1.5, 0],
    ['with whole turns added', -0.5 + 2000 * Math.PI, 0.5, 1.5, 0],
    ['half, forward', 0, Math.PI, 0, 1.5],
    ['half, backward', 0, -Math.PI, 0, -1.5],
    ['just over half, as written', 0, Math.PI + 1e-5, 0, 1.5],
    ['well over half, the shorter way', 0, Math.PI + 4e-4, 0, -1.5],
  ])('a turn %s', (_, from, to, x, y) => {
    const found = conflictsOf([needle([0, 0, 0, from], [1, 0, 0, to]), dot(x, y), dot(-x, -y)]);
    expect(found.map(({ b }) => b)).toEqual([1]);
  });

  test('a thin blade that crosses a wall between waypoints', () => {
    const blade = box(0, 0, 1e-9, 1, along([0, -1000, 0], [1, 1000, 0]));
    expect(conflictsOf([blade, line(7, -1, 7, 2)])).toMatchObject([
      { time: expect.closeTo(0.5035, 9), collides: true },
    ]);
  });
});

describe('a conflict', () => {
  test('names its bodies, and measures a near miss', () => {
    const bodies = [{ ...disc([0, -4, 3], [8, 4, 3]), id: 'cart' }, circle(0, 0, 1, { id: 7 })];
    const near = (value) => expect.closeTo(value, 4);
    expect(conflictsOf(bodies, { margin: 2, tolerance: 1e-10 })).toEqual([
      {
        ...{ a: 0, b: 1, idA: 'cart', idB: 7, time: near(4 - 7 ** 0.5), exitTime: near(4 + 7 ** 0.5) },
        ...{ point: xy(near(-(7 ** 0.5) / 2), near(1.5)), collides: false, clearance: near(1), closestTime: near(4) },
      },
    ]);
  });

  test('is one over many waypoints and sides', () => {
    const rows = Array.from({ length: 101 }, (_, k) => [k, k, 0, k / 3]);
    const fence = chain(rows.map(([x]) => [x, 1.5 + (x % 2) / 10]));
    expect(spansOf([square(...rows), fence], { margin: 1 })).toEqual([[0, 100]]);
  });

  test('takes in no leg that just keeps the margin', () => {
    const dips = square([0, 0, 1], [1, 0, 1.5], [2, 5, 1.5], [3, 5, 1]);
    expect(spansOf([dips, box(-9, -1, 20, 1)], { margin: 0.5 })).toEqual([
      [0, 1],
      [2, 3],
    ]);
  });

  test('is not made by a touch or a margin just kept, even on a map', () => {
    const slide = box(0, 0, 0.3, 0.3, along([1.7e9, 500000.1, 5400000.1], [1.7e9 + 9, 500009.1, 5400000.1]));
    expect(conflictsOf([slide, box(500000, 5400000.4, 20, 1)])).toEqual([]);
    expect(conflictsOf([slide, box(500000, 5400000.6, 20, 1)], { margin: 0.2 })).toEqual([]);
    const turning = (y) => box(-1, y, 2, 1, along([0, 0, 0, 0], [1, 3, 1, 3]));
    expect(conflictsOf([turning(0), turning(1.5)], { margin: 0.5 })).toEqual([]);
  });

  test('is not made by a wall that is only in line with a round body', () => {
    forAllDice(200, (dice) => {
      const [origin, dx, dy] = [dice.pick([0, 5_400_000]), dice.whole(1, 30), dice.whole(-30, 30)];
      const at = (k) => [(10 * origin + k * dx) / 10, (10 * origin + k * dy) / 10];
      const path = along([0, ...at(-9)], [1, ...at(-3)]);
      const mover = dice.pick([circle(0, 0, 0.01), line(0, 0, dx / 10, dy / 10, { type: 'capsule', radius: 0.01 })]);
      const wall = line(...at(0), ...at(7));
      const [{ clearance }] = conflictsOf([{ ...mover, ...path }, wall], { margin: 20 });
      expect(clearance).toBeCloseTo(((mover.from ? 2 : 3) * Math.hypot(dx, dy)) / 10 - 0.01, 4);
    });
  });

  test('has its point in both of two bars that cross', () => {
    const plan = { bodies: [box(-5, -0.05, 10, 0.1, along([0, 0, 0, 0.6])), box(-5, -0.05, 10, 0.1)] };
    expect(judgePaths(plan, scenePaths(plan).conflicts)).toEqual([]);
  });
});

describe('tolerance', () => {
  const sunk = (depth, more) => conflictsOf([square([0, 0, 1 - depth]), box(-5, -1, 10, 1)], more).length;

  test('is by default a millionth of the reach, and at most a tenth of the width', () => {
    expect([sunk(1.5e-6, {}), sunk(1e-7, {}), sunk(1e-12, { tolerance: 0 })]).toEqual([1, 0, 1]);
    expect([sunk(0.21, { tolerance: 100 }), sunk(0.019, { tolerance: 100 })]).toEqual([1, 0]);
  });

  test.each([1e-300, 5e-324, 1e-25])('grows by no more than a step that lasts %s moves', (step) => {
    expect(spansOf([disc([0, -5, 0], [step, -5, 1e-9], [10, 5, 0]), dot(0, 0)])).toEqual([[4, 6]]);
  });
});

describe('time', () => {
  const passer = disc([0, -10, 0], [20, 10, 0]);

  test.each([
    [{}, [[8, 12]]],
    [{ before: 'absent' }, [[9, 12]]],
    [{ after: 'absent' }, [[8, 11]]],
    [{ before: 'absent', after: 'absent' }, [[9, 11]]],
  ])('a body with %j is there as it says', (presence, spans) => {
    expect(spansOf([passer, { ...disc([9, 0, 0], [11, 0, 0]), ...presence }])).toEqual(spans);
  });

  test('one that leaves as another arrives meets it for that moment alone', () => {
    const relay = (time) =>
      spansOf([
        { ...disc([0, 0, 0], [5, 0, 0]), after: 'absent' },
        { ...disc([time, 0, 0]), before: 'absent' },
      ]);
    expect([relay(5), relay(5.001)]).toEqual([[[5, 5]], []]);
  });

  test('still bodies never meet each other', () => {
    const heap = [circle(0, 50, 1), circle(0, 50, 1)];
    expect([conflictsOf([]), conflictsOf(heap), conflictsOf([...heap, passer])]).toEqual([[], [], []]);
  });

  test('a time may repeat with the same pose, whole turns aside', () => {
    const body = needle([0, 0, 0, 0], [1, 0, 0, 1], [1, 0, 0, 1 + 2 * Math.PI], [2, 0, 0, 2 + 2 * Math.PI]);
    expect(conflictsOf([body, dot(0, 1.9), dot(0, -1.9)])).toMatchObject([{ b: 1, time: expect.closeTo(1.57, 1) }]);
  });
});

describe('outlines', () => {
  const across = square([0, -20, 0], [20, 0, 0], [40, 20, 0]);

  test('a body that goes through a region is in one conflict, buried or not', () => {
    expect(spansOf([across, region(ROOM)])).toEqual([[9, 31]]);
    expect(spansOf([across, region(ROOM, { inverted: true })])).toEqual([
      [0, 11],
      [29, 40],
    ]);
    expect(spansOf([across, chain([...ROOM, ROOM[0]])])).toEqual([
      [9, 11],
      [29, 31],
    ]);
  });

  test('one that never nears a side is buried all the same', () => {
    expect(conflictsOf([region(ROOM), square([3, 1, 2], [4, 2, 2])])).toMatchObject([
      { time: 3, exitTime: 4, collides: true, clearance: 0, point: xy(1, 2) },
    ]);
    expect(spansOf([region(ROOM, { inverted: true }), square([3, 500, 2])])).toEqual([[3, 3]]);
  });

  test('tiles have no seams, and with no solid one meet nothing', () => {
    const tiles = (...rows) => ({ type: 'tiles', x: -3, y: -1, tileWidth: 2, tileHeight: 2, rows, solid: '#' });
    expect([tiles('###'), tiles('...', '###'), tiles('...')].map((map) => spansOf([across, map]))).toEqual([
      [[16, 24]],
      [],
      [],
    ]);
  });

  test('a body whose corners crowd at one end is buried only while its mean is', () => {
    const nose = Array.from({ length: 201 }, (_, k) => [(k - 100) / 1000, ((k - 100) / 1000) ** 2]);
    const wedge = { ...polygon(...nose, [0.5, 2], [-0.5, 2]), ...along([0, -50, 9.96], [100, 50, 9.96]) };
    const found = spansOf([wedge, region(ROOM)], { tolerance: 0.1 });
    expect(found).toEqual([[expect.closeTo(40, 0), expect.closeTo(60, 0)]]);
  });
});

test.each([
  ['/path/2/time', disc([0, 0, 0], [2, 0, 0], [1, 0, 0])],
  ['/path/1', disc([0, 0, 0], [0, 0.001, 0])],
  ['/path/1', square([0, 0, 0, 0], [0, 0, 0, 1e-8])],
  ['/path/1/x', disc([0, 0, 0], [1, Number.NaN, 0])],
  ['/path/0/time', disc([2e40, 0, 0])],
  ['/path/0/angle', disc([0, 0, 0, 2e6])],
  ['/path/0', circle(0, 0, 1, { path: [null] })],
  ['/path', disc()],
  ['/velocity', circle(0, 0, 1, { velocity: xy(0, 0) })],
  ['/before', { ...disc([0, 0, 0]), before: 'gone' }],
  ['/after', circle(0, 0, 1, { after: 'absent' })],
  ['/type', region(ROOM, along([0, 0, 0]))],
  ['', line(0, 0, 1, 1, along([0, 0, 0]))],
])('a refusal names "%s" of its body', (field, body) => {
  for (const list of ['bodies', 'against'])
    expect(thrown(() => scenePaths({ bodies: [], [list]: [dot(0, 0), body] }))).toMatchObject({
      code: 'invalid_request',
      pointer: `/${list}/1${field}`,
    });
});

test.each([
  ['another body has a waypoint at time 1e18', 0, [], [{ time: 1e18, x: 99, y: 99 }]],
  [
    'it later darts aside at clock times',
    1.7e9,
    [{ time: 1.7e9 + 10.000001, x: 5, y: 3 }],
    [{ time: 0, x: 99, y: 99 }],
  ],
  ['it later flies to 1e13', 0, [{ time: 20, x: 1e13, y: 0 }], [{ time: 0, x: 99, y: 99 }]],
])('a collision is found though %s', (_name, start, later, elsewhere) => {
  const disc = { type: 'circle', center: { x: 0, y: 0 }, radius: 1 };
  const path = [{ time: start, x: -5, y: 0 }, { time: start + 10, x: 5, y: 0 }, ...later];
  const { conflicts } = scenePaths({
    bodies: [
      { ...disc, path },
      { type: 'point', x: 0, y: 0 },
      { ...disc, path: elsewhere },
    ],
  });
  expect(conflicts[0]).toMatchObject({ a: 0, b: 1, collides: true, time: expect.closeTo(start + 4, 4) });
});

describe('clock times', () => {
  const zone = (left) =>
    region([
      [left, -50],
      [left + 15, -50],
      [left + 15, 50],
      [left, 50],
    ]);

  test.each([0, 1.7e9, 1.7e12, -1.7e15])('from %s hide no crossing, and are rounded outward', (start) => {
    forAllDice(40, (dice) => {
      const [left, radius] = [dice.between(1, 100), dice.pick([1e-9, 1e-6, 1e-3])];
      const [still, depth] = dice.pick([
        [zone(left), 15],
        [
          chain([
            [left, -50],
            [left, 50],
          ]),
          0,
        ],
        [line(left, -50, left, 50), 0],
      ]);
      const [conflict, ...others] = conflictsOf([
        circle(0, 0, radius, along([start, 0, 0], [start + 10, 150, 0])),
        still,
      ]);
      const [early, late] = [
        (left - radius) / 15 - (conflict.time - start),
        conflict.exitTime - start - (left + depth + radius) / 15,
      ];
      const slack = 1e-6 * radius + 1e-12;
      expect([conflict.collides, others]).toEqual([true, []]);
      expect(Math.min(early, late)).toBeGreaterThan(-slack);
      expect(Math.max(early, late)).toBeLessThan(Math.abs(start) * Number.EPSILON + slack);
    });
  });

  test('hide no meeting of two specks between neighbouring times', () => {
    const start = 1.7e12;
    const first = circle(0, 0, 1e-6, along([start, -100, 0], [start + 3, 200, 0]));
    const second = (y) => circle(0, 0, 1e-6, along([start, 7.1, y - 107.1], [start + 2, 7.1, y + 92.9]));
    expect([0, 1e-5].map((y) => conflictsOf([first, second(y)]).length)).toEqual([1, 0]);
  });
});

test.each([
  [
    'its own coordinates',
    (radius) => ({ bodies: [circle(0, 0, radius, along([0, 5e6, 0], [1, 5e6 + 9, 0])), dot(5e6 + 4, 0)] }),
    '/bodies/0',
  ],
  [
    'a far waypoint',
    (radius) => ({ bodies: [circle(0, 0, radius, along([0, 0, 0], [1, 9, 0], [2, 1e30, 0])), dot(4, 0)] }),
    '/bodies/0',
  ],
  [
    'a vast wall',
    (radius) => ({ bodies: [line(1, -1e20, 1, 1e20)], against: [circle(0, 0, radius, along([0, -5, 0], [1, 5, 0]))] }),
    '/against/0',
  ],
  [
    'a vast mover',
    (radius) => ({ bodies: [box(0, 0, 1e20, 1e20, along([0, 0, 0])), circle(0, 0, radius, along([0, 5, 1]))] }),
    '/bodies/1',
  ],
  [
    'the margin',
    (radius) => ({ bodies: [circle(0, 0, radius, along([0, 0, 0])), dot(4, 0)], margin: 1e20 }),
    '/bodies/0',
  ],
])('a body that is too thin for %s is told a width that will do', (_, plan, pointer) => {
  const error = thrown(() => scenePaths(plan(1e-15)));
  expect(error).toMatchObject({ code: 'invalid_request', pointer });
  const width = Number(/at least (\S+) wide/.exec(error.detail)[1]);
  expect(scenePaths(plan(width / 2)).conflicts).toHaveLength(1);
  expect(thrown(() => scenePaths(plan(width / 4))).pointer).toBe(pointer);
});

test('a vast body that keeps well clear makes no other too thin', () => {
  expect(conflictsOf([disc([0, 0, 5], [1, 10, 5]), circle(1e15, 1e15, 1.1e15)])).toEqual([]);
});

test('a turning speck that runs up to a corner, in line with its side, is followed', () => {
  const corners = [0, 1, 2, 3, 4].map((k) => [Math.cos, Math.sin].map((f) => 1e-11 * f(0.4 * Math.PI * k)));
  const speck = { ...polygon(...corners), ...along([1, -3, 6, 0.47992669022642076], [2, 2, 1, 0]) };
  expect(spansOf([polygon([3, 0], [1.8369701987210297e-16, 3], [-3, 0], [0, -3]), speck])).toEqual([[1.6, 2]]);
});

test("a chain's radius reaches a body that never nears its links", () => {
  const pipe = {
    ...chain([
      [-9, 5],
      [9, 5],
    ]),
    radius: 4.5,
  };
  expect(spansOf([disc([0, -1, 0], [1, 1, 0]), pipe])).toEqual([[0, 1]]);
});

test('a concave polygon is told to be a region only where a region is taken', () => {
  const dart = polygon([0, 0], [4, 0], [1, 1], [0, 4]);
  const errors = [
    thrown(() => conflictsOf([dart])),
    thrown(() => conflictsOf([{ ...dart, ...along([0, 0, 0]) }])),
    thrown(() => sceneSlide({ bodies: [], movers: [dart], duration: 1 })),
  ];
  expect(errors.map(({ code }) => code)).toEqual(Array(3).fill('polygon_not_convex'));
  expect(errors.map(({ detail }) => /"region"|convex parts|convex shape/.exec(detail)[0])).toEqual([
    '"region"',
    'convex parts',
    'convex shape',
  ]);
});
