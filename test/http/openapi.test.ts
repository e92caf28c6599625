import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { json as readJson } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { dotnetDocument } from '../../src/api/openapi-dotnet.js';
import { listen } from '../support/app.js';
import { places, replaced } from '../support/mutate.js';
import { dot, polygon, xy } from '../support/shapes.js';

const { url, post } = await listen();
const guarded = await listen({ apiKeys: ['sesame'] });
const full = await listen({ budgets: { singleCalls: 0, smallBulk: 0 } });
const document = await (await fetch(`${url}/openapi.json`)).json();
const posts = Object.entries(document.paths).filter(([, item]) => item.post);

test.each(posts)('every example of %s gives the answer shown', async (path, { post: operation }) => {
  const examples = Object.entries(operation.requestBody.content['application/json'].examples);
  expect(examples).not.toEqual([]);
  for (const [name, { value }] of examples) {
    const { status, json } = await post(path, value);
    expect([status, json.failed ?? 0]).toEqual([200, 0]);
    expect(json).toEqual(operation.responses[200].content['application/json'].examples[name].value);
  }
});

const shownProblems = (responses) =>
  Object.entries(responses)
    .filter(([status]) => status !== '200')
    .flatMap(([status, { content }]) =>
      Object.values(content['application/problem+json'].examples).map(({ value }) => [status, value]),
    );

function unanswerable(path, request) {
  if (request.queries) return post(path, { queries: Array(100_001).fill(0) });
  if (request.bodies) return post(path, { ...request, bodies: Array(100_001).fill(0) });
  if (path.startsWith('/response')) return post(path, replaced(replaced(request, '/a/fixed', true), '/b/fixed', true));
  const dented = { a: polygon([0, 0], [4, 0], [1, 1], [0, 4]), b: dot(0, 0) };
  if (request.container) return post(path, { shape: dented.a, container: dented.b });
  return post(path.endsWith('/shapes') ? path : '/overlap/shapes', dented);
}

/** Only the headers are sent: the declared length is enough to be refused. */
async function oversized(path) {
  const headers = { 'content-type': 'application/json', 'content-length': 33 << 20 };
  const upload = httpRequest(url + path, { method: 'POST', headers });
  upload.flushHeaders();
  const [response] = await once(upload, 'response');
  const answer = { status: response.statusCode, json: await readJson(response) };
  upload.destroy();
  return answer;
}

test.each(posts)('every failure shown for %s is one that the service gives', async (path, { post: operation }) => {
  const [{ value: request }] = Object.values(operation.requestBody.content['application/json'].examples);
  const text = JSON.stringify(request);
  const [firstX, x] = places(request).find(([pointer]) => pointer.endsWith('/x'));
  const answers = [
    await post(path, request.queries ?? replaced(request, firstX, String(x))),
    await post(path, text.replace(/}$/, ',}')),
    await guarded.post(path, text),
    ...(path.startsWith('/scene') ? [await post(path, { ...request, map: { id: 'level-1' } })] : []),
    await oversized(path),
    await post(path, text, { 'content-type': 'text/plain' }),
    await unanswerable(path, request),
    await full.post(path, text.padEnd(20_000)),
  ];
  expect(shownProblems(operation.responses)).toEqual([
    ...answers.map(({ status, json }) => [String(status), json]),
    ['default', await (await fetch(url + path)).json()],
  ]);
});

test('the failure shown for /metrics is the one that it gives', async () => {
  const refusal = await (await fetch(`${guarded.url}/metrics`)).json();
  expect(shownProblems(document.paths['/metrics'].get.responses)).toEqual([['401', refusal]]);
});

test("a field that holds a rect, and its route, name the rect's three forms", () => {
  const { schemas } = document.components;
  const uses = posts.flatMap(([, { post: operation }]) => {
    const { properties } = schemas[operation.requestBody.content['application/json'].schema.$ref.split('/').pop()];
    const rects = Object.values(properties).filter(({ $ref }) => /\/(Moving)?Rect$/.test($ref));
    return rects.flatMap((rect) => [rect.description, operation.description]);
  });
  expect(uses).not.toEqual([]);
  for (const text of uses) expect(text).toContain('{min, max}, {center, width, height} or {x, y, width, height}');
});

test('restitution 0 does what its description says', async () => {
  const { description } = document.components.schemas.ElasticRequest.properties.restitution;
  expect(description).toContain('one velocity along the normal, and each keeps its own across it');
  const request = { a: { velocity: xy(4, 3) }, b: { velocity: xy(0, -1) }, normal: xy(1, 0), restitution: 0 };
  expect((await post('/response/elastic', request)).json).toMatchObject({
    a: { velocity: xy(2, 3) },
    b: { velocity: xy(2, -1) },
  });
});

test('the schemas suit client generators', () => {
  for (const [name, schema] of Object.entries(document.components.schemas)) {
    expect(schema.description, name).toBeTruthy();
    for (const [field, property] of Object.entries(schema.properties ?? {})) {
      expect(property.description, `${name}.${field}`).toBeTruthy();
      expect(property).not.toHaveProperty('default');
      if ([property.type].flat().includes('number')) expect(property.format).toBe('double');
    }
    if (schema.oneOf) expect(Object.values(schema.discriminator.mapping)).toEqual(schema.oneOf.map(({ $ref }) => $ref));
  }
});

test('no schema in an answer is closed', () => {
  const reach = (value) =>
    places(value).flatMap(([pointer, found]) =>
      pointer.endsWith('/$ref') ? reach(document.components.schemas[found.split('/').pop()]) : [pointer],
    );
  const pointers = posts.flatMap(([, item]) => reach(item.post.responses));
  expect(pointers).toContain('/properties/separation');
  expect(pointers).not.toContain('/additionalProperties');
});

test('the document for NSwag is served too', async () => {
  const served = await (await fetch(`${url}/openapi-dotnet.json`)).json();
  expect(served).toEqual(dotnetDocument(document));
});
