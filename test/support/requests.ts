// A random request for each route that is not a batch.

import type { Dice } from './dice.js';
import { many } from './dice.js';
import { someEarthShape } from './earth.js';
import { gas } from './gas.js';
import { box, circle, geojson, going } from './shapes.js';

const turned = (dice: Dice) => ({
  type: 'rect',
  center: dice.point(),
  width: dice.size(),
  height: dice.size(),
  angle: dice.between(-1000, 1000),
});
const outline = (dice: Dice, type = dice.pick(['region', 'chain'])) =>
  type === 'region' ? { type, rings: [many(6, () => dice.point())] } : { type, vertices: many(4, () => dice.point()) };
const parts = (dice: Dice) =>
  geojson(
    'MultiPolygon',
    many(3, () => [many(3, () => Object.values(dice.point()))]),
  );
const orOnEarth = (dice: Dice, flat, more = {}) =>
  dice.next() < 0.7 ? flat : { space: 'earth', bodies: many(4, () => someEarthShape(dice)), ...more };
const someArc = (dice: Dice) =>
  dice.pick([{}, {}, { acceleration: dice.velocity() }, { braking: dice.size(), delay: 0.5 }]);
const disc = (dice: Dice) => ({ ...dice.moving('circle'), mass: dice.between(0.1, 9) });

export const REQUESTS = {
  '/overlap/circle-rect': (dice) => ({ circle: dice.shape('circle'), rect: dice.shape('rect') }),
  '/overlap/circle-circle': (dice) => ({ a: dice.shape('circle'), b: dice.shape('circle') }),
  '/overlap/shapes': (dice) => ({ a: dice.pick([dice.shape(), turned(dice)]), b: dice.shape() }),
  '/sweep/aabb': (dice) => ({ a: dice.moving('rect'), b: dice.moving('rect') }),
  '/sweep/circle-circle': (dice) => ({ a: dice.moving('circle'), b: dice.moving('circle') }),
  '/sweep/shapes': (dice) => ({
    a: { ...dice.moving(), ...someArc(dice) },
    b: dice.pick([dice.moving(), turned(dice)]),
    margin: dice.size(),
  }),
  '/contain/shapes': (dice) => ({ shape: dice.shape(), container: outline(dice, 'region') }),
  '/response/elastic': (dice) => ({ a: disc(dice), b: disc(dice), restitution: dice.next() }),
  '/response/rigid': (dice) => {
    const body = () => ({
      center: dice.point(),
      velocity: dice.velocity(),
      angularVelocity: dice.between(-2, 2),
      inertia: dice.between(0.1, 9),
    });
    return {
      a: body(),
      b: body(),
      point: dice.point(),
      normal: dice.velocity(),
      friction: dice.next(),
      restitution: dice.next(),
    };
  },
  '/scene/overlaps': (dice) => ({ bodies: [...many(6, () => dice.shape()), outline(dice)] }),
  '/scene/sweep': (dice) => ({
    bodies: [...many(6, () => dice.moving()), { ...outline(dice), ...someArc(dice) }],
    maxTime: 3,
  }),
  '/scene/intersections': (dice) =>
    orOnEarth(dice, { bodies: [...many(6, () => dice.shape()), outline(dice)], margin: dice.size() }, { margin: 1e5 }),
  '/scene/nearest': (dice) => orOnEarth(dice, { bodies: [...many(4, () => dice.shape()), outline(dice)], maxHits: 2 }),
  '/scene/contain': (dice) =>
    orOnEarth(
      dice,
      { bodies: many(4, () => dice.shape()), containers: [outline(dice, 'region'), parts(dice)], space: 'plane' },
      { containers: [someEarthShape(dice, 'Polygon')] },
    ),
  '/scene/paths': (dice) => ({
    bodies: [
      ...many(2, () => ({
        ...dice.shape('polygon'),
        path: many(3, (_, time) => ({ time, ...dice.point(), angle: dice.between(-9, 9) })),
      })),
      outline(dice),
    ],
    margin: dice.size(0, 1),
  }),
  '/scene/raycast': (dice) => ({
    bodies: many(6, () => dice.shape()),
    rays: [{ origin: dice.point(), direction: dice.velocity(), maxHits: 3 }],
  }),
  '/scene/slide': (dice) => ({
    bodies: [...many(4, () => dice.shape()), dice.moving()],
    movers: [
      dice.moving('circle'),
      {
        ...dice.shape('circle'),
        radius: dice.size(1, 2),
        velocity: dice.velocity(),
        character: { up: { x: dice.whole(-1, 1), y: 2 }, stepHeight: dice.size(), snapDistance: dice.size() },
      },
    ],
    duration: 2,
    solidMovers: dice.next() < 0.5,
  }),
  // A gas is chaotic: one differing bit anywhere changes all that follows.
  '/scene/simulate': (dice) => {
    const { bodies, walls } = gas(3, 2, dice.whole(0, 999));
    const mallet = circle(2, -3, 1, { fixed: true, ...going(0, 1) });
    const splitter = [circle(9, 0, 1, going(1, 0)), circle(12, 1, 1), circle(12, -1, 1, { mass: dice.between(1, 3) })];
    return {
      bodies: [...bodies, ...splitter, dice.pick([mallet, circle(1, 3, 0.5, { pocketed: true })])],
      walls: [...walls, box(0.8, 0.8, 0.3, 0.3, { restitution: 0.7 }), circle(3, 3, 0.3, { pocket: true })],
      duration: 10,
      restitution: dice.pick([1, 0.9]),
      damping: dice.pick([0, dice.between(0, 0.3)]),
    };
  },
};
