// The page draws GeoJSON with code of its own. These tests hold its picture against the solver's verdicts.
import geodesic from 'geographiclib-geodesic';
import { expect, test } from 'vitest';
import { onChart } from '../../src/playground/model/earth.js';
import { readFigures } from '../../src/playground/model/figures.js';
import { insideOf } from '../../src/playground/model/pole.js';
import { moved } from '../../src/playground/model/reshape.js';
import { distanceToLines, encloses } from '../../src/playground/model/rings.js';
import { findRoute } from '../../src/playground/model/routes.js';
import { sceneContain } from '../../src/solver/index.js';
import { Dice, forAllDice } from '../support/dice.js';
import { boxRing, circle, dot, geojson, xy } from '../support/shapes.js';

const figuresOf = (request) => readFigures({ route: findRoute('/scene/contain'), request, pointer: '' });
const ring = (...corners) => [...corners, corners[0]];

/** For each place, the solver's clearance in a zone, or undefined if it is outside. */
function clearances(zone, places, space) {
  const { pairs } = sceneContain({ bodies: places.map(({ x, y }) => dot(x, y)), containers: [zone], space });
  return places.map((_, index) => pairs.find(({ a }) => a === index)?.clearance);
}

test.each([1, 0.1])('polygons that overlap, on a grid of %d, are filled and outlined as their union', (step) => {
  forAllDice(150, (dice) => {
    const at = () => Number((step * dice.whole(0, 6)).toFixed(1));
    const anyRing = () => {
      const corners = dice.pick([boxRing(at(), at(), at(), at()), ring([at(), at()], [at(), at()], [at(), at()])]);
      const [[ax, ay], [bx, by], [cx, cy]] = corners;
      return Math.abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) > 1e-9 ? corners : anyRing();
    };
    const some = (make) => Array.from({ length: dice.whole(1, 3) }, make);
    const zone = geojson(
      'MultiPolygon',
      some(() => some(anyRing)),
    );
    const places = Array.from({ length: 40 }, () => xy(dice.between(0, 6 * step), dice.between(0, 6 * step)));
    const [{ rings, lines }] = figuresOf({ containers: [zone] });
    expect(places.map((place) => (encloses(rings, place) ? distanceToLines(lines, place) : undefined))).toEqual(
      clearances(zone, places, 'plane').map((clearance) => clearance && expect.closeTo(clearance, 7)),
    );
  });
});

const parallel = (latitude, ...longitudes) => ring(...longitudes.map((longitude) => [longitude, latitude]));

test.each([
  ['a zone across the antimeridian', [[boxRing(150, -40, -140, 30), boxRing(-175, -20, -150, 0)]]],
  ['a zone that is cut there', [[boxRing(150, -40, 180, 30)], [boxRing(-180, -40, -140, 30)]]],
  ['a zone in longitudes past 180', [[boxRing(170, -40, 250, 30)]]],
  ['a band', [[boxRing(-180, -20, 180, 30)]]],
  ['a band with one straight edge', [[ring([-180, -20], [180, -20], [180, 30], [60, 50], [-60, 10], [-180, 30])]]],
  ["a map's view that is wider than the globe", [[boxRing(-200, -20, 210, 30)]]],
  ['a cap round the north pole', [[parallel(50, 10, 100, -170, -80)]]],
  ['a cap round the south pole, written westward', [[parallel(-50, 10, -80, -170, 100)]]],
  ['a cap with a hole round the pole', [[parallel(30, 0, 120, -120), parallel(60, 50, 170, -70)]]],
  ['a cap that is closed through its pole', [[ring([-180, -90], [180, -90], [180, -50], [0, -30], [-180, -50])]]],
  ['a band with a hole on the antimeridian', [[boxRing(-180, -60, 180, 60), boxRing(140, -30, -130, 30)]]],
])('on the Earth, %s is drawn round just the places that it holds', (_, polygons) => {
  const [zone, dice] = [geojson('MultiPolygon', polygons), new Dice(1)];
  const places = Array.from({ length: 400 }, () => xy(dice.between(-180, 180), dice.between(-90, 90)));
  const [{ rings, west }] = figuresOf({ containers: [zone], space: 'earth' });
  const held = clearances(zone, places, 'earth').map((clearance) => clearance !== undefined);
  expect(new Set(held).size).toBe(2);
  expect(places.map((place) => encloses(rings, onChart(place, west)))).toEqual(held);
});

test('a zone that is cut at the antimeridian is drawn whole, with no line there, and its boats beside it', () => {
  const containers = [geojson('MultiPolygon', [[boxRing(177, 0, 180, 2)], [boxRing(-180, 0, -178, 2)]])];
  const [boat, zone] = figuresOf({ bodies: [dot(-177, 1)], containers, space: 'earth' });
  expect([boat.center.x - zone.center.x, zone.size, distanceToLines(zone.lines, xy(-180, 1))]).toEqual([3.5, 5, 1]);
});

test.each([
  [10, 60, 5000],
  [179.9, -17, 200_000],
  [0, 0, 30],
  [40, 88, 500_000],
])('a circle at (%d, %d) is drawn %d metres round it', (x, y, radius) => {
  const [{ rings }] = figuresOf({ bodies: [circle(x, y, radius)], space: 'earth' });
  const rim = rings.flat().filter((corner) => corner.y < 90);
  const shares = rim.map((corner) => geodesic.Geodesic.WGS84.Inverse(y, x, corner.y, corner.x).s12 / radius);
  expect(Math.max(...shares.map((share) => Math.abs(share - 1)))).toBeLessThan(0.001);
});

test.each([
  [0, 0, 12e6],
  [170, -50, 17e6],
  [20, 50, 14e6],
  [20, 50, 21e6],
])('a circle at (%d, %d) that reaches %d metres, past a pole or both, is filled on its inside', (x, y, radius) => {
  const [{ rings, west }] = figuresOf({ bodies: [circle(x, y, radius)], space: 'earth' });
  const dice = new Dice(1);
  const places = Array.from({ length: 200 }, () => xy(dice.between(-180, 180), dice.between(-90, 90)))
    .map((place) => ({ ...place, share: geodesic.Geodesic.WGS84.Inverse(y, x, place.y, place.x).s12 / radius }))
    .filter(({ share }) => Math.abs(share - 1) > 0.02);
  expect(places.map((place) => encloses(rings, onChart(place, west)))).toEqual(places.map(({ share }) => share < 1));
});

test('on the Earth a shape moves by its positions, and keeps their heights', () => {
  const collection = (x) => ({
    type: 'geojson',
    geometry: {
      type: 'GeometryCollection',
      geometries: [
        geojson('Point', [x, 1, 9]).geometry,
        geojson('LineString', [
          [x, 2],
          [x, 3],
        ]).geometry,
      ],
    },
  });
  expect(moved(collection(0.1), xy(0.2, 0), true)).toEqual(collection(0.3));
});

test.each([
  ['a bent zone', [[ring([0, 0], [9, 0], [9, 1], [1, 1], [1, 9], [0, 9])]]],
  ['a zone with a hole in its middle', [[boxRing(0, 0, 9, 9), boxRing(1, 1, 8, 8)]]],
  ['a small zone far from the origin', [[ring([5e9, 5e9], [5e9 + 1, 5e9], [5e9, 5e9 + 1])]]],
  ['a mainland that is listed after its island', [[boxRing(20, 20, 20.1, 20.1)], [boxRing(0, 0, 9, 9)]]],
])('the name of %s goes well inside it', (_, polygons) => {
  const zone = geojson('MultiPolygon', polygons);
  const pole = insideOf(figuresOf({ containers: [zone] })[0]);
  expect(clearances(zone, [pole], 'plane')[0]).toBeGreaterThan(0.25);
});
