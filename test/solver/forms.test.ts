// GeoJSON and poses, against the same shapes written out.
import { createRequire } from 'node:module';
import { feature } from 'topojson-client';
import { describe, expect, test } from 'vitest';
import { execute } from '../../src/api/execute.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import * as solver from '../../src/solver/index.js';
import { forAllDice } from '../support/dice.js';
import { box, circle, dot, geojson, going, thrown, xy } from '../support/shapes.js';
import { about } from '../support/slide.js';

const onPlane = (query) => (request) => query({ ...request, space: 'plane' });
const [containShapes, overlapShapes, sweepShapes, sceneContain, sceneIntersections, sceneNearest, sceneRaycast] = [
  solver.containShapes,
  solver.overlapShapes,
  solver.sweepShapes,
  solver.sceneContain,
  solver.sceneIntersections,
  solver.sceneNearest,
  solver.sceneRaycast,
].map(onPlane);
const vertices = (positions) => positions.map(([x, y]) => xy(x, y));
const SQUARE = [
  [0, 0],
  [10, 0],
  [10, 10],
  [0, 10],
  [0, 0],
];
const spots = (dice, count) => Array.from({ length: count }, () => [dice.whole(-4, 4), dice.whole(-4, 4)]);
const small = (dice) => {
  const [[x, y], [u, v]] = spots(dice, 2);
  return dice.pick([dot(x, y), circle(x, y, 1), box(x, y, 2, 1), { type: 'segment', from: xy(x, y), to: xy(u, v) }]);
};
const outcome = (call) => {
  try {
    return call();
  } catch ({ code }) {
    return code;
  }
};

describe('a geojson shape', () => {
  test('answers as its region, chain or point does', () => {
    forAllDice(300, (dice) => {
      const [rings, radius, inverted] = [
        [spots(dice, 5), spots(dice, 3).map(([x, y]) => [x + 9, y])],
        dice.pick([0, 0.5]),
        dice.next() < 0.3,
      ];
      const region = { type: 'region', rings: rings.map(vertices), inverted };
      const raised = rings.map((ring) => [...ring, ring[0]].map((position) => [...position, 7, null]));
      const [sent, same] = dice.pick([
        [geojson('Polygon', raised, { inverted }), region],
        [
          geojson(
            'MultiPolygon',
            [
              [raised[0], []],
              [],
              [
                raised[1],
                [[9, 9]],
                [
                  [9, 9],
                  [9, 8],
                ],
              ],
            ],
            { inverted },
          ),
          region,
        ],
        [geojson('LineString', rings[0], { radius }), { type: 'chain', vertices: vertices(rings[0]), radius }],
        [geojson('Point', raised[0][0], { radius }), circle(...rings[0][0], radius)],
      ]);
      const a = small(dice);
      expect(outcome(() => overlapShapes({ a, b: sent }))).toEqual(outcome(() => overlapShapes({ a, b: same })));
    });
  });

  test('of many lines is as near as the nearest, though some have collapsed to a point', () => {
    const RANKS = ['apart', 'touching', 'overlapping'];
    forAllDice(400, (dice) => {
      const lines = Array.from({ length: 3 }, () => spots(dice, dice.whole(1, 3)).flatMap((p) => [p, p]));
      const radius = dice.pick([0, 0, 0.5]);
      const a = dice.pick([small(dice), { type: 'region', rings: [vertices(spots(dice, 4)), vertices(SQUARE)] }]);
      const velocity = xy(dice.whole(-2, 2), dice.whole(-2, 2));
      const ask = (b) => ({
        rank: RANKS.indexOf(overlapShapes({ a, b }).status),
        gap: Math.max(overlapShapes({ a, b }).separation, 0),
        time: sweepShapes({ a: { ...a, velocity }, b }).contact?.time ?? 99,
        ray:
          sceneRaycast({ bodies: [b], rays: [{ origin: xy(-5, -5), direction: xy(1, 1) }] }).rays[0].hits[0]
            ?.distance ?? 99,
      });
      const each = lines.map((line) => ask({ type: 'chain', vertices: vertices(line), radius }));
      const least = (name) => expect.closeTo(Math.min(...each.map((answer) => answer[name])), 9);
      expect(ask(geojson('MultiLineString', lines, { radius }))).toEqual({
        rank: Math.max(...each.map(({ rank }) => rank)),
        gap: least('gap'),
        time: least('time'),
        ray: least('ray'),
      });
    });
  });

  test.each([
    ['null, though inverted,', { type: 'geojson', geometry: null, inverted: true }],
    ['a Point with no position', geojson('Point', [])],
    ['a LineString with null coordinates', geojson('LineString', null)],
    ['a Polygon with an empty ring', geojson('Polygon', [[]])],
    ['a MultiLineString with an empty line', geojson('MultiLineString', [[]])],
    [
      'a Polygon of no area, though inverted and posed,',
      geojson(
        'Polygon',
        [
          [
            [0, 0],
            [1, 1],
            [0, 0],
            [0, 0],
          ],
        ],
        { inverted: true, pose: { x: 1 } },
      ),
    ],
    ['a MultiPolygon with only a bbox', { type: 'geojson', geometry: { type: 'MultiPolygon', bbox: [0, 0, 1, 1] } }],
  ])('that is %s meets nothing in a scene, and is refused in a pair', (_, empty) => {
    const all = box(-9, -9, 18, 18);
    expect(sceneContain({ bodies: [all, empty], containers: [empty, all] }).pairs).toMatchObject([{ a: 0, b: 1 }]);
    expect(sceneNearest({ bodies: [all], map: solver.prepareMap([empty]) }).pairs).toEqual([]);
    expect(thrown(() => overlapShapes({ a: all, b: empty }))).toMatchObject({ code: 'empty_shape', pointer: '/b' });
  });

  test.each([
    [
      'sent as a bare geometry',
      { type: 'Polygon', coordinates: [SQUARE] },
      '/type',
      '{"type": "geojson", "geometry": {"type": "Polygon"',
    ],
    ['sent as a bare Feature', { type: 'Feature', geometry: null }, '/type', 'feature.geometry'],
    ['with no geometry', { type: 'geojson' }, '/geometry', 'GeoJSON geometry or null'],
    ['with a Feature as its geometry', geojson('Feature'), '/geometry/type', 'feature.geometry'],
    [
      'that is a collection with coordinates',
      geojson('GeometryCollection', SQUARE),
      '/geometry/geometries',
      '"coordinates"',
    ],
    ['with its type in lower case', geojson('polygon', [SQUARE]), '/geometry/type', '"Polygon"'],
    [
      "with TopoJSON's arcs",
      { type: 'geojson', geometry: { type: 'Polygon', arcs: [[0]] } },
      '/geometry/coordinates',
      '"arcs"',
    ],
    ['nested a level too shallow', geojson('Polygon', SQUARE), '/geometry/coordinates/0/0', '[[[x, y], …], …]'],
    [
      'nested a level too deep',
      geojson('Polygon', [[SQUARE]]),
      '/geometry/coordinates/0/0/0',
      "a Polygon's coordinates",
    ],
    [
      'with a position of one number',
      geojson('MultiPolygon', [[SQUARE, [[0, 0], [1]]]]),
      '/geometry/coordinates/0/1/1',
      'at least 2 numbers',
    ],
    [
      'with a string for a number',
      geojson('LineString', [
        [0, 0],
        [1, '2'],
      ]),
      '/geometry/coordinates/1/1',
      'the string "2"',
    ],
    ['with a number over 1e40', geojson('Point', [2e40, 0]), '/geometry/coordinates/0', '1e40'],
    [
      'with over 100,000 vertices',
      geojson('LineString', Array(100_001).fill([0, 0])),
      '/geometry/coordinates',
      '100000 vertices',
    ],
    ['with a radius on a Polygon', geojson('Polygon', [SQUARE], { radius: 1 }), '/radius', '"margin"'],
    ['with an inverted LineString', geojson('LineString', SQUARE, { inverted: true }), '/inverted', 'no inside'],
  ])('%s is refused by its cause', (_, a, pointer, why) => {
    expect(thrown(() => overlapShapes({ a, b: dot(0, 0) }))).toMatchObject({
      pointer: `/a${pointer}`,
      detail: expect.stringContaining(why),
    });
  });

  test("counts toward a request's 1,000,000 corners, in lines and in polygons", () => {
    const zigzag = (links) =>
      geojson(
        'LineString',
        Array.from({ length: links + 1 }, (_, x) => [x, x % 2]),
      );
    const square = geojson('Polygon', [SQUARE]);
    // The first square brings the count to just the limit.
    const bodies = [...Array(10).fill(zigzag(99_999)), zigzag(6), square, square];
    expect(thrown(() => solver.prepareMap(bodies))).toMatchObject({
      code: 'limit_exceeded',
      pointer: '/map/bodies/12',
      detail: expect.stringContaining('1000000 corners'),
    });
  });

  test('that is a LineString of one repeated position collides as a point', () => {
    const collapsed = geojson('LineString', Array(2).fill([3, 4]));
    expect(overlapShapes({ a: circle(0, 0, 5), b: collapsed })).toMatchObject({ status: 'touching', pointB: xy(3, 4) });
  });

  test('is no mover, and has no path', () => {
    const disc = geojson('Point', [0, 0], { radius: 1 });
    expect(thrown(() => solver.sceneSlide({ bodies: [], movers: [disc], duration: 1 })).pointer).toBe('/movers/0/type');
    expect(
      thrown(() => onPlane(solver.scenePaths)({ bodies: [{ ...disc, path: [{ time: 0, x: 0, y: 0 }] }] })).pointer,
    ).toBe('/bodies/0/type');
  });

  test("takes Natural Earth's 1:10m countries as they are", () => {
    const atlas = createRequire(import.meta.url)('world-atlas/countries-10m.json');
    const { features } = feature(atlas, atlas.objects.countries);
    const map = solver.prepareMap(
      features.map(({ geometry, properties }) => ({ type: 'geojson', geometry, id: properties.name })),
    );
    const cities = [dot(2.35, 48.86), dot(27.48, -29.4), dot(-75.7, 45.4), dot(-30, 30)];
    expect(sceneIntersections({ bodies: cities, map }).pairs.map(({ idB }) => idB)).toEqual([
      'France',
      'Lesotho',
      'Canada',
    ]);
  });
});

describe('a pose', () => {
  /** Each kind, from a function that places its points. */
  const drawn = (dice) => {
    const [points, radius] = [spots(dice, 6), dice.pick([0, 0.5])];
    const corners = [
      [1, 2],
      [4, 2],
      [4, 3],
      [1, 3],
    ];
    const asRegion = (place) => ({ type: 'region', rings: [corners.map(place)] });
    const same = (make) => [make(([x, y]) => xy(x, y)), make];
    return dice.pick([
      same((place) => ({ type: 'point', ...place(points[0]) })),
      same((place) => ({ type: 'circle', center: place(points[0]), radius })),
      same((place) => ({ type: 'capsule', from: place(points[0]), to: place(points[1]), radius })),
      same((place) => ({ type: 'polygon', vertices: points.slice(0, 3).map(place), radius })),
      same((place) => ({ type: 'chain', vertices: points.map(place), radius })),
      same((place) => ({ type: 'region', rings: [SQUARE.map(place), corners.map(place)], inverted: radius > 0 })),
      [
        dice.pick([box(1, 2, 3, 1), { type: 'rect', center: xy(2.5, 2.5), width: 1, height: 3, angle: Math.PI / 2 }]),
        asRegion,
      ],
      [{ type: 'tiles', x: 1, y: 2, tileWidth: 1.5, tileHeight: 1, rows: ['##'], solid: '#' }, asRegion],
      [geojson('Polygon', [corners]), asRegion],
    ]);
  };

  test('with quarter turns is exact in decimals', () => {
    forAllDice(600, (dice) => {
      const [[shape, make], quarters, [tenthsX, tenthsY]] = [drawn(dice), dice.whole(-4, 4), spots(dice, 1)[0]];
      const place = ([x, y]) => {
        for (let turn = 0; turn < (quarters & 3); turn++) [x, y] = [-y, x];
        return xy((10 * x + tenthsX) / 10, (10 * y + tenthsY) / 10);
      };
      const pose = { x: tenthsX / 10, y: tenthsY / 10, angle: (quarters * Math.PI) / 2 };
      // On the same grid, so that touches are common.
      const b = dice.pick([
        { type: 'point', ...place(spots(dice, 1)[0]) },
        { type: 'circle', center: place(spots(dice, 1)[0]), radius: 1 },
      ]);
      const { status, separation } = overlapShapes({ a: make(place), b });
      expect(overlapShapes({ a: { ...shape, pose }, b })).toMatchObject({
        status,
        separation: expect.closeTo(separation, 8),
      });
    });
  });

  test('with any other turn is good to rounding', () => {
    forAllDice(300, (dice) => {
      const [[shape, make], b] = [drawn(dice), small(dice)];
      const pose = { x: dice.between(-3, 3), y: dice.between(-3, 3), angle: dice.between(-7, 7) };
      const [cos, sin] = [Math.cos(pose.angle), Math.sin(pose.angle)];
      const a = make(([x, y]) => xy(pose.x + x * cos - y * sin, pose.y + x * sin + y * cos));
      expect(overlapShapes({ a: { ...shape, pose }, b }).separation).toBeCloseTo(overlapShapes({ a, b }).separation, 7);
    });
  });

  test('comes after seams and shared sides are removed', () => {
    const pose = { angle: Math.atan2(4, 3) };
    const container = geojson(
      'MultiPolygon',
      [
        [SQUARE],
        [
          [
            [10, 1],
            [20, 1],
            [20, 9],
            [10, 9],
          ],
        ],
      ],
      { pose },
    );
    expect(containShapes({ shape: circle(2, 11, 1), container }).clearance).toBeCloseTo(3, 9);
  });

  test('leaves no sliver that rounding has closed', () => {
    const spiked = geojson(
      'Polygon',
      [
        [
          [0, 0],
          [10, 0],
          [10, 1e-30],
          [1, 1e-30],
          [1, 1],
          [0, 1],
        ],
      ],
      { pose: { y: 1 } },
    );
    expect(overlapShapes({ a: spiked, b: dot(5, 1) })).toMatchObject({ status: 'apart', separation: 4 });
    const lost = geojson('Polygon', [SQUARE], { pose: { x: 1e30 } });
    expect(thrown(() => sceneIntersections({ bodies: [lost] }))).toMatchObject({
      code: 'empty_shape',
      pointer: '/bodies/0/pose',
    });
  });

  test('turns a tile map as it would turn the rays and points that meet it', () => {
    forAllDice(200, (dice) => {
      const rows = Array.from({ length: 5 }, () => Array.from({ length: 5 }, () => dice.pick(['#', '.'])).join(''));
      const tiles = { type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows, solid: '#' };
      const pose = { x: dice.between(-9, 9), y: dice.between(-9, 9), angle: dice.between(-7, 7) };
      const [cos, sin] = [Math.cos(pose.angle), Math.sin(pose.angle)];
      const turned = (x, y, by = xy(0, 0)) => xy(by.x + x * cos - y * sin, by.y + x * sin + y * cos);
      const [x, y, dx, dy] = [dice.between(0, 5), dice.between(0, 5), dice.between(-1, 1), dice.between(-1, 1)];
      const reach = (body, origin, direction) =>
        solver.sceneRaycast({ bodies: [body], rays: [{ origin, direction }] }).rays[0].hits[0]?.distance ?? 99;
      const placed = { ...tiles, pose };
      expect(reach(placed, turned(x, y, pose), turned(dx, dy))).toBeCloseTo(reach(tiles, xy(x, y), xy(dx, dy)), 9);
      const { pairs } = sceneIntersections({ bodies: [{ type: 'point', ...turned(x, y, pose) }, placed] });
      expect(pairs.length > 0).toBe(rows[Math.floor(y)][Math.floor(x)] === '#');
    });
  });

  test('leaves no tile that rounding has closed', () => {
    const thin = { type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1e-30, rows: ['#'], solid: '#' };
    expect(thrown(() => overlapShapes({ a: { ...thin, pose: { y: 1 } }, b: dot(0, 0) }))).toMatchObject({
      code: 'empty_shape',
      pointer: '/a/pose',
    });
  });

  test('places movers, balls and bodies on a path, and turns no velocity', () => {
    const pose = { y: 2, angle: Math.PI };
    const movers = [box(0, 0, 1, 1, { pose, ...going(1, -4) })];
    expect(solver.sceneSlide({ bodies: [box(-9, -1, 18, 1)], movers, duration: 1 }).movers[0].displacement).toEqual(
      about(1, -1),
    );
    expect(solver.sceneSimulate({ bodies: [circle(1, 0, 1, { pose, ...going(3, 0) })], duration: 1 }).bodies).toEqual([
      circle(2, 2, 1, going(3, 0)),
    ]);
    const path = [
      { time: 0, x: 0, y: 0 },
      { time: 10, x: 10, y: 0 },
    ];
    const { conflicts } = solver.scenePaths({ bodies: [circle(1, 0, 1, { pose, path }), dot(5, 2)] });
    expect(conflicts[0].time).toBeCloseTo(5, 4);
  });

  test('is refused on a circle with no type, on a rigid body and on a vector', () => {
    const [pose, b] = [{ x: 5 }, circle(2, 0, 1)];
    const impact = { a: { center: xy(0, 0), pose }, b: { center: xy(2, 0) }, point: xy(1, 0), normal: xy(1, 0) };
    const calls = {
      '/a/pose': () => solver.overlapCircleCircle({ a: { center: xy(0, 0), radius: 1, pose }, b }),
      '/b/pose': () => solver.responseRigid({ ...impact, a: impact.b, b: impact.a }),
      '/a/center/pose': () => overlapShapes({ a: { ...b, center: dot(0, 0, { pose }) }, b }),
      '/a/vertices/1/pose': () => overlapShapes({ a: { type: 'chain', vertices: [xy(0, 0), dot(1, 1, { pose })] }, b }),
    };
    for (const [pointer, call] of Object.entries(calls)) expect(thrown(call).pointer).toBe(pointer);
  });

  test('mirrors x exactly, before it turns and moves, and leaves the velocity alone', () => {
    const flipped = box(0.1, 0, 0.2, 1, { pose: { x: 0.4, mirror: true } });
    expect(overlapShapes({ a: flipped, b: box(0.3, 0, 1, 1) }).status).toBe('touching');
    for (const angle of [Math.PI / 2, Math.PI, 0.7]) {
      const a = dot(3, 1, { pose: { x: 10, angle, mirror: true } });
      const { x, y } = overlapShapes({ a, b: dot(99, 99) }).pointA;
      expect([x, y]).toEqual([
        expect.closeTo(10 - 3 * Math.cos(angle) - Math.sin(angle), 12),
        expect.closeTo(Math.cos(angle) - 3 * Math.sin(angle), 12),
      ]);
    }
    const a = circle(5, 0, 1, { pose: { mirror: true }, velocity: xy(1, 0) });
    expect(solver.sweepShapes({ a, b: dot(0, 0) }).contact.time).toBe(4);
  });

  test("keeps a mirrored polygon's normals pointing out", () => {
    const bodies = [{ type: 'polygon', vertices: [xy(1, 0), xy(5, 0), xy(1, 3)], pose: { mirror: true } }];
    const [hit] = solver.sceneRaycast({ bodies, rays: [{ origin: xy(-3, 9), direction: xy(0, -1) }] }).rays[0].hits;
    expect(hit).toMatchObject({ distance: 7.5, surfaceNormal: xy(-0.6, 0.8), inside: false });
  });

  test('is refused past 1e40, and where it would be passed over', () => {
    const [plain, posed] = [circle(1e40, 0, 1), circle(1e40, 0, 1, { pose: { x: 1e40 } })];
    for (const query of [overlapShapes, solver.overlapCircleCircle, solver.sweepCircleCircle, solver.responseElastic])
      expect(thrown(() => query({ a: posed, b: plain })).pointer).toBe('/a/pose');
    expect(thrown(() => solver.overlapCircleRect({ circle: plain, rect: box(0, 0, 1, 1, { pose: {} }) })).pointer).toBe(
      '/rect/pose',
    );
  });
});

test.each([
  [
    'coordinates beside the geometry are told to go in it',
    { type: 'geojson', coordinates: [SQUARE] },
    '/a/coordinates',
    /"geometry": \{"type"/,
  ],
  [
    'coordinates on a polygon are told to go in GeoJSON',
    { type: 'polygon', coordinates: [SQUARE] },
    '/a/coordinates',
    /"type": "geojson"/,
  ],
  [
    'a list in place of the geometry is told its form',
    { type: 'geojson', geometry: [SQUARE] },
    '/a/geometry',
    /"geometry": \{"type"/,
  ],
  [
    'an angle on a region is told to go in a pose',
    { type: 'region', rings: [vertices(SQUARE)], angle: 1 },
    '/a/angle',
    /"pose": \{"angle"/,
  ],
  [
    "a rect's angle that is too large is not told to move",
    { type: 'rect', center: xy(0, 0), width: 1, height: 1, angle: 2e6 },
    '/a/angle',
    /got 2000000$/,
  ],
  [
    "a pose's angle that is too large is not told to move",
    dot(0, 0, { pose: { angle: 2e6 } }),
    '/a/pose/angle',
    /got 2000000$/,
  ],
])('%s', (_, a, pointer, advice) => {
  const operation = OPERATIONS.find(({ path }) => path === '/overlap/shapes');
  expect(execute(operation, Buffer.from(JSON.stringify({ a, b: dot(0, 0) }))).errors).toEqual([
    { pointer, detail: expect.stringMatching(advice) },
  ]);
});
