import { expect, test } from 'vitest';
import { box, circle, xy } from '../support/shapes.js';
import {
  choose,
  drag,
  inked,
  mapBy,
  openPlayground,
  paste,
  press,
  sentence,
  settled,
  show,
  shownRequest,
} from './browser.js';
import { url } from './service.js';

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
  await drag(page, at(1.5, 1.5), 40, 0);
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

test('a point and a line in a container are picked, and a drag lands on a round place', async () => {
  const page = await openPlayground(url);
  await press(page, 'Contain');
  const container = box(0, 0, 10, 6);
  const bodies = [
    { type: 'point', x: 2.013, y: 1 },
    { type: 'segment', from: xy(-1, 4), to: xy(12, 4) },
  ];
  await paste(page, { bodies, containers: [container] });
  const { at, scale } = await mapBy(page, 'b', xy(0, 0), xy(10, 6));
  await drag(page, at(2.05, 1.05), -0.513 * scale, 0);
  await drag(page, at(7, 4.05), 0, -scale);
  expect(await shownRequest(page)).toEqual({
    bodies: [
      { type: 'point', x: 1.5, y: 1 },
      { type: 'segment', from: xy(-1, 5), to: xy(12, 5) },
    ],
    containers: [container],
  });
});

test('a new ring is a small hole that moves whole, and a posed shape moves and turns by its pose', async () => {
  const page = await openPlayground(url);
  const outer = [xy(0, 0), xy(6, 0), xy(6, 4), xy(0, 4)];
  const a = { type: 'rect', min: xy(-1, 6), max: xy(8, 7) };
  await paste(page, { a, b: { type: 'region', rings: [outer], pose: { y: 1 } } });
  await page.locator('[name="add /b/rings/0"]').last().click();
  const hole = (await shownRequest(await settled(page))).b.rings[1];
  const middle = xy((hole[0].x + hole[2].x) / 2, (hole[0].y + hole[2].y) / 2);
  expect([hole.length, hole[2].x - hole[0].x < 1.5, hole[0].y > 0, hole[2].y < 4]).toEqual([4, true, true, true]);
  const { at, scale } = await mapBy(page, 'a', a.min, a.max, 4);
  await drag(page, at(middle.x, middle.y + 1), scale, 0);
  await drag(page, at(0.5, 4), -0.5 * scale, 0);
  await drag(page, xy(at(5.5, 1).x + 16, at(5.5, 1).y), -6 * scale - 16, -scale);
  expect((await shownRequest(page)).b).toEqual({
    type: 'region',
    rings: [outer, hole.map(({ x, y }) => about(x + 1, y))],
    pose: { x: -0.5, y: 1, angle: expect.closeTo(Math.PI / 2, 0.5) },
  });
});

test('a blank tile map shows its grid, and is painted beside its middle', async () => {
  const page = await openPlayground(url);
  const b = { type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows: ['...', '...', '...'], solid: '#' };
  await paste(page, { bodies: [circle(1.5, 4.5, 1.5), b], maxTime: 1 });
  const { at } = await mapBy(page, 'a', xy(0, 3), xy(3, 6));
  const middle = at(1.5, 1.5);
  const bluenessAt = ({ x, y }) =>
    page.$eval(
      'canvas',
      (canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const copy = new OffscreenCanvas(9, 1).getContext('2d');
        copy.drawImage(canvas, Math.round(left - x) + 4, Math.round(top - y));
        const { data } = copy.getImageData(0, 0, 9, 1);
        return Math.max(...[...data.keys()].filter((at) => at % 4 === 0).map((at) => data[at + 2] - data[at]));
      },
      [x, y],
    );
  // Bluer than the grey of the background's grid.
  expect(await bluenessAt(at(1, 1.3))).toBeGreaterThan(25);
  await page.mouse.click(middle.x, middle.y);
  await drag(await settled(page), xy(middle.x + 26, middle.y), 6, 0);
  expect((await shownRequest(page)).bodies[1]).toEqual({ ...b, rows: ['...', '.#.', '...'] });
});

test("a pallet is dragged from on top of a pillar's handles, which work once it has gone", async () => {
  const page = await openPlayground(url);
  const pillar = [xy(3, 2), xy(4, 2), xy(4, 3), xy(3, 3)];
  const container = { type: 'region', rings: [[xy(0, 0), xy(8, 0), xy(8, 6), xy(0, 6)], pillar] };
  await show(page, '/contain/shapes', { shape: box(3.3, 2.2, 2, 1), container });
  const { at, scale } = await mapBy(page, 'b', xy(0, 0), xy(8, 6), 4);
  await drag(page, at(3.5, 2.5), 0.5 * scale, 0);
  await drag(page, at(4, 3), 0, -2 * scale);
  expect(await shownRequest(page)).toEqual({ shape: box(3.8, 4.2, 2, 1), container });
  await drag(page, at(3.5, 2.5), -scale, 0);
  expect((await shownRequest(page)).container.rings[1][0]).toEqual(xy(2, 2));
});

test('a part that is drawn far from its origin turns in its place, and snaps to a quarter', async () => {
  const page = await openPlayground(url);
  const b = box(1000, 500, 4, 2, { pose: { x: 0 } });
  await show(page, '/overlap/shapes', { a: box(999, 504, 7, 1), b });
  const { at, scale } = await mapBy(page, 'a', xy(999, 504), xy(1006, 505), 2);
  await drag(page, xy(at(1004, 501).x + 16, at(1004, 501).y), -2 * scale - 12, -2 * scale);
  expect((await shownRequest(page)).b.pose).toEqual({ x: 1503, y: -501, angle: Math.PI / 2 });
  expect(await sentence(page)).toBe('Apart, with a gap of 1 m.');
});
