import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import { describe, expect, test } from 'vitest';
import { restoreMap } from '../../src/api/maps.js';
import { watched } from '../../src/solver/checkpoint.js';
import * as solver from '../../src/solver/index.js';
import { betweenPaths, leastAlong, leeway, metres, toPath } from '../oracle/geodesic.js';
import { type Dice, forAllDice, many } from '../support/dice.js';
import { positionsNear, shapeOf, wrapped } from '../support/earth.js';
import { box, boxRing, circle, collection, dot, geojson, positions, thrown, xy } from '../support/shapes.js';

const onEarth = (query) => (request) => query({ space: 'earth', ...request });
const [contain, zones, meetings, nearest] = [
  solver.containShapes,
  solver.sceneContain,
  solver.sceneIntersections,
  solver.sceneNearest,
].map(onEarth);
const QUERIES = { ...solver };
const gap = (a, b) => nearest({ bodies: [a], against: [b] }).pairs[0];
const zone = (...rings) => geojson('Polygon', rings);
const parallel = (y) => positions(-170, y, -50, y, 70, y, -170, y);
const KINDS = ['Point', 'LineString', 'Polygon'];

function expectMetres(got: number, truth: number, radii = 0) {
  expect(Math.abs(got - truth), `${got} for ${truth}`).toBeLessThanOrEqual(leeway(truth + radii));
}

const anywhere = (dice: Dice) => [
  dice.between(-180, 180),
  dice.pick([dice.between(-90, 90), dice.between(-90, 90), 0, dice.between(89, 90), -90]),
];

/** A place, often on the antimeridian or far north, and a size in degrees from metres to hundreds of kilometres. */
function someSite(dice: Dice) {
  const reach = 10 ** dice.between(-4.5, 0.4);
  const y = dice.pick([dice.between(-75, 75), 90 - 5 * reach]);
  return { reach, near: () => [180 + dice.between(-3, 3) * reach, y + dice.between(-3, 3) * reach] };
}

describe('lengths on the Earth', () => {
  test('between points are right from a millimetre to the antipode', () => {
    forAllDice(3000, (dice) => {
      const [x, y] = anywhere(dice);
      const [middleX, middleY] = dice.pick([
        [x, y],
        [x, y],
        [x - 180, -y],
      ]);
      const reach = 10 ** dice.between(-8, 1.6);
      const there = [
        middleX + dice.between(-reach, reach),
        Math.max(-90, Math.min(90, middleY + dice.between(-reach, reach))),
      ];
      there[0] += there[0] < -360 ? 360 : 0;
      expectMetres(gap(dot(x, y), dot(there[0], there[1])).distance, metres([x, y], there));
    });
  });

  test('between any shapes are right, and so are the nearest points and the verdicts that hang on them', () => {
    let measured = 0;
    forAllDice(25, (dice) => {
      const { reach, near } = someSite(dice);
      const [a, b] = many(2, () => {
        const type = dice.pick(KINDS);
        const path = positionsNear(dice, type, near(), reach);
        const radius = type === 'Polygon' ? 0 : dice.pick([0, 2000 * reach]);
        return { path, radius, sent: shapeOf(type, path, radius) };
      });
      const { status, distance, pointA, pointB } = gap(a.sent, b.sent);
      if (status !== 'apart') return;
      measured++;
      const radii = a.radius + b.radius;
      expectMetres(distance, betweenPaths(a.path, b.path) - radii, radii);
      const ends = [pointA, pointB].map(({ x, y }) => [x, y]);
      expect(ends.every(([x]) => Math.abs(x) <= 180)).toBe(true);
      expectMetres(metres(ends[0], ends[1]), distance, radii);
      expectMetres(toPath(ends[0], a.path), a.radius);
      expectMetres(toPath(ends[1], b.path), b.radius);
      const within = (margin) => meetings({ bodies: [a.sent, b.sent], margin }).pairs.length;
      expect([within(distance), within(0.999 * distance)]).toEqual([1, 0]);
    });
    expect(measured).toBeGreaterThan(12);
  });

  test('to an edge follow its curve, however long it is', () => {
    forAllDice(60, (dice) => {
      const from = anywhere(dice);
      const edge = [from, [from[0] + dice.between(-179, 179), dice.pick([from[1], dice.between(-90, 90)])]];
      const [x, y] = anywhere(dice);
      const pieces = many(13, (_, step) => from.map((start, axis) => start + (step / 12) * (edge[1][axis] - start)));
      expectMetres(gap(dot(x, y), geojson('LineString', edge)).distance, toPath([x, y], pieces));
    });
  });

  test('between long, nearly parallel edges are right', () => {
    const [a, b] = [positions(-4, 3, 4, 4), positions(-4, -4.001, 4, -3)];
    expectMetres(gap(geojson('LineString', a), geojson('LineString', b)).distance, betweenPaths(a, b));
  });

  test('name the same neighbours as trying every pair, among thousands', () => {
    forAllDice(2, (dice) => {
      const [depots, vans] = [2000, 12].map((count) => many(count, () => anywhere(dice)));
      const bodies = depots.map(([x, y], b) => circle(x, y, b % 2 ? 0 : 1000));
      const { pairs } = nearest({
        bodies: vans.map(([x, y]) => dot(x, y)),
        map: solver.prepareMap(bodies),
        maxHits: 3,
      });
      const truths = vans.flatMap((van) =>
        depots
          .map((depot, b) => Math.max(metres(van, depot) - bodies[b].radius, 0))
          .sort((p, q) => p - q)
          .slice(0, 3),
      );
      expect(pairs).toHaveLength(truths.length);
      for (const [index, truth] of truths.entries()) expectMetres(pairs[index].distance, truth, 1000);
    });
  });

  test('between two detailed outlines take few steps', () => {
    const round = (x, y) =>
      zone(many(2000, (_, k) => [x + 0.1 * Math.cos(k / 318.31), y + 0.1 * Math.sin(k / 318.31)]));
    let checks = 0;
    for (const far of [round(-74, 40.7), round(170, -38)])
      watched(
        () => checks++,
        () => gap(round(-3.7, 40.4), far),
      );
    // Trying every pair of sides would pass 400,000 checks.
    expect(checks).toBeLessThan(10_000);
  });

  test('tie by index, among equal circles', () => {
    const against = many(40, () => circle(10.1, 50.1, 123.456));
    expect(nearest({ bodies: [dot(10, 50)], against, maxHits: 2 }).pairs.map(({ b }) => b)).toEqual([0, 1]);
  });

  test('give a shape its room in a zone, or in a circle', () => {
    forAllDice(40, (dice) => {
      const { reach, near } = someSite(dice);
      const [x, y] = near().map((degrees) => Number(degrees.toFixed(9)));
      const type = dice.pick(KINDS);
      const path = positionsNear(dice, type, [x, y], reach / 2);
      const shape = shapeOf(type, path);
      const farthest = -leastAlong(path, (position) => -metres([x, y], position));
      expectMetres(contain({ shape, container: circle(x, y, farthest + 5) }).clearance, 5, farthest);
      expect(contain({ shape, container: circle(x, y, 0.9 * farthest) }).contained).toBe(false);

      const fence = boxRing(x - reach, y - reach, x + reach, y + reach);
      const container = shapeOf('Polygon', fence);
      const room = toPath(path[0], fence);
      expectMetres(contain({ shape: circle(path[0][0], path[0][1], room / 2), container }).clearance, room / 2, room);
      expect(contain({ shape: circle(path[0][0], path[0][1], room + 1), container }).status).toBe('crossing');
    });
  });

  test('put the points of large circles on the way between opposite places', () => {
    const { pointA, distance } = gap(circle(0, 0, 3e6), circle(180, 0, 0));
    expectMetres(metres([0, 0], [pointA.x, pointA.y]), 3e6);
    expectMetres(metres([180, 0], [pointA.x, pointA.y]), distance);
  });
});

describe('verdicts on the Earth', () => {
  test('across the antimeridian are those of the same shapes on the plane, however they are written', () => {
    forAllDice(400, (dice) => {
      const step = dice.pick([1, 0.1, 0.07]);
      const place = () => [180, 40].map((middle) => Number((middle + step * dice.whole(-3, 3)).toFixed(2)));
      const ring = () => many(3, place);
      const drawn = () =>
        dice.pick([
          ['Point', place()],
          ['MultiPoint', many(2, place)],
          ['LineString', many(3, place)],
          ['Polygon', [ring()]],
        ]);
      const each = (list, write) =>
        typeof list[0] === 'number' ? write(list) : list.map((inner) => each(inner, write));
      const shapes = [...many(4, drawn), ['MultiPolygon', [[ring()]]]];
      const inverted = dice.next() < 0.3;
      const ask = (space, write) => {
        const bodies = shapes.map(([type, list]) => geojson(type, each(list, write())));
        const area = { ...bodies.pop(), inverted };
        const statuses = ({ pairs }) => pairs.map(({ a, b, status }) => [a, b, status]);
        return [
          statuses(meetings({ space, bodies: [...bodies, area] })),
          statuses(zones({ space, bodies, containers: [area] })),
        ];
      };
      const back = ([x, y]) => [Number((x - 360).toFixed(2)), y];
      expect(ask('earth', () => dice.pick([wrapped, wrapped, back, (same) => same]))).toEqual(
        ask('plane', () => (same) => same),
      );
    });
  });

  test.each([
    ['an uncut island', zone(boxRing(177, -19, -179, -16)), [178, -17, 180, -17, -179.5, -17], [-68, -17, 176, -17]],
    [
      'an island that is cut',
      geojson('MultiPolygon', [[boxRing(177, -19, 180, -16)], [boxRing(-180, -19, -179, -16)]]),
      [180, -17, -180, -17],
      [0, -17],
    ],
    ['a zone with longitudes up to 360', zone(boxRing(200, 0, 210, 9)), [-155, 4, 205, 4], [155, 4]],
    [
      'a hole across the antimeridian',
      zone(boxRing(170, 0, -170, 9), boxRing(-178, 4, 178, 5)),
      [175, 4.5],
      [179, 4.5, -179, 4.5],
    ],
    [
      'a band, less a hole on its seam',
      zone(boxRing(-180, -23, 180, 23), boxRing(179, 0, -179, 1)),
      [0, 0, 180, 22],
      [0, 24, 179.5, 0.5, -179.5, 0.5],
    ],
    [
      'a band that overlaps itself',
      zone(positions(-181, 0, -60, 0, 60, 0, 181, 0, 181, 9, 60, 9, -60, 9, -181, 9)),
      [0, 4, 179.5, 4, -179.5, 4],
      [0, 10],
    ],
    [
      'a spike on the antimeridian',
      zone(positions(170, 0, 180, 0, 180, -5, -180, -5, -180, 0, -170, 0, -170, 9, 170, 9)),
      [175, 4, -175, 4],
      [0, 4, 0, 80, 0, -80],
    ],
    [
      'an island whose coast zigzags on the antimeridian',
      zone(positions(-180, -16.96, 180, -16.97, 179.9, -16.97, 180, -16.79, 180, -16.78, -180, -16.96)),
      [179.98, -16.9],
      [0, -16.9],
    ],
    [
      'a band with a notch in its seam',
      zone(positions(-180, -60, 180, -60, 180, 60, -180, 60, -180, 10, -170, 0, -180, -10)),
      [0, 0],
      [-175, 0],
    ],
    ['a viewport that is wider than the world', zone(boxRing(-200, -60, 200, 60)), [0, 0, 180, 0], [0, 70]],
    [
      'a box that lies wholly past the antimeridian from its spike',
      zone(positions(160, 0, -175, 0, -170, 0, -170, 5, -175, 5, -175, 0)),
      [-172, 2],
      [170, 1],
    ],
    ['two caps in one Polygon', zone(parallel(-20), positions(0, 30, 120, 30, -120, 30)), [5, 50, 5, -50], [5, 0]],
    ['a circle that covers the globe', circle(0, 0, 3e7), [180, 0], []],
    ['a cap on one parallel', zone(parallel(66.5)), [0, 67, 180, 80, 5, 90], [0, 66, 0, -90]],
    [
      'a cap in two halves',
      geojson('MultiPolygon', [[boxRing(-180, 80, 0, 90)], [boxRing(0, 80, 180, 90)]]),
      [0, 85, 33, 90],
      [0, 79],
    ],
    [
      'a cap whose coast doubles back',
      zone(positions(0, -70, -30, -65, -30, -60, 90, -60, -150, -70, -60, -80, 0, -70)),
      [-10, -63, 0, -90, -30, -80],
      [-30, -70],
    ],
    ['a cap with another as its hole', zone(parallel(-60), parallel(-80)), [0, -70, -170, -70], [0, -85, 0, -50]],
    ['a pole that was rounded past 90', zone(boxRing(-180, -90.00000000000003, 180, -80)), [0, -90], [0, -79]],
    ['an inverted cap', { ...zone(parallel(66.5)), inverted: true }, [0, 66, 180, -90], [180, 80, 5, 90]],
  ])('hold the right places in %s', (_, container, inside, outside) => {
    const bodies = positions(...inside, ...outside).map(([x, y]) => dot(x, y));
    expect(zones({ bodies, map: solver.prepareMap([container]) }).pairs.map(({ a, status }) => [a, status])).toEqual(
      positions(...inside).map((_, a) => [a, 'inside']),
    );
  });

  test('see no border where a zone is cut, or closed through a pole', () => {
    const cut = geojson('MultiPolygon', [[boxRing(170, -1, 180, 1)], [boxRing(-180, -1, -170, 1)]]);
    expectMetres(contain({ shape: dot(179.99, 0), container: cut }).clearance, metres([0, 0], [0, 1]));
    const cap = zone(boxRing(-180, 80, 180, 90));
    expectMetres(contain({ shape: dot(180, 89), container: cap }).clearance, metres([0, 89], [0, 80]));
    expectMetres(contain({ shape: zone(parallel(85)), container: cap }).clearance, metres([0, 85], [0, 80]));
    expect(meetings({ bodies: [cut, geojson('LineString', positions(180, 0, 180, 0.5))] }).pairs[0].status).toBe(
      'overlapping',
    );
  });

  test('give the whole globe no clearance, and nothing outside it', () => {
    const globe = zone(boxRing(-180, -90, 180, 90));
    expect(contain({ shape: circle(180, 90, 1e7), container: globe })).toEqual({
      contained: true,
      status: 'inside',
      clearance: null,
    });
    expect(nearest({ bodies: [dot(180, 0), dot(0, 90)], against: [{ ...globe, inverted: true }] }).pairs).toEqual([]);
  });

  test('take a pole as one place', () => {
    const sector = zone(boxRing(10, 80, 20, 90));
    expect(gap(dot(0, 90), dot(77, 90))).toMatchObject({ status: 'touching', distance: 0 });
    expect(gap(zone(boxRing(100, 80, 120, 90)), sector).status).toBe('touching');
    expect(gap(dot(77, 90), { ...sector, inverted: true }).status).toBe('touching');
    for (const shape of [dot(77, 90), geojson('LineString', positions(15, 85, 15, 90, 50, 90))])
      expect(contain({ shape, container: sector }).status).toBe('flush');
  });

  test('follow a track that goes round the globe many times', () => {
    const track = geojson(
      'LineString',
      many(2000, (_, step) => wrapped([100 * step, step / 100])),
    );
    expect(meetings({ bodies: [dot(...wrapped([150_050, 15.005]))], against: [track] }).pairs).toHaveLength(1);
  });

  test('let a collection keep a label that is in its area only once it is unrolled', () => {
    const island = zone(boxRing(177, -19, -179, -16));
    const ask = (x) => meetings({ bodies: [dot(178, -17), collection(island, geojson('Point', [x, -17]))] });
    expect(ask(-179.5).pairs).toHaveLength(1);
    expect(thrown(() => ask(0)).pointer).toBe('/bodies/1/geometry/geometries/1');
  });

  test.each(['50m', '10m'])("take Natural Earth's 1:%s countries as they are", (scale) => {
    const atlas = createRequire(import.meta.url)(`world-atlas/countries-${scale}.json`);
    const { features } = feature(atlas, atlas.objects.countries);
    const map = solver.prepareMap(
      features.map(({ geometry, properties }) => ({ type: 'geojson', geometry, id: properties.name })),
    );
    const places = positions(-68.15, -16.5, 178, -17.8, -175, 67, 180, 67, 100, 60, 0, -89, 0, 67, 30, -14, -20, -16.9);
    const { pairs } = zones({ bodies: places.map(([x, y]) => dot(x, y)), map });
    expect(pairs.map(({ idB }) => idB)).toEqual([
      'Bolivia',
      'Fiji',
      'Russia',
      'Russia',
      'Russia',
      'Antarctica',
      'Zambia',
    ]);
    expect(pairs[3].clearance).toBeGreaterThan(50_000);
  });
});

describe('a request on the Earth', () => {
  const PARK = zone(boxRing(13.3, 52.5, 13.4, 52.6));

  test.each([
    ['a rect', box(0, 0, 1, 1), '/type', '"geojson"'],
    ['a pose', { ...PARK, pose: { x: 1 } }, '/pose', 'left out'],
    ['latitude first', circle(35.7, 139.7, 1), '', 'swapped'],
    ['projected positions', zone(boxRing(391_000, 5, 392_000, 6)), '/geometry', 'projected'],
    [
      'an edge of 200°',
      zone(positions(-100, 0, 100, 0, 95, 9, -95, 9)),
      '/geometry',
      'edge from longitude -100 to 100',
    ],
    ['a viewport of 340°', zone(boxRing(-170, 60, 170, 70)), '/geometry', 'add a vertex'],
    ['a ring that goes round twice', zone([...parallel(60), ...parallel(70)]), '/geometry', 'more than once'],
  ])('is refused for %s, in a pair and in a map', (_, container, pointer, why) => {
    const detail = expect.stringContaining(why);
    expect(thrown(() => contain({ shape: dot(0, 0), container }))).toMatchObject({
      pointer: `/container${pointer}`,
      detail,
    });
    const map = solver.prepareMap([PARK, container]);
    expect(thrown(() => nearest({ bodies: [], map }))).toMatchObject({ pointer: `/map/bodies/1${pointer}`, detail });
  });

  test('is refused for an inverted shape in a container, though it is empty on the plane', () => {
    const shape = { ...zone(parallel(60)), inverted: true };
    expect(thrown(() => contain({ shape, container: PARK })).pointer).toBe('/shape/inverted');
    expect(thrown(() => zones({ bodies: [shape], containers: [PARK] })).pointer).toBe('/bodies/0/inverted');
  });

  test('is quick from the first, on a map that the service has prepared', () => {
    const coast = many(3000, (_, k) => [0.12 * k - 180, -70 + (k % 2)]);
    const map = restoreMap(Buffer.from(JSON.stringify([zone(coast)])));
    let checks = 0;
    watched(
      () => checks++,
      () => meetings({ bodies: [dot(0, -80)], map }),
    );
    expect(checks).toBeLessThan(5);
  });

  test('heeds masks and groups', () => {
    const bodies = [
      dot(179.9, 0, { group: 1 }),
      dot(179.8, 0, { group: 1 }),
      dot(-179.9, 0, { category: 2 }),
      dot(179, 0, { mask: 2 }),
    ];
    expect(nearest({ bodies }).pairs.map(({ b }) => b)).toEqual([2, 2, 0, 2]);
  });

  const PLAN = { ...box(0, 0, 1, 1), path: [{ time: 0, x: 0, y: 0 }] };
  const ray = (more = {}) => [{ origin: xy(13, 52.55), direction: xy(1, 0), ...more }];

  test.each([
    ['containShapes', 'a radius', { shape: circle(13.35, 52.51, 25), container: PARK }, '"earth"'],
    [
      'sceneContain',
      "a map's radius",
      { bodies: [], map: solver.prepareMap([geojson('Point', [0, 0], { radius: 5 })]) },
      '"earth"',
    ],
    [
      'sceneContain',
      'an edge over the antimeridian',
      { bodies: [], containers: [zone(boxRing(177, 0, -179, 1))] },
      '"earth"',
    ],
    ['sceneIntersections', 'a longitude past 180', { bodies: [geojson('Point', [181, 0])] }, '"earth"'],
    ['sceneIntersections', 'a margin', { bodies: [PARK], margin: 50 }, '"earth"'],
    ['sceneNearest', 'any GeoJSON', { bodies: [PARK] }, '"earth"'],
    [
      'overlapShapes',
      "a capsule's radius",
      { a: { type: 'capsule', from: xy(0, 0), to: xy(1, 1), radius: 1 }, b: PARK },
      'project',
    ],
    ['sweepShapes', 'a margin', { a: dot(0, 0), b: PARK, margin: 50 }, 'project'],
    ['sceneOverlaps', 'a margin', { bodies: [PARK], margin: 50 }, 'project'],
    ['sceneSweep', 'a margin', { bodies: [PARK], margin: 50, maxTime: 1 }, 'project'],
    ['scenePaths', 'any GeoJSON', { bodies: [PLAN, PARK] }, 'project'],
    ['sceneRaycast', 'a maxDistance', { bodies: [PARK], rays: ray({ maxDistance: 500 }) }, 'project'],
  ])('%s asks for its space, given %s', (query, _, request, advice) => {
    expect(thrown(() => QUERIES[query](request))).toMatchObject({
      code: 'space_required',
      pointer: '/space',
      detail: expect.stringContaining(advice),
    });
    QUERIES[query]({ ...request, space: 'plane' });
    if (advice === 'project')
      expect(thrown(() => QUERIES[query]({ ...request, space: 'earth' })).detail).toContain('project');
  });

  test('needs no space where it would change nothing, or where some position is off the globe', () => {
    const world = zone(positions(-180, -90, 180, -90, 180.00000000000006, -70, 0, -70, -180, -70));
    expect(
      solver.sceneContain({ bodies: [circle(0, -80, 0)], containers: [world, zone(boxRing(-180, -85, 180, 85))] })
        .pairs,
    ).toHaveLength(2);
    expect(
      solver.sceneNearest({ bodies: [dot(13.35, 52)], against: [PARK, geojson('Point', [0, 91])] }).pairs[0].distance,
    ).toBe(0.5);
    expect(solver.sceneRaycast({ bodies: [PARK], rays: ray() }).rays[0].hits).toHaveLength(1);
  });
});
