import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { listen } from '../support/app.js';
import { ROOT } from '../support/process.js';

const { url, app } = await listen();
const guarded = await listen({ apiKeys: ['sesame'] });
const documentAt = async (root) => (await fetch(`${root}/openapi.json`)).json();
const document = await documentAt(url);
const PREFIXED = 'https://example.test/team/collision';

test('every link of the page holds behind a prefix', async () => {
  const html = await (await fetch(`${url}/docs`)).text();
  const links = [...html.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, link]) => new URL(link, `${PREFIXED}/docs`).href);
  expect(links).toContain(`${PREFIXED}/docs/scalar.js`);
  for (const link of links) {
    expect(link.slice(0, PREFIXED.length)).toBe(PREFIXED);
    expect((await app.inject(link.slice(PREFIXED.length))).statusCode, link).toBe(200);
  }
});

test("the document's server holds behind a prefix", () => {
  expect(new URL(document.servers[0].url, `${PREFIXED}/openapi.json`).href).toBe(`${PREFIXED}/`);
});

test('the page may reach no other host, and run no inline script', async () => {
  const policy = (await app.inject('/docs')).headers['content-security-policy'];
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(policy).not.toMatch(/\*|https?:/);
});

test("Scalar's bundle opens with its licence", async () => {
  const licence = readFileSync(`${ROOT}node_modules/@scalar/fastify-api-reference/LICENSE`, 'utf8');
  expect((await (await fetch(`${url}/docs/scalar.js`)).text()).slice(0, 2000)).toContain(licence);
});

test.each([
  ['gzip, deflate, br', 'gzip'],
  ['gzip;q=0.5', 'gzip'],
  ['gzip;q=0', null],
  ['br, gzip; q=0.0', null],
  ['identity', null],
])('with Accept-Encoding: %s the bundle has the encoding %s', async (accepted, encoding) => {
  const response = await fetch(`${url}/docs/scalar.js`, { headers: { 'accept-encoding': accepted } });
  expect([response.headers.get('content-encoding'), response.headers.get('vary')]).toEqual([
    encoding,
    'Accept-Encoding',
  ]);
  expect((await response.text()).includes('createApiReference')).toBe(true);
});

test('the document requires a key just where the service does', async () => {
  expect(document.security).toEqual([{ apiKey: [] }, {}]);
  expect((await documentAt(guarded.url)).security).toEqual([{ apiKey: [] }]);
});

test('the quick start prints the answer that it shows', async ({ skip }) => {
  skip(spawnSync('curl', ['--version']).status !== 0, 'curl is not installed');
  const [command, answer] = [...document.info.description.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, code]) => code);
  const script = command.replace('http://127.0.0.1:3000', url);
  const { stdout } = await promisify(execFile)('sh', ['-c', script], { env: { PATH: process.env.PATH } });
  expect(JSON.parse(stdout)).toEqual({ ...JSON.parse(answer), status: 'touching' });
});

test('each operation has a title of its own, short enough for the sidebar', () => {
  const titles = Object.values(document.paths).map(({ get, post }) => (get ?? post).summary);
  expect(new Set(titles).size).toBe(titles.length);
  expect(titles.filter((title) => title.length > 28)).toEqual([]);
});
