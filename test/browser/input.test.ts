// What comes from outside the page: pasted text, links, and answers that are late or missing.
import { expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { circle, dot, going, line } from '../support/shapes.js';
import {
  choose,
  clipboard,
  drag,
  field,
  inked,
  openPlayground,
  paste,
  pasteHere,
  press,
  sentence,
  settled,
  shownRequest,
} from './browser.js';
import { url } from './service.js';

test("every route's examples draw when pasted", async () => {
  const page = await openPlayground(url);
  for (const { path, examples } of OPERATIONS)
    for (const { value } of Object.values(examples)) {
      await paste(page, `curl ${url}${path} --json '${JSON.stringify(value)}'`);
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
    { a: { type: { toString: 1 } }, b: circle(0, 0, 1) },
    { a: { vertices: [[]] }, b: { type: {} }, '"]': {} },
  ];
  for (const request of requests) {
    await paste(page, request);
    expect(await page.textContent('#status')).toBe('Invalid request');
  }
  await paste(page, { queries: [3] });
  expect(await page.textContent('#status')).toBe('1 of 1 refused');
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
  expect(await sentence(page)).toMatch(/^The mover presses.*Some bends are not drawn\.$/);
});

const DISCS = { a: circle(0, 0, 1), b: circle(5, 0, 1) };

test('a batch counts its refused queries, and leads to them', async () => {
  const page = await openPlayground(url);
  await paste(page, {
    queries: Array(500)
      .fill(DISCS)
      .with(321, { ...DISCS, b: circle(5, 0, -1) }),
  });
  expect(await page.textContent('#status')).toBe('1 of 500 refused');
  expect(await sentence(page)).toBe('Query 0: Apart, with a gap of 3 m.');
  await press(page, 'Show query 321');
  expect(await sentence(page)).toMatch(/^Query 321: .*radius/);
  await field(page, '/queries/321/b/radius').fill('1');
  expect(await (await settled(page)).textContent('#status')).toBe('apart');
});

const offers = (page) => page.locator('#offers button').allTextContents();
const shownPath = (page) => page.textContent('#request-path');

test('a paste goes to the route that is shown, and its refusal offers the routes that it fits', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  const balls = { bodies: [circle(0, 0, 1, going(1, 0))] };
  await page.selectOption('#route', '/scene/simulate');
  await pasteHere(page, balls);
  expect(await sentence(page)).toMatch(/duration/);
  await press(page, 'Send to /scene/overlaps');
  expect([await shownRequest(await settled(page)), await offers(page)]).toEqual([balls, []]);

  await page.selectOption('#route', '/sweep/circle-circle');
  await pasteHere(page, { queries: [DISCS, { ...DISCS, a: { ...DISCS.a, mass: 2 } }] });
  expect(await page.textContent('#status')).toBe('1 of 2 refused');
  expect(await offers(page)).toEqual(['Send to /response/elastic/batch']);

  // With a misspelling it fits no route, and still reaches the chosen one whole.
  const slide = { movers: [circle(0, 0, 1, { velocty: 1 })], bodies: [], duration: 1 };
  await pasteHere(page, slide);
  await page.selectOption('#route', '/scene/slide');
  expect(await sentence(page)).toMatch(/velocty/);
  expect(await shownRequest(page)).toEqual(slide);
});

test('a curl command goes to its own path, and the page says what it sent differently', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  const curl = (path, request) => `curl ${url}${path} --json '${JSON.stringify(request)}'`;
  await paste(page, curl('/overlap/circles', DISCS));
  expect(await page.textContent('#answer-status')).toMatch(/^404/);
  await press(page, 'Send to /overlap/circle-circle');
  expect(await sentence(page)).toBe('Apart, with a gap of 3 m.');

  await paste(page, curl('/overlap/shapes', { queries: [DISCS] }));
  expect(await shownPath(page)).toBe('POST /overlap/shapes');
  expect(await sentence(page)).toMatch(/queries is not a known field/);

  await paste(page, curl('/overlap/shapes', DISCS).replace('--json', "-H 'Authorization: Bearer sesame' -d"));
  expect(await page.textContent('#notice')).toMatch(/415.*Authorization header was not used/);
});

test.each([
  [1400, 700],
  [360, 700],
])('in a window of %i by %i, a refusal scrolls to its field', async (width, height) => {
  const page = await openPlayground(url, { failedCalls: true, viewport: { width, height } });
  const vertices = Array.from({ length: 90 }, (_, x) => ({ x, y: 0 }));
  await paste(page, { a: DISCS.a, b: { type: 'chain', vertices: vertices.with(45, { x: 45, y: 1e50 }) } });
  const { y } = await field(page, '/b/vertices/45/y').boundingBox();
  expect(Math.abs(y - height / 2)).toBeLessThan(height / 4);
});

test('when the service hangs, the old answer goes, and the call can be tried again', async () => {
  const page = await openPlayground(url);
  await paste(page, DISCS);
  await page.route('**/overlap/*', () => {}, { times: 1 });
  await field(page, '/b/radius').fill('2');
  await page.waitForSelector('#retry');
  expect(await page.textContent('#sentence')).toMatch(/^Still waiting/);
  expect([await page.textContent('#facts'), await page.textContent('#answer')]).toEqual(['', '']);
  await press(page, 'Try again');
  expect(await sentence(page)).toBe('Apart, with a gap of 2 m.');
  expect(await page.isVisible('#retry')).toBe(false);
});

test('the picture follows typed numbers, even after a drag, but keeps a chosen zoom', async () => {
  const page = await openPlayground(url);
  const type = async (pointer, value) => {
    await field(page, pointer).fill(value);
    return inked(await settled(page), 'b');
  };
  await paste(page, DISCS);
  await drag(page, await inked(page, 'a'), 10, 10);
  expect((await type('/b/center/x', '40')).width).toBeGreaterThan(10);
  const grown = await type('/b/radius', '300');
  expect(grown.width).toBeGreaterThan(200);
  expect(grown.width / grown.height).toBeCloseTo(1, 1);
  expect((await type('/b/radius', '1')).width).toBeGreaterThan(10);

  await type('/b/center/x', '5');
  for (let step = 0; step < 6; step++) await press(page, 'Zoom out');
  const zoomed = await inked(await settled(page), 'b');
  expect(Math.abs((await type('/b/center/x', '6')).width - zoomed.width)).toBeLessThan(3);
  expect((await type('/b/center/x', '100')).width).toBeGreaterThan(2);
});
