import { expect, test } from 'vitest';
import { xy } from '../support/shapes.js';
import { choose, drag, inked, openPlayground, paste, press, sentence, settled, shownRequest } from './browser.js';
import { url } from './service.js';

/** Maps the world to the page, from the box that an ink is known to fill. `rim` is how far handles stick out of it. */
async function mapBy(page, ink, min, max, rim = 0) {
  const { x, y, width } = await inked(page, ink);
  const scale = (width - 2 * rim) / (max.x - min.x);
  const at = (worldX, worldY) =>
    xy(x + (worldX - (min.x + max.x) / 2) * scale, y - (worldY - (min.y + max.y) / 2) * scale);
  return { at, scale };
}

const about = (x, y) => ({ x: expect.closeTo(x, 0.5), y: expect.closeTo(y, 0.5) });
const DISC = { type: 'circle', center: xy(7, 5), radius: 0.5 };

test('the pallet goes from inside to flush to crossing to outside', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Contain', 'Pallet in a room');
  const request = await shownRequest(page);
  const { at, scale } = await mapBy(page, 'b', xy(0, 0), xy(8, 6), 4);
  await drag(page, at(3.4, 4.4), 0.5 * scale, 0);
  expect(await sentence(page)).toBe("Inside, and exactly touching the container's outline.");
  await drag(page, at(3.9, 4.4), -2 * scale, 1.2 * scale);
  expect(await sentence(page)).toBe('Not contained: partly in the container, and partly out.');
  await drag(page, at(2.3, 3), 4 * scale, -scale);
  expect(await sentence(page)).toBe('Not contained: no part is within the container.');
  expect((await shownRequest(page)).container).toEqual(request.container);
});

test('a region is moved by its solid but not by its hole, and a closing vertex goes with the first', async () => {
  const page = await openPlayground(url);
  const hole = [xy(1, 1), xy(3, 1), xy(3, 3), xy(1, 3)];
  const b = { type: 'region', rings: [[xy(0, 0), xy(6, 0), xy(6, 4), xy(0, 4), xy(0, 0)], hole] };
  await paste(page, { a: DISC, b });
  const { at, scale } = await mapBy(page, 'b', xy(0, 0), xy(6, 4), 4);
  await drag(page, at(0, 0), -scale / 2, 0);
  const [outer] = (await shownRequest(page)).b.rings;
  expect([outer[0], outer[4]]).toEqual([about(-0.5, 0), outer[0]]);
  await drag(page, at(5, 2), 0, scale);
  const moved = await shownRequest(page);
  expect(moved.b.rings[1]).toEqual(hole.map(({ x, y }) => about(x, y - 1)));
  await drag(page, at(2, 1), 40, 0);
  expect(await shownRequest(page)).toEqual(moved);
});

test("a chain's vertex is dragged", async () => {
  const page = await openPlayground(url);
  await paste(page, { a: DISC, b: { type: 'chain', vertices: [xy(0, 0), xy(3, 4), xy(6, 0)] } });
  const { at, scale } = await mapBy(page, 'b', xy(0, 0), xy(6, 4), 4);
  await drag(page, at(3, 4), scale, scale);
  expect((await shownRequest(page)).b.vertices).toEqual([xy(0, 0), about(4, 3), xy(6, 0)]);
});

test('chosen tiles are painted by a click and erased by a stroke', async () => {
  const page = await openPlayground(url);
  const b = { type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows: ['#####', '#', '#...#'], solid: '#' };
  await paste(page, { a: DISC, b });
  const { at, scale } = await mapBy(page, 'b', xy(0, 0), xy(5, 3), 4);
  const click = ({ x, y }) => page.mouse.click(x, y).then(() => settled(page));
  await click(at(0.5, 1.5));
  expect((await shownRequest(page)).b).toEqual(b);
  await click(at(3.5, 1.5));
  expect((await shownRequest(page)).b.rows).toEqual(['#####', '#..#', '#...#']);
  await drag(page, at(1.5, 0.5), 3 * scale, 0);
  expect((await shownRequest(page)).b).toEqual({ ...b, rows: ['#....', '#..#', '#...#'] });
});

test('a waypoint is dragged and turned, and the conflict follows on the timeline', async () => {
  const page = await openPlayground(url);
  const path = [
    { time: 1_700_000_000, x: 0, y: 0 },
    { time: 1_700_000_010, x: 10, y: 0 },
  ];
  const cart = { id: 'cart', type: 'rect', center: xy(0, 0), width: 2, height: 1, path };
  await paste(page, { bodies: [cart], against: [{ id: 'wall', type: 'rect', min: xy(4, -3), max: xy(6, 0) }] });
  expect(await page.locator('#tracks span').allTextContents()).toEqual(['cart and wall', '1700000003 to 1700000007']);
  await press(page, 'Next event');
  expect(await page.textContent('#now')).toBe('t = 1700000003');
  await page.getByRole('slider').fill('0');
  await settled(page);

  // From the cart's tail to the dot on its last waypoint.
  const { left, right, y } = await inked(page, 'a');
  const scale = (right - 4 - left) / 11;
  await drag(page, xy(right - 4, y), -8 * scale, 0);
  expect((await shownRequest(page)).bodies[0].path).toEqual([path[0], { time: path[1].time, ...about(2, 0) }]);
  expect(await sentence(page)).toBe('No conflict from t = 1700000000 to 1700000010.');
  const reach = scale + 16;
  await drag(page, xy(left + 3 * scale + reach, y), -reach, -reach);
  expect((await shownRequest(page)).bodies[0].path[1].angle).toBeCloseTo(Math.PI / 2, 0.5);
  await page.getByRole('slider').fill('1000');
  await settled(page);
  expect((await inked(page, 'a')).height / scale).toBeGreaterThan(1.9);
});
