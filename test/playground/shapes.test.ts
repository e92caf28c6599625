import { expect, test, vi } from 'vitest';
import { Camera } from '../../src/playground/canvas/camera.js';
import { drawFigures } from '../../src/playground/canvas/draw-figures.js';
import { figureAt } from '../../src/playground/canvas/pick.js';
import { readFigures, shifted, shiftTo } from '../../src/playground/model/figures.js';
import { poseAt, readPoses } from '../../src/playground/model/plan.js';
import { moved } from '../../src/playground/model/reshape.js';
import { findRoute, ROUTES } from '../../src/playground/model/routes.js';
import { painted, readGrid } from '../../src/playground/model/tiles.js';
import { PRESETS } from '../../src/playground/presets/index.js';
import { tellPaths } from '../../src/playground/story/paths.js';
import { xy } from '../support/shapes.js';

const figuresOf = (path, request) => readFigures({ route: findRoute(path), request, pointer: '' });
const tiles = (rows, solid = '#') => ({ type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows, solid });
const near = (x, y) => xy(expect.closeTo(x, 9), expect.closeTo(y, 9));

test('every route has a preset', () => {
  expect(new Set(PRESETS.map(({ path }) => path))).toEqual(new Set(ROUTES.map(({ path }) => path)));
});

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
    expect(places.filter(isPicked)).toEqual(solids);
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
  const poses = readPoses(angles.map((angle, time) => ({ time, x: 0, y: 0, angle })));
  expect(poseAt(poses, 0.5).angle).toBeCloseTo((angles[0] + end) / 2, 9);
});

const ARM = { type: 'rect', min: xy(0, 0), max: xy(4, 1) };
const PATH = [
  { time: 5, x: 10, y: 0, angle: Math.PI / 2 },
  { time: 7, x: 20, y: 0, angle: Math.PI },
];

test('a body with a path turns about its origin, and is moved by its path', () => {
  const body = { ...ARM, path: PATH };
  const [figure] = figuresOf('/scene/paths', { bodies: [body] });
  const shift = shiftTo(figure, poseAt(figure.poses, 9));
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
