import { describe, expect, test } from 'vitest';
import * as library from '../../src/solver/index.js';
import { type Dice, forAllDice, many } from '../support/dice.js';
import { chain, someOutline, someRegion, someTiles, tiles } from '../support/outlines.js';
import { box, circle, dot, thrown, xy } from '../support/shapes.js';

const solver = { ...library };
const { prepareMap } = solver;

const member = (dice: Dice) => ({
  id: dice.pick([undefined, dice.whole(0, 9), 'name']),
  category: dice.pick([undefined, 1, 2, 3]),
  group: dice.pick([undefined, undefined, 1]),
});
const still = (dice: Dice) => ({ ...(dice.next() < 0.3 ? someOutline(dice, false) : dice.shape()), ...member(dice) });
const moving = (dice: Dice) => ({ ...still(dice), velocity: dice.velocity() });
const disc = (dice: Dice) => ({ type: 'circle', center: dice.point(), radius: dice.size(1, 2), ...member(dice) });
const area = (dice: Dice) => ({ ...dice.pick([someRegion, someTiles, disc])(dice), ...member(dice) });
const traveller = (dice: Dice) => ({ ...disc(dice), path: many(3, (_, time) => ({ time, ...dice.point() })) });
const platform = (dice: Dice) => ({ ...still(dice), oneWay: dice.pick([undefined, xy(0, 1)]) });
// Past 16 bodies, the asking side gets a tree too.
const crowd = (dice: Dice, make) => many(dice.pick([1, 3, 20]), () => make(dice));

/** For each route: its list, a body for the map, a body beside the map, and the rest of a request. */
const ROUTES = {
  sceneOverlaps: ['against', still, still, (dice) => ({ bodies: crowd(dice, disc), margin: dice.size(-1, 2) })],
  sceneIntersections: ['against', still, still, (dice) => ({ bodies: crowd(dice, still), margin: dice.size(0, 2) })],
  sceneNearest: ['against', still, still, (dice) => ({ bodies: crowd(dice, still), maxHits: dice.whole(1, 3) })],
  sceneSweep: [
    'against',
    still,
    (dice) => ({ ...dice.moving(), ...member(dice) }),
    (dice) => ({
      bodies: crowd(dice, () => ({ ...disc(dice), velocity: dice.velocity() })),
      maxTime: 2,
      margin: dice.size(0, 1),
      maxHits: dice.pick([undefined, 2]),
    }),
  ],
  sceneContain: ['containers', area, area, (dice) => ({ bodies: crowd(dice, still) })],
  scenePaths: ['against', still, traveller, (dice) => ({ bodies: [traveller(dice), disc(dice)], margin: dice.size() })],
  sceneRaycast: [
    'bodies',
    still,
    moving,
    (dice) => ({
      rays: many(4, () => ({
        origin: dice.point(),
        direction: xy(1, dice.whole(-2, 2)),
        maxHits: 3,
        ignore: [dice.whole(0, 7)],
      })),
    }),
  ],
  sceneSlide: [
    'bodies',
    platform,
    moving,
    (dice) => ({
      movers: many(3, () => ({ ...disc(dice), velocity: dice.velocity() })),
      duration: 2,
      solidMovers: dice.next() < 0.5,
    }),
  ],
  sceneSimulate: [
    'walls',
    still,
    still,
    (dice) => ({
      bodies: many(3, () => ({ ...disc(dice), velocity: dice.velocity() })),
      duration: 4,
      maxCollisions: 30,
    }),
  ],
};

/** Spoils every number, however deep. */
function scramble(value) {
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === 'object' && inner !== null) scramble(inner);
    else value[key] = Number.NaN;
  }
}

describe.each(Object.entries(ROUTES))('%s', (name, [list, mapBody, ownBody, rest]) => {
  test('answers on a map as if it were written out, call after call, whatever becomes of its bodies', () => {
    const property = (dice: Dice) => {
      const kept = many(8, () => mapBody(dice));
      const given = structuredClone(kept);
      const map = prepareMap(given);
      scramble(given);
      for (const ownCount of [0, 3, 0]) {
        const [request, own] = [rest(dice), many(ownCount, () => ownBody(dice))];
        expect(solver[name]({ ...request, map, ...(ownCount > 0 && { [list]: own }) })).toEqual(
          solver[name]({ ...request, [list]: [...kept, ...own] }),
        );
      }
    };
    forAllDice(15, property, 'tenths', 12);
    forAllDice(10, property, 'free', 12);
  });
});

describe('a map', () => {
  const ball = { bodies: [circle(0, 5, 1)], duration: 1 };

  test('is frozen, and shows nothing', () => {
    const map = prepareMap([dot(0, 0)]);
    expect([Object.isFrozen(map), Reflect.ownKeys(map)]).toEqual([true, []]);
  });

  test('that is empty still makes a second list', () => {
    expect(solver.sceneOverlaps({ bodies: [dot(0, 0), dot(0, 0)], map: prepareMap([]) }).pairs).toEqual([]);
  });

  test('may have a velocity of zero, even on a route that takes none', () => {
    const map = prepareMap([box(0, 0, 1, 1, { velocity: xy(0, 0) })]);
    const bodies = [{ ...circle(0, 0, 1), path: [{ time: 0, x: 0, y: 0 }] }];
    expect(solver.scenePaths({ bodies, map }).conflicts).toHaveLength(1);
  });

  test.each([
    ['/map/bodies', () => prepareMap(undefined)],
    ['/map/bodies/1/radius', () => prepareMap([dot(0, 0), circle(0, 0, -1)])],
    ['/map/bodies/0/velocity', () => prepareMap([circle(0, 0, 1, { velocity: xy(1, 0) })])],
    ['/map/bodies/0/path', () => prepareMap([circle(0, 0, 1, { path: [] })])],
    ['/map', () => solver.sceneOverlaps({ bodies: [], map: { bodies: [] } })],
    ['/bodies', () => solver.sceneRaycast({ rays: [] })],
    ['/containers', () => solver.sceneContain({ bodies: [] })],
    [
      '/against/0/radius',
      () => solver.sceneOverlaps({ bodies: [], map: prepareMap([dot(0, 0)]), against: [circle(0, 0, -1)] }),
    ],
    [
      '/map/bodies/0/oneWay',
      () => solver.sceneSimulate({ ...ball, map: prepareMap([box(0, 0, 1, 1, { oneWay: xy(0, 1) })]) }),
    ],
  ])('has a fault named at %s', (pointer, call) => {
    expect(thrown(call)).toMatchObject({ code: 'invalid_request', pointer });
  });

  test('is refused each time by a route that takes no such body, and serves the others', () => {
    const map = prepareMap([box(0, 0, 1, 1), chain(0, 0, 1, 1)]);
    for (let call = 0; call < 2; call++) {
      expect(solver.sceneSimulate({ ...ball, map }).collisions).toBe(0);
      expect(thrown(() => solver.sceneContain({ bodies: [], map }))).toMatchObject({ pointer: '/map/bodies/1' });
    }
  });

  test("counts toward its list's limit, and the request's limit on tiles", () => {
    const crowded = prepareMap(many(99_999, () => dot(0, 0)));
    const beside = (count: number) =>
      solver.sceneRaycast({ map: crowded, bodies: many(count, () => dot(0, 0)), rays: [] });
    expect(beside(1)).toEqual({ rays: [] });
    expect(thrown(() => beside(2))).toMatchObject({ code: 'limit_exceeded', pointer: '/bodies' });

    const half = tiles(many(2000, () => '#'.repeat(4000)));
    const map = prepareMap([half]);
    for (let call = 0; call < 2; call++)
      expect(solver.sceneIntersections({ map, bodies: [half] }).pairs).toHaveLength(1);
    expect(thrown(() => solver.sceneIntersections({ map, bodies: [half, tiles(['#'])] }))).toMatchObject({
      code: 'limit_exceeded',
      pointer: '/bodies/1/rows',
    });
  });
});
