import { expect, test } from 'vitest';
import { execute } from '../../src/api/execute.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { listen } from '../support/app.js';
import { untilMetric } from '../support/process.js';
import { PAIR } from '../support/scenes.js';
import { box, dot, going, polygon, xy } from '../support/shapes.js';

const { url, post } = await listen();
const strict = await listen({ solveTimeoutMs: 300 });
const full = await listen({ budgets: { smallBulk: 0 } });

const many = (length: number, make) => Array.from({ length }, (_, index) => make(index));
const region = (...rings) => ({ type: 'region', rings });
const tiles = (rows) => ({ type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows, solid: '#' });
/** Round the unit circle, `step` vertices at a time. */
const star = (count: number, step = 1) =>
  many(count, (k) => xy(Math.cos((2 * Math.PI * k * step) / count), Math.sin((2 * Math.PI * k * step) / count)));
const L = region([xy(0, 0), xy(4, 0), xy(4, 1), xy(1, 1), xy(1, 4), xy(0, 4)]);

/** Each takes tens of milliseconds or more. */
const COSTLY = [
  ['/overlap/shapes', { a: region(star(31, 15)), b: region(star(29, 14)) }],
  ['/sweep/shapes', { a: { type: 'chain', vertices: star(2000) }, b: box(3, 0, 1, 1, going(-1, 0)) }],
  ['/overlap/shapes/batch', { queries: [null, ...many(20, () => ({ a: region(star(13, 6)), b: L }))] }],
] as const;

test('costly shapes move to a worker and give the same bytes', async () => {
  const answers = COSTLY.map(([path, body]) => post(path, body));
  for (const [index, [path, body]] of COSTLY.entries()) {
    const operation = OPERATIONS.find((candidate) => candidate.path === path);
    const { text, status, headers } = await answers[index];
    expect(text).toBe(JSON.stringify(execute(operation, Buffer.from(JSON.stringify(body)))));
    expect(headers.get('content-type')).toMatch(status === 200 ? 'application/json; charset=utf-8' : 'problem+json');
  }
  await untilMetric(url, 'held_bytes{budget="small_bulk"}', 0);
});

test('with no room in the queue, a costly call is shed and a simple one is not', async () => {
  const { json, headers } = await full.post(...COSTLY[0]);
  expect([json.code, headers.get('retry-after')]).toEqual(['overloaded', '1']);
  expect((await full.post('/overlap/shapes', PAIR)).status).toBe(200);
});

test('the example of each single call on convex shapes is answered with no worker', async () => {
  const singles = OPERATIONS.filter(({ kind, id }) => kind === 'pair' && id !== 'containShapes');
  for (const { path, examples } of singles)
    expect([path, (await full.post(path, Object.values(examples)[0].value)).status]).toEqual([path, 200]);
});

test('rings that all cross end at the deadline', async () => {
  const tangle = region(star(2001, 1000));
  const { json } = await strict.post('/sweep/shapes', { a: { ...tangle, ...going(1, 0.3) }, b: tangle });
  expect(json.code).toBe('deadline_exceeded');
});

test('the largest regions and a tall map go through batches and scenes', async () => {
  const triangles = (y: number) => ({
    type: 'region',
    rings: many(33_333, (k) => [xy(2 * k, y), xy(2 * k + 1, y), xy(2 * k, y + 1)]),
  });
  const { json } = await post('/contain/shapes/batch', { queries: [{ shape: triangles(0), container: triangles(5) }] });
  expect(json.results[0].answer.status).toBe('outside');
  const containers = [region(star(100_000)), tiles(many(1_000_000, () => '#'))];
  const { pairs } = (await post('/scene/contain', { bodies: [dot(0.5, 0.5)], containers })).json;
  expect(pairs.map(({ status }) => status)).toEqual(['inside', 'inside']);
});

test.each([
  ['100000 vertices', () => region(many(100_001, (k) => xy(k, k % 2)))],
  ['16000000 tiles', () => tiles(many(4001, () => '#'.repeat(4000)))],
  ['1000000 corners', () => tiles(many(4000, (row) => (row % 2 ? '#.' : '.#').repeat(2000)))],
])('over %s is over the limit', async (limit, make) => {
  expect((await post('/scene/overlaps', { bodies: [make()] })).json).toMatchObject({
    code: 'limit_exceeded',
    detail: expect.stringContaining(limit),
  });
});

const RING = star(3);
const POSITIONS = RING.map(({ x, y }) => [x, y]);

test.each([
  ['a ring of [x, y] positions', region(POSITIONS), '/a/rings/0/0', 'position .* as an object, or send GeoJSON'],
  [
    'a chain of [x, y] positions',
    { type: 'chain', vertices: POSITIONS },
    '/a/vertices/0',
    'position .* as an object, or send GeoJSON',
  ],
  ['a list of vertices in place of rings', region(...RING), '/a/rings/0', 'list of rings'],
  ['a list of positions in place of rings', region(...POSITIONS), '/a/rings/0', 'list of rings'],
  ['a ring nested a level too deep', region([RING]), '/a/rings/0', 'a level too deep'],
  [
    "a MultiPolygon's nesting in a region",
    region([POSITIONS, POSITIONS, POSITIONS]),
    '/a/rings/0/0',
    'a level too deep',
  ],
  ['a row of tiles as a list of numbers', tiles([[0, 1]]), '/a/rows/0', 'one character a tile'],
  ['a row of tiles as one number', tiles([0, 1]), '/a/rows/0', 'one character a tile'],
  ['a ring of two vertices', region(RING.slice(1)), '/a/rings/0', /at least 3 items, got 2$/],
  ['a concave polygon', polygon([0, 0], [4, 0], [1, 1], [0, 4]), '/a/vertices/2', 'region'],
])('%s is refused with advice', async (_, a, pointer, cause) => {
  const { errors } = (await post('/overlap/shapes', { a, b: dot(0, 0) })).json;
  expect(errors).toEqual([{ pointer, detail: expect.stringMatching(cause) }]);
});

test('an outline is refused as a mover', async () => {
  const { json } = await post('/scene/slide', { bodies: [], movers: [L], duration: 1 });
  expect(json.errors).toEqual([{ pointer: '/movers/0/type', detail: expect.stringContaining('only convex shapes') }]);
});

test.each([
  [
    'a FeatureCollection as the bodies',
    { bodies: { type: 'FeatureCollection', features: [] } },
    '/bodies',
    'a body for each feature',
  ],
  [
    'a FeatureCollection as the map',
    { bodies: [], map: { type: 'FeatureCollection', features: [] } },
    '/map/type',
    'a body for each feature',
  ],
  [
    'a FeatureCollection as the request',
    { type: 'FeatureCollection', features: [] },
    '/type',
    'a body for each feature',
  ],
  [
    'a bare geometry as a body',
    { bodies: [{ type: 'Polygon', coordinates: [] }] },
    '/bodies/0/type',
    '{"type": "geojson", "geometry"',
  ],
  [
    'a geometry as JSON text',
    { bodies: [{ type: 'geojson', geometry: '{"type":"Point"}' }] },
    '/bodies/0/geometry',
    'parse it first',
  ],
])('%s is told what to send', async (_, request, pointer, advice) => {
  expect((await post('/scene/overlaps', request)).json.errors).toEqual([
    { pointer, detail: expect.stringContaining(advice) },
  ]);
});
