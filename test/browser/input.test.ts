// What comes from outside the page: pasted text, links, and answers that are late or missing.
import { expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { circle, dot, going, line } from '../support/shapes.js';
import {
  choose,
  clipboard,
  field,
  inked,
  openPlayground,
  paste,
  press,
  sentence,
  settled,
  shownRequest,
} from './browser.js';
import { url } from './service.js';

test("every route's examples draw when pasted", async () => {
  const page = await openPlayground(url);
  for (const { value } of OPERATIONS.flatMap(({ examples }) => Object.values(examples))) {
    await paste(page, value);
    expect(await page.getAttribute('#result', 'data-tone'), JSON.stringify(value)).toMatch(/clear|touch|hit/);
  }
});

test('a shared link opens the same case', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Sweep', 'Boxes crossing');
  await field(page, '/a/center/x').fill('25');
  await page.selectOption('#unit', 'cm');
  await page.selectOption('#y-axis', 'down');
  await press(page, 'Copy link');
  const other = await openPlayground(await clipboard(page));
  expect(await sentence(other)).toBe('First contact at t = 3.8, at (135, 147.5) cm.');
  expect(await other.inputValue('#y-axis')).toBe('down');
  expect(await shownRequest(other)).toEqual(await shownRequest(page));
});

test.each(['#%', '#route=/sweep/aabb&request=eyJhIjp7', '#route=constructor&request=e30'])(
  'the broken link %s says so',
  async (fragment) => {
    const page = await openPlayground(`${url}/playground${fragment}`);
    expect(await page.textContent('#notice')).toMatch(/link.*A preset is shown instead/);
  },
);

test('copied curl can be pasted back, and names the route', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Bounce', 'Discs swap velocities');
  await press(page, 'Copy as curl');
  const command = await clipboard(page);
  expect(command).toContain(`curl -s '${url}/response/elastic'`);
  await choose(page, 'Sweep', 'Near miss');
  await paste(page, command);
  expect(await sentence(page)).toMatch(/^They bounce/);
});

test('text that is no request gets a message, and the picture stays', async () => {
  const page = await openPlayground(url);
  const before = await sentence(page);
  for (const text of ['{"a": NaN}', 'null', '['.repeat(200_000), `{"a":${'['.repeat(99_999)}${']'.repeat(99_999)}}`]) {
    await paste(page, text);
    expect(await page.textContent('#request-error')).toMatch(/JSON/);
    expect(await sentence(page)).toBe(before);
  }
});

test('JSON of the wrong shape is refused by the service, not by a crash', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  const requests = [
    {},
    { a: 1, b: [] },
    { bodies: 'x' },
    { bodies: [null, { type: 'constructor' }] },
    { queries: [3] },
    { a: { type: { toString: 1 } }, b: circle(0, 0, 1) },
    { a: { vertices: [[]] }, b: { type: {} }, '"]': {} },
  ];
  for (const request of requests) {
    await paste(page, request);
    expect(await page.textContent('#status')).toBe('Invalid request');
  }
});

test('an id that looks like markup stays text', async () => {
  const id = '<img src=x onerror=f()>';
  const page = await openPlayground(url);
  await paste(page, { bodies: [circle(0, 0, 1, { id, ...going(1, 0) }), circle(4, 0, 1)], maxTime: 3 });
  expect(await sentence(page)).toBe(`First contact at t = 2, between ${id} and body 1.`);
  expect(await page.locator('main img').count()).toBe(0);
});

test("an id's control characters do not reach the sentence", async () => {
  const page = await openPlayground(url);
  await paste(page, { bodies: [circle(0, 0, 1, { id: 'a\u202e\n' }), circle(1, 0, 1)], maxTime: 3 });
  expect(await sentence(page)).toContain('between a\ufffd\ufffd and body 1.');
});

test('the largest and the smallest numbers draw, at any zoom', async () => {
  const page = await openPlayground(url);
  for (const size of [1e39, 1e-150]) {
    await paste(page, { a: dot(0, 0, going(size, 0)), b: line(size, -size, size, size) });
    expect(await sentence(page)).toMatch(/^First contact at t = 1,/);
    expect((await inked(page, 'b')).height).toBeGreaterThan(200);
    await page.focus('canvas');
    for (let step = 0; step < 80; step++) await page.keyboard.press('+');
    await settled(page);
  }
});

test('a scene of 100,000 bodies draws, and can still be edited', async () => {
  const bodies = Array.from({ length: 100_000 }, (_, index) =>
    circle(3 * (index % 400), 3 * Math.floor(index / 400), 1),
  );
  const page = await openPlayground(url);
  await paste(page, { bodies });
  expect((await inked(page, 'a')).width).toBeGreaterThan(400);
  await field(page, '/bodies/0/radius').fill('2');
  expect(await sentence(page)).toBe('2 pairs touching or overlapping, among 100,000 bodies.');
  await press(page, 'Copy link');
  expect(await page.textContent('#toast')).toMatch(/too large for a link/);
});

test('a late answer does not overwrite a newer one', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Overlap', '0.1 + 0.7 = 0.8');
  const held = [];
  await page.route('**/overlap/circle-circle', (route) => held.push(route), { times: 1 });
  await field(page, '/b/center/x').fill('5');
  await expect.poll(() => held.length).toBe(1);
  await field(page, '/b/center/x').fill('9');
  expect(await sentence(page)).toBe('Apart, with a gap of 8.2 m.');
  await held[0].fulfill({ response: await held[0].fetch() });
  expect(await sentence(page)).toBe('Apart, with a gap of 8.2 m.');
});

test('when the service is out of reach, it says so and can try again', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  await page.route('**/sweep/aabb', (route) => route.abort(), { times: 1 });
  await press(page, 'Sweep');
  expect(await sentence(page)).toMatch(/could not be reached/);
  await press(page, 'Try again');
  await expect.poll(() => sentence(page)).toMatch(/^First contact/);
});

test.each([
  [503, 'overloaded', { 'Retry-After': '3' }, 'Not now (try again in 3 s)'],
  [422, 'deadline_exceeded', {}, 'Not now'],
])('a %i %s can be tried again', async (status, code, headers, expected) => {
  const page = await openPlayground(url, { failedCalls: true });
  const json = { title: 'Refused', status, code, detail: 'Not now' };
  await page.route('**/sweep/aabb', (route) => route.fulfill({ status, headers, json }), { times: 1 });
  await press(page, 'Sweep');
  expect(await sentence(page)).toBe(expected);
  await press(page, 'Try again');
  expect(await sentence(page)).toMatch(/^First contact/);
  expect(await page.isVisible('#retry')).toBe(false);
});

test.each([
  [200, { ok: true }, 'Not drawn'],
  [400, { title: 'Blocked', detail: 'By a gateway', errors: { rule: 7 } }, 'Blocked'],
])("a proxy's own JSON in a %i does not stop the page", async (status, json, expected) => {
  const page = await openPlayground(url, { failedCalls: true });
  await page.route('**/sweep/aabb', (route) => route.fulfill({ status, json }), { times: 1 });
  await press(page, 'Sweep');
  expect(await (await settled(page)).textContent('#status')).toBe(expected);
  await field(page, '/a/width').fill('31');
  expect(await sentence(page)).toMatch(/^First contact/);
});

test('a slide whose second call fails says that its path is not the whole truth', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  await page.route('**/scene/slide', (route) =>
    route.request().postDataJSON().movers.length > 1 ? route.abort() : route.continue(),
  );
  await press(page, 'Scene');
  expect(await sentence(page)).toMatch(/^The mover travels.*Some bends are not drawn\.$/);
});
