// The recipes' `withMap`, and nginx's settings, behind balancers that know nothing of maps.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../src/config.js';
import { timeoutsFor } from '../src/http/timeouts.js';
import { ROOT } from './support/process.js';

const [source] = /^\/\/ post\.mjs$.*?(?=^```)/ms.exec(readFileSync(`${ROOT}docs/recipes.md`, 'utf8'));
const { withMap } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

/** Stands in for replicas that take turns. `calls` gathers `upload`, `hit` or `miss` for each request. */
function roundRobin(count: number) {
  const holds = new Array(count).fill(false);
  const calls: string[] = [];
  vi.stubGlobal('fetch', async (_url, { body }) => {
    const [replica, { map, fails }] = [calls.length % count, JSON.parse(body)];
    const kind = map.bodies ? 'upload' : holds[replica] ? 'hit' : 'miss';
    calls.push(kind);
    if (fails) return Response.json({ code: 'invalid_request' }, { status: 400 });
    holds[replica] ||= kind === 'upload';
    return kind === 'miss' ? Response.json({ code: 'unknown_map' }, { status: 409 }) : Response.json({ mapId: 'id' });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return { calls, holds, count: (kind: string) => calls.filter((call) => call === kind).length };
}

test.each([2, 3, 4, 7, 16])(
  'a lone caller settles behind a round robin of %d, and again after a restart',
  async (count) => {
    const [balancer, ask] = [roundRobin(count), withMap([])];
    for (let round = 0; round < 2; round++) {
      for (let call = 0; call < 200; call++) await ask('/scene/contain', {});
      expect(new Set(balancer.calls.slice(-50))).toEqual(new Set(['hit']));
      balancer.holds[1] = false;
    }
  },
);

test('32 first calls at once send the bodies once', async () => {
  const [balancer, ask] = [roundRobin(1), withMap([])];
  await Promise.all(Array.from({ length: 32 }, () => ask('/scene/contain', {})));
  expect([balancer.count('upload'), balancer.count('hit')]).toEqual([1, 31]);
});

test('calls on a map that is too large to hold do not wait for each other', async () => {
  let [inFlight, most] = [0, 0];
  vi.stubGlobal('fetch', async () => {
    most = Math.max(most, ++inFlight);
    await new Promise(setImmediate);
    inFlight--;
    return Response.json({});
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const ask = withMap([]);
  await Promise.all(Array.from({ length: 32 }, () => ask('/scene/contain', {})));
  expect(most).toBe(31);
});

test('a first call that is refused spoils none that waited for it', async () => {
  const [, ask] = [roundRobin(1), withMap([])];
  const outcomes = await Promise.allSettled([ask('/scene/contain', { fails: true }), ask('/scene/contain', {})]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
});

test("nginx waits as long as the service's slowest answer may take", () => {
  const [, seconds] = /proxy_read_timeout (\d+)s/.exec(readFileSync(`${ROOT}deploy/nginx.conf`, 'utf8'));
  expect(1000 * Number(seconds)).toBe(timeoutsFor(readConfig({}).solveTimeoutMs).drain);
});
