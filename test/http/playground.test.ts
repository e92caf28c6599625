import { expect, test } from 'vitest';
import { listen } from '../support/app.js';

const { url } = await listen();

test.each([
  ['/', '/prefix/playground'],
  ['/playground/', '/prefix/playground'],
  ['/docs/', '/prefix/docs'],
])('%s leads to %s behind a path prefix', async (path, target) => {
  const response = await fetch(url + path, { redirect: 'manual' });
  expect(response.status).toBe(302);
  expect(new URL(response.headers.get('location'), `${url}/prefix${path}`).pathname).toBe(target);
});

test('the page allows no inline or outside script or style', async () => {
  const response = await fetch(`${url}/playground`);
  const policy = response.headers.get('content-security-policy');
  expect(response.headers.get('content-type')).toBe('text/html; charset=utf-8');
  expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test('all that the page loads is served from its own folder', async () => {
  const page = await (await fetch(`${url}/playground`)).text();
  const files = [...page.matchAll(/(?:src|<link [^>]*href)="([^"]+)"/g)].map(([, file]) => file);
  expect(files).toContain('playground/main.js');
  for (const file of files)
    expect([file, (await fetch(`${url}/${file}`)).status]).toEqual([expect.stringMatching(/^playground\//), 200]);
});

test("the page's script holds no solver code, and has the licence of each package in it", async () => {
  const script = await (await fetch(`${url}/playground/main.js`)).text();
  // The bundler heads each module with its path.
  const folders = [...script.matchAll(/^\/\/ (?:.*\/)?((?:src|node_modules)\/[^/]+)\//gm)].map(([, folder]) => folder);
  expect(new Set(folders)).toEqual(new Set(['src/playground', 'node_modules/polylabel', 'node_modules/tinyqueue']));
  for (const name of ['polylabel', 'tinyqueue']) expect(script).toContain(`/*! ${name}\n\nISC License`);
  expect(script).not.toMatch(/^import /m);
});

test('an unchanged file is not sent again', async () => {
  const { headers } = await fetch(`${url}/playground/main.js`);
  const again = await fetch(`${url}/playground/main.js`, { headers: { 'if-none-match': headers.get('etag') } });
  expect(headers.get('content-type')).toBe('text/javascript; charset=utf-8');
  expect(again.status).toBe(304);
});

test.each([
  ['GET', '/playground/missing.js', 404, 'not_found'],
  ['GET', '/playground/..%2fmain.js', 404, 'not_found'],
  ['GET', '/playground/%zz', 400, 'invalid_request'],
  ['POST', '/playground', 405, 'method_not_allowed'],
  ['DELETE', '/playground/main.js', 405, 'method_not_allowed'],
])('%s %s fails with a problem', async (method, path, status, code) => {
  const response = await fetch(url + path, { method });
  expect(response.headers.get('content-type')).toBe('application/problem+json');
  expect(await response.json()).toMatchObject({ status, code });
});
