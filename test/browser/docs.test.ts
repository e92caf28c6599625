// `openPage` fails a test on any request to another origin, so each of these also shows that the page works offline.
import { expect, test } from 'vitest';
import { listen } from '../support/app.js';
import { openPage } from './browser.js';
import { behindPrefix, url } from './service.js';

const MAIN_ROUTES = ['/overlap/circle-rect', '/overlap/circle-circle', '/sweep/aabb', '/response/elastic'];
const guarded = await listen({ apiKeys: ['sesame'] });
const { paths } = await (await fetch(`${url}/openapi.json`)).json();

const listedRoutes = (page) => page.locator('aside a[href*="/POST/"]:visible');

/** Picks a route in the sidebar, and sends its first example. Gives the response, once the page shows its status. */
async function run(page, path) {
  await page.locator(`aside a[href$="/POST${path}"]:visible`).click();
  await page.locator(`[id$="/POST${path}"] button`, { hasText: 'Test Request' }).click();
  const client = page.locator('[role="dialog"][aria-label="API Client"]');
  const [response] = await Promise.all([
    page.waitForResponse((response) => response.request().method() === 'POST'),
    client.getByRole('button', { name: /^Send post request/ }).click(),
  ]);
  await client.getByRole('link', { name: String(response.status()) }).waitFor();
  await client.getByRole('button', { name: 'Close Client' }).click();
  return response;
}

test('the playground leads to the docs, which list the four main routes first and run each', async () => {
  const page = await openPage(`${url}/playground`);
  await page.getByRole('link', { name: 'API docs' }).click();
  await page.getByRole('heading', { name: 'Quick start' }).waitFor();
  const listed = await listedRoutes(page).evaluateAll((links) => links.map(({ hash }) => hash.split('/POST')[1]));
  expect(listed).toEqual(MAIN_ROUTES);
  for (const path of MAIN_ROUTES) {
    const [shown] = Object.values(paths[path].post.responses[200].content['application/json'].examples);
    expect(await (await run(page, path)).json()).toEqual(shown.value);
  }
});

test('behind a path prefix, the samples, the calls and the link to the playground keep it', async () => {
  const base = await behindPrefix();
  const page = await openPage(`${base}docs/`);
  await page
    .locator('code', { hasText: `curl ${base}overlap/circle-circle` })
    .first()
    .waitFor();
  const link = page.getByRole('link', { name: 'playground', exact: true });
  expect(await link.getAttribute('href')).toBe(`${base}playground`);
  const response = await run(page, '/overlap/circle-rect');
  expect([response.url(), response.status()]).toEqual([`${base}overlap/circle-rect`, 200]);
  await page
    .locator('code', { hasText: `curl ${base}overlap/circle-rect` })
    .first()
    .waitFor();
});

test('with API_KEYS the page asks for a key, sends it, and does not store it', async () => {
  const page = await openPage(`${guarded.url}/docs`);
  await page.getByRole('textbox', { name: 'Bearer Token' }).fill('sesame');
  expect((await run(page, '/overlap/circle-rect')).status()).toBe(200);
  const stored = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, document.cookie, location.href]),
  );
  expect(stored).not.toContain('sesame');
});

test('on a phone in dark mode the page is dark, fits the screen and runs a route', async () => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: 'dark' };
  const page = await openPage(`${url}/docs`, phone);
  await page.getByRole('button', { name: 'Open Menu' }).click();
  expect((await run(page, '/sweep/aabb')).status()).toBe(200);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(background).toMatch(/^rgb\(\d\d?, \d\d?, \d\d?\)$/);
});
