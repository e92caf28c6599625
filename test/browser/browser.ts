import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { fits } from '../../src/playground/model/fit.js';
import { ROUTES } from '../../src/playground/model/routes.js';

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
  if (found === undefined) throw new Error('No chromium on PATH: install it, or set CHROMIUM to its executable');
  return found;
}

/** Playwright turns the back-forward cache off, and the headless shell has a switch of its own for it. */
export function launch({ backForwardCache = false } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic', ...(backForwardCache ? ['--enable-bfcache'] : [])],
    ignoreDefaultArgs: backForwardCache ? ['--disable-back-forward-cache'] : [],
  });
}

const browser = await launch();
afterAll(() => browser.close());

/** Chromium itself logs each failed call, whatever the page does about it. */
const FAILED_CALL = /^Failed to load resource/;

/** A page whose test fails on any console error or warning, and on any request to another origin. */
export async function openPage(url: string, { failedCalls = false, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1400, height: 850 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const page = await context.newPage();
  const { origin } = new URL(url);
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    const isExpected = failedCalls && FAILED_CALL.test(message.text());
    if (['error', 'warning'].includes(message.type()) && !isExpected) faults.push(message.text());
  });
  page.on('request', (request) => request.url().startsWith(origin) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export async function openPlayground(url: string, options = {}) {
  return settled(await openPage(url, options));
}

/** Waits until the newest answer is on the canvas. */
export async function settled(page: Page) {
  // This looks at every frame. A selector is tried ever less often, and so waits long after the answer has come.
  await page.waitForFunction(() => document.querySelector('#result[aria-busy="false"]:not([data-drawing])') !== null);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  return page;
}

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
export const field = (page: Page, pointer: string) => page.locator(`[name="${pointer}"]`);
export const sentence = async (page: Page) => (await settled(page)).textContent('#sentence');
export const shownRequest = async (page: Page) => JSON.parse(await page.inputValue('#request'));
export const shownAnswer = async (page: Page) => JSON.parse(await (await settled(page)).textContent('#answer'));
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

export async function choose(page: Page, mode: string, preset: string) {
  await press(page, mode);
  await press(page, preset);
  await settled(page);
}

export const fragmentOf = (path: string, request, more = '') =>
  `#route=${path}${more}&request=${Buffer.from(JSON.stringify(request)).toString('base64url')}`;

/** Shows a request on a route, by a link. That is quicker than a paste. */
export async function show(page: Page, path: string, request) {
  await page.evaluate((fragment) => location.assign(fragment), fragmentOf(path, request));
  return settled(page);
}

/** Chooses the first route that the request fits, if there is one, and pastes it there. */
export async function paste(page: Page, request) {
  const route = typeof request === 'object' && ROUTES.find((route) => fits({ route, request }));
  if (route) await page.selectOption('#route', route.path);
  await pasteHere(page, request);
}

export async function pasteHere(page: Page, request) {
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    typeof request === 'string' ? request : JSON.stringify(request),
  );
  await page.focus('#request');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
  await settled(page);
}

/** The box, in page pixels, around all that is painted in one ink. */
export function inked(page: Page, ink: string) {
  return page.evaluate((ink) => {
    const canvas = document.querySelector('canvas');
    const hex = getComputedStyle(canvas).getPropertyValue(`--ink-${ink}`);
    const rgb = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
    // Read from a copy, since Chromium warns of a canvas that is read often.
    const copy = new OffscreenCanvas(canvas.clientWidth, canvas.clientHeight).getContext('2d');
    copy.drawImage(canvas, 0, 0, canvas.clientWidth, canvas.clientHeight);
    const { data, width } = copy.getImageData(0, 0, canvas.clientWidth, canvas.clientHeight);
    const origin = canvas.getBoundingClientRect();
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] < 240 || rgb.some((value, channel) => Math.abs(data[at + channel] - value) > 8)) continue;
      const [x, y] = [origin.left + ((at / 4) % width), origin.top + Math.floor(at / 4 / width)];
      Object.assign(box, {
        left: Math.min(box.left, x),
        right: Math.max(box.right, x),
        top: Math.min(box.top, y),
        bottom: Math.max(box.bottom, y),
      });
    }
    const { left, right, top, bottom } = box;
    return { ...box, x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  }, ink);
}

export async function drag(page: Page, { x, y }, dx: number, dy: number) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
  await settled(page);
}

/** Fits the view, and gives each text that the canvas then shows, with its place in page pixels. */
export function written(page: Page) {
  return page.evaluate(async () => {
    const { left, top } = document.querySelector('canvas').getBoundingClientRect();
    const { fillText } = CanvasRenderingContext2D.prototype;
    const texts = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      texts[text] = { x: left + x, y: top + y };
      fillText.call(this, text, x, y);
    };
    document.querySelector('#fit').click();
    await new Promise((resolve) => requestAnimationFrame(resolve));
    CanvasRenderingContext2D.prototype.fillText = fillText;
    return texts;
  });
}

/** Maps the world to the page, from the box that an ink is known to fill. `rim` is how far handles stick out of it. */
export async function mapBy(page: Page, ink: string, min, max, rim = 0) {
  const { x, y, width } = await inked(page, ink);
  const scale = (width - 2 * rim) / (max.x - min.x);
  const at = (worldX, worldY) => ({
    x: x + (worldX - (min.x + max.x) / 2) * scale,
    y: y - (worldY - (min.y + max.y) / 2) * scale,
  });
  return { at, scale };
}
