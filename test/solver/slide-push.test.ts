import { describe, expect, test } from 'vitest';
import { sceneSlide } from '../../src/solver/index.js';
import { box, circle, going, line, xy } from '../support/shapes.js';
import { about, slide } from '../support/slide.js';

const UNIT = box(0, 0, 1, 1);
const FLOOR = box(-50, -1, 100, 1);
const UP = { oneWay: xy(0, 1) };
const STUCK = { displacement: xy(0, 0), velocity: xy(0, 0), stuck: true, contacts: [] };
const tiles = (rows: string[], size = 1) => ({
  type: 'tiles',
  x: 0,
  y: 0,
  tileWidth: size,
  tileHeight: size,
  rows,
  solid: '#',
});
const square = (size: number, more = {}) => ({
  type: 'region',
  rings: [[xy(0, 0), xy(size, 0), xy(size, size), xy(0, size)]],
  ...more,
});

describe('the push-out', () => {
  test.each([
    ['goes along a floor, from under a circle', [FLOOR, circle(1, 2.7, 1)], circle(0, 1, 1), [1 - Math.sqrt(1.11), 0]],
    ['lifts a box out of two tiles', [box(0, 0, 16, 16), box(16, 0, 16, 16)], box(10, 3, 12, 24), [0, 13]],
    ['lifts a box out of a map', [tiles(['##'], 16)], box(10, 3, 12, 24), [0, 13]],
    ['leaves a corner in one move', [FLOOR, box(-1, 0, 1, 9)], box(-0.2, -0.1, 1, 1), [0.2, 0.1]],
    ['frees one that a region buries', [square(10)], box(2, 4, 1, 1), [-3, 0]],
    ['brings one back into a room', [square(10, { inverted: true })], circle(13, 5, 1), [-4, 0]],
    ['goes round, not through, a thin wall beside it', [box(0.7, -1, 5, 2.5), line(-0.1, -9, -0.1, 9)], UNIT, [0, 1.5]],
    ['ignores a platform', [box(-5, 0, 10, 0.5, UP)], UNIT, [0, 0]],
  ])('%s', (_name, bodies, mover, [x, y]) => {
    expect(slide(bodies, mover)).toMatchObject({ stuck: false, displacement: about(x, y, 8) });
  });

  test.each([
    ['a rect', box(-50, -0.1, 100, 0.1)],
    ['a segment', line(-50, 0, 50, 0)],
    ['a chain', { type: 'chain', vertices: [xy(-50, 0), xy(0.5, 0), xy(50, 0)] }],
    ['a rect that it is sunk in by less than its slop', box(-50, -0.095, 100, 0.1)],
  ])('never goes through a thin floor: %s', (_name, floor) => {
    for (const mover of [UNIT, circle(0.5, 0.5, 0.5)])
      expect(slide([floor, box(-50, 0.3, 100, 9)], mover, 1, 0)).toEqual(STUCK);
  });

  test('is no longer than the deepest overlap plus the diagonal', () => {
    const slot = (height: number) => [box(-9, -9, 9.1, 9 + height), box(0.9, -9, 9, 9 + height)];
    expect(slide(slot(1.5), UNIT).displacement).toEqual(about(0, 1.5));
    expect(slide(slot(1.52), UNIT)).toEqual(STUCK);
  });

  test('leaves one that is within its slop to move on, no deeper', () => {
    const answer = slide([FLOOR, box(-50, 0.995, 100, 1)], UNIT, 3, -2);
    expect(answer).toMatchObject({ stuck: false, displacement: about(3, 0) });
    expect(slide([FLOOR, box(-50, 0.98, 100, 1)], UNIT, 3, -2)).toEqual(STUCK);
  });

  test('lets a circle stored as float32 walk out of a 27° wedge', () => {
    for (let size = 1; size < 30; size++) {
      const wedge = [line(0, 0, 100, 0), line(0, 0, 100, 100 * Math.tan((27 * Math.PI) / 180))];
      const radius = size / 7;
      const mover = circle(Math.fround(radius / Math.tan((13.5 * Math.PI) / 180)), Math.fround(radius), radius);
      expect(slide(wedge, mover, 2, 0)).toMatchObject({ stuck: false, displacement: about(2, 0, 4) });
    }
  });
});

describe('a platform', () => {
  test('holds a mover that was rounded to float32', () => {
    for (let top = 0.1; top < 9; top += 0.3)
      for (const mover of [box(0, Math.fround(top), 1, 1), circle(0, Math.fround(top + 0.5), 0.5)])
        expect(slide([box(-5, top - 1, 10, 1, UP)], mover, 1, -1)).toMatchObject({
          displacement: about(1, 0, 5),
          contacts: [{ body: 0 }],
        });
  });

  test('drops one that is sunk past its slop, and does not push one that is leaving', () => {
    const sunkBy = (depth: number) => [box(-5, depth - 1, 10, 1, UP)];
    expect(slide(sunkBy(0.009), UNIT, 0, -1).displacement).toEqual(about(0, 0.009));
    expect(slide(sunkBy(0.011), UNIT, 0, -1).displacement).toEqual(xy(0, -1));
    expect(slide(sunkBy(0.009), UNIT, 0, 1).displacement).toEqual(xy(0, 1));
  });

  test.each([-0.001, 0.001])('turned by %d is no wall from either end', (angle) => {
    const platform = { type: 'rect', center: xy(0.5, 0.5), width: 4, height: 0.5, angle, ...UP };
    for (const speed of [10, -10])
      expect(slide([platform], box(-speed / 2, 0, 1, 1), speed, 0)).toMatchObject({
        displacement: xy(speed, 0),
        contacts: [],
      });
  });

  test.each([
    [79, 1],
    [81, 0],
  ])('that faces %d° from its vector makes %d contacts', (degrees, count) => {
    const oneWay = xy(Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180));
    expect(slide([{ ...FLOOR, oneWay }], box(0, 1, 1, 1), 0, -2).contacts).toHaveLength(count);
  });

  test('that rises picks a mover up, and one that sinks passes it', () => {
    expect(slide([box(-5, -2, 10, 1, { ...UP, ...going(0, 3) })], UNIT).displacement).toEqual(about(0, 2));
    expect(slide([box(-5, 2, 10, 1, { ...UP, ...going(0, -9) })], UNIT).displacement).toEqual(xy(0, 0));
  });
});

describe('a moving body', () => {
  test('pushes a mover from when it meets it', () => {
    expect(slide([box(-3, 0, 1, 1, going(4, 0))], UNIT)).toEqual({
      displacement: about(2, 0),
      velocity: xy(4, 0),
      stuck: false,
      contacts: [{ body: 0, time: 0.5, point: about(0, 0.5), surfaceNormal: xy(1, 0) }],
    });
  });

  test.each([
    ['a segment', line(-3, -5, -3, 5)],
    ['a chain', { type: 'chain', vertices: [xy(-3, -5), xy(-3, 0.5), xy(-3, 5)] }],
    ['a map', { ...tiles(['#', '#']), x: -4, y: -0.5 }],
  ])('never passes through it, however fast: %s', (_name, body) => {
    expect(slide([{ ...body, ...going(1e6, 0) }], UNIT).displacement).toEqual(about(1e6 - 3, 0, 5));
  });

  test('does not drag a plain mover along', () => {
    expect(slide([{ ...FLOOR, ...going(5, 1) }], UNIT, 0, -1)).toMatchObject({
      displacement: about(0, 1),
      velocity: xy(0, 1),
    });
  });

  test('crushes it where it meets another', () => {
    const answer = slide([box(-2, 0, 1, 1, going(4, 0)), box(2, -5, 1, 10)], UNIT);
    expect(answer).toMatchObject({ displacement: about(1, 0), velocity: xy(0, 0), stuck: false, crushed: true });
    expect(answer.contacts.map(({ body, time }) => [body, time])).toEqual([
      [0, 0.25],
      [1, 0.5],
    ]);
  });

  test('does not crush it between two that keep their distance', () => {
    const answer = slide([box(-5, -1, 10, 1, going(0, 2)), box(-5, 1, 10, 1, going(0, 2))], UNIT, 1, -3);
    expect(answer.displacement).toEqual(about(1, 2));
    expect(answer).not.toHaveProperty('crushed');
  });

  test('squirts it out at up to 100 times its own speed', () => {
    const press = (run: number) => slide([box(-500, -1, 1000, 1), line(-run, 0, 2 * run, 3, going(0, -0.1))], UNIT);
    expect(press(99)).toMatchObject({ displacement: about(9.9, 0, 6), velocity: about(9.9, 0, 6) });
    expect(press(101)).toMatchObject({ displacement: about(0, 0, 6), crushed: true });
  });
});

describe('solid movers', () => {
  const run = (bodies, movers, solidMovers = true) => sceneSlide({ bodies, movers, duration: 1, solidMovers }).movers;
  const pair = [box(0, 0, 1, 1, going(2, 0)), box(4, 0, 1, 1, { ...going(-5, 0), id: 'late' })];

  test('pass through each other unless asked', () => {
    expect(run([], pair, false).map(({ displacement }) => displacement.x)).toEqual([2, -5]);
  });

  test('meet the earlier ones where they ended, and the later ones where they start', () => {
    expect(run([], pair)).toMatchObject([
      { displacement: xy(2, 0), contacts: [] },
      { displacement: about(-1, 0), contacts: [{ body: 0, isMover: true, point: about(3, 0.5) }] },
    ]);
    expect(run([FLOOR], [{ ...pair[0], ...going(9, 0) }, pair[1]])[0]).toMatchObject({
      displacement: about(3, 0),
      contacts: [{ body: 1, isMover: true, id: 'late' }],
    });
  });

  test('heed groups and masks', () => {
    for (const more of [{ group: 3 }, { mask: 2 }])
      expect(
        run(
          [],
          pair.map((mover) => ({ ...mover, ...more })),
        )[1].displacement,
      ).toEqual(xy(-5, 0));
  });

  test('do not carry', () => {
    const character = { up: xy(0, 1) };
    const [rider] = run([], [box(0, 1, 1, 1, { character, ...going(0, -1) }), { ...UNIT, ...going(0.5, 0) }]);
    expect(rider).toMatchObject({ displacement: xy(0, 0), ground: { body: 1, isMover: true, velocity: xy(0, 0) } });
  });

  test('do not crush: one is squeezed into the next, which is then pushed out', () => {
    const answers = run([box(-1, -5, 1, 10, going(0.25, 0))], [UNIT, box(1, 0, 1, 1)]);
    expect(answers.map(({ displacement }) => displacement)).toEqual([about(0.25, 0), about(0.25, 0)]);
    expect(answers.some(({ crushed, stuck }) => crushed || stuck)).toBe(false);
  });
});
