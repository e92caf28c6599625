import { createHash } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { listen, metricsOf } from '../support/app.js';
import { dial, request, untilMetric } from '../support/process.js';
import { FAULTY_WORKER, forWorker } from '../support/scenes.js';
import { circle, dot } from '../support/shapes.js';

const PATH = '/scene/intersections';
const LISTS = { sceneContain: 'containers', sceneRaycast: 'bodies', sceneSlide: 'bodies', sceneSimulate: 'walls' };
const plain = await listen();
const tight = await listen({ mapCacheBytes: 1_500_000 });
const none = await listen({ mapCacheBytes: 0 });
const faulty = await listen({ workerFile: FAULTY_WORKER, workers: 2 });
const strict = await listen({ workerFile: FAULTY_WORKER, solveTimeoutMs: 400 });

const row = (count: number, y = 0) => Array.from({ length: count }, (_, x) => circle(3 * x, y, 1));
const ask = (map, id = 'asker') => ({ bodies: [dot(3, 0, { id })], map });
const mapMetrics = async (url: string) => {
  const all = await metricsOf(url);
  const counts = ['hits', 'misses', 'evictions', 'restores'].map((name) => [name, all[`collision_map_${name}_total`]]);
  return { ...Object.fromEntries(counts), maps: all.collision_maps, bytes: all.collision_map_bytes };
};

test.each(OPERATIONS.filter(({ kind }) => kind === 'scene'))(
  '$path answers alike with a list, with a map and by its id, at any size of body',
  async ({ id, path, request: schema, examples }) => {
    const list = LISTS[id] ?? 'against';
    expect(schema.properties.map.description).toContain(`\`${list}\``);
    const { [list]: own, ...rest } = Object.values(examples)[0].value;
    const bodies = (own ?? [circle(0, 0, 50)]).map(({ velocity, path, before, after, ...still }) => still);
    const written = await plain.post(path, { ...rest, [list]: bodies });
    expect(written.status).toBe(200);
    const mapId = createHash('sha256').update(JSON.stringify(bodies)).digest('base64url');
    for (const padding of ['', ' '.repeat(1_100_000)])
      for (const map of [{ bodies }, { id: mapId }, { id: mapId, bodies: null }, { id: null, bodies }]) {
        const { text } = await plain.post(path, JSON.stringify({ ...rest, map }) + padding);
        expect(text).toBe(JSON.stringify({ ...written.json, mapId }));
      }
  },
);

test('the id is that of the list that is used, however the keys are written', async () => {
  const [used, shadowed] = [row(2), row(1)].map((bodies) => JSON.stringify(bodies));
  const { text } = await plain.post(PATH, ask({ bodies: row(2) }));
  for (const map of [
    `"m\\u0061p" : { "bodie\\u0073" : ${used} }`,
    `"map":{"bodies":${shadowed},"bodies":${used}}`,
    `"map":{"bodies":${shadowed}},"map":{"bodies":${used}}`,
  ])
    expect((await plain.post(PATH, `\ufeff{${map},"bodies":${JSON.stringify(ask().bodies)}}`)).text).toBe(text);
});

test.each([
  ['with neither id nor bodies', {}, 400, '/map', 'needs either'],
  ['with both id and bodies', { id: 'a', bodies: [] }, 400, '/map', 'only one'],
  ['whose id is a number', { id: 7 }, 400, '/map/id', 'must be a string'],
  ['that is a bare list', row(1), 400, '/map', 'must be an object'],
  ['with a negative radius', { bodies: [dot(0, 0), circle(0, 0, -1)] }, 400, '/map/bodies/1/radius', '0'],
  [
    'with a moving body',
    { bodies: [dot(0, 0, { velocity: { x: 1, y: 0 } })] },
    400,
    '/map/bodies/0/velocity',
    'stands still',
  ],
  ['with too many bodies', { bodies: Array(100_001).fill(0) }, 422, '/map/bodies', '100001'],
  ['with a huge unknown id', { id: 'x'.repeat(100_000) }, 409, '/map/id', 'send the same call again'],
])('a map %s is refused by its cause', async (_, map, status, pointer, why) => {
  const { json, text } = await plain.post(PATH, ask(map));
  expect(json).toMatchObject({ status, errors: [{ pointer, detail: expect.stringContaining(why) }] });
  expect(text.length).toBeLessThan(1000);
});

describe('the cache', () => {
  test('drops the least recently used map, and a resend restores it', async () => {
    const { post, url } = tight;
    const send = async (y: number) => (await post(PATH, ask({ bodies: row(100, y) }))).json.mapId;
    const statusOf = async (id: string) => (await post(PATH, ask({ id }))).status;
    const [kept, dropped] = [await send(0), await send(1)];
    let sent = 2;
    while ((await mapMetrics(url)).evictions === 0) {
      expect(await statusOf(kept)).toBe(200);
      await send(sent++);
    }
    expect([await statusOf(kept), await statusOf(dropped)]).toEqual([200, 409]);
    const { bytes, ...counts } = await mapMetrics(url);
    expect(counts).toEqual({ hits: sent - 1, misses: 1, evictions: 1, restores: 0, maps: sent - 1 });
    expect(bytes).toBeGreaterThan(750_000);
    expect(bytes).toBeLessThanOrEqual(1_500_000);
    expect([await send(1), await statusOf(dropped)]).toEqual([dropped, 200]);
  });

  test('answers a map that it cannot hold with no id, and drops none for it', async () => {
    for (const [{ post, url }, count] of [
      [tight, 2000],
      [none, 2],
    ]) {
      const before = await mapMetrics(url);
      const { json } = await post(PATH, ask({ bodies: row(count) }));
      expect(json).toEqual({ pairs: [{ a: 0, b: 1, idA: 'asker', status: 'overlapping' }] });
      expect(await mapMetrics(url)).toEqual(before);
    }
  });

  test('holds one copy for many callers', async () => {
    const { post, url } = faulty;
    const answers = await Promise.all(['nap', 'nap', 'a', 'b'].map((id) => post(PATH, ask({ bodies: row(500) }, id))));
    const { json } = answers[2];
    expect(answers.map((answer) => answer.json.mapId)).toEqual(Array(4).fill(json.mapId));
    expect((await mapMetrics(url)).maps).toBe(1);
  });

  test('answers a quick call on a small map with no worker', async () => {
    const { post, url } = await listen({ workerFile: FAULTY_WORKER }, onTestFinished);
    const { json } = await post(PATH, ask({ bodies: row(3) }));
    (await dial(url)).socket.write(request(PATH, forWorker(ask(null, 'hang'))));
    await untilMetric(url, 'workers_busy', 1);
    expect((await post(PATH, ask({ id: json.mapId }))).json).toEqual(json);
  });
});

test('a deadline or a caller that leaves costs a worker none of its maps', async () => {
  const { post, url } = strict;
  const { json } = await post(PATH, ask({ bodies: row(2) }));
  const byId = (id?: string) => forWorker(ask({ id: json.mapId }, id));
  expect((await post(PATH, byId('spin'))).json.code).toBe('deadline_exceeded');
  const { socket } = await dial(url);
  socket.write(request(PATH, byId('spin')));
  await untilMetric(url, 'workers_busy', 1);
  socket.resetAndDestroy();
  await untilMetric(url, 'workers_busy', 0);
  expect((await post(PATH, byId())).json).toEqual(json);
  expect((await mapMetrics(url)).restores).toBe(0);
});

test('a new worker prepares a held map outside any deadline, though the first caller leaves', async () => {
  const { post, url } = strict;
  const { json } = await post(PATH, ask({ bodies: [...row(2), dot(9, 9, { id: 'slow' })] }));
  const byId = forWorker(ask({ id: json.mapId }));
  expect((await post(PATH, forWorker(ask(null, 'die')))).status).toBe(500);
  const { socket } = await dial(url);
  socket.write(request(PATH, byId));
  await untilMetric(url, 'map_restores_total', 1);
  socket.resetAndDestroy();
  expect((await post(PATH, byId.padEnd(100_000))).json).toEqual(json);
  expect((await mapMetrics(url)).restores).toBe(1);
});
