import { expect, test, vi } from 'vitest';
import { Camera } from '../../src/playground/canvas/camera.js';
import { drawFigures } from '../../src/playground/canvas/draw-figures.js';
import { handlesOf } from '../../src/playground/canvas/handles.js';
import { strokeFrom } from '../../src/playground/canvas/paint.js';
import { figureAt, handleAt } from '../../src/playground/canvas/pick.js';
import { readFigures, shifted, shiftTo } from '../../src/playground/model/figures.js';
import { keyframeAt, readKeyframes } from '../../src/playground/model/plan.js';
import { moved, withFirstWaypoint } from '../../src/playground/model/reshape.js';
import { snappedMove } from '../../src/playground/model/rounding.js';
import { findRoute } from '../../src/playground/model/routes.js';
import { painted, readGrid } from '../../src/playground/model/tiles.js';
import { tellPaths } from '../../src/playground/story/paths.js';
import { box, circle, xy } from '../support/shapes.js';

const figuresOf = (path, request) => readFigures({ route: findRoute(path), request, pointer: '' });
const tiles = (rows, solid = '#') => ({ type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows, solid });
const near = (x, y) => xy(expect.closeTo(x, 9), expect.closeTo(y, 9));

test('the rings round every map of 3 by 3 tiles hold just its solid tiles, with no seams', () => {
  const places = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => xy(x, y)));
  for (let bits = 0; bits < 512; bits++) {
    const isSolid = (x, y) => x >= 0 && x < 3 && y >= 0 && y < 3 && ((bits >> (3 * y + x)) & 1) === 1;
    const rows = [0, 1, 2].map((y) =>
      [0, 1, 2]
        .map((x) => (isSolid(x, y) ? '🧱' : ' '))
        .join('')
        .trimEnd(),
    );
    const figures = figuresOf('/scene/overlaps', { bodies: [tiles(rows, '🧱')] });
    const isPicked = ({ x, y }) => figureAt(figures, () => xy(0, 0), xy(x + 0.5, y + 0.5), 0) !== undefined;
    const solids = places.filter(({ x, y }) => isSolid(x, y));
    // A blank map is picked anywhere in its grid, which is one tile wide.
    expect(places.filter(isPicked)).toEqual(bits ? solids : places.filter(({ x }) => x === 0));
    const bare = solids.flatMap(({ x, y }) => [
      isSolid(x - 1, y),
      isSolid(x + 1, y),
      isSolid(x, y - 1),
      isSolid(x, y + 1),
    ]);
    const sides = figures[0].lines.flatMap((line) =>
      line.slice(1).map(({ x, y }, at) => Math.hypot(x - line[at].x, y - line[at].y)),
    );
    expect(sides.reduce((sum, side) => sum + side, 0)).toBe(bare.filter((solid) => !solid).length);
  }
});

test('painting keeps other characters, and never empties a tile with a solid one', () => {
  expect(painted(readGrid(tiles(['W~#'], '#W')), xy(0, 0), true)).toEqual(['W~#']);
  expect(painted(readGrid(tiles(['🧱~'], '🧱')), xy(3, 0), true)).toEqual(['🧱~.🧱']);
  expect(painted(readGrid(tiles(['..'], '.')), xy(1, 0), false)).toEqual(['. ']);
});

test.each([
  ['the shorter way', [3, -3], 2 * Math.PI - 3],
  ['a half turn as written', [0, Math.PI], Math.PI],
  ['a half turn back as written', [0, -Math.PI], -Math.PI],
  ['just over a half turn as written', [0, Math.PI + 1e-5], Math.PI + 1e-5],
  ['not at all without an angle', [1, undefined], 1],
])('a body turns %s', (_, angles, end) => {
  const keyframes = readKeyframes(angles.map((angle, time) => ({ time, x: 0, y: 0, angle })));
  expect(keyframeAt(keyframes, 0.5).angle).toBeCloseTo((angles[0] + end) / 2, 9);
});

const ARM = { type: 'rect', min: xy(0, 0), max: xy(4, 1) };
const PATH = [
  { time: 5, x: 10, y: 0, angle: Math.PI / 2 },
  { time: 7, x: 20, y: 0, angle: Math.PI },
];

test('a body with a path turns about its origin, and is moved by its path', () => {
  const body = { ...ARM, path: PATH };
  const [figure] = figuresOf('/scene/paths', { bodies: [body] });
  const shift = shiftTo(figure, keyframeAt(figure.keyframes, 9));
  expect(figure.corners[2]).toEqual(near(9, 4));
  expect(shifted(figure, shift, figure.corners[2])).toEqual(near(16, -1));
  expect(figureAt([figure], () => shift, xy(16.2, -0.8), 0)).toBe(figure);
  expect(moved(body, xy(1, 2))).toEqual({ ...ARM, path: PATH.map((at) => ({ ...at, x: at.x + 1, y: 2 })) });
});

test('a body that is absent outside its span is shown only within it', () => {
  const whole = { ...ARM, path: [0, 9].map((time) => ({ time, x: 0, y: 50 })) };
  const request = { bodies: [{ ...ARM, path: PATH, before: 'absent', after: 'absent' }, whole] };
  const figures = figuresOf('/scene/paths', request);
  const { motion } = tellPaths({ request, answer: { conflicts: [] }, figures, unit: 'm' });
  expect([0, 5, 7, 8].map((time) => motion.offsetAt(figures[0], time).absent)).toEqual([true, false, false, true]);
});

test.each([
  ['/scene/slide', [xy(0, -1), xy(0, -1)]],
  ['/scene/overlaps', []],
])('on %s, a platform has arrows up the screen if its oneWay counts', (path, directions) => {
  const bodies = [{ type: 'segment', from: xy(0, 0), to: xy(4, 0), oneWay: xy(0, 5) }];
  const pen = { sees: () => true, line: vi.fn(), arrow: vi.fn() };
  const labels = { add: vi.fn(), avoid: vi.fn() };
  drawFigures({ pen, labels, camera: new Camera(), offsetOf: () => xy(0, 0) }, figuresOf(path, { bodies }));
  const signs = pen.arrow.mock.calls.map(([from, to]) => xy(Math.sign(to.x - from.x), Math.sign(to.y - from.y)));
  expect(signs).toEqual(directions);
});

const camera = Object.assign(new Camera(), { size: xy(2000, 2000) });
const figureOf = (shape) => figuresOf('/scene/overlaps', { bodies: [shape] })[0];
const square = (x, y, side) => [xy(x, y), xy(x + side, y), xy(x + side, y + side), xy(x, y + side)];
const positions = (points) => points.map(({ x, y }) => [x, y, 7]);
const geojson = (type, coordinates) => ({ type: 'geojson', geometry: { type, coordinates } });

test.each([
  ['a whole side', [square(0, 0, 2), square(2, 0, 2)], 12],
  ['part of a side', [square(0, 0, 4), square(4, 1, 2)], 20],
  [
    'a slanted stretch',
    [
      [xy(0, 0), xy(0.6, 0), xy(0.6, 0.8)],
      [xy(0, 0), xy(0.3, 0.4), xy(0, 0.4)],
    ],
    2.6,
  ],
  ['all their sides', [square(0, 0, 2), square(0, 0, 2)], 0],
])('where rings share %s, it is no wall', (_, rings, total) => {
  const { lines } = figureOf({ type: 'region', rings });
  expect(lines.reduce((sum, [from, to]) => sum + Math.hypot(to.x - from.x, to.y - from.y), 0)).toBeCloseTo(total, 9);
});

test('a region of over 10,000 vertices is drawn by its rings as they are', () => {
  const { lines, rings } = figureOf({ type: 'region', rings: Array(2501).fill(square(0, 0, 2)) });
  expect(lines).toBe(rings);
});

test('a GeoJSON geometry is drawn as its plain twin', () => {
  const [outer, hole] = [square(0, 0, 4), square(1, 1, 1)];
  const drawn = (shape) => ['corners', 'lines', 'rings'].map((key) => figureOf(shape)[key]);
  const region = drawn({ type: 'region', rings: [outer, hole] });
  expect(drawn(geojson('Polygon', [outer, hole].map(positions)))).toEqual(region);
  const apart = [outer, square(6, 0, 1)];
  expect(
    drawn(
      geojson(
        'MultiPolygon',
        apart.map((ring) => [positions(ring)]),
      ),
    ),
  ).toEqual(drawn({ type: 'region', rings: apart }));
  expect(drawn(geojson('LineString', positions(outer)))).toEqual(drawn({ type: 'chain', vertices: outer }));
  expect(figureOf(geojson('MultiLineString', [outer, hole].map(positions))).lines).toEqual([outer, hole]);
  expect(drawn(geojson('Point', [1, 2]))).toEqual(drawn({ type: 'point', x: 1, y: 2 }));
});

test('a posed shape is turned, then moved, then set on its path, and is edited in its own frame', () => {
  const pose = { x: 5, angle: Math.PI / 2 };
  expect(figureOf({ ...ARM, pose }).corners[2]).toEqual(near(4, 4));
  expect(figuresOf('/scene/paths', { bodies: [{ ...ARM, pose, path: PATH }] })[0].corners[2]).toEqual(near(6, 4));

  const line = figureOf({ ...geojson('LineString', positions([xy(0, 0), xy(4, 1)])), pose });
  const { geometry } = handleAt(handlesOf(line, true, camera, 1), xy(4, 4), 0.1).dragTo(xy(3, 6));
  expect(geometry.coordinates).toEqual(positions([xy(0, 0), xy(6, 2)]));
  const map = figureOf({ ...tiles(['#..']), pose });
  expect(strokeFrom(map, xy(4.5, 2.5), camera)(xy(4.5, 2.5)).rows).toEqual(['#.#']);
});

test("the chosen figure's handle wins over a nearer one of another", () => {
  const figures = figuresOf('/scene/overlaps', { bodies: [box(0, 0, 4, 4), box(0, 0, 4.1, 4.1)] });
  for (const chosen of figures) {
    const handles = figures.flatMap((figure) =>
      handlesOf(figure, true, camera, 1).map((handle) => ({ ...handle, isChosen: figure === chosen })),
    );
    for (const at of [4, 4.1]) expect(handleAt(handles, xy(at, at), 0.2).figure).toBe(chosen);
  }
});

test('at any zoom that shows them apart, a drag reaches the halves from an uneven start', () => {
  for (let scale = 4; scale < 400; scale *= 1.1) {
    const { snapStep } = Object.assign(new Camera(), { scale });
    const by = snappedMove(xy(7.13, 0.43), xy(-5.63, 0.1 / scale), snapStep);
    expect(moved(circle(7.13, 0.43, 1), by).center).toEqual(xy(1.5, 0.43));
  }
});

function drawn(path, bodies) {
  const frame = { pen: { sees: () => true, outline() {} }, labels: { add: vi.fn() }, captions: [] };
  drawFigures({ ...frame, camera, offsetOf: () => xy(0, 0) }, figuresOf(path, { bodies }));
  return { names: frame.labels.add.mock.calls.map(([text]) => text), captions: frame.captions };
}

test.each([
  ['/scene/raycast', ['0: pillar', '1']],
  ['/scene/slide', ['0: pillar', '1']],
  ['/scene/overlaps', ['pillar']],
])('on %s, a small body shows its index if `ignore` counts it', (path, names) => {
  expect(drawn(path, [circle(0, 0, 1, { id: 'pillar' }), circle(3, 0, 0.1)])).toEqual({ names, captions: [] });
});

test('a crowd has no names, and a caption says how to see them', () => {
  expect(drawn('/scene/raycast', Array(61).fill(circle(0, 0, 1)))).toEqual({
    names: [],
    captions: ['61 figures in view: zoom in or click for a name'],
  });
});

test("a map's body has no arrow to set it moving", () => {
  const figures = figuresOf('/scene/slide', { map: { bodies: [box(0, 0, 4, 4)] }, bodies: [box(9, 0, 4, 4)] });
  const hasArrow = (figure) => handlesOf(figure, true, camera, 1).some(({ kind }) => kind === 'arrow');
  expect(figures.map(hasArrow)).toEqual([false, true]);
});

test("a polygon's vertex is dragged", () => {
  const figure = figureOf({ type: 'polygon', vertices: square(0, 0, 4) });
  const { vertices } = handleAt(handlesOf(figure, true, camera, 1), xy(4, 4), 0.1).dragTo(xy(5.01, 6));
  expect(vertices).toEqual(square(0, 0, 4).with(2, xy(5, 6)));
});

test('a region that is given a waypoint stays where it was, though the service refuses it', () => {
  const region = { type: 'region', rings: [square(4, 4, 2)] };
  const bodies = [withFirstWaypoint(region, xy(5, 5), [])];
  expect(figuresOf('/scene/paths', { bodies })[0].corners).toEqual(region.rings[0]);
});

test('a mirrored shape is mirrored before it is turned, and is edited in its own frame', () => {
  const figure = figureOf({
    type: 'polygon',
    vertices: square(1, 0, 2),
    pose: { x: 5, angle: Math.PI / 2, mirror: true },
  });
  expect(figure.corners[2]).toEqual(near(3, -3));
  const { vertices } = handleAt(handlesOf(figure, true, camera, 1), xy(3, -3), 0.1).dragTo(xy(3, -4));
  expect(vertices[2]).toEqual(xy(4, 2));
});

test('on the Earth, a vertex that is drawn past 180° keeps its way of writing', () => {
  const zone = geojson('Polygon', [positions([xy(178, 0), xy(-178, 0), xy(-178, 4)])]);
  const [figure] = figuresOf('/scene/intersections', { bodies: [zone], space: 'earth' });
  const view = Object.assign(new Camera(), { size: xy(2000, 2000), center: xy(180, 0) });
  const { geometry } = handleAt(handlesOf(figure, true, view, 1), xy(182, 4), 0.1).dragTo(xy(183.1, 5));
  expect(geometry.coordinates[0][2]).toEqual([-176.9, 5, 7]);
});
