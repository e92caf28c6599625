import { expect, test } from 'vitest';
import { box, circle, going, polygon, xy } from '../support/shapes.js';
import {
  choose,
  drag,
  field,
  inked,
  openPlayground,
  paste,
  press,
  sentence,
  settled,
  shownAnswer,
  shownRequest,
} from './browser.js';
import { url } from './service.js';

const DISCS = { a: circle(0, 0, 1), b: circle(5, 0, 1) };

async function showing(request, options = {}) {
  const page = await openPlayground(url, options);
  await paste(page, request);
  return page;
}

test('a drag moves a shape, and the form, the JSON and the answer follow', async () => {
  const page = await showing(DISCS);
  const a = await inked(page, 'a');
  await drag(page, a, a.width / 2, -a.width);
  const { center } = (await shownRequest(page)).a;
  expect(center).toEqual(xy(expect.closeTo(1, 0.7), expect.closeTo(2, 0.7)));
  expect(await field(page, '/a/center/x').inputValue()).toBe(String(center.x));
  expect(String(center.x).length).toBeLessThan(6);
  expect((await shownAnswer(page)).separation).toBeCloseTo(Math.hypot(5 - center.x, center.y) - 2, 9);
});

test('a size handle and a velocity arrow can be dragged', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Sweep', 'Boxes head on');
  const [a, b] = [await inked(page, 'a'), await inked(page, 'b')];
  const scale = (b.right - a.left) / 200;
  await drag(page, xy(a.left + 20 * scale, a.bottom - 20 * scale), 5 * scale, 0);
  expect(Math.abs((await shownRequest(page)).a.width - 30)).toBeLessThanOrEqual(2);
  await drag(page, xy(a.right, a.bottom - 10 * scale), 0, -150);
  expect((await shownRequest(page)).a.velocity.y).toBeGreaterThan(10);
  expect(await sentence(page)).toBe('They never collide.');
});

test('a shape can be taken hold of where time has carried it', async () => {
  const page = await showing({ a: circle(0, 0, 1, going(1, 0)), b: circle(12, 0, 1) });
  await press(page, 'Next event');
  const b = await inked(await settled(page), 'b');
  await drag(page, xy(b.x - b.width, b.y), 0, -b.width);
  expect((await shownRequest(page)).a.center).toEqual(xy(0, expect.closeTo(2, 0)));
});

test('a typed number moves the shape, and a half-typed one is not sent', async () => {
  const page = await showing(DISCS);
  const before = await inked(page, 'b');
  await field(page, '/b/center/y').clear();
  await field(page, '/b/center/y').pressSequentially('-1.50');
  await field(page, '/b/center/x').fill('0');
  expect(await sentence(page)).toBe('Overlapping, 0.5 m deep.');
  expect((await inked(page, 'b')).x).toBeLessThan(before.left);
});

test('a shape typed out of view is brought back into it', async () => {
  const page = await showing(DISCS);
  await field(page, '/b/center/x').fill('40');
  expect(await sentence(page)).toBe('Apart, with a gap of 38 m.');
  expect((await inked(page, 'b')).width).toBeGreaterThan(10);
});

test('typing in the JSON changes the form', async () => {
  const page = await showing(DISCS);
  await page.keyboard.press('ControlOrMeta+End');
  for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('.5');
  await expect.poll(() => field(page, '/b/radius').inputValue()).toBe('1.5');
  expect(await sentence(page)).toBe('Apart, with a gap of 2.5 m.');
});

test('pan, zoom, fit, the unit and the direction of y leave the request alone', async () => {
  const request = { a: circle(0, 0, 1), b: circle(3, 4, 1) };
  const page = await showing(request);
  const fitted = await inked(page, 'a');
  await drag(page, xy(fitted.right + 150, fitted.y), 30, -20);
  expect(await inked(page, 'a')).toMatchObject(xy(fitted.x + 30, fitted.y - 20));
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await inked(page, 'a')).width).toBeLessThan(0.8 * fitted.width);
  await press(page, 'Fit');
  expect(await inked(await settled(page), 'a')).toEqual(fitted);

  await page.selectOption('#unit', 'px');
  await page.selectOption('#y-axis', 'down');
  expect(await sentence(page)).toBe('Apart, with a gap of 3 px.');
  expect((await inked(page, 'a')).y).toBeLessThan((await inked(page, 'b')).y);
  expect(await shownRequest(page)).toEqual(request);
});

test('the keyboard alone chooses and moves a shape, and steps a number', async () => {
  const page = await showing(DISCS);
  await page.focus('#fit');
  for (let step = 0; step < 5; step++) await page.keyboard.press('Shift+Tab');
  for (const key of ['Enter', 'Enter', 'ArrowUp']) await page.keyboard.press(key);
  const { a, b } = await shownRequest(page);
  expect([a, b.center.x, b.center.y > 0]).toEqual([DISCS.a, 5, true]);
  await field(page, '/a/radius').press('Alt+ArrowUp');
  expect((await shownRequest(page)).a.radius).toBe(1.1);
});

test("a scene's bodies can be added, retyped and removed", async () => {
  const page = await showing({ bodies: [circle(0, 0, 5, { id: 'only' })] });
  await press(page, 'Add body');
  await field(page, '/bodies/1/type').selectOption('polygon');
  expect(await sentence(page)).toBe('1 pair touching or overlapping, among 2 bodies.');
  await field(page, '/bodies').selectOption({ label: 'only' });
  await press(page, 'Remove body');
  expect((await shownRequest(page)).bodies).toMatchObject([{ type: 'polygon' }]);
});

test('a refusal shows beside its field, and goes when the field is mended', async () => {
  const page = await showing(DISCS, { failedCalls: true });
  const radius = field(page, '/b/radius');
  const beside = page.locator('.row:has([name="/b/radius"]) + .refusal');
  await radius.fill('-1');
  expect(await sentence(page)).toBe(`/b/radius ${await beside.textContent()}`);
  expect(await radius.getAttribute('aria-invalid')).toBe('true');
  await radius.fill('4');
  expect(await sentence(page)).toBe('Exactly touching, at (1, 0) m.');
  expect(await beside.isVisible()).toBe(false);
});

test('a refusal deep in a scene brings its body into the form', async () => {
  const dented = polygon([0, 0], [4, 0], [2, 1], [2, 4]);
  const page = await showing({ bodies: [circle(0, 0, 1), circle(9, 0, 1), dented] }, { failedCalls: true });
  expect(await page.textContent('#status')).toBe('Polygon not convex');
  expect(await field(page, '/bodies/2/vertices/2/x').getAttribute('aria-invalid')).toBe('true');
});

test('each query of a batch is drawn or refused by itself', async () => {
  const query = { a: box(0, 0, 2, 2, going(1, 0)), b: box(5, 0, 2, 2) };
  const page = await showing({ queries: [query, { ...query, maxTime: -1 }] });
  expect(await page.textContent('#request-path')).toBe('POST /sweep/aabb/batch');
  expect(await sentence(page)).toBe('First contact at t = 3, at (5, 1) m.');
  await page.fill('#batch-index', '1');
  await field(page, '/queries/1/maxTime').and(page.locator('[aria-invalid]')).fill('1');
  expect(await sentence(page)).toBe("They don't collide by t = 1.");
});
