import { describe, expect, test } from 'vitest';
import { sceneSimulate } from '../../src/solver/index.js';
import { figure, separation } from '../oracle/geometry.js';
import { expectTrueRun } from '../oracle/replay.js';
import { type Dice, forAllDice } from '../support/dice.js';
import { energy, gas, pen } from '../support/gas.js';
import { box, circle, dot, going, line, thrown, xy } from '../support/shapes.js';

const names = ({ events }) => events.map(({ time, a, kind, b }) => `${time}: ${a} ${kind} ${b}`);
/** Meets nothing, but is so large that the cells give way to the tree. */
const GHOST = circle(0, 0, 1e6, { mask: 0 });

test('it names what collided, and sends the balls back as they came', () => {
  const sent = { id: 'cue', mass: 2, fixed: false, category: 2, mask: -1 };
  const bodies = [circle(0, 0, 1, { ...sent, ...going(2, 0) })];
  expect(sceneSimulate({ bodies, walls: [box(5, -1, 1, 2, { id: 9 })], duration: 3 })).toStrictEqual({
    time: 3,
    stoppedBy: 'duration',
    collisions: 1,
    madeElastic: 0,
    bodies: [circle(2, 0, 1, { ...sent, ...going(-2, 0) })],
    events: [{ time: 2, a: 0, kind: 'wall', b: 0, idA: 'cue', idB: 9, point: xy(5, 0), normal: xy(1, 0), impulse: 8 }],
  });
});

test('the events of one instant go by a, bodies before walls, then b, and one at the very end counts', () => {
  const bodies = [
    circle(20, 0, 1, going(1, 1)),
    circle(0, 0, 1, going(1, 1)),
    circle(3, 5, 1),
    circle(23, 5, 1, { fixed: true }),
  ];
  const walls = [line(4, -9, 4, 9), line(24, -9, 24, 9)];
  expect(names(sceneSimulate({ bodies, walls, duration: 3 }))).toEqual([
    '3: 0 body 3',
    '3: 0 wall 1',
    '3: 1 body 2',
    '3: 1 wall 0',
  ]);
});

test.each([
  ['overlapping balls that close bounce', [circle(0, 0, 1, going(1, 0)), circle(1, 0, 1)], [], ['0: 0 body 1']],
  ['overlapping balls that part drift', [circle(0, 0, 1, going(-1, 0)), circle(1, 0, 1)], [], []],
  ['so do concentric ones', [circle(0, 0, 1, going(1, 0)), circle(0, 0, 2)], [], []],
  ['a ball sunk in a wall bounces out', [circle(0, -1, 0.5, going(0, -1))], [box(-9, -9, 18, 9)], ['0: 0 wall 0']],
  ['a rack in decimals starts in contact', [circle(0, 0, 0.1, going(1, 0)), circle(0.8, 0, 0.7)], [], ['0: 0 body 1']],
  ['a graze is no collision', [circle(0, 0, 0.1, going(1, 0)), circle(3, 0.3, 0.2)], [], []],
  ['a ball rolls over seams', [circle(0, 0.3, 0.2, going(1, 0))], [0, 1, 2].map((x) => box(x, 0, 1, 0.1)), []],
  ["a ball hits a segment's end", [circle(0, 0, 1, going(1, 0))], [line(4, 0, 9, 0)], ['3: 0 wall 0']],
  ['a bullet hits a point', [circle(0, 0, 1, going(1e40, 0))], [dot(2, 0)], ['1e-40: 0 wall 0']],
  ['masks let a ball through', [circle(0, 0, 1, { mask: 2, ...going(1, 0) }), circle(3, 0, 1)], [dot(6, 0)], []],
  [
    'a fixed ball passes walls and fixed balls, and hits free ones',
    [circle(0, 0, 1, { fixed: true, ...going(1, 0) }), circle(3, 0, 1, { fixed: true }), circle(9, 0, 1)],
    [line(5, -9, 5, 9)],
    ['7: 0 body 2'],
  ],
  ['a scene may be empty', [], [], []],
])('%s', (_name, bodies, walls, expected) => {
  expect(names(sceneSimulate({ bodies, walls, duration: 1e40 }))).toEqual(expected);
});

describe('it always ends', () => {
  test('a jam, by maxCollisions', () => {
    expect(sceneSimulate({ bodies: [circle(0, 0, 1, going(1, 0))], walls: pen(-1, 1), duration: 1 })).toMatchObject({
      time: 0,
      stoppedBy: 'maxCollisions',
      collisions: 10_000,
    });
  });

  test.each([0, 0.1, 0.5])('a gas at restitution %f, by its duration', (restitution) => {
    const scene = gas(12, 1.2);
    const end = sceneSimulate({ ...scene, duration: 15, restitution, maxCollisions: 1e6, recordEvents: false });
    expect(end).toMatchObject({ stoppedBy: 'duration', events: [] });
    expect(energy(end.bodies)).toBeLessThan(energy(scene.bodies) / 20);
  });

  test('a dead ball stays on its side of a slanted wall for ever', () => {
    const bodies = [circle(0, 0, 1, going(0.3, 0.7))];
    const { center } = sceneSimulate({ bodies, walls: [line(-4, 10, 10, 4)], duration: 1e20, restitution: 0 })
      .bodies[0];
    expect(3 * center.x + 7 * center.y).toBeLessThan(58);
  });

  test.each([
    ['a cloud', (ball) => ball],
    ['a convoy', (ball) => ({ ...ball, ...going(3, 4) })],
    ['a resting heap on one spot', () => circle(0, 0, 1)],
  ])('%s of 20,000 with no walls', (_name, change) => {
    const bodies = gas(142, 20).bodies.map(change);
    expect(sceneSimulate({ bodies, duration: 1e40, maxCollisions: 100_000 }).stoppedBy).toBe('duration');
  });
});

describe('bursts', () => {
  const cradle = (count: number) =>
    Array.from({ length: count }, (_, k) => circle(k ? 2 * k : -4, 0, 1, going(k ? 0 : 4, 0)));

  test("a dead Newton's cradle moves off as one, and says that it bent the rule", () => {
    const end = sceneSimulate({ bodies: cradle(5), duration: 2, restitution: 0 });
    for (const { velocity } of end.bodies) expect(Math.abs(velocity.x - 0.8)).toBeLessThan(0.02);
    expect(end.madeElastic).toBeGreaterThan(0);
  });

  /** A ball jammed between two walls: all its collisions are one burst, and each scales its speed by the restitution. */
  const jam = (restitution: number, maxCollisions: number) =>
    sceneSimulate({
      bodies: [circle(0, 0, 1, going(1, 0))],
      walls: pen(-1, 1),
      duration: 1,
      restitution,
      maxCollisions,
    });

  test.each([
    ['10 collisions, though faint sooner', 0.25, 10],
    ['the speed is under 1% of the fastest', 0.9, 44],
    ['100 collisions, though not yet faint', 0.99, 100],
  ])('a burst turns elastic after %s', (_name, restitution, inelastic) => {
    expect(jam(restitution, inelastic).madeElastic).toBe(0);
    const end = jam(restitution, 150);
    expect(end.madeElastic).toBe(150 - inelastic);
    expect(end.bodies[0].velocity.x / restitution ** inelastic).toBeCloseTo(1, 10);
  });

  test('collisions with pauses between them are no burst', () => {
    const bodies = [circle(0, 0, 1, going(1, 0))];
    const end = sceneSimulate({ bodies, walls: pen(-2, 2), duration: 1e40, restitution: 0.9, maxCollisions: 150 });
    expect(end).toMatchObject({ collisions: 150, madeElastic: 0 });
  });

  test('at restitution 1 nothing is made elastic', () => {
    expect(jam(1, 150)).toMatchObject({ collisions: 150, madeElastic: 0 });
  });
});

test.each([2 ** -700, 2 ** -80, 2 ** 100])('a scene scaled by %d gives the same collisions', (factor) => {
  const scene = gas(4, 2);
  const scaled = JSON.parse(JSON.stringify(scene), (_, value) => (typeof value === 'number' ? value * factor : value));
  const [expected, actual] = [scene, scaled].map((request) => sceneSimulate({ ...request, duration: 6 }).events);
  expect(actual).toMatchObject(expected.map(({ time, a, b }) => ({ time: expect.closeTo(time, 7), a, b })));
});

function room(dice: Dice) {
  const walls = [...pen(-9, 9), dice.shape(), dice.shape(), { ...dice.shape(), category: 2 }].map((wall, k) => ({
    ...wall,
    ...dice.pick([{}, { restitution: dice.pick([0, 0.5, 1]) }, k < 4 ? {} : { pocket: true }]),
  }));
  const bodies = [];
  for (let tries = 0; tries < 16; tries++) {
    const ball = circle(dice.whole(-7, 7), dice.whole(-7, 7), dice.pick([0.3, 0.5, 1, 1, 2]), {
      velocity: dice.velocity(),
      ...dice.pick([
        {},
        {},
        { mass: dice.between(0.1, 20) },
        { mask: 1 },
        { category: 2 },
        { fixed: true },
        { group: 1 },
      ]),
    });
    if ([...walls, ...bodies].every((other) => other.pocket || separation(figure(ball), figure(other))() >= 0))
      bodies.push(ball);
  }
  const [restitution, damping] = [dice.pick([1, 1, 0.8, 0]), dice.pick([0, 0, 1e-12, 0.3])];
  return { bodies, walls, duration: 6, restitution, damping, maxCollisions: 60 };
}

test.each(['whole', 'free'] as const)('on the %s grid, each event is a true collision and none is missing', (grid) => {
  const kinds = { body: 0, wall: 0, pocket: 0 };
  forAllDice(
    25,
    (dice) => {
      const request = room(dice);
      const answer = sceneSimulate(request);
      expectTrueRun(request, answer);
      for (const { kind } of answer.events) kinds[kind]++;
    },
    grid,
  );
  expect(Math.min(kinds.body, kinds.wall)).toBeGreaterThan(100);
  expect(kinds.pocket).toBeGreaterThan(5);
});

test('the cells and the tree give the same run, to the last bit', () => {
  forAllDice(12, (dice) => {
    const { bodies, walls } = gas(dice.whole(15, 24), dice.pick([1, 1.1, 2, 9]), dice.whole(0, 1e6));
    const aligned = dice.next() < 0.3;
    const changed = bodies.map((ball) => ({
      ...ball,
      ...(aligned && going(dice.whole(-1, 1), dice.whole(-1, 1))),
      ...(dice.next() < 0.1 && dice.pick([{ mass: 50 }, { radius: 0.01 }, { fixed: true, ...going(0, 0) }])),
    }));
    const request = {
      walls: dice.pick([walls, [], [...walls, circle(5, 5, 2, { pocket: true })]]),
      duration: 1e9,
      restitution: dice.pick([1, 0.7]),
      maxCollisions: 4000,
    };
    const inCells = sceneSimulate({ ...request, bodies: changed });
    const inTree = sceneSimulate({ ...request, bodies: [...changed, GHOST] });
    expect(JSON.stringify(inTree.events)).toBe(JSON.stringify(inCells.events));
  });
});

test.each([
  [{ bodies: [circle(0, 0, 0)] }, '/bodies/0/radius'],
  [{ bodies: [box(0, 0, 1, 1)] }, '/bodies/0/type'],
  [{ bodies: [circle(0, 0, 1, { mass: null })] }, '/bodies/0/mass'],
  [{ walls: [dot(0, 0, going(1, 0))] }, '/walls/0/velocity'],
  [{ walls: [dot(0, 0, { oneWay: xy(0, 1) })] }, '/walls/0/oneWay'],
  [{ walls: [dot(0, 0, { restitution: 1.5 })] }, '/walls/0/restitution'],
  [{ walls: [dot(0, 0, { pocket: 1 })] }, '/walls/0/pocket'],
  [{ bodies: [circle(0, 0, 1, { pocketed: 'yes' })] }, '/bodies/0/pocketed'],
  [{ damping: -1 }, '/damping'],
  [{ maxCollisions: 100_001 }, '/maxCollisions'],
  [{ maxCollisions: 1_000_001, recordEvents: false }, '/maxCollisions'],
])('%j is refused at %s', (fields, pointer) => {
  expect(thrown(() => sceneSimulate({ bodies: [], duration: 1, ...fields }))).toMatchObject({ pointer });
});

test('normals have length 1, even between subnormal positions', () => {
  const ball = circle(0, 0, 1, going(1, 1));
  const runs = [{ bodies: [ball, circle(5e-324, 5e-324, 1)] }, { bodies: [ball], walls: [dot(5e-324, 5e-324)] }];
  for (const run of runs) {
    const { normal } = sceneSimulate({ ...run, duration: 1 }).events[0];
    expect(Math.hypot(normal.x, normal.y)).toBeCloseTo(1, 12);
  }
});
