import { expect, test } from 'vitest';
import { ROUTES } from '../../src/playground/model/routes.js';
import { PRESETS } from '../../src/playground/presets/index.js';
import { choose, inked, openPlayground, press, sentence, shownAnswer, shownRequest } from './browser.js';
import { url } from './service.js';

const SENTENCES = [
  ['Overlap', '0.1 + 0.7 = 0.8', 'Exactly touching, at (0.1, 0) m.'],
  ['Overlap', 'Polygon and capsule', 'Apart, with a gap of 2.27965 m.'],
  ['Sweep', 'Boxes head on', 'First contact at t = 5.33333, at (100, 50) m.'],
  ['Sweep', 'Boxes crossing', 'First contact at t = 2.8, at (135, 135) m.'],
  ['Sweep', 'Bullet and thin wall', 'First contact at t = 0.007, at (7.1, 1) m.'],
  ['Sweep', 'Near miss', 'They never collide.'],
  ['Bounce', 'Discs swap velocities', 'They bounce at t = 8.58579: a leaves with velocity (2, 1), and b with (1, 2).'],
  [
    'Bounce',
    'Light hits heavy',
    'They bounce at t = 2: a leaves with velocity (0.16, 2.88), and b with (1.28, -0.96).',
  ],
  ['Scene', 'Tile seams', /^The mover presses on .+, and ends centred at \(7\.7, 0\.4\) m\.$/],
  ['Scene', 'Rays', '4 of 5 rays hit. The nearest hit is pillar at 7.6102 m.'],
  ['Scene', "Newton's cradle", '14 collisions by t = 9.5. The first is at t = 1.'],
  ['Scene', 'Pool shot', /^\d\d collisions by t = 60\. The first is at t = 0\.15\d+\. Pocketed: ball 1\.$/],
  // The mallet's nose is at 1.5, and the puck fills 7 to 9.
  ['Scene', 'Pinned puck', /^\d+ collisions by t = 2\.75, where a crush stopped the run\. .+ Crushed: puck\.$/],
  ['Scene', 'All overlaps', '3 pairs touching or overlapping, among 5 bodies.'],
  ['Scene', 'Blocked poses', '2 pairs touching or overlapping, among 5 bodies.'],
  ['Scene', 'Nearest zone', 'The closest pair is drone 1 and stadium: 2.7 m apart.'],
  ['Scene', 'All contacts', 'First contact at t = 1.45554, between ferry and tug.'],
  // The barrel's near side is at 4.25, and the shot's nose at 0.25.
  [
    'Scene',
    'First hits',
    'First contact at t = 0.4, between shot 0 and barrel. Each body stops at its first hit that blocks.',
  ],
  ['Scene', 'Level as a map', '2 of 2 rays hit. The nearest hit is body 1 at 4 m.'],
  ['Contain', 'GeoJSON zones', '2 of 3 bodies contained. Outside: boat.'],
  // b's corner (4.5, 6) is turned by 3.14 to (8.9904, 3.5072), which is (0.9904, 1.0072) from a's corner (8, 2.5).
  ['Overlap', 'Posed parts', /^Apart, with a gap of 1\.41/],
  ['Overlap', 'Disc in a corner', 'Overlapping, 1 m deep.'],
  ['Contain', 'Pallet in a room', "Inside, 0.5 m clear of the container's outline."],
  ['Contain', 'Pallets and zones', '3 of 5 bodies contained. Outside: body 3. Partly out: body 2.'],
  ['Sweep', 'Ball and terrain', 'First contact at t = 1.94318, at (9.17273, 1.81364) m.'],
  // Rolling, 5 − 0.4 × 2 = (1 + 0.4) × 3.
  ['Bounce', 'Spinning ball grips', 'They bounce, and roll with no slip: a leaves with velocity (3, 3) and spin -3.'],
  ['Scene', 'Tile map', '4 of 4 rays hit. The nearest hit is level at 3.53553 m.'],
  ['Scene', 'Ball in a room', /^\d+ collisions by t = 6\. The first is at t = 0\.48\.$/],
  ['Plan', 'Forklift turns', 'The one conflict is from t = 3.593 to 4.408: forklift and post collide.'],
  ['Plan', 'Robots at a crossing', 'The first conflict is from t = 2.204 to 3.9: east and north collide.'],
  ['Sweep', 'Closest approach', "They don't collide by t = 3.5. They come closest at t = 2.35, 1.5 m apart."],
  ['Sweep', 'Floor, then wall', 'Already touching, at (2, 0) m. Then blocked at t = 3, at (12, 1) m.'],
  ['Overlap', 'No way out', /^Overlapping, at least [\d.]+ m deep \(approximate/],
  ['Scene', 'Stairs and a lift', /^walker .+ \(8, 2\.4\) m, on stairs\. rider .+ \(11, 3\.9\) m, on lift\.$/],
  [
    'Scene',
    'One way',
    /^jumper presses on nothing, .+ \(3\.5, 5\.9\) m\. faller presses on platform, .+ \(8\.5, 4\.4\) m\.$/,
  ],
  ['Scene', 'Crushed', 'The mover presses on wall and piston, and is crushed at (9, 1) m.'],
  [
    'Scene',
    'Solid movers',
    /^cart presses on wall, .+ \(8, 1\) m\. barrel presses on floor and cart, .+ \(6\.2, 0\.8\) m\.$/,
  ],
  ['Scene', 'Made elastic', /^\d+ collisions by t = 4\. The first is at t = 1\. .+ \d+ were made elastic\.$/],
  // The nearest corner to (5, 3) is (4, 4).
  ['Contain', 'Parts that overlap', "Inside, 1.41421 m clear of the container's outline."],
  ['Overlap', 'Mirrored part', 'Apart, with a gap of 0.75 m.'],
  ['Scene', 'Mutual pairs', '2 pairs touching or overlapping, among 5 bodies.'],
  // 1.5 + 9t − 5t² = 0.25.
  ['Sweep', 'Thrown grenade', 'First contact at t = 1.92956, at (11.5774, 0) m.'],
  // It coasts 10, and brakes in 10.
  ['Sweep', 'Braking car', 'They never collide. They come closest at t = 3, 1 m apart.'],
  ['Contain', 'Across the antimeridian', '2 of 3 bodies contained. Outside: yacht.'],
  // 0.12° of longitude, at 55.67 km each.
  ['Scene', 'Metres on the Earth', 'The closest pair is drone and reserve: 6679.82 m apart.'],
  ['Overlap', 'Random circle and rect', /^(Apart|Overlapping|Exactly touching), /],
];

test('every route has a preset, and every preset a checked sentence', () => {
  expect(new Set(SENTENCES.map(([, name]) => name))).toEqual(new Set(PRESETS.map(({ name }) => name)));
  expect(new Set(PRESETS.map(({ path }) => path))).toEqual(new Set(ROUTES.map(({ path }) => path)));
});

// Opening a page takes longer than a preset does, so a few share each.
const PAGES = SENTENCES.flatMap((_, index) => (index % 5 ? [] : [SENTENCES.slice(index, index + 5)]));

test.each(PAGES.map((cases) => [cases.map(([, name]) => name).join('; '), cases]))('%s', async (_, cases) => {
  const page = await openPlayground(url);
  for (const [mode, preset, expected] of cases) {
    await choose(page, mode, preset);
    expect.soft(await sentence(page), preset).toMatch(expected);
    const ink = ['Rays', 'Tile map', 'Level as a map', 'Pinned puck'].includes(preset) ? 'b' : 'a';
    expect.soft((await inked(page, ink)).width, preset).toBeGreaterThan(10);
  }
});

test('the root opens on a random circle and rect, and a button gives another', async () => {
  const page = await openPlayground(url);
  expect(new URL(page.url()).pathname).toBe('/playground');
  const first = await shownRequest(page);
  await expect.poll(() => press(page, 'Another').then(() => shownRequest(page))).not.toEqual(first);

  const [{ circle, rect }, { closestPoint }] = [await shownRequest(page), await shownAnswer(page)];
  const nearest = (axis) => Math.max(rect.min[axis], Math.min(circle.center[axis], rect.max[axis]));
  expect(closestPoint).toEqual({ x: nearest('x'), y: nearest('y') });
});

test('the timeline shows each axis, and steps to the moment when the boxes meet', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Sweep', 'Boxes head on');
  expect(await page.locator('#tracks span').allTextContents()).toEqual([
    'x axis',
    '5.333 to 6.667',
    'y axis',
    'always',
    'contact',
    '5.333 to 6.667',
  ]);
  await press(page, 'Next event');
  await sentence(page);
  const [a, b] = [await inked(page, 'a'), await inked(page, 'b')];
  expect(await page.textContent('#now')).toBe('t = 5.333');
  // Two squares, side by side.
  expect((b.right - a.left) / a.height).toBeCloseTo(2, 0.7);
});

test('time plays, pauses and scrubs', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Scene', "Newton's cradle");
  const before = await inked(page, 'b');
  await press(page, 'Play');
  await expect.poll(() => page.textContent('#now')).not.toBe('t = 0');
  await page.getByRole('slider').fill('1000');
  await sentence(page);
  const after = await inked(page, 'b');
  expect(await page.textContent('#now')).toBe('t = 9.5');
  expect(await page.getAttribute('#play', 'aria-label')).toBe('Play');
  // The row was 8 long. Its last ball has gone 6 farther, and the others are back in place.
  expect(after.left).toBeCloseTo(before.left, -1);
  expect(after.width / before.width).toBeCloseTo(14 / 8, 1);
});

test('a preset is still itself after a reload', async () => {
  const page = await openPlayground(url);
  await choose(page, 'Scene', 'Pool shot');
  await press(page, 'Copy link');
  await page.reload();
  expect(await page.textContent('.chip[aria-pressed="true"]')).toBe('Pool shot');
});
