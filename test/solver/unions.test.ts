// GeoJSON whose parts overlap and whose holes cross, against a raster and against testing each part.

import { describe, expect, test } from 'vitest';
import * as solver from '../../src/solver/index.js';
import { nearestDouble } from '../../src/solver/numeric/surd.js';
import { type Dice, forAllDice, many } from '../support/dice.js';
import { box, boxRing, collection, dot, geojson, positions, thrown, xy } from '../support/shapes.js';

const zones = (bodies, container) => solver.sceneContain({ bodies, containers: [container], space: 'plane' }).pairs;
const overlap = (a, b) => solver.overlapShapes({ a, b, space: 'plane' });

function encloses(ring: number[][], [x, y]: number[]) {
  const crossings = ring.filter(([x0, y0], index) => {
    const [x1, y1] = ring[(index + 1) % ring.length];
    return y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0);
  });
  return crossings.length % 2 === 1;
}

/** A ring that goes along the lines and diagonals of an even grid. It may touch, cross and retrace itself. */
function gridRing(dice: Dice) {
  const corners = many(dice.whole(2, 4), () => [2 * dice.whole(-2, 2), 2 * dice.whole(-2, 2)]);
  return corners.flatMap(([x, y], index) => {
    const [u, v] = corners[(index + 1) % corners.length];
    const slant = dice.pick([0, Math.min(Math.abs(u - x), Math.abs(v - y))]);
    const turn = [x + slant * Math.sign(u - x), y + slant * Math.sign(v - y)];
    return [[x, y], turn, [u, turn[1]]];
  });
}

/** The grid's squares are cut into four triangles, each wholly in or out of any ring. Each has a sample near each side. */
const TRIANGLES = [-4, -2, 0, 2].flatMap((x) =>
  [-4, -2, 0, 2].flatMap((y) =>
    boxRing(x, y, x + 2, y + 2)
      .slice(1)
      .map((to, side) => [boxRing(x, y, x + 2, y + 2)[side], to, [x + 1, y + 1]]),
  ),
);
const centreOf = (corners) => [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 3);

/** Says whether a place is solid, by the manual's rule. */
function solidTest(polygons: number[][][][]) {
  const rasterOf = (ring) => TRIANGLES.map((corners) => encloses(ring, centreOf(corners)));
  const tests = polygons.map((rings) => {
    const rasters = rings.map(rasterOf);
    const has = (p, q, inP, inQ) => p.some((isIn, cell) => isIn === inP && q[cell] === inQ);
    const clash = (p, q) => has(p, q, true, true) && has(p, q, true, false) === has(p, q, false, true);
    const onlyHoles = rings.filter((_, later) =>
      rasters.slice(0, later).some((earlier) => clash(earlier, rasters[later])),
    );
    return (place) => {
      const round = rings.filter((ring) => encloses(ring, place));
      return round.length % 2 === 1 && !round.some((ring) => onlyHoles.includes(ring));
    };
  });
  return (place) => tests.some((isSolid) => isSolid(place));
}

describe('a GeoJSON area', () => {
  test('has the inside and the outline of its raster, whatever its rings do', () => {
    forAllDice(250, (dice) => {
      const polygons = many(dice.whole(1, 3), () => many(dice.whole(1, 3), () => gridRing(dice)));
      if (dice.next() < 0.2) polygons[0].push(polygons.at(-1)[0].toReversed());
      const isSolid = solidTest(polygons);
      const solids = TRIANGLES.filter((corners) => isSolid(centreOf(corners)));
      if (solids.length === 0) return;
      // The sides that two triangles share cancel, which leaves the outline.
      const raster = { type: 'region', rings: solids.map((corners) => corners.map(([x, y]) => xy(x, y))) };
      const sent = dice.pick([
        geojson('MultiPolygon', polygons),
        collection(...polygons.map((rings) => geojson('Polygon', rings))),
      ]);
      const probes = [
        ...TRIANGLES.map((corners) => dot(...centreOf(corners))),
        ...many(20, () => dot(dice.whole(-8, 8) / 2, dice.whole(-8, 8) / 2)),
        box(-5, -5, 10, 10),
      ];
      const expected = zones(probes, raster).map((pair) => ({
        ...pair,
        clearance: pair.clearance && expect.closeTo(pair.clearance, 12),
      }));
      expect(zones(probes, sent)).toEqual(expected);
    });
  });

  test('holds what any of its parts holds, among hundreds that cross at places that no double has', () => {
    forAllDice(3, (dice) => {
      const place = () => [dice.between(0, 30), dice.between(0, 30)];
      const rings = many(300, () => {
        const [x, y] = place();
        return many(5, () => [x + dice.between(-3, 3), y + dice.between(-3, 3)]);
      });
      const places = many(1500, place);
      const held = zones(
        places.map(([x, y]) => dot(x, y)),
        geojson(
          'MultiPolygon',
          rings.map((ring) => [ring]),
        ),
      );
      expect(held.map(({ a }) => places[a])).toEqual(places.filter((at) => rings.some((ring) => encloses(ring, at))));
    });
  });

  test('that is valid gives the bytes of its region, though its rings touch', () => {
    const polygons = [
      [boxRing(-8, -8, 0, 0), positions(-7, -7, -7, -1, -1, -1, -4, -8)],
      [positions(-6, -5, -3, -4, -5, -2)],
      [positions(0, 0, 7, 1, 5, 7), positions(0, 0, 4, 2, 4, 3)],
    ];
    const region = { type: 'region', rings: polygons.flat().map((ring) => ring.map(([x, y]) => xy(x, y))) };
    forAllDice(
      100,
      (dice) => {
        const a = dice.shape();
        expect(overlap(a, geojson('MultiPolygon', polygons))).toEqual(overlap(a, region));
      },
      'whole',
    );
  });

  test('rounds a new corner to the nearest double', () => {
    const sent = geojson('MultiPolygon', [[positions(0, 0, 1, 0, 1, 3)], [boxRing(0, -1, 2, 1)]]);
    const isSolid = (x) => overlap(dot(x, 1), sent).status;
    expect([1 / 3, 1 / 3 + 2 ** -54].map(isSolid)).toEqual(['touching', 'overlapping']);
    expect(nearestDouble(2n ** 53n * 3n + 4n, 3n)).toBe(2 ** 53 + 2);
    expect(nearestDouble(-1n, 10n ** 300n)).toBe(-1e-300);
  });

  test('is refused once its rings cross a million times', () => {
    const bars = many(510, (_, row) => boxRing(0, 2 * row + 1, 1100, 2 * row + 2));
    const lattice = bars.flatMap((bar) => [[bar], [bar.map(([x, y]) => [y, x])]]);
    expect(thrown(() => overlap(dot(0, 0), geojson('MultiPolygon', lattice)))).toMatchObject({
      code: 'limit_exceeded',
      pointer: '/b',
    });
  });
});

describe('GeoJSON points and lines', () => {
  const ZONE = geojson('Polygon', [boxRing(0, 0, 10, 10)]);
  const [LABEL, ROAD] = [geojson('Point', [5, 5]), geojson('LineString', positions(10, 5, 20, 5))];

  test('are one body, whose pieces are not joined', () => {
    expect(overlap(dot(3, 4), geojson('MultiPoint', positions(0, 0, 9, 12))).separation).toBe(5);
    expect(overlap(dot(15, 9), { ...collection(LABEL, collection(ROAD)), radius: 1 }).separation).toBe(3);
  });

  test.each([
    geojson('MultiPoint', positions(5, 5, 15, 5)),
    geojson('MultiLineString', [positions(4, 5, 6, 5), positions(14, 5, 16, 5)]),
  ])('cross a container if one piece of a $geometry.type is in and one out', (shape) => {
    expect(solver.containShapes({ shape, container: ZONE }).status).toBe('crossing');
  });

  test('hold nothing among containers, but a closed line is refused', () => {
    const containers = [LABEL, ROAD, collection(), collection(ZONE, ROAD)];
    expect(solver.sceneContain({ bodies: [dot(5, 5), dot(15, 5)], containers }).pairs).toMatchObject([{ a: 0, b: 3 }]);
    const loop = geojson('LineString', boxRing(0, 0, 10, 10));
    expect(thrown(() => zones([], loop))).toMatchObject({
      pointer: '/containers/0',
      detail: expect.stringContaining('Polygon'),
    });
  });

  test("that leave their collection's area are refused on every route but as a container", () => {
    const map = solver.prepareMap([collection(LABEL, ZONE, ROAD)]);
    const calls = [
      () => solver.sceneIntersections({ bodies: [], map }),
      () => solver.sceneRaycast({ rays: [], map }),
      () => solver.sceneSlide({ movers: [], duration: 1, map }),
      () => solver.sceneSimulate({ bodies: [], duration: 1, map }),
    ];
    expect(solver.sceneContain({ bodies: [dot(1, 1)], map }).pairs).toHaveLength(1);
    for (const call of calls) expect(thrown(call).pointer).toBe('/map/bodies/0/geometry/geometries/2');
    expect(thrown(() => overlap(dot(0, 0), collection(ZONE, ROAD))).pointer).toBe('/b/geometry/geometries/1');
  });

  test('in a collection that holds itself are refused', () => {
    const endless = collection(LABEL);
    endless.geometry.geometries.push(endless.geometry);
    expect(thrown(() => overlap(dot(0, 0), endless)).detail).toContain('nested');
  });
});
