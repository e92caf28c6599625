import { expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { layOut } from '../../src/playground/form/layout.js';
import { readFigures } from '../../src/playground/model/figures.js';
import { betterQueries, fits } from '../../src/playground/model/fit.js';
import { child, valueAt, withValue } from '../../src/playground/model/json.js';
import { partOf } from '../../src/playground/model/query.js';
import { moved } from '../../src/playground/model/reshape.js';
import { decimalSum, niceStep, snap } from '../../src/playground/model/rounding.js';
import { findRoute, ROUTES } from '../../src/playground/model/routes.js';
import { PRESETS } from '../../src/playground/presets/index.js';
import { box, circle, dot, going, line, polygon, xy } from '../support/shapes.js';

const part = (path, request) => partOf({ route: findRoute(path), request }, 0);

test('the playground knows every route, and has a preset for each', () => {
  const paths = new Set(OPERATIONS.map(({ path }) => path.replace(/\/batch$/, '')));
  expect(new Set(ROUTES.map(({ path }) => path))).toEqual(paths);
  expect(new Set(PRESETS.map(({ path }) => path))).toEqual(paths);
});

test.each(ROUTES)('the form of $path offers the fields of its schema', ({ path }) => {
  const { properties } = OPERATIONS.find((operation) => operation.path === path).request;
  const keys = layOut(part(path, {}), () => 0).flatMap(
    ({ slot, fields }) => slot?.key ?? fields.map(({ label }) => label),
  );
  expect(keys.sort()).toEqual(Object.keys(properties).sort());
});

const [a, b] = [circle(0, 0, 1), circle(5, 0, 1)];

test.each([
  [{ a, b: { ...b, mass: 2 } }, ['/response/elastic']],
  [{ a, b, margin: null }, ['/sweep/shapes']],
  [{ queries: [{ a: box(0, 0, 1, 1, going(1, 0)), b: box(2, 0, 1, 1) }] }, ['/sweep/aabb', '/sweep/shapes']],
  [{ map: { id: 'x' }, movers: [a], duration: 1 }, ['/scene/slide']],
  [{ movers: [a], duration: 1 }, []],
  [{ a: { ...a, raduis: 1 }, b }, []],
  [{ a: { ...a, radius: '1' }, b }, []],
  [{ circle: a, rect: box(0, 0, 1, 1) }, []],
])('on /overlap/circle-rect, %j is offered %j', (request, paths) => {
  expect(betterQueries(part('/overlap/circle-rect', request)).map(({ route }) => route.path)).toEqual(paths);
});

test("every route's examples fit it", () => {
  for (const { path, examples } of OPERATIONS)
    for (const { value } of Object.values(examples))
      expect(fits({ route: findRoute(path.replace(/\/batch$/, '')), request: value }), path).toBe(true);
});

test('the three forms of a rect, and a quarter turn, draw the same box', () => {
  const bodies = [
    box(1, 2, 4, 2, { min: null, center: null }),
    { type: 'rect', min: xy(5, 4), max: xy(1, 2) },
    { type: 'rect', center: xy(3, 3), width: 4, height: 2, x: null },
    { type: 'rect', center: xy(3, 3), width: 2, height: 4, angle: Math.PI / 2 },
  ];
  const drawn = readFigures(part('/scene/overlaps', { bodies })).map(({ corners }) =>
    corners.map(({ x, y }) => `${snap(x, 1e-9)} ${snap(y, 1e-9)}`).sort(),
  );
  expect(drawn).toEqual(bodies.map(() => ['1 2', '1 4', '5 2', '5 4']));
});

test('what is too broken to draw is left out, and the rest keep their pointers', () => {
  const bodies = [null, 7, { type: 'circle', center: [0, 0] }, dot(1e300, 0), dot(1, 2)];
  expect(readFigures(part('/scene/overlaps', { bodies })).map(({ pointer }) => pointer)).toEqual(['/bodies/4']);
});

test('a move gives the decimals that one would write', () => {
  const by = xy(0.2, -0.1);
  expect(moved(circle(0.1, 0.8, 1, going(1, 1)), by)).toEqual(circle(0.3, 0.7, 1, going(1, 1)));
  expect(moved(box(0.1, 0.1, 1, 1), by)).toEqual(box(0.3, 0, 1, 1));
  expect(moved(line(0.1, 0, 1.1, 1), by)).toEqual(line(0.3, -0.1, 1.3, 0.9));
  expect(moved(polygon([0.1, 0], [1, 0], [0, 1]), by)).toEqual(polygon([0.3, -0.1], [1.2, -0.1], [0.2, 0.9]));
  expect([decimalSum(1e-200, 1e-200), decimalSum(1e30, 1e30)]).toEqual([2e-200, 2e30]);
  expect([0.011, 0.3, 1, 51].map(niceStep)).toEqual([0.02, 0.5, 1, 100]);
});

test('an edit copies, and takes any key as plain data', () => {
  const request = JSON.parse('{"a/b~": [1, 2], "__proto__": 1}');
  expect(valueAt(withValue(request, `${child('', 'a/b~')}/1`, 3), '/a~1b~0')).toEqual([1, 3]);
  expect(JSON.stringify(withValue(request, '/__proto__', { x: 1 }))).toBe('{"a/b~":[1,2],"__proto__":{"x":1}}');
  expect(JSON.stringify(request)).toBe('{"a/b~":[1,2],"__proto__":1}');
  expect(valueAt({}, '/constructor')).toBeUndefined();
});

test('the form has a place for a misspelt field and for a value of the wrong sort', () => {
  const [a] = layOut(part('/overlap/circle-circle', { a: { center: [1, 2], raduis: 3 } }), () => 0);
  expect(a.fields.map(({ pointer, control }) => [pointer, control])).toEqual([
    ['/a/center', 'json'],
    ['/a/radius', 'number'],
    ['/a/raduis', 'number'],
  ]);
});

test('the form counts the fields that it has no room for', () => {
  const request = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`field${index}`, 0]));
  const { fields } = layOut(part('/overlap/circle-circle', request), () => 0).at(-1);
  expect([fields.length, fields.at(-1).label]).toEqual([41, 'and 10 more']);
});

test.each(ROUTES.filter(({ mapped }) => mapped))(
  "on $path, the form offers a map's body no way to move",
  ({ path }) => {
    const { fields } = layOut(part(path, { map: { bodies: [a] } }), () => 0).find(
      ({ title }) => title === 'map/bodies',
    );
    const still = ['center', 'radius', 'pose', 'id', 'category', 'mask', 'group'];
    const own = { '/scene/slide': ['oneWay'], '/scene/simulate': ['restitution', 'pocket'] }[path] ?? [];
    expect(fields.map(({ label }) => label)).toEqual([...still, ...own]);
  },
);
