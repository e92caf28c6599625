// A map's grids and refined trees, and the search among crowds, against trying everything.

import { expect, test } from 'vitest';
import {
  overlapShapes,
  prepareMap,
  sceneContain,
  sceneIntersections,
  sceneNearest,
  sceneRaycast,
} from '../../src/solver/index.js';
import { locate, locateQuickly } from '../../src/solver/outline/locate.js';
import { regionOutline } from '../../src/solver/shapes/outline.js';
import { type Dice, forAllDice, many } from '../support/dice.js';
import { tiles } from '../support/outlines.js';
import { box, circle, dot } from '../support/shapes.js';

/** A wandering ring on the dice's grid, so that points often lie on its sides and on the lines between cells. */
function coast(dice: Dice, count: number) {
  return many(count, (_, k) => {
    const [angle, reach] = [(2 * Math.PI * k) / count, dice.between(35, 38)];
    return dice.at(Math.round(reach * Math.cos(angle)), Math.round(reach * Math.sin(angle)));
  });
}

test("a region's grid gives what a ray gives, whatever was asked before", () => {
  let fromGrid = 0;
  forAllDice(14, (dice) => {
    const region = regionOutline([coast(dice, 150), many(3, () => dice.point())], false);
    for (const point of many(1500, () => dice.at(dice.whole(-42, 42), dice.whole(-42, 42)))) {
      const asked = dice.pick([region, region.complement()]);
      const [quick, truth] = [locateQuickly(asked, point), locate(asked, point)];
      if (quick.solid !== truth.solid || quick.on.length !== truth.on.length) expect(quick).toEqual(truth);
      if (quick.sidesTested < truth.sidesTested) fromGrid++;
    }
  });
  expect(fromGrid).toBeGreaterThan(3000);
});

test('a large map gives the answers of the same bodies in a list', () => {
  const property = (dice: Dice) => {
    const rows = many(40, () => many(40, () => (dice.next() < 0.1 ? '#' : '.')).join(''));
    const zones = [
      ...many(400, () => ({
        type: 'circle',
        center: dice.point(),
        radius: dice.size(1, 2),
        category: dice.whole(1, 3),
      })),
      { type: 'region', rings: [coast(dice, 200)], inverted: true },
      tiles(rows, { ...dice.at(-20, -20), tileWidth: dice.size(1, 1), tileHeight: dice.size(1, 1) }),
    ];
    const map = prepareMap(zones);
    const bodies = many(12, () => ({ type: 'point', ...dice.point(), mask: dice.whole(1, 3) }));
    const rays = many(150, () => ({
      origin: dice.point(),
      direction: { ...dice.velocity(), x: dice.size(1, 3) },
      maxHits: 2,
    }));
    expect(sceneRaycast({ map, rays })).toEqual(sceneRaycast({ bodies: zones, rays }));
    expect(sceneContain({ bodies, map })).toEqual(sceneContain({ bodies, containers: zones }));
    expect(sceneIntersections({ bodies, map })).toEqual(sceneIntersections({ bodies, against: zones }));
    expect(sceneNearest({ bodies, map, maxHits: 3 })).toEqual(sceneNearest({ bodies, against: zones, maxHits: 3 }));
  };
  forAllDice(7, property, undefined, 40);
});

test('among crowds that overlap, share a group or stand on one spot, the nearest are those of trying each', () => {
  forAllDice(12, (dice) => {
    const [spots, groups] = [
      many(3, () => [dice.whole(-9, 9), dice.whole(-9, 9)]),
      dice.pick([[0], [0, 1], [1, 1, 1, 1, 1, 1, 1, 2]]),
    ];
    const some = (count) =>
      many(count, () => {
        const [[x, y], more] = [dice.pick(spots), { group: dice.pick(groups) }];
        return dice.next() < 0.97
          ? dot(x, y, more)
          : dice.pick([circle(x, y, 1, more), box(x, y, 1, 1, more), dot(x, y + 1, more)]);
      });
    const [bodies, against, maxHits] = [
      [...some(5), dot(20, 0), dot(0, 30, { group: 1 })],
      some(600),
      dice.whole(1, 4),
    ];
    const expected = bodies.flatMap((body, a) =>
      against
        .map((other, b) => ({ a, b, distance: Math.max(overlapShapes({ a: body, b: other }).separation, 0) }))
        .filter(({ b }) => !body.group || body.group !== against[b].group)
        .sort((p, q) => p.distance - q.distance)
        .slice(0, maxHits),
    );
    const request = dice.pick([{ against }, { map: prepareMap(against.slice(0, 400)), against: against.slice(400) }]);
    expect(sceneNearest({ bodies, maxHits, ...request }).pairs).toMatchObject(expected);
  });
});
