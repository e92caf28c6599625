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

test('a typed number moves the shape, and keeps its spelling', async () => {
  const page = await showing(DISCS, { failedCalls: true });
  const before = await inked(page, 'b');
  await field(page, '/b/center/y').clear();
  await field(page, '/b/center/y').pressSequentially('-1.50');
  expect(await field(page, '/b/center/y').inputValue()).toBe('-1.50');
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
  expect((await shownAnswer(page)).pairs).toEqual([]);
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
  expect(await sentence(page)).toBe('Query 0: First contact at t = 3, at (5, 1) m.');
  await page.fill('#batch-index', '1');
  await field(page, '/queries/1/maxTime').and(page.locator('[aria-invalid]')).fill('1');
  expect(await sentence(page)).toContain("They don't collide by t = 1.");
});

const TRIANGLE = polygon([0, 0], [4, 0], [0, 4]);

test('a change of route, type or form says what it dropped and what it made up', async () => {
  const request = { a: { ...TRIANGLE, ...going(1, 0) }, b: circle(9, 1, 1), maxTime: 7 };
  const page = await showing(request, { failedCalls: true });
  const choice = async (name, value) => {
    await page.selectOption(name, value);
    return page.textContent('#notice');
  };
  expect(await choice('#route', '/scene/sweep')).toBe('');
  expect(await shownRequest(page)).toEqual({ bodies: [request.a, request.b], maxTime: 7 });
  expect(await choice('#route', '/overlap/circle-circle')).toBe(
    'This change dropped a polygon and maxTime. The page made up a circle for "b". Undo takes it back.',
  );
  await press(page, 'Undo');
  expect(await choice('[name="/bodies/0/type"]', 'rect')).toMatch(/dropped vertices.*made up a rect/);
  await field(page, '/bodies/0/angle').fill('1');
  expect(await choice('[name="form /bodies/0"]', 'origin')).toMatch(/dropped angle/);
  await field(page, '/bodies/0/width').fill('');
  await field(page, '/bodies/0/width').press('Enter');
  expect(await choice('[name="form /bodies/0"]', 'corners')).toMatch(/lacks a number/);
  expect((await shownRequest(page)).bodies[0]).toMatchObject({ width: '', height: 2.8 });
});

test('undo and redo take a drag, a typed number and a preset as one step each', async () => {
  const page = await showing(DISCS);
  await drag(page, await inked(page, 'a'), 0, -60);
  const dragged = await shownRequest(page);
  await field(page, '/b/radius').press('End');
  await page.keyboard.type('.25');
  const typed = await shownRequest(page);
  await page.locator('.chip:visible').first().click();
  for (const request of [typed, dragged, DISCS]) {
    await page.keyboard.press('ControlOrMeta+z');
    expect(await shownRequest(page)).toEqual(request);
  }
  await press(page, 'Redo');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  expect((await shownAnswer(page)).separation).toBeCloseTo(Math.hypot(5 - typed.a.center.x, typed.a.center.y) - 2.25);
  await press(page, 'Undo');
  expect(await shownRequest(page)).toEqual(dragged);
});

test('Undo and Redo are the only history, and it lasts through Back, a reload, the docs and a link', async () => {
  const page = await showing(DISCS);
  const typed = { ...DISCS, b: circle(5, 0, 2) };
  const entries = await page.evaluate(() => history.length);
  await field(page, '/b/radius').fill('2');
  await choose(page, 'Scene', 'Pool shot');
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await page.goBack();
  await page.goForward();
  await press(await settled(page), 'Undo');
  await page.reload();
  await press(await settled(page), 'Undo');
  expect(await shownRequest(page)).toEqual(typed);

  await page.getByRole('link', { name: 'API docs' }).click();
  await page.getByRole('heading', { name: 'Quick start' }).waitFor();
  await page.goto(`${url}/playground`);
  expect(await shownRequest(await settled(page))).toEqual(typed);
  for (let step = 0; step < 2; step++) await press(page, 'Redo');
  expect(await page.textContent('.chip[aria-pressed="true"]')).toBe('Pool shot');

  const request = Buffer.from(JSON.stringify(DISCS)).toString('base64url');
  await page.goto(`${url}/playground#route=/overlap/shapes&request=${request}`);
  await expect.poll(() => shownRequest(page)).toEqual(DISCS);
  await press(page, 'Undo');
  expect(await page.textContent('.chip[aria-pressed="true"]')).toBe('Pool shot');
});

test('undo ends a drag, which leaves the restored case alone', async () => {
  const page = await showing(DISCS);
  const { x, y } = await inked(page, 'a');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y);
  await expect.poll(() => shownRequest(page)).not.toEqual(DISCS);
  await page.keyboard.press('ControlOrMeta+z');
  await page.mouse.move(x + 80, y);
  await page.mouse.up();
  expect(await shownRequest(await settled(page))).toEqual(DISCS);
});

test('a case too large for a link comes back after a reload', async () => {
  const page = await showing({ bodies: Array.from({ length: 2500 }, (_, index) => circle(3 * index, 0, 1)) });
  await page.reload();
  expect(await sentence(page)).toContain('2,500 bodies');
  await field(page, '/bodies').selectOption({ label: '… 2,400 later ones' });
  expect(await field(page, '/bodies/100/center/x').inputValue()).toBe('300');
});

test('a case too large to be kept says so after a reload, and the steps before it stay', async () => {
  const page = await showing(DISCS, { failedCalls: true });
  await paste(page, { a: 'x'.repeat(3_000_000) });
  await page.reload();
  expect(await (await settled(page)).textContent('#notice')).toMatch(/^The last case was too large to be kept/);
  await press(page, 'Undo');
  expect(await shownRequest(page)).toEqual(DISCS);
});

test('a reload just after typing keeps it, in the form or in the JSON', async () => {
  const page = await showing(DISCS);
  await field(page, '/a/radius').press('End');
  await page.keyboard.type('.125');
  await page.reload();
  await (await settled(page)).focus('#request');
  await page.$eval('#request', (box) => box.setSelectionRange(box.value.lastIndexOf('1'), box.value.lastIndexOf('1')));
  await page.keyboard.press('2');
  await page.reload();
  expect(await shownRequest(await settled(page))).toEqual({ a: circle(0, 0, 1.125), b: circle(5, 0, 21) });
  await page.fill('#request', '{"a": [1,');
  await page.reload();
  expect(await (await settled(page)).inputValue('#request')).toBe('{"a": [1,');
});

test('an emptied vertex stays to be retyped, and buttons add and remove one', async () => {
  const page = await showing({ a: TRIANGLE, b: circle(9, 1, 1) }, { failedCalls: true });
  const [x, y] = [field(page, '/a/vertices/1/x'), field(page, '/a/vertices/1/y')];
  await x.clear();
  await y.clear();
  await x.fill('6');
  await y.fill('1');
  expect(await field(page, 'remove /a/vertices/0').isDisabled()).toBe(true);
  await press(page, 'Add after a vertex 1');
  await press(page, 'Remove a vertex 0');
  expect((await shownRequest(page)).a).toEqual(polygon([6, 1], [3, 2.5], [0, 4]));
});

test('a rect keeps its form when emptied, and changes it by choice', async () => {
  const page = await showing({ a: box(1, 1, 2, 2), b: circle(9, 1, 1) }, { failedCalls: true });
  for (const key of ['x', 'y']) await field(page, `/a/${key}`).clear();
  for (const key of ['x', 'y']) await field(page, `/a/${key}`).fill('0.1');
  await field(page, 'form /a').selectOption('corners');
  for (const key of ['min/x', 'min/y', 'max/x', 'max/y']) await field(page, `/a/${key}`).clear();
  for (const [key, text] of Object.entries({ 'min/x': '0', 'min/y': '1', 'max/x': '2', 'max/y': '3' }))
    await field(page, `/a/${key}`).fill(text);
  expect((await shownRequest(page)).a).toEqual({ type: 'rect', min: xy(0, 1), max: xy(2, 3) });
});

test('waypoints and a character can be made in the form', async () => {
  const page = await showing({ bodies: [circle(0, 0, 1)] });
  await page.selectOption('#route', '/scene/paths');
  for (let count = 0; count < 2; count++) await press(page, 'Add to bodies path');
  await field(page, '/bodies/0/after').selectOption('absent');
  const path = [0, 1].map((time) => ({ time, x: time, y: 0 }));
  expect((await shownRequest(page)).bodies).toEqual([circle(0, 0, 1, { path, after: 'absent' })]);
  await page.selectOption('#route', '/scene/slide');
  await field(page, '/movers/0/character').check();
  await field(page, '/movers/0/character/stepHeight').fill('0.3');
  expect((await shownRequest(page)).movers[0].character).toEqual({ up: xy(0, 1), stepHeight: 0.3 });
  expect((await shownAnswer(page)).movers).toHaveLength(1);
});

test("a body that joins a plan has its position in its first waypoint, at the plan's start", async () => {
  const path = [100, 110].map((time) => ({ time, x: time - 100, y: 0 }));
  const page = await showing({ bodies: [circle(0, 0, 1, { path })], against: [circle(5.6, 4, 1)] });
  await press(page, 'Add to against path');
  await press(page, 'Add body');
  const { bodies, against } = await shownRequest(page);
  expect(against).toEqual([circle(0, 0, 1, { path: [{ time: 100, x: 5.6, y: 4 }] })]);
  expect(bodies[1]).toMatchObject({ center: xy(0, 0), path: [{ time: 100 }] });
  await field(page, '/against/0/after').selectOption('absent');
  await press(page, 'Remove against waypoint 0');
  expect((await shownRequest(page)).against).toEqual([circle(5.6, 4, 1)]);
});

test("a map's bodies are edited in the form, and count first in the indexes that `ignore` takes", async () => {
  const ray = { origin: xy(0, 0), direction: xy(1, 0) };
  const map = { bodies: [circle(3, 0, 1), circle(6, 0, 1, { id: 'post' })] };
  const page = await showing({ map, bodies: [circle(9, 0, 1, { id: 'cart' })], rays: [{ ...ray, ignore: [0, 2] }] });
  const names = (list) => field(page, list).locator('option').allTextContents();
  expect([await names('/map/bodies'), await names('/bodies')]).toEqual([['body 0', 'body 1: post'], ['body 2: cart']]);
  await field(page, 'remove /map/bodies').click();
  await field(page, '/map/bodies/0/pose').check();
  await field(page, '/map/bodies/0/pose/x').fill('1');
  expect((await shownRequest(page)).rays).toEqual([{ ...ray, ignore: [1] }]);
  expect((await shownAnswer(page)).rays[0].hits[0].distance).toBe(6);
});

test('the long numbers of a waypoint, a pose and a centre show whole', async () => {
  const far = xy(500_004.25, 4_649_772.5);
  const body = circle(-far.x, -far.y, 1, { pose: far, path: [{ time: 1_700_000_000, ...far }] });
  const page = await showing({ bodies: [body] });
  const hidden = await page
    .locator('input:is([name*="/path/0/"], [name*="/pose/"], [name*="/center/"]):not([type])')
    .evaluateAll((inputs) => inputs.map((input) => input.scrollWidth - input.clientWidth));
  expect(hidden).toEqual(Array(9).fill(0));
});

test('mending one bad body does not jump to the next', async () => {
  const page = await showing({ bodies: [circle(0, 0, -1), circle(9, 0, -1)] }, { failedCalls: true });
  await field(page, '/bodies/0/radius').fill('1');
  expect(await sentence(page)).toContain('/bodies/1/radius');
  await page.keyboard.type('.25');
  expect((await shownRequest(page)).bodies).toEqual([circle(0, 0, 1.25), circle(9, 0, -1)]);
});

test.each(['0,5', '-', ''])('a field that holds "%s" is refused, not answered', async (text) => {
  const page = await showing(DISCS, { failedCalls: true, locale: 'en-GB' });
  await field(page, '/b/center/x').fill('0');
  await field(page, '/b/center/x').fill(text);
  await expect.poll(() => sentence(page), { timeout: 10_000 }).toContain('/b/center/x');
  expect(await field(page, '/b/center/x').inputValue()).toBe(text);
});

test("a preset's note and chip go with an edit, and come back with undo", async () => {
  const page = await openPlayground(url);
  await choose(page, 'Sweep', 'Boxes head on');
  const shown = async () => [await page.textContent('#note'), await page.locator('.chip[aria-pressed=true]').count()];
  const [note] = await shown();
  await page.locator('#form input').first().press('ArrowUp');
  expect(await shown()).toEqual([expect.not.stringContaining(note), 0]);
  await press(page, 'Undo');
  expect(await shown()).toEqual([note, 1]);
});

test("a phone's number pad can give a minus, and a fraction where its key is a comma", async () => {
  const phone = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 }, locale: 'de-DE' };
  const page = await showing(DISCS, phone);
  const x = field(page, '/b/center/x');
  expect(await x.getAttribute('inputmode')).toBe('decimal');
  await x.press('End');
  await page.getByRole('button', { name: 'Change sign' }).tap();
  await page.keyboard.type(',5');
  expect((await shownRequest(page)).b.center.x).toBe(-5.5);
});
