import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playgroundSpecs } from '../../scripts/playground-specs.js';
import { openApiDocument } from '../../src/api/openapi.js';
import { layOut } from '../../src/playground/form/layout.js';
import { carriedOver } from '../../src/playground/model/carry.js';
import { Changes } from '../../src/playground/model/changes.js';
import { readFigures } from '../../src/playground/model/figures.js';
import { itemAfter, withItem, withoutItem } from '../../src/playground/model/lists.js';
import { moved, newItem, reformed, retyped } from '../../src/playground/model/reshape.js';
import { findRoute, ROUTES } from '../../src/playground/model/routes.js';
import { PRESETS } from '../../src/playground/presets/index.js';
import { listen } from '../support/app.js';
import { box, circle, going, polygon, xy } from '../support/shapes.js';

const { url } = await listen();

async function expectTaken(path, request) {
  const sent = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(request) };
  const response = await fetch(url + path, sent);
  const answer = await response.json();
  // The page leaves the space to the user, and offers the plane where the service asks for it.
  if (/^\/space .*(is required|this route is flat)/.test(answer.detail))
    await expectTaken(path, { ...request, space: 'plane' });
  else expect(response.status, `${path} ${sent.body} ${answer.detail}`).toBe(200);
}

const part = (path, request) => ({ route: findRoute(path), request, pointer: '' });
const carry = (from, request, to) => carriedOver(part(from, request), 0, findRoute(to), new Changes());
const TRIANGLE = polygon([0, 0], [4, 0], [0, 4]);

test("the playground's digest of the OpenAPI document is current", () => {
  expect(readFileSync('src/playground/model/specs.generated.ts', 'utf8')).toBe(playgroundSpecs(openApiDocument()));
});

test('the form shows the defaults that the document states', () => {
  const fields = layOut(part('/scene/simulate', { bodies: [circle(0, 0, 1)] }), () => 0).flatMap(
    ({ fields }) => fields,
  );
  const fallbacks = Object.fromEntries(fields.map(({ label, spec }) => [label, spec.fallback]));
  expect(fallbacks).toMatchObject({
    velocity: '0',
    mass: '1',
    mask: '-1',
    maxCollisions: '10000',
    recordEvents: 'true',
  });
});

test.each(ROUTES)('a case carried from $path is taken by every route', async (from) => {
  const moving = { a: { ...TRIANGLE, ...going(1, 0) }, b: box(9, 0, 2, 2), maxTime: 9 };
  const request = carry('/sweep/shapes', moving, from.path);
  for (const { path } of ROUTES) await expectTaken(path, carry(from.path, request, path));
});

test.each(PRESETS.filter(({ random }) => !random))('the preset $name is carried to every route', async (preset) => {
  for (const { path } of ROUTES) await expectTaken(path, carry(preset.path, preset.request(), path));
});

test('shapes keep their roles and places on another route', () => {
  const [disc, wall] = [circle(0, 0, 1), box(3, 0, 1, 1)];
  expect(carry('/overlap/shapes', { a: wall, b: disc }, '/overlap/circle-rect')).toEqual({
    circle: { center: xy(0, 0), radius: 1 },
    rect: { x: 3, y: 0, width: 1, height: 1 },
  });
  expect(carry('/scene/sweep', { bodies: [disc, TRIANGLE], against: [wall], maxTime: 4 }, '/scene/simulate')).toEqual({
    bodies: [disc],
    walls: [TRIANGLE, wall],
    duration: 4,
  });
  const robot = { ...disc, path: [{ time: 0, x: 5, y: 6 }] };
  expect(carry('/scene/paths', { bodies: [robot] }, '/scene/overlaps')).toEqual({ bodies: [circle(5, 6, 1)] });
  expect(carry('/overlap/shapes', { queries: [{ a: disc, b: wall }] }, '/contain/shapes')).toEqual({
    queries: [{ shape: disc, container: wall }],
  });
});

test('a body leaves a plan turned as at its first waypoint', () => {
  const pose = { x: 5, y: 6, angle: Math.PI / 2 };
  const path = [{ time: 0, ...pose }];
  const plan = { bodies: [{ ...TRIANGLE, path }, circle(0, 0, 1, { path, pose: { x: 3, angle: 1 } })] };
  expect(carry('/scene/paths', plan, '/scene/overlaps').bodies).toEqual([
    { ...TRIANGLE, pose },
    circle(0, 0, 1, { pose: { x: 5, y: 9, angle: Math.PI / 2 + 1 } }),
  ]);
});

test.each(ROUTES)('a lone shape is carried to $path', async ({ path }) => {
  const request = carry('/scene/overlaps', { bodies: [circle(7.5, 3, 1)] }, path);
  expect(JSON.stringify(request).includes('"center":{"x":7.5,"y":3}')).toBe(path !== '/sweep/aabb');
  await expectTaken(path, request);
});

test('a shape can become any type, and then moves whole', async () => {
  const { kinds } = findRoute('/overlap/shapes').slots[0];
  const centerOf = (a) => readFigures(part('/overlap/shapes', { a }))[0].center;
  let shape = TRIANGLE;
  for (const type of [...kinds, 'circle']) {
    shape = retyped(shape, type, xy(0, 0), 8);
    await expectTaken('/overlap/shapes', { a: shape, b: circle(0, 0, 1) });
    const { x, y } = centerOf(shape);
    expect(centerOf(moved(shape, xy(3, -2)))).toEqual(xy(expect.closeTo(x + 3), expect.closeTo(y - 2)));
  }
  expect(retyped(TRIANGLE, 'region', xy(0, 0), 1)).toEqual({ type: 'region', rings: [TRIANGLE.vertices] });
});

test('a body with a path moves by its waypoints', () => {
  const at = (x, y) => circle(0, 0, 1, { path: [{ time: 2, x, y }] });
  expect(moved(at(1, 1), xy(2, 3))).toEqual(at(3, 4));
});

test('a rect goes through its three forms unchanged', () => {
  const rect = box(0.1, 0.2, 0.7, 0.1, { id: 'r' });
  const corners = reformed(rect, 'corners');
  expect(corners).toEqual({ type: 'rect', min: xy(0.1, 0.2), max: xy(0.8, 0.3), id: 'r' });
  expect(reformed(reformed(corners, 'centered'), 'origin')).toEqual(rect);
});

test('removing a body keeps `ignore` on the same bodies, and removing a ray leaves it alone', () => {
  const scene = part('/scene/raycast', { bodies: ['a', 'b', 'c'], rays: [{}, { ignore: [0, 1, 2] }] });
  const [rays, bodies] = scene.route.slots;
  expect(withoutItem(scene, bodies, 1)).toEqual({ bodies: ['a', 'c'], rays: [{}, { ignore: [0, 1] }] });
  expect(withoutItem(scene, rays, 0).rays).toEqual([{ ignore: [0, 1, 2] }]);
});

test('a new waypoint lies between its neighbours, or goes on from the last', () => {
  const path = [0.1, 0.2].map((time) => ({ time, x: 10 * time, y: 0 }));
  expect([0, 1].map((index) => itemAfter(path, index, { type: 'object' }, false))).toEqual([
    { time: 0.15, x: 1.5, y: 0 },
    { time: 0.3, x: 3, y: 0 },
  ]);
});

test('added bodies keep clear of each other', () => {
  const scene = part('/scene/overlaps', { bodies: [] });
  const { bodies } = scene.request;
  while (bodies.length < 20) bodies.push(newItem(scene.route.slots[0], readFigures(scene)));
  const gap = (a, b) => Math.hypot(a.center.x - b.center.x, a.center.y - b.center.y) - a.radius - b.radius;
  expect(Math.min(...bodies.flatMap((a, index) => bodies.slice(0, index).map((b) => gap(a, b))))).toBeGreaterThan(0);
});

test('a GeoJSON body with a null geometry is carried like any other', async () => {
  const bodies = [{ type: 'geojson', geometry: null }, circle(0, 0, 1)];
  const request = carry('/scene/overlaps', { bodies }, '/scene/sweep');
  expect(request).toEqual({ bodies, maxTime: 1 });
  await expectTaken('/scene/sweep', request);
});

test.each([undefined, 'disc'])(
  'a shape whose type is %s keeps its numbers when given the type that they fit',
  (type) => {
    const [disc, changes] = [circle(0.123, 4.567, 0.891, { id: 'd' }), new Changes()];
    expect(retyped({ ...disc, type }, 'circle', xy(0, 0), 2, changes)).toEqual(disc);
    expect(changes.notice).toBe('');
    expect(retyped({ ...disc, type }, 'rect', xy(0, 0), 2)).not.toHaveProperty('radius');
  },
);

test('a posed circle becomes a ball of a simulation, not a wall', () => {
  const bodies = [circle(0, 0, 1, { pose: { x: 5 } })];
  expect(carry('/scene/overlaps', { bodies }, '/scene/simulate')).toEqual({ bodies, duration: 1 });
});

test('adding to a map keeps `ignore` on the same bodies, and adding after it changes none', () => {
  const scene = part('/scene/raycast', { map: { bodies: ['a'] }, bodies: ['b'], rays: [{ ignore: [0, 1] }] });
  expect(withItem(scene, scene.route.mapped, 'new').rays).toEqual([{ ignore: [0, 2] }]);
  expect(withItem(scene, scene.route.slots[1], 'new').rays).toEqual([{ ignore: [0, 1] }]);
});

test.each([
  [[3.1, -3.1], 0, Math.PI],
  [[3.1, -3.1], 1, 2 * Math.PI - 9.3],
  [[1, undefined, 2], 1, 1.5],
  [[1, undefined], 0, 1],
])('among the angles %j, a waypoint after number %i keeps the turn', (angles, index, angle) => {
  const path = angles.map((angle, time) => ({ time, x: 0, y: 0, ...(angle && { angle }) }));
  expect(itemAfter(path, index, { type: 'object' }, false).angle).toBeCloseTo(angle, 12);
});

test('a mirrored body leaves a plan mirrored', () => {
  const body = { ...TRIANGLE, pose: { mirror: true }, path: [{ time: 0, x: 5, y: 6, angle: 1 }] };
  expect(carry('/scene/paths', { bodies: [body] }, '/scene/overlaps').bodies).toEqual([
    { ...TRIANGLE, pose: { x: 5, y: 6, angle: 1, mirror: true } },
  ]);
});
