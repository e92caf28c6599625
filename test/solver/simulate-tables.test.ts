import { describe, expect, test } from 'vitest';
import { prepareMap, sceneOverlaps, sceneSimulate } from '../../src/solver/index.js';
import { expOfMinus, meanOfExp, meanOfReciprocal } from '../../src/solver/numeric/exponential.js';
import { forAllDice } from '../support/dice.js';
import { gas, pen } from '../support/gas.js';
import { box, circle, dot, going, line, polygon, thrown, xy } from '../support/shapes.js';
import { about } from '../support/slide.js';
import { rack, someFrame, velocitiesOf } from '../support/table.js';

const ROLL = circle(0, 0, 1, going(1, 0));
const AT_REST = going(0, 0);
const region = (corners: number[][], more = {}) => ({
  type: 'region' as const,
  rings: [polygon(...corners).vertices],
  ...more,
});

describe('damping', () => {
  test("the series agree with the runtime's exp and log", () => {
    forAllDice(2000, (dice) => {
      const x = dice.pick([10 ** dice.between(-300, 0), dice.between(0, 3), dice.between(0, 700)]);
      const y = dice.pick([10 ** dice.between(-300, 0), dice.next(), 1 - 10 ** dice.between(-15, 0)]);
      const ratios = [
        expOfMinus(x) / Math.exp(-x),
        (meanOfExp(x) * x) / -Math.expm1(-x),
        (meanOfReciprocal(y) * y) / -Math.log1p(-y),
      ];
      expect(Math.max(...ratios.map((ratio) => Math.abs(ratio - 1)))).toBeLessThan(1e-15);
    });
  });

  test.each([0.5, 1e-20, 1e40])('a ball rolls its speed over a damping of %d, and no farther', (damping) => {
    const bodies = [circle(0, 0, 1, going(damping, 0)), circle(0, 9, 1, { fixed: true, ...going(0, damping) })];
    expect(sceneSimulate({ bodies, walls: [line(2, -1, 2, 1)], duration: 1e40, damping })).toMatchObject({
      time: 1e40,
      collisions: 0,
      bodies: [
        { center: about(1, 0, 14), ...AT_REST },
        { center: about(0, 10, 14), ...AT_REST },
      ],
    });
  });

  test('a run that stops early has the time and speeds of its last collision', () => {
    const time = expect.closeTo(2 * Math.LN2, 14);
    const end = sceneSimulate({
      bodies: [ROLL],
      walls: [line(2, -1, 2, 1)],
      duration: 9,
      damping: 0.5,
      maxCollisions: 1,
    });
    expect(end).toMatchObject({ time, events: [{ time, impulse: 1 }], bodies: [going(-0.5, 0)] });
  });

  test('a run in two calls ends as it does in one', () => {
    const { bodies, walls } = gas(3, 2);
    const table = { walls: [...walls, circle(1, 1, 0.4, { pocket: true })], damping: 0.2, restitution: 0.9 };
    const half = sceneSimulate({ ...table, bodies, duration: 3 });
    const [whole, rest] = [bodies, half.bodies].map((from) => sceneSimulate({ ...table, bodies: from, duration: 1e9 }));
    expect(half.collisions + rest.collisions).toBe(whole.collisions);
    expect(rest.bodies).toEqual(whole.bodies.map((ball) => ({ ...ball, center: about(ball.center.x, ball.center.y) })));
  });

  test("bursts go by the caller's time, so the slow end of a shot is not one", () => {
    // The cue arrives with 1e-7 of its speed. The ball then rattles in a slot, with milliseconds between its bounces.
    const bodies = [circle(-3, 0, 1, { mass: 0.1, group: 1, ...going(1 + 1e-7, 0) }), circle(0, 0, 1)];
    const walls = pen(-1 - 5e-11, 1 + 5e-11).map((wall) => ({ ...wall, group: 1, restitution: 0.999 }));
    const end = sceneSimulate({ bodies, walls, duration: 1e9, damping: 1 });
    expect(end.collisions).toBeGreaterThan(120);
    expect(end.madeElastic).toBe(0);
  });
});

describe('pockets', () => {
  const pocket = { pocket: true };
  const dropAt = (time: number, normal = xy(1, 0)) => [
    { time: expect.closeTo(time, 12), kind: 'pocket', point: about(time, 0), normal, impulse: 0 },
  ];

  test.each([
    ['a cup', circle(5, 0, 0.5), dropAt(4.5)],
    ['a cup that the centre only grazes', circle(5, 0.3, 0.3), dropAt(5, xy(0, 1))],
    ['a cup that only the rim passes over', circle(5, 0.31, 0.3), []],
    ['a cup behind the ball, under its rim', circle(-0.5, 0, 0.3), []],
    ['a point', dot(5, 0), dropAt(5)],
    ['a goal line', line(5, -1, 5, 1), dropAt(5)],
    ["a goal line's end", line(5, 0, 5, 1), dropAt(5)],
    ['a line along the path', line(5, 0, 7, 0), dropAt(5)],
    ["a box's edge along the path", box(5, 0, 2, 2), dropAt(5)],
    [
      'a region, exactly through its corner',
      region([
        [5, 0],
        [7, 1],
        [7, -1],
      ]),
      dropAt(5),
    ],
    [
      "a table's edge",
      region(
        [
          [-5, -5],
          [5, -5],
          [5, 5],
          [-5, 5],
        ],
        { inverted: true },
      ),
      dropAt(5),
    ],
    ['tiles', { type: 'tiles', x: 4, y: -1, tileWidth: 1, tileHeight: 1, rows: ['.o', '.o'], solid: 'o' }, dropAt(5)],
    ['a cup that it starts in', circle(0.1, 0, 0.5), dropAt(0)],
    ['a cup whose rim it is leaving', circle(-0.3, 0, 0.3), dropAt(0)],
    [
      'a region that it starts deep in',
      region([
        [-50, -50],
        [50, -50],
        [0, 50],
      ]),
      dropAt(0),
    ],
    [
      'the outside of a table',
      region(
        [
          [20, 20],
          [30, 20],
          [30, 30],
        ],
        { inverted: true },
      ),
      dropAt(0),
    ],
    ['a cup that its mask leaves out', circle(0, 0, 3, { mask: 2 }), []],
    [
      'a region of its own group',
      region(
        [
          [-5, -5],
          [5, -5],
          [0, 5],
        ],
        { group: 7 },
      ),
      [],
    ],
  ])('a ball and %s', (_name, shape, events) => {
    const request = { bodies: [{ ...ROLL, group: 7 }], duration: 9 };
    const end = sceneSimulate({ ...request, walls: [{ ...shape, ...pocket }] });
    expect(end.events).toMatchObject(events);
    expect(end.bodies[0]).toMatchObject(events.length > 0 ? { pocketed: true, ...AT_REST } : going(1, 0));
    expect(sceneSimulate({ ...request, map: prepareMap([{ ...shape, ...pocket }]) })).toEqual(end);
  });

  test("no ball slips through an outline's corner, wherever it lies", () => {
    forAllDice(100, (dice) => {
      const frame = someFrame(dice);
      const walls = [
        { type: 'region' as const, rings: [[frame.at(5, 0), frame.at(7, 1), frame.at(7, -1)]], ...pocket },
      ];
      const { events } = sceneSimulate({ bodies: [frame.ball(0, 0, 1, 1)], walls, duration: 9 });
      expect(events).toMatchObject([{ time: expect.closeTo(5, 8) }]);
    });
  });

  test('a ball that has dropped, or is sent so, is in the way of none, and a fixed ball never drops', () => {
    const bodies = [
      ROLL,
      circle(-3, 0, 1, { pocketed: false, ...going(1, 0) }),
      circle(3, 0, 1, { pocketed: true, ...going(0, 3) }),
      circle(5, 9, 1, { fixed: true, ...going(0, -0.5) }),
    ];
    const end = sceneSimulate({ bodies, walls: [circle(5, 0, 0.5, pocket), circle(5, 9, 1, pocket)], duration: 7.6 });
    expect(end.events.map(({ kind }) => kind)).toEqual(['pocket', 'pocket']);
    expect(end.bodies.map(({ pocketed }) => pocketed)).toEqual([true, true, true, undefined]);
    expect(end.bodies[2]).toMatchObject({ center: xy(3, 0), ...AT_REST });
  });

  test('a ball that drops as it meets a cushion only drops, into the first of its pockets', () => {
    const walls = [line(5, -9, 5, 9), line(4, -1, 4, 1, pocket), circle(4.5, 0, 0.5, pocket)];
    expect(sceneSimulate({ bodies: [ROLL], walls, duration: 9 }).events).toMatchObject([{ kind: 'pocket', b: 1 }]);
  });
});

test("a map keeps a wall's restitution, which only a simulation checks", () => {
  const end = sceneSimulate({
    bodies: [ROLL],
    map: prepareMap([line(5, -9, 5, 9, { restitution: 0.25 })]),
    duration: 9,
  });
  expect(velocitiesOf(end)).toEqual([xy(-0.25, 0)]);
  const map = prepareMap([dot(0, 0, { restitution: { min: 0 } })]);
  expect(sceneOverlaps({ bodies: [ROLL], map }).pairs).toHaveLength(1);
  expect(thrown(() => sceneSimulate({ bodies: [], map, duration: 1 }))).toMatchObject({
    pointer: '/map/bodies/0/restitution',
  });
});

describe('crushes', () => {
  const FIXED = { fixed: true };

  /** What stops the last puck of a row, whose far edge is then at `end`. */
  const STOPS = {
    'a wall': (f, end) => ({ walls: [f.line(end, -999, end, 999)] }),
    'a fixed post': (f, end) => ({ posts: [f.ball(end + 1, 0, 1, 0, 0, FIXED)] }),
    'a corner': (f, end) => ({
      walls: [{ type: 'chain', vertices: [-99, 0, 99].map((y) => f.at(end - 1 + Math.SQRT2 - Math.abs(y), y)) }],
    }),
  };

  test.each(Object.entries(STOPS))(
    'a mallet crushes a row of pucks against %s, and again when sent back',
    (_name, stop) => {
      forAllDice(25, (dice) => {
        const frame = someFrame(dice, 0);
        const [count, room] = [dice.whole(1, 4), dice.pick([0, 0.01, 5])];
        const { walls = [], posts = [] } = stop(frame, 2 * count - 1 + room);
        const pucks = Array.from({ length: count }, (_, k) => frame.ball(2 * k, 0, 1));
        const bystander = frame.ball(-20, 0, 1, dice.pick([0, -30]));
        const bodies = [frame.ball(-5, 0, 2, 1, 0, FIXED), ...pucks, bystander, ...posts];
        const request = { bodies, walls, duration: 20, restitution: dice.pick([1, 0.9, 0.5, 0]) };
        const end = sceneSimulate(request);
        expect(end).toMatchObject({ stoppedBy: 'crush', crushed: pucks.map((_, k) => k + 1) });
        expect(end.time / (2 + room)).toBeGreaterThan(0.97);
        expect(end.time / (2 + room)).toBeLessThan(1 + 1e-6);
        expect(velocitiesOf(end)).toEqual(bodies.map(({ velocity }) => xy(velocity.x + 0, 0)));
        expect(sceneSimulate({ ...request, bodies: end.bodies }).stoppedBy).toBe('crush');
      });
    },
  );

  test('two crushes at one instant are both listed, with no event for either', () => {
    const vice = (y: number) => [
      circle(-5, y, 1, { ...FIXED, ...going(1, 0) }),
      circle(0, y, 1),
      circle(5, y, 1, { ...FIXED, ...going(-1, 0) }),
    ];
    const end = sceneSimulate({ bodies: [...vice(0), ...vice(9)], duration: 9, damping: 0.25 });
    expect(end).toMatchObject({
      stoppedBy: 'crush',
      time: expect.closeTo(4 * Math.log(4), 12),
      crushed: [1, 4],
      events: [],
    });
  });

  test('a pinned puck slips out if it can at a modest speed, and is never shot out', () => {
    const outcomes = new Set();
    forAllDice(80, (dice) => {
      const [frame, offset] = [someFrame(dice), 10 ** dice.between(-4, 0.3)];
      const bodies = [frame.ball(-5, 0, 2, 1, 0, FIXED), frame.ball(0, offset, 1)];
      const walls = [frame.line(1, -1e4, 1, 1e4)];
      const end = sceneSimulate({ bodies, walls, duration: 9, restitution: dice.pick([1, 0.9, 0]) });
      const { x, y } = frame.local(end.bodies[1].velocity);
      expect(Math.hypot(x, y)).toBeLessThan(100.001);
      // The puck must slip at about 3 / offset, and an elastic one leaves at twice that.
      if (offset < 0.01 || offset > 0.1) expect(end.stoppedBy).toBe(offset < 0.01 ? 'crush' : 'duration');
      outcomes.add(end.stoppedBy);
    });
    expect(outcomes.size).toBe(2);
  });

  test('a puck that is squeezed into a corner tick by tick is not wound up to any speed', () => {
    const walls = [{ type: 'region', rings: [[xy(0, 0), xy(1, 0), xy(1, 2), xy(0, 2)]] }];
    let crushes = 0;
    forAllDice(300, (dice) => {
      let bodies = [
        circle(dice.between(0.035, 0.1), dice.between(0.035, 0.1), 0.03),
        circle(dice.between(0.15, 0.2), dice.between(0.18, 0.22), 0.05, { fixed: true, ...going(-0.6, -0.8) }),
      ];
      for (let tick = 0, stoppedBy = 'duration'; tick < 18 && stoppedBy === 'duration'; tick++) {
        ({ bodies, stoppedBy } = sceneSimulate({ bodies, walls, duration: 1 / 60, recordEvents: false }));
        expect(Math.hypot(bodies[0].velocity.x, bodies[0].velocity.y)).toBeLessThan(300);
        if (stoppedBy === 'crush') crushes++;
      }
    });
    expect(crushes).toBeGreaterThan(10);
  });

  test('a light puck is not shot out from behind a heavy one either', () => {
    const bodies = [circle(-5, 0, 2, { ...FIXED, ...going(1, 0) }), circle(0, 0, 1), circle(2, 0, 1, { mass: 0.01 })];
    for (let maxCollisions = 1; maxCollisions < 400; maxCollisions += 7) {
      const end = sceneSimulate({
        bodies,
        walls: [line(9, -9, 9, 9)],
        duration: 20,
        maxCollisions,
        recordEvents: false,
      });
      expect(Math.abs(end.bodies[2].velocity.x)).toBeLessThanOrEqual(100);
    }
  });

  test.each([
    ['a heavy free ball', [circle(-5, 0, 1, { mass: 1e6, ...going(1, 0) }), circle(0, 0, 1)], [line(3, -9, 3, 9)], {}],
    [
      'a heavy ball that a mallet has sent on its way',
      [circle(-9, 0, 1, { ...FIXED, ...going(0.6, 0.8) }), circle(-4, 4, 1, { mass: 1e6 }), circle(0, 4, 1)],
      [line(3, -9, 3, 9)],
      {},
    ],
    [
      'a mallet that pushes a dead rack along',
      [circle(-3, 0, 1, { ...FIXED, ...going(1, 0) }), ...rack(3).map(({ x, y }) => circle(x, y, 1))],
      [],
      { restitution: 0 },
    ],
    [
      'a mallet that comes to rest just short',
      [circle(-3, 0, 1, { ...FIXED, ...going(1.99, 0) }), circle(0, 0, 1)],
      [line(2, -9, 2, 9)],
      { damping: 1, restitution: 0.5 },
    ],
    [
      'a mallet that pushes a puck at a pocket, or at a wall that it ignores',
      [{ ...ROLL, ...FIXED }, circle(2, 0, 1, { group: 1 })],
      [line(3, -9, 3, 9, { group: 1 }), line(3, -9, 3, 9, { pocket: true })],
      { restitution: 0 },
    ],
  ])('%s crushes nothing', (_name, bodies, walls, more) => {
    const end = sceneSimulate({ bodies, walls, duration: 20, recordEvents: false, ...more });
    expect(end).toMatchObject({ stoppedBy: 'duration' });
    expect(end).not.toHaveProperty('crushed');
    expect(end.collisions).toBeGreaterThan(0);
  });
});
