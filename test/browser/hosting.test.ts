// Where the playground runs: behind keys or a proxy, on a phone and in the dark.
import { expect, test } from 'vitest';
import { choose, clipboard, field, inked, openPlayground, press, sentence, settled, shownRequest } from './browser.js';
import { behindPrefix, url } from './service.js';

test('it works behind a path prefix', async () => {
  const base = await behindPrefix();
  const page = await openPlayground(base);
  await choose(page, 'Sweep', 'Boxes crossing');
  expect(await sentence(page)).toMatch(/^First contact/);
  await press(page, 'Copy as Python');
  expect(await clipboard(page)).toContain(`${base}sweep/aabb`);
});

test('it asks for a key, and keeps it out of the URL, the snippets and storage', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  await page.route('**/overlap/*', (route) =>
    route.request().headers().authorization === 'Bearer sesame'
      ? route.continue()
      : route.fulfill({ status: 401, json: { title: 'Unauthorized', detail: 'No key', errors: [] } }),
  );
  await page.reload();
  await settled(page);
  for (const [key, prompt] of [
    ['wrong', /needs an API key/],
    ['sesame', /was refused/],
  ]) {
    await page.getByLabel(prompt).fill(key);
    await page.keyboard.press('Enter');
    await settled(page);
  }
  expect(await sentence(page)).toMatch(/Apart|Overlapping|touching/);
  expect(await page.isVisible('#key')).toBe(false);

  for (const language of ['curl', 'JavaScript', 'Python']) {
    await press(page, `Copy as ${language}`);
    expect(await clipboard(page)).toContain('API_KEY');
    expect(await clipboard(page)).not.toContain('sesame');
  }
  const fields = new URLSearchParams(new URL(page.url()).hash.slice(1));
  expect(page.url()).not.toContain('sesame');
  expect(JSON.parse(Buffer.from(fields.get('request'), 'base64url').toString())).toEqual(await shownRequest(page));
  await page.reload();
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  expect(stored).toContain(fields.get('request'));
  expect(stored).not.toContain('sesame');
});

test('on a phone nothing overflows, one finger drags and two zoom', async () => {
  const page = await openPlayground(url, { viewport: { width: 340, height: 740 }, hasTouch: true, isMobile: true });
  for (const mode of ['Sweep', 'Bounce', 'Scene', 'Overlap']) {
    await press(page, mode);
    expect(await (await settled(page)).evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  }
  await choose(page, 'Overlap', '0.1 + 0.7 = 0.8');
  const devTools = await page.context().newCDPSession(page);
  async function swipe(from, to) {
    for (const [type, touchPoints] of [
      ['touchStart', from],
      ['touchMove', to],
      ['touchEnd', []],
    ])
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await settled(page);
  }
  const { x, y, width } = await inked(page, 'b');
  await swipe([{ x, y }], [{ x: x + 30, y }]);
  expect(await sentence(page)).toMatch(/^Apart/);
  await swipe(
    [
      { x: x - 60, y },
      { x: x + 60, y },
    ],
    [
      { x: x - 30, y },
      { x: x + 30, y },
    ],
  );
  expect((await inked(page, 'b')).width / width).toBeCloseTo(0.5, 1);
});

test('on a phone the sentence stays in view while typing', async () => {
  const page = await openPlayground(url, { viewport: { width: 360, height: 420 }, hasTouch: true, isMobile: true });
  await choose(page, 'Sweep', 'Boxes crossing');
  await field(page, '/b/velocity/y').fill('7');
  const [line, input] = [await page.locator('#result').boundingBox(), await field(page, '/b/velocity/y').boundingBox()];
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(420);
  expect(line.y).toBeCloseTo(0, 0);
  expect(input.y).toBeGreaterThan(line.height);
});

test('the canvas follows the system into the dark', async () => {
  const page = await openPlayground(url, { colorScheme: 'light' });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const [light, circle] = [await background(), await inked(page, 'a')];
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  await expect.poll(async () => (await inked(page, 'a')).width).toBeCloseTo(circle.width, -1);
});
