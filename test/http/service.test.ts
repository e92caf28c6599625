import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { listen, metricsOf } from '../support/app.js';
import { eventually } from '../support/process.js';
import { PAIR, scene } from '../support/scenes.js';

const PATH = '/overlap/circle-circle';
const open = await listen();
const locked = await listen({ apiKeys: ['first-key', 'second-key'] });

describe('API keys', () => {
  test.each(['Bearer first-key', 'bearer  second-key'])('%j is let in', async (authorization) => {
    expect((await locked.post(PATH, PAIR, { authorization })).status).toBe(200);
    expect(await metricsOf(locked.url, { authorization })).toHaveProperty('collision_queue_depth');
  });

  test.each(['', 'Bearer', 'Bearer first-ke', 'Bearer first-keys', 'first-key', 'Basic first-key', 'Bearer é'])(
    '%j is refused',
    async (authorization) => {
      const { json, headers, text } = await locked.post('/scene/overlaps', scene(), { authorization });
      expect([json.status, json.code, headers.get('www-authenticate')]).toEqual([401, 'unauthorized', 'Bearer']);
      expect(text).not.toContain('first-ke');
    },
  );

  test('they guard /metrics, however it is spelt, and no page or probe', async () => {
    const status = async (path: string, method = 'GET') => (await fetch(locked.url + path, { method })).status;
    expect([await status('/metrics'), await status('/%6detrics?a'), await status('/metrics', 'HEAD')]).toEqual([
      401, 401, 401,
    ]);
    for (const path of ['/health/live', '/health/ready', '/openapi.json', '/docs', '/playground'])
      expect(await status(path)).toBe(200);
  });

  test('they are never logged', async () => {
    await locked.post(`${PATH}?key=first-key`, PAIR, { authorization: 'Bearer first-key', 'x-request-id': 'last' });
    await eventually(() => expect(locked.logs.at(-1).reqId).toBe('last'));
    expect(JSON.stringify(locked.logs)).not.toMatch(/first-ke|second-key/);
  });
});

describe('X-Request-Id', () => {
  test('a well-formed one is echoed on answers, problems and pages, and logged', async () => {
    const id = '3f2b8c1e-0000-4000-8000-1234567890ab';
    const headers = { 'x-request-id': id };
    const responses = [
      await open.post(PATH, PAIR, headers),
      await open.post('/scene/overlaps', scene(), headers),
      await open.post('/nowhere', PAIR, headers),
      await fetch(`${open.url}/docs`, { headers }),
    ];
    expect(responses.map((response) => response.headers.get('x-request-id'))).toEqual([id, id, id, id]);
    await eventually(() => expect(open.logs.filter(({ reqId }) => reqId === id)).toHaveLength(4));
  });

  test.each(['', 'a b', '<b>', '"', 'é', 'x'.repeat(129)])('%j is replaced', async (id) => {
    const { headers } = await open.post(PATH, PAIR, { 'x-request-id': id });
    expect(headers.get('x-request-id')).toMatch(/^[\w-]{10,20}$/);
  });
});

test("metrics count by route, and no caller's text becomes a label", async () => {
  const path = '/sweep/circle-circle';
  for (const body of [PAIR, PAIR, '{']) await open.post(`${path}?zebra`, body);
  for (const other of ['/zebra', '/docs/static/zebra', '/playground/zebra']) await fetch(open.url + other);
  const metrics = await metricsOf(open.url);
  expect(metrics).toMatchObject({
    [`collision_requests_total{route="${path}",status="200"}`]: 2,
    [`collision_requests_total{route="${path}",status="400"}`]: 1,
    [`collision_errors_total{route="${path}",code="invalid_json"}`]: 1,
    [`collision_request_duration_seconds_count{route="${path}"}`]: 3,
    process_resident_memory_bytes: expect.any(Number),
  });
  expect(Object.keys(metrics).join()).not.toContain('zebra');
});

test('a URL that needs routing gets the same answer, and the same guard', async () => {
  for (const spelling of [`${PATH}?a=1`, PATH.replace('c', '%63')]) {
    expect((await open.post(spelling, PAIR)).text).toBe((await open.post(PATH, PAIR)).text);
    expect((await locked.post(spelling, PAIR)).status).toBe(401);
  }
});

test('the series that tell of a bug start at 0', async () => {
  expect(await metricsOf(open.url)).toMatchObject({
    'collision_errors_total{route="/scene/slide",code="internal_error"}': 0,
    'collision_requests_total{route="/sweep/aabb/batch",status="500"}': 0,
  });
});

test('event-loop lag leaves out the time between its samples, and shows a stall', async () => {
  const lagAfter = async (statistic: string, stallMs: number) => {
    await sleep(250);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, stallMs);
    await sleep(150);
    return (await metricsOf(open.url))[`nodejs_eventloop_lag_${statistic}_seconds`];
  };
  await eventually(async () => expect(await lagAfter('p50', 0)).toBeLessThan(0.05));
  expect(await lagAfter('max', 400)).toBeGreaterThan(0.25);
});
