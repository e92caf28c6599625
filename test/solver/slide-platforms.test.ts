import { describe, expect, test } from 'vitest';
import { prepareMap, sceneSlide } from '../../src/solver/index.js';
import { forAllDice } from '../support/dice.js';
import { FIGURES, Frame, Player } from '../support/levels.js';
import { region, tiles } from '../support/outlines.js';
import { box, circle, going, line, xy } from '../support/shapes.js';
import { about, slide } from '../support/slide.js';

const UP = xy(0, 1);
const FLOOR = box(-9, -1, 18, 1);
const character = { up: UP };

describe('one-way tiles', () => {
  test('hold a character on a tile that lies under another, in a map too', () => {
    const bodies = [tiles(['######', '..#...'], { oneWay: UP })];
    const movers = [box(1.3, 1, 0.6, 1.8, { character, ...going(3, -1) })];
    for (const level of [{ bodies }, { map: prepareMap(bodies) }])
      expect(sceneSlide({ ...level, movers, duration: 0.5 }).movers).toMatchObject([
        { displacement: xy(1.5, 0), ground: { body: 0 } },
      ]);
  });

  test('are each a gate when they face sideways, whichever way the grid is posed', () => {
    for (const pose of [{ x: 0.5 }, { x: 3.5, mirror: true }, { x: 3.5, y: 1, angle: Math.PI }])
      expect(slide([tiles(['###'], { pose, oneWay: xy(-1, 0) })], box(0, 0, 1, 1), 9).displacement).toEqual(xy(0.5, 0));
  });

  test('stop a falling mover at the first top beneath it', () => {
    forAllDice(100, (dice) => {
      const frame = new Frame(dice.pick([0, Math.PI / 2, dice.between(-3, 3)]));
      const rows = Array.from({ length: 8 }, (_, row) => (row === 0 || dice.next() < 0.6 ? '###' : ''));
      const level = tiles(rows, { x: -1.5, oneWay: frame.up, pose: { angle: frame.angle, mirror: dice.next() < 0.5 } });
      const height = dice.whole(1, 8) + dice.between(0.1, 0.9);
      const player = new Player(
        frame,
        frame.figure(dice.pick(FIGURES)),
        dice.pick([undefined, {}]),
        undefined,
        xy(0, height),
      );
      player.tick([level], 0, 1);
      expect(player.local).toEqual(about(0, rows.findLastIndex((row, index) => row && index + 1 < height) + 1));
    });
  });
});

describe("a platform's end", () => {
  const capsule = { type: 'capsule', from: xy(0, 0.5), to: xy(0, 1.5), radius: 0.5, character };

  test.each([
    ['rect', box(2, 0.1, 4, 0.2)],
    ['segment', line(2, 0.3, 6, 0.3)],
    ['region', region([2, -1, 6, -1, 6, 0.3, 2, 0.3])],
    ['disc', circle(2, 0.1, 0.2)],
    ['row of tilted tiles', tiles(['###'], { pose: { x: 2, angle: -0.3 } })],
  ])('is no wall to round feet: a %s', (_name, platform) => {
    expect(slide([FLOOR, { ...platform, oneWay: UP }], capsule, 4, -1)).toMatchObject({
      displacement: about(4, 0),
      velocity: about(4, 0),
    });
  });

  test('holds round feet though another platform is stacked on it', () => {
    const stack = [0, 1].map((y) => box(0, y, 1, 1, { oneWay: UP }));
    const mover = { type: 'capsule', from: xy(-0.1, 1.5), to: xy(-0.1, 2.7), radius: 0.3, character };
    expect(slide(stack, mover, 0.5, -2)).toMatchObject({ displacement: about(0.5, -0.2, 2), ground: { body: 0 } });
  });

  test('leaves gates and steep slopes solid', () => {
    expect(slide([FLOOR, box(2, 0, 1, 3, { oneWay: xy(-1, 0) })], capsule, 4, -1).displacement).toEqual(about(1.5, 0));
    const slope = line(-5, -8, 7, 8, { oneWay: UP });
    expect(slide([slope], box(0, 0, 1, 1, { character }), 0, -5).displacement).toEqual(about(-2.4, -3.2));
  });
});

describe('a character keeps to the ground', () => {
  const RAMP = line(-4, 2, 8, -4);
  const walker = (more = {}) => box(0, 0, 1, 1, { character: { ...character, ...more } });

  test('down a ramp, unless it jumps or turns snapping off', () => {
    expect(slide([RAMP], walker(), 4, -0.1)).toMatchObject({ displacement: about(4, -2), ground: { body: 0 } });
    expect(slide([RAMP], walker(), 4, 0.1).ground).toBeNull();
    expect(slide([RAMP], walker({ snapDistance: 0 }), 4, -0.1).ground).toBeNull();
  });

  test.each([
    [Math.PI / 4, 1.9, true],
    [Math.PI / 4, 2.1, false],
    [1.55, 5.9, true],
    [1.55, 6.1, false],
  ])('with a maxSlope of %d, over a drop of %d: %s', (maxSlope, drop, lands) => {
    const level = [box(-9, -9, 9.5, 9), box(0.5, -drop - 1, 9, 1)];
    expect(slide(level, walker({ maxSlope }), 2).displacement).toEqual(about(2, lands ? -drop : 0));
  });

  test.each([
    [0, -0.5],
    [0.5, 0],
    [0.5, -0.5],
  ])('from a floor that rises at %d onto one that rises at %d', (before, after) => {
    const level = [box(-9, -1, 9.5, 1, going(0, before)), box(0.5, -1, 9, 1, going(0, after))];
    expect(slide(level, walker(), 2)).toMatchObject({
      displacement: about(2, after),
      velocity: about(2, 0),
      ground: { body: 1 },
    });
  });

  test("at a slope's foot, however near rounding leaves its corner", () => {
    forAllDice(1500, (dice) => {
      const [frame, slope] = [new Frame(dice.pick([0, dice.between(-3, 3)])), dice.between(0.1, 1)];
      const level = frame.ground(dice.pick(['polygons', 'chain', 'region']), [
        [-5, 0],
        [0, 0],
        [5, 5 * slope],
      ]);
      const past = dice.between(-1, 1) * dice.pick([1e-9, 1e-8, 1e-7]);
      const start = xy(past - 0.4, Math.max(past * slope, 0) + dice.pick([0, dice.between(0, 3e-9)]));
      const player = new Player(frame, frame.figure('box'), {}, undefined, start);
      player.tick(level, 2, 0.05);
      expect(player.local.x).toBeCloseTo(-0.3, 5);
    });
  });
});
