// What the page says and draws must be what the service was asked, and what it answered.
import { expect, test } from 'vitest';
import { box, circle, dot, going, xy } from '../support/shapes.js';
import {
  choose,
  clipboard,
  drag,
  field,
  inked,
  mapBy,
  openPlayground,
  pasteHere,
  press,
  sentence,
  settled,
  show,
  shownAnswer,
  shownRequest,
  written,
} from './browser.js';
import { url } from './service.js';

const zone = (id, ...corners) => ({
  id,
  type: 'geojson',
  geometry: { type: 'Polygon', coordinates: [[...corners, corners[0]]] },
});
const WEST = zone('west', [4, 0], [4, 1], [1, 1], [1, 4], [4, 4], [4, 5], [0, 5], [0, 0]);
const EAST = zone('east', [4, 0], [9, 0], [9, 5], [4, 5], [4, 4], [1, 4], [1, 1], [4, 1]);

test("a zone's name is inside it, and its clearance is in degrees until a space is given", async () => {
  const page = await openPlayground(url);
  await show(page, '/scene/contain', { bodies: [dot(8.5, 1)], containers: [WEST, EAST] });
  const texts = await written(page);
  const { at, scale } = await mapBy(page, 'b', xy(0, 0), xy(9, 5));
  expect(await page.textContent('#facts')).toContain('0.5 deg clear');
  expect([Object.keys(texts), await page.inputValue('#unit')]).toEqual([expect.arrayContaining(['x (deg) →']), 'deg']);

  const names = [texts.west, texts.east].map(({ x, y }) => dot((x - at(0, 0).x) / scale, (at(0, 0).y - y) / scale));
  await show(page, '/scene/contain', { bodies: names, containers: [WEST, EAST], space: 'plane' });
  expect((await shownAnswer(page)).pairs.map(({ idB, clearance }) => [idB, clearance > 0.4])).toEqual([
    ['west', true],
    ['east', true],
  ]);
  expect(await page.textContent('#facts')).toContain(' m clear');
});

test('on the Earth, a zone across the antimeridian is drawn whole, and a boat is dragged into it', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Contain', 'Across the antimeridian');
  const texts = await written(page);
  const [area, degree] = [await inked(page, 'b'), texts['-179°'].x - texts['180°'].x];
  expect([(area.left - texts['180°'].x) / degree, area.width / degree]).toEqual([
    expect.closeTo(-3, 1),
    expect.closeTo(5, 1),
  ]);
  expect(Object.keys(texts)).toEqual(expect.arrayContaining(['longitude →', 'latitude ↑']));
  // A degree of longitude at 18.5° south is 105.6 km.
  expect(await page.textContent('#facts')).toMatch(/ferry in fishing zoneinside, 1056\d\d[.\d]* m clear/);

  await drag(page, xy(area.right + degree, area.top + degree), -2 * degree, 0);
  expect(await sentence(page)).toBe('3 of 3 bodies contained.');
  await press(page, 'Add body');
  await press(page, 'Add container');
  expect(await (await settled(page)).textContent('#answer-status')).toMatch(/^200/);

  await show(page, '/scene/contain', { bodies: [dot(0, 0)], containers: [circle(0, 0, 12e6)], space: 'earth' });
  expect(Object.keys(await written(page))).toEqual(expect.arrayContaining(['90°', '-90°', '180°']));
});

test('when the service asks for a space, there is a button for each that the route takes', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  const offers = () => settled(page).then(() => page.locator('#offers button').allTextContents());
  const request = { bodies: [dot(10, 0)], against: [EAST] };
  await show(page, '/scene/nearest', request);
  expect(await offers()).toEqual(['On the Earth: degrees in, metres out', 'On the plane: flat x and y']);
  await press(page, 'On the Earth: degrees in, metres out');
  expect(await sentence(page)).toMatch(/: 11131\d\.\d+ m apart\.$/);
  await press(page, 'Undo');
  await press(page, 'On the plane: flat x and y');
  expect([await offers(), await shownRequest(page)]).toEqual([[], { ...request, space: 'plane' }]);

  await show(page, '/overlap/shapes', {
    queries: [1, 2].map((radius) => ({ a: circle(12, 0, radius), b: { ...EAST, id: undefined } })),
  });
  expect(await offers()).toEqual(['On the plane: flat x and y']);
  await press(page, 'On the plane: flat x and y');
  expect(await sentence(page)).toBe('Only query 0 of 2 is shown: Apart, with a gap of 2 m.');
});

test('a mirrored part, a union and a curve are drawn where the service has them', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Overlap', 'Mirrored part');
  const [a, b] = [await inked(page, 'a'), await inked(page, 'b')];
  // Unmirrored, b would start at 13.5.
  expect((b.left - a.left) / (a.width / 8)).toBeCloseTo(5.5, 0);

  await choose(page, 'Contain', 'Parts that overlap');
  const { at, scale } = await mapBy(page, 'b', xy(0, 0), xy(10, 6), 4);
  await drag(page, at(5.6, 3.6), 0, scale / 2);
  expect((await shownRequest(page)).container.pose).toEqual(xy(0, -0.5));

  await choose(page, 'Sweep', 'Thrown grenade');
  const ground = await mapBy(page, 'b', xy(-1, -1), xy(15, 4), 4);
  await page.getByRole('slider').fill('450');
  // At t = 0.9 it is at the top of its flight, and its name is beside it.
  const [name, apex] = [(await written(page)).a, ground.at(5.4, 5.55)];
  expect(Math.hypot(name.x - apex.x, name.y - apex.y)).toBeLessThan(25);
});

test('an answer that finds nothing says what was not checked, and a mutual pair names two bodies', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Scene', 'Mutual pairs');
  expect(await page.locator('#facts dt').allTextContents()).toEqual(['knight and troll', 'archer and wall']);
  const bodies = [1, 2].map((row) => circle(row, 0, 1, { id: `warehouse/aisle-${row}/shelf-top-left` }));
  await show(page, '/scene/overlaps', { bodies, against: [box(9, 0, 1, 1)] });
  expect(await sentence(page)).toMatch(/^0 pairs.+The bodies were not checked against each other/);
  await field(page, '/mutual').check();
  // The ids differ only in the part that is cut out.
  expect(await (await settled(page)).textContent('#facts dt')).toBe(
    'warehous…top-left (body 0) and warehous…top-left (body 1)',
  );
});

test('what Add makes leaves the rest of the request meaning the same', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Scene', 'Level as a map');
  await field(page, 'add /map/bodies').click();
  expect((await shownRequest(page)).rays.map(({ ignore }) => ignore)).toEqual([[3], [3]]);

  const path = [3.1, -3.1].map((angle, time) => ({ time, x: 0, y: 0, angle }));
  await show(page, '/scene/paths', { bodies: [box(0, 0, 2, 1, { path })] });
  await press(page, 'Add after bodies waypoint 0');
  expect((await shownRequest(page)).bodies[0].path[1].angle).toBeCloseTo(Math.PI, 12);
});

test('arrowing through the routes rewrites the request only once, and the notice stays true', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  const request = { bodies: [circle(1, 1, 0.5), circle(3, 1, 0.5)], containers: [box(0, 0, 4, 4), box(5, 0, 4, 4)] };
  await show(page, '/scene/contain', request);
  await page.focus('#route');
  // On the way are routes that take only two shapes, and routes that take no rect.
  for (let stop = 0; stop < 20 && (await page.inputValue('#route')) !== '/scene/nearest'; stop++)
    await page.keyboard.press('ArrowDown');
  expect(await shownRequest(page)).toEqual({ bodies: request.bodies, against: request.containers });
  const notice = 'The page moved shapes from "containers" to "against".';
  expect(await page.textContent('#notice')).toBe(`${notice} Undo takes it back.`);

  await field(page, '/bodies/0/radius').fill('0.25');
  expect(await page.textContent('#notice')).toBe(notice);
  for (let step = 0; step < 2; step++) await press(page, 'Undo');
  expect([await page.inputValue('#route'), await shownRequest(page)]).toEqual(['/scene/contain', request]);
});

test("a slide's playback keeps out of tiles, its zeros are zeros, and a hung drawing call hides no answer", async () => {
  const page = await openPlayground(url);
  const level = {
    type: 'tiles',
    x: 0,
    y: 0,
    tileWidth: 1,
    tileHeight: 1,
    rows: ['#'.repeat(9), '....#####'],
    solid: '#',
  };
  const movers = [box(0, 1, 1, 1, { id: 'm', ...going(7.9, -1), character: { up: xy(0, 1), stepHeight: 1 } })];
  await show(page, '/scene/slide', { movers, bodies: [level], duration: 1 });
  // The mover comes to the step at t = 0.38. Just after, it is on top, with its name at its middle.
  await page.getByRole('slider').fill('390');
  const { m } = await written(page);
  await page.getByRole('slider').fill('1000');
  // A name makes way for an arrow by 12 pixels, and a tile is about 60 high.
  expect(Math.abs((await written(page)).m.y - m.y)).toBeLessThan(15);

  await page.route('**/scene/slide', (route) => route.request().postDataJSON().movers.length > 1 || route.continue());
  const drop = { movers: [circle(1, 0.4, 0.3, going(0, -1))], bodies: [box(0, -1.3, 2, 1)], duration: 1 };
  await page.fill('#request', JSON.stringify(drop));
  await expect
    .poll(() => page.textContent('#sentence'))
    .toBe('The mover presses on body 0, and ends centred at (1, 0) m. The bends are still being drawn.');
  const { displacement } = JSON.parse(await page.textContent('#answer')).movers[0];
  expect(0.4 + displacement.y).not.toBe(0);
});

test('a paste is taken after a slider or a checkbox, and its refusal reaches its field past a button', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  const pasteWith = async (focused, bodies) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify({ bodies, maxTime: 1 }));
    await focused.click();
    await page.keyboard.press('ControlOrMeta+v');
    await expect.poll(async () => (await shownRequest(page)).bodies).toEqual(bodies);
    await settled(page);
  };
  await choose(page, 'Scene', 'All contacts');
  await pasteWith(page.getByRole('slider'), [circle(0, 0, 1)]);
  await pasteWith(field(page, '/mutual'), [circle(0, 0, 2)]);
  await pasteWith(field(page, 'add /bodies'), [circle(0, 0, 1), circle(3, 0, 1), circle(6, 0, -1)]);
  expect(await field(page, '/bodies/2/radius').getAttribute('aria-invalid')).toBe('true');

  await field(page, '/bodies').selectOption('0');
  await press(page, 'Remove body');
  expect(await field(await settled(page), '/bodies/1/radius').getAttribute('aria-invalid')).toBe('true');
});

test('in a narrow window, the routes on offer are in view of a paste', async () => {
  const page = await openPlayground(url, { failedCalls: true, viewport: { width: 900, height: 600 } });
  await pasteHere(page, { bodies: [circle(0, 0, 1)] });
  const { y, height } = await page.getByRole('button', { name: 'Send to /scene/overlaps' }).boundingBox();
  expect([await page.evaluate(() => scrollY > 100), y > 0, y + height < 600]).toEqual([true, true, true]);
});

test('every body that is outside is listed, and a copy says when it is not what the box holds', async () => {
  const page = await openPlayground(url, { failedCalls: true });
  const bodies = Array.from({ length: 40 }, (_, x) => dot(x + 0.5, 1, { id: `van ${x}` }));
  await show(page, '/scene/contain', { bodies, containers: [box(0, 0, 10, 2)] });
  await page.getByText('30 bodies are not contained').click();
  await press(page, 'Copy the list');
  const list = bodies
    .map(({ id }, index) => `body ${index}\toutside\t${id}`)
    .slice(10)
    .join('\n');
  expect([await page.textContent('#roll-rows'), await clipboard(page)]).toEqual([list, list]);

  await page.fill('#request', '{"bodies": [');
  for (const name of ['Copy as curl', 'Copy link']) {
    await press(page, name);
    expect([await page.textContent('#toast'), await clipboard(page)]).toEqual([
      expect.stringMatching(/^Nothing was copied/),
      list,
    ]);
  }
  await page.fill('#request', '{"bodies": 1}');
  await press(await settled(page), 'Copy as curl');
  await expect.poll(() => page.textContent('#toast')).toBe('Copied as curl. The service refuses this request.');
});
