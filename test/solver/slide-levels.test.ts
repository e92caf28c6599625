// What real levels hold: one-way outlines, tight passages, lips, wide corners and worn steps.
import { describe, expect, test } from 'vitest';
import { sceneSlide } from '../../src/solver/index.js';
import { forAllDice } from '../support/dice.js';
import {
  anyFrame,
  depthOf,
  FIGURES,
  Frame,
  heightAt,
  hills,
  Player,
  STORES,
  sidesOf,
  TICK,
} from '../support/levels.js';
import { circle, xy } from '../support/shapes.js';
import { about, slide } from '../support/slide.js';

const UP = xy(0, 1);
const ONE_WAY = { oneWay: UP };
const rect = (x, y, width, height, more = {}) => ({ type: 'rect', x, y, width, height, ...more });
const walker = (x, y, width, height, more = {}) => rect(x, y, width, height, { character: { up: UP, ...more } });
const chain = (points, more = {}) => ({ type: 'chain', vertices: points.map(([x, y]) => xy(x, y)), ...more });
const polygon = (points, more = {}) => ({ ...chain(points, more), type: 'polygon' });
const tiles = (rows, more = {}) => ({
  type: 'tiles',
  x: 0,
  y: 0,
  tileWidth: 1,
  tileHeight: 1,
  solid: '#',
  rows,
  ...more,
});
const FLOOR = rect(-9, -1, 30, 1);
const STEPS = { stepHeight: 0.5 };

describe('one-way ground', () => {
  test.each([
    [
      'a chain',
      [
        chain(
          [
            [-9, 0],
            [0, 0],
            [10, 5],
          ],
          ONE_WAY,
        ),
      ],
    ],
    [
      'a ramp on a floor',
      [
        FLOOR,
        polygon(
          [
            [0, 0],
            [10, 0],
            [10, 5],
          ],
          ONE_WAY,
        ),
      ],
    ],
    [
      'a ramp that starts just above the floor',
      [
        FLOOR,
        chain(
          [
            [0, 0.008],
            [10, 5],
          ],
          ONE_WAY,
        ),
      ],
    ],
  ])('a character walks up %s', (_, level) => {
    const { displacement, ground } = slide(level, walker(-2, 0, 1, 1), 5, -1);
    expect([displacement, ground?.body]).toEqual([about(5, 2, 1.8), level.length - 1]);
  });

  test('an end that is more than the slop above the floor is passed, as is one that it leaves', () => {
    const ledge = (top) => [FLOOR, rect(0, -1, 9, 1 + top, ONE_WAY)];
    expect(slide(ledge(0.009), walker(-2, 0, 1, 1), 5, -1).displacement).toEqual(about(5, 0.009));
    expect(slide(ledge(0.011), walker(-2, 0, 1, 1), 5, -1).displacement).toEqual(about(5, 0));
    expect(slide(ledge(0.009), rect(-2, 0, 1, 1), 5, 0.001).displacement).toEqual(about(5, 0.001));
    expect(slide([...ledge(0.009), rect(-9, 1, 30, 1)], walker(-2, 0, 1, 1), 5, -1).displacement).toEqual(about(5, 0));
  });

  test('a region holds only on the faces that look out of it, and a chain on both', () => {
    expect(slide([tiles(['##'], ONE_WAY)], walker(0.5, 0.5, 1, 1), 0, -3).displacement).toEqual(about(0, -3));
    const moving = tiles(['##'], { ...ONE_WAY, velocity: xy(0, 2) });
    expect(slide([moving], rect(0.5, 0.5, 1, 1), 0, -3).displacement).toEqual(about(0, -3));
    const loop = chain(
      [
        [0, 0],
        [2, 0],
        [2, 1],
        [0, 1],
        [0, 0],
      ],
      ONE_WAY,
    );
    expect(slide([loop], walker(0.5, 0.5, 1, 1), 0, -3).displacement).toEqual(about(0, -0.5));
  });
});

test('a disc finds its way into a corridor of its own width', () => {
  for (const y of [1.4, 1.47, 1.6]) {
    const { displacement } = slide([tiles(['###', '...', '###'])], circle(-1, y, 0.5), 3, 0);
    expect(displacement.x).toBeGreaterThan(1.5);
    expect(y + displacement.y).toBeCloseTo(1.5, 9);
  }
});

test("a jump goes on along a ceiling's seam, and past the corner of a shaft", () => {
  for (const left of [rect(-1, 2, 1, 1), rect(-1, 2, 0.5, 1)])
    expect(slide([left, rect(0, 2, 9, 1)], walker(-1, 0, 1, 2), 4, 3)).toMatchObject({
      displacement: about(4, 0),
      velocity: about(4, 0),
    });
});

describe('a wide corner', () => {
  const corner = chain([
    [3, 4],
    [0, 0],
    [3, -4],
  ]);

  test('stops a mover, and a character that rises into it', () => {
    const rest = { displacement: about(-0.75, -1), velocity: xy(0, 0) };
    expect(slide([corner], circle(1.75, 1, 0.8), -5, 0)).toMatchObject(rest);
    expect(slide([corner], circle(1.75, 1, 0.8, { character: { up: xy(-1, 0) } }), -5, 0)).toMatchObject(rest);
  });

  test('does not stop what a moving body has turned back', () => {
    const level = [
      rect(1, -9, 1, 18, { velocity: xy(-2, 0) }),
      chain([
        [0, 0],
        [-8, 4],
      ]),
    ];
    expect(slide(level, rect(0, 0, 1, 1), 1, 0).displacement).toEqual(about(-2, 1));
  });
});

describe('a lip', () => {
  test("is climbed by a wedge's toe that has slid under it, unless their contact overhangs by more than 45°", () => {
    const plate = rect(4, 0.002, 10, 0.002);
    const moveOfWedge = (length) => {
      const wedge = { type: 'polygon', vertices: [xy(0, 0), xy(length, 0), xy(0, 1)] };
      return slide([FLOOR, plate], wedge, 5, -1).displacement;
    };
    // It backs out along its own face, by 0.9 × the height of the plate's top.
    expect(moveOfWedge(0.9)).toEqual(about(5 - 0.9 * 0.004, 0.004));
    // It stops where its face meets the plate's underside.
    expect(moveOfWedge(1.1)).toEqual(about(4 - 1.1 * (1 - 0.002), 0));
  });

  test("from float32's quarter turn is passed, and is a contact", () => {
    const turned = { type: 'rect', center: xy(2.5, -0.5), width: 1, height: 1, angle: Math.fround(Math.PI / 2) };
    const { displacement, contacts } = slide([rect(-9, -1, 11, 1), turned, rect(3, -1, 9, 1)], rect(0, 0, 1, 1), 5, -1);
    expect(displacement).toEqual(about(5, 0, 5));
    expect(contacts.map(({ body }) => body)).toContain(1);
  });

  test('blocks if it is over the slop, has no room above it, or has no flat before it', () => {
    const run = (level, y = 0) => slide(level, rect(0, y, 1, 1), 3, 0).displacement;
    expect(run([FLOOR, rect(2, -1, 9, 1.0099)])).toEqual(about(3, 0.0099));
    expect(run([FLOOR, rect(2, -1, 9, 1.012)], 0.005)).toEqual(about(1, 0));
    expect(run([FLOOR, rect(2, -1, 9, 1.008), rect(-9, 1.004, 18, 1)])).toEqual(about(1, 0));
    expect(run([rect(2, -1, 9, 1.008)])).toEqual(about(1, 0));
  });

  test('on a wall holds no falling character, and at the foot of a ramp stops none', () => {
    expect(slide([rect(1, 0, 1, 9), rect(0.995, -9, 1, 9)], walker(0, 1, 1, 1), 1, -5).displacement).toEqual(
      about(-0.005, -5),
    );
    const ramp = polygon([
      [0, -1],
      [10, -1],
      [10, 5.001],
      [0, 0.001],
    ]);
    expect(slide([FLOOR, ramp], walker(-2, 0, 1, 1), 5, -1).displacement).toEqual(about(5, 2.001));
  });

  test('never slows a run over rough tiles', () => {
    forAllDice(60, (dice) => {
      const frame = anyFrame(dice, 'polygons');
      const lip = dice.pick([1e-9, 1e-7, 1e-4, 0.003]);
      // Each corner is off by itself, so that some faces overhang.
      const rough = (x, y) => [x + lip * dice.between(-1, 1), y + lip * dice.between(-1, 1)];
      const level = Array.from({ length: 12 }, (_, k) => ({
        type: 'polygon',
        vertices: frame.points([rough(k - 2.01, -1), rough(k - 1, -1), rough(k - 1, 0), rough(k - 2.01, 0)]),
      }));
      const [character, ticks] = [dice.pick([undefined, {}, STEPS]), dice.pick([1, 7, 60])];
      const player = new Player(
        frame,
        frame.figure(dice.pick(FIGURES)),
        character,
        dice.pick([STORES.doubles, STORES.float32]),
      );
      for (let tick = 0; tick < ticks; tick++) {
        if (character === undefined) player.rise = 0;
        player.tick(level, 7, 1 / ticks);
      }
      // A plain mover gains or loses a little on the tiles' tilts.
      expect(player.local.x).toBeGreaterThan(character === undefined ? 6.5 : 6.98);
    });
  });
});

describe('a worn step', () => {
  const RISERS = {
    leaning: (frame, rise, dice) => ({
      type: 'chain',
      vertices: frame.points([
        [1, 0],
        [1 + rise * dice.between(0.001, 0.9), rise],
        [9, rise],
      ]),
    }),
    chamfered: (frame, rise) => ({
      type: 'polygon',
      vertices: frame.points([
        [1, 0],
        [1, rise / 2],
        [1 + rise / 4, rise],
        [9, rise],
        [9, 0],
      ]),
    }),
    rounded: (frame, rise) => ({
      type: 'capsule',
      from: frame.world(1 + rise, 0),
      to: frame.world(9, 0),
      radius: rise,
    }),
    pebble: (frame, rise) => ({ type: 'circle', center: frame.world(1 + rise / 2, rise / 2), radius: rise / 2 }),
  };

  test('is climbed in one move', () => {
    const level = [
      FLOOR,
      polygon([
        [0, 0],
        [9, 0],
        [9, 0.25],
        [0.02, 0.25],
      ]),
    ];
    expect(slide(level, walker(-2, 0, 1, 1, STEPS), 5, -1).displacement).toEqual(about(5, 0.25));
    expect(slide(level, walker(-2, 0, 1, 1, { stepHeight: 0.24 }), 5, -1).displacement).toEqual(about(1, 0));
  });

  test.each(Object.keys(RISERS))('that is %s is climbed at full speed, with a rest anywhere', (riser) => {
    forAllDice(20, (dice) => {
      const [frame, rise, ticks] = [
        anyFrame(dice, 'polygons'),
        dice.pick([0.5, dice.between(0.05, 0.5)]),
        dice.pick([1, 9, 50]),
      ];
      const level = [frame.box(-9, -1, 30, 1), RISERS[riser](frame, rise, dice)];
      const character = { stepHeight: 0.5, snapDistance: 0.5 };
      const player = new Player(
        frame,
        frame.figure(dice.pick(FIGURES)),
        character,
        dice.pick([STORES.doubles, STORES.float32]),
      );
      for (let tick = 0; tick < ticks; tick++) {
        expect(player.tick(level, 2.537, 1 / ticks).ground).not.toBeNull();
        const { x, y } = player.local;
        player.tick(level, 0, 0.2);
        expect(player.local).toEqual(about(x, y, 1.8));
      }
      expect(player.local).toEqual(about(2.537, riser === 'pebble' ? 0 : rise, 1.8));
    });
  });

  test('is not a slope that is too high, too long, walled, or over a pit', () => {
    const slope = (x, y, beyond = [9, y]) => [FLOOR, chain([[0, 0], [x, y], beyond])];
    const gentle = { ...STEPS, maxSlope: 0.3 };
    for (const [level, character] of [
      [slope(0.3, 0.53), STEPS],
      [slope(0.6, 0.4), gentle],
      [slope(0.3, 0.4, [0.3, 9]), STEPS],
    ]) {
      expect(slide(level, walker(-2, 0, 1, 1, character), 5, -1).displacement).toEqual(about(1, 0));
      expect(slide(level, walker(-0.8, 1, 1, 1, character), 0, -9).displacement.y).toBeCloseTo(-1, 9);
    }
    expect(slide(slope(0.4, 0.3), walker(-2, 0, 1, 1, gentle), 5, -1).displacement).toEqual(about(5, 0.3));
    expect(slide(slope(0.3, 0.4).slice(1), walker(-0.8, 1, 1, 1, STEPS), 0, -9).ground).toBeNull();
  });
});

describe('a step', () => {
  const sill = (lean) =>
    chain([
      [1, 0],
      [1 + lean, 0.2],
      [9, 0.2],
    ]);

  test.each([
    ['a lintel', rect(1, 2.21, 0.3, 1)],
    [
      'a roof that slopes down',
      polygon([
        [0, 2.4],
        [3, 2.21],
        [3, 4],
      ]),
    ],
    ['a platform', rect(0.6, 0.3, 9, 0.1, ONE_WAY)],
  ])('is climbed under %s that is less than stepHeight above', (_, overhead) => {
    for (const lean of [0, 0.1])
      expect(slide([FLOOR, sill(lean), overhead], walker(-2, 0, 1, 2, STEPS), 5, -1).displacement).toEqual(
        about(5, 0.2),
      );
  });

  test('is not climbed under a lintel that leaves no room', () => {
    expect(slide([FLOOR, sill(0), rect(1, 2.18, 1, 1)], walker(-2, 0, 1, 2, STEPS), 5, -1).displacement).toEqual(
      about(2, 0),
    );
  });

  test('that rounding has left overhanging is climbed by a small disc', () => {
    const disc = circle(0, 0.1, 0.1, { character: { up: UP, ...STEPS } });
    expect(slide([FLOOR, sill(-1e-5)], disc, 5, -1).displacement).toEqual(about(5, 0.2, 4));
    expect(slide([FLOOR, sill(-0.1)], disc, 5, -1).displacement.y).toBeCloseTo(0, 9);
  });

  test('is measured from the tread that it touches, not from one just below', () => {
    const level = [FLOOR, rect(0.5, 0, 9, 0.008), rect(1, 0, 9, 0.508)];
    expect(slide(level, walker(0, 0.008, 1, 1, STEPS), 5, -1).displacement).toEqual(about(5, 0.5));
  });

  test.each([
    [0.03, 0.9],
    [0.1, 0],
  ])('is climbed though it is tall and bevelled, with treads of %s and risers of %s', (tread, riser) => {
    const flight = [0, 1, 2, 3].flatMap((k) => {
      const [x, y] = [k * (tread + 0.45), k * 1.45];
      return [
        [x, y],
        [x, y + riser],
        [x + 0.45, y + 1.45],
      ];
    });
    const level = [FLOOR, chain([...flight, [9, 5.8]])];
    expect(slide(level, walker(-2, 0, 1, 1, { stepHeight: 1.5 }), 5, -1).displacement).toEqual(about(5, 5.8));
    // Anywhere on the second bevel, it finds the tread below and the one above.
    for (let share = 0.05; share < 1; share += 0.05) {
      const resting = walker(tread + 0.45 * (1 + share) - 1, 1.45 + riser + (1.45 - riser) * share, 1, 1, {
        stepHeight: 1.5,
      });
      expect(slide(level, resting, 0, -1).displacement).toEqual(about(0, 0));
    }
  });
});

test("a character's ground is never beyond its feet", () => {
  const level = [
    chain([
      [2.24, 0.15],
      [3.24, 0.24],
    ]),
    circle(3.56, 0.16, 0.38),
  ];
  const { displacement, ground } = slide(level, walker(2.04, 0.37, 1, 2), 0.09, -0.21);
  expect(ground.point.x).toBeLessThan(3.04 + displacement.x + 0.011);
});

test('a character that stops just short of a riser stands on a tread that rounding has tilted', () => {
  const level = [
    polygon([
      [0, -1],
      [0.5, -1],
      [0.5, 1e-7],
      [0, 0],
    ]),
    rect(0.5, -1, 1, 2),
  ];
  expect(slide(level, walker(-0.501, 1e-7, 1, 1), 0, -1).ground?.body).toBe(0);
});

test('the top of a steep slope under a wall holds nothing', () => {
  const level = [
    FLOOR,
    rect(1, 0, 1, 9),
    polygon([
      [0, 0],
      [1, 0],
      [1, 2],
    ]),
  ];
  expect(slide(level, walker(0, 2, 1, 1), 1, -9).displacement).toEqual(about(-1, -2));
});

test('a level walks alike as rects, as tiles and as a region, mirrored and turned', () => {
  forAllDice(40, (dice) => {
    const range = (from, to) => Array.from({ length: to - from }, (_, k) => from + k);
    const isWall = (x, y) => x === -7 || x === 6 || y === -2 || y === 6;
    const all = range(-7, 7).flatMap((x) => range(-2, 7).map((y) => [x, y]));
    const solid = all.filter(
      ([x, y]) => isWall(x, y) || (Math.abs(x + 0.5) > 1 && (y === -1 || y === 4) && dice.next() < 0.4),
    );
    const ledges = all.filter(([x, y]) => !isWall(x, y) && (y === 0 || y === 2) && dice.next() < 0.5);
    const views = [0, 1, 2, 3].map((form) => ({
      form: ['rects', 'rects', 'tiles', 'region'][form],
      frame: new Frame((form && dice.whole(0, 3) * Math.PI) / 2),
      hand: form === 0 ? 1 : dice.pick([1, -1]),
    }));
    const levels = views.map(({ form, frame, hand }) =>
      [
        [solid, {}],
        [ledges, { oneWay: frame.up }],
      ].flatMap(([cells, more]) => {
        const corners = cells
          .map(([x, y]) => frame.world(hand * (x + 0.5), y + 0.5))
          .map(({ x, y }) => [x - 0.5, y - 0.5]);
        if (form === 'rects') return corners.map(([x, y]) => rect(x, y, 1, 1, more));
        const rings = corners.map(([x, y]) => [xy(x, y), xy(x + 1, y), xy(x + 1, y + 1), xy(x, y + 1)]);
        if (form === 'region') return [{ type: 'region', rings, ...more }];
        const filled = new Set(corners.map(String));
        const rows = range(-7, 7).map((y) =>
          range(-7, 7)
            .map((x) => (filled.has(`${x},${y}`) ? '#' : '.'))
            .join(''),
        );
        return [tiles(rows, { x: -7, y: -7, ...more })];
      }),
    );
    const [kind, character] = [dice.pick(FIGURES), dice.pick([undefined, {}, { stepHeight: 0.3, snapDistance: 0.3 }])];
    let [at, speed, rise] = [xy(dice.between(-0.4, 0.4), dice.between(0, 3)), 0, 0];
    for (let tick = 0; tick < 40; tick++) {
      if (tick % 8 === 3) [speed, rise] = [dice.between(-6, 6), dice.between(6, 14)];
      const [first, ...others] = views.map(({ frame, hand }, index) => {
        const player = new Player(frame, frame.figure(kind), character, STORES.doubles, xy(hand * at.x, at.y));
        player.rise = rise;
        const { ground } = player.tick(levels[index], hand * speed, 0.08);
        return { end: xy(hand * player.local.x, player.local.y), stands: Boolean(ground), player };
      });
      for (const { end, stands, player } of others)
        expect({ end, stands }, JSON.stringify(player.request.movers)).toEqual({
          end: about(first.end.x, first.end.y, 1.8),
          stands: first.stands,
        });
      [at, rise] = [first.end, first.player.rise];
    }
  });
});

test('a bot crosses hills that are stored as float32, solid or one-way, and never sinks or stalls', () => {
  forAllDice(24, (dice) => {
    const make = dice.pick(['polygons', 'chain', 'region']);
    const [frame, kind, isOneWay] = [anyFrame(dice, make), dice.pick(FIGURES), dice.next() < 0.5];
    // One-way stairs have no risers to step up.
    let profile = hills(dice, 14, true);
    if (isOneWay) profile = profile.filter(([x], index) => x !== profile[index - 1]?.[0]).map(([x, y]) => [x, y / 2]);
    const stored = (_, value) =>
      typeof value === 'number' ? Math.fround(value * (1 + 1e-7 * dice.between(-1, 1))) : value;
    const exact = frame.ground(make, profile).map((body) => (isOneWay ? { ...body, oneWay: frame.up } : body));
    const level = JSON.parse(JSON.stringify(exact), stored);
    const player = new Player(frame, frame.figure(kind), { stepHeight: 0.3, snapDistance: 0.4 }, STORES.float32);
    const [speed, duration] = [dice.between(3, 9), dice.pick([TICK, 3 * TICK])];
    for (let tick = 1; player.local.x < 14; tick++) {
      const { ground } = player.tick(level, speed, duration);
      const { x, y } = player.local;
      const why = JSON.stringify(player.request);
      expect(ground, why).not.toBeNull();
      expect(Math.abs(x - speed * duration * tick), why).toBeLessThan(0.02);
      expect(y, why).toBeGreaterThan(heightAt(profile, x) - 0.01);
      for (const side of sidesOf(profile).filter(([from, to]) => to[0] > x - 1 && from[0] < x + 1))
        expect(depthOf(kind, player.local, side) < 0.001 || isOneWay, why).toBe(true);
    }
  });
});

test('a heap of solid movers is pushed apart', () => {
  forAllDice(1, (dice) => {
    const movers = Array.from({ length: 100 }, () => circle(dice.between(0, 2), dice.between(0, 2), 0.5));
    const answers = sceneSlide({ bodies: [], movers, duration: 1, solidMovers: true }).movers;
    const ends = answers.map(({ displacement: { x, y } }, k) => xy(movers[k].center.x + x, movers[k].center.y + y));
    const freed = ends.filter((_, k) => !answers[k].stuck);
    expect(freed.length).toBeGreaterThan(5);
    for (const p of freed)
      for (const q of ends) if (p !== q) expect(Math.hypot(p.x - q.x, p.y - q.y)).toBeGreaterThan(1 - 1e-9);
  });
});
