// Java's and Go's "one class for all shapes" writes null for every field that is not set.
import { expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import * as solver from '../../src/solver/index.js';
import { listen } from '../support/app.js';
import { places, replaced } from '../support/mutate.js';
import { circle, dot, xy } from '../support/shapes.js';

const { url, post } = await listen();
const { schemas } = (await (await fetch(`${url}/openapi.json`)).json()).components;

// From the document, so that a new shape or body is tried with no change here.
const FIELDS = Object.values(schemas)
  .filter((schema) => schema.additionalProperties === false && schema.properties.type)
  .flatMap((schema) => Object.keys(schema.properties));
const UNSET = Object.fromEntries(FIELDS.map((name) => [name, null]));
const FUNCTIONS = { ...solver };
const SHAPE_PLACE = /\/(a|b|circle|rect|shape|container|(bodies|against|walls|movers|containers)\/\d+)$/;

function fromOneClass(request, path) {
  let sent = request;
  for (const [pointer, shape] of places(request).filter(([pointer]) => SHAPE_PLACE.test(pointer))) {
    // A body that can move has a mass of its own, and there null is refused.
    const hasMass = path.startsWith('/response') || (path === '/scene/simulate' && pointer.startsWith('/bodies'));
    sent = replaced(sent, pointer, { ...UNSET, mass: hasMass ? undefined : null, ...shape });
  }
  return sent;
}

test.each(OPERATIONS)('$path and its function answer as if the nulls were left out', async ({ id, path, examples }) => {
  for (const { value } of Object.values(examples)) {
    const sent = fromOneClass(value, path);
    expect(JSON.stringify(sent)).toContain('"ignore":null');
    const clean = await post(path, value);
    expect(clean.status).toBe(200);
    expect((await post(path, sent)).text).toBe(clean.text);
    expect(FUNCTIONS[id](sent)).toStrictEqual(FUNCTIONS[id](value));
  }
});

test.each([
  ['/scene/overlaps', (shapes) => ({ bodies: shapes })],
  ['/overlap/shapes/batch', (shapes) => ({ queries: shapes.map((a) => ({ a, b: dot(0, 0) })) })],
])('%s takes them in a body that is read in pieces', async (path, requestOf) => {
  const request = requestOf(Array.from({ length: 5000 }, (_, index) => dot(index >> 1, 0)));
  const text = JSON.stringify(request, (_, value) => (value?.type ? { ...UNSET, ...value } : value));
  expect(text.length).toBeGreaterThan(1 << 20);
  expect((await post(path, text)).text).toBe((await post(path, request)).text);
});

const DISC = circle(0, 0, 1);

test.each([
  [{ raduis: null }, '/a/raduis', 'is not a known field: did you mean "radius"?'],
  [{ angel: null }, '/a/angel', 'is not a known field: the fields here are type, center, radius'],
  [{ constructor: null }, '/a/constructor', 'is not a known field: the fields here are type, center, radius'],
  [{ maxTime: null }, '/a/maxTime', 'is not a known field: the fields here are type, center, radius'],
  [{ angle: 0 }, '/a/angle', 'is not a known field: the fields here are type, center, radius'],
  [{ radius: undefined }, '/a/radius', 'is required'],
  [{ radius: null }, '/a/radius', 'must be a number, got null'],
  [{ center: { ...xy(0, 0), radius: null } }, '/a/center/radius', 'is not a known field: the fields here are x, y'],
])('among the nulls, %j is still the fault named', async (fault, pointer, detail) => {
  for (const path of ['/overlap/shapes', '/overlap/circle-circle']) {
    const { json } = await post(path, { a: { ...UNSET, ...DISC, ...fault }, b: DISC });
    const more = path === '/overlap/shapes' && detail.endsWith('center, radius') ? ', pose' : '';
    expect(json.errors).toEqual([{ pointer, detail: detail + more }]);
  }
});

test('what is no shape or body takes no such null', async () => {
  const ray = { origin: xy(0, 0), direction: xy(1, 0), radius: null };
  expect((await post('/scene/raycast', { bodies: [], rays: [ray] })).json.errors[0].pointer).toBe('/rays/0/radius');
  expect((await post('/overlap/shapes', { a: DISC, b: DISC, angle: null })).json.errors[0].pointer).toBe('/angle');
});

test('a null mass on a ball that can move is still refused', async () => {
  const { json } = await post('/scene/simulate', { bodies: [{ ...UNSET, ...DISC }], duration: 1 });
  expect(json.errors).toEqual([{ pointer: '/bodies/0/mass', detail: expect.stringContaining('"fixed": true') }]);
});
