import { expect, test } from 'vitest';
import { readConfig } from '../../src/config.js';
import { listen } from '../support/app.js';
import { PAIR } from '../support/scenes.js';

const PATH = '/overlap/circle-circle';
const origin = 'https://game.example';
const ALLOWED = 'access-control-allow-origin';
const settings = (CORS_ORIGINS: string) => ({ corsOrigins: readConfig({ CORS_ORIGINS }).corsOrigins });
const listed = await listen({ ...settings('http://other.example:8080, HTTPS://Game.example:443/'), apiKeys: ['key'] });
const all = await listen(settings('*'));
const none = await listen();

const preflight = (url: string, from = origin) =>
  fetch(url + PATH, {
    method: 'OPTIONS',
    headers: {
      origin: from,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    },
  });

test('a preflight needs no key, and allows one', async () => {
  const { status, headers } = await preflight(listed.url);
  expect([status, headers.get(ALLOWED), headers.get('access-control-allow-headers')]).toEqual([
    204,
    origin,
    'authorization',
  ]);
});

test('a page can read answers and problems', async () => {
  const authorization = 'Bearer key';
  for (const [status, path, body, more] of [
    [200, PATH, PAIR, { authorization }],
    [400, '/scene/overlaps', '{', { authorization }],
    [413, PATH, ' '.repeat(300_000), { authorization }],
    [401, PATH, PAIR, {}],
    [404, '/nowhere', PAIR, {}],
    [400, '/%zz', PAIR, {}],
  ]) {
    const response = await listed.post(path, body, { origin, ...more });
    expect([response.status, response.headers.get(ALLOWED)]).toEqual([status, origin]);
    expect(response.headers.get('access-control-expose-headers')).toContain('x-request-id');
  }
});

test('other origins are allowed only by *', async () => {
  expect((await preflight(listed.url, `${origin}.example`)).headers.get(ALLOWED)).toBeNull();
  expect((await preflight(all.url)).headers.get(ALLOWED)).toBe('*');
});

test('by default there is no CORS', async () => {
  expect((await preflight(none.url)).status).toBe(405);
  expect((await none.post(PATH, PAIR, { origin })).headers.get(ALLOWED)).toBeNull();
});
