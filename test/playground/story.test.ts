import { expect, test, vi } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { Camera } from '../../src/playground/canvas/camera.js';
import { marksAt } from '../../src/playground/canvas/draw-marks.js';
import { framing } from '../../src/playground/canvas/framing.js';
import { readFigures } from '../../src/playground/model/figures.js';
import { partOf } from '../../src/playground/model/query.js';
import { findRoute } from '../../src/playground/model/routes.js';
import { PRESETS, queryOf } from '../../src/playground/presets/index.js';
import { ask } from '../../src/playground/service/ask.js';
import { askWays } from '../../src/playground/service/waypoints.js';
import { tell } from '../../src/playground/story/tell.js';
import { overlapShapes } from '../../src/solver/index.js';
import { listen } from '../support/app.js';
import { Dice } from '../support/dice.js';
import { box, circle, going, xy } from '../support/shapes.js';

const { url } = await listen();
vi.stubGlobal('location', { href: `${url}/playground` });

async function told(query) {
  const reply = await ask(query, '', new AbortController().signal);
  const figures = readFigures(partOf(query, 0));
  return { reply, figures, ...tell(reply, 0, figures, 'm') };
}
const tellOf = (path, request) => told({ route: findRoute(path), request });
const preset = (name) => queryOf(PRESETS.find((candidate) => candidate.name === name));
const near = ({ x, y }) => xy(expect.closeTo(x, 8), expect.closeTo(y, 8));

function expectDrawable({ story, figures }) {
  const { bounds, arrowTime } = framing(figures, story);
  const camera = Object.assign(new Camera(), { size: xy(800, 600) });
  camera.fit(bounds);
  const pixels = figures.flatMap(({ corners }) => corners.map((corner) => camera.toScreen(corner)));
  expect(pixels.filter(({ x, y }) => !(x >= 0 && x <= 800 && y >= 0 && y <= 600))).toEqual([]);
  expect([story.sentence, story.facts, arrowTime, story.motion?.duration ?? 0].join()).not.toMatch(
    /NaN|Infinity|undefined/,
  );
}

const EXAMPLES = OPERATIONS.flatMap(({ path, examples }) =>
  Object.entries(examples).map(([name, { value }]) => ({ path, name, value })),
);

test.each(EXAMPLES)('the example $name of $path is drawn', async ({ path, value }) => {
  expectDrawable(await tellOf(path.replace(/\/batch$/, ''), value));
});

test('random shapes at every scale fit the view', async () => {
  for (let seed = 0; seed < 150; seed++) {
    const dice = new Dice(seed);
    const [a, b] = [0, 1].map(() => ({ ...dice.shape(), velocity: dice.velocity() }));
    expectDrawable(await tellOf('/sweep/shapes', { a, b }));
    expectDrawable(await tellOf('/scene/overlaps', { bodies: [a, b] }));
  }
});

test.each([
  ['never meets', { a: box(0, 0, 2, 2), b: box(5, 0, 2, 2) }, 'They never collide.'],
  [
    'ends before the contact',
    { a: box(0, 0, 2, 2, going(1, 0)), b: box(5, 0, 2, 2), maxTime: 2 },
    "They don't collide by t = 2.",
  ],
  ['starts in an overlap', { a: box(0, 0, 2, 2), b: box(1.5, 0, 2, 2) }, 'Already overlapping, 0.5 m deep.'],
  [
    'starts in a touch',
    { a: box(0, 0, 2, 2, going(1, 0)), b: box(2, 0, 2, 2) },
    'Already touching, at (2, 1) m, and closing.',
  ],
  [
    'only grazes',
    { a: box(0, 0, 2, 2, going(1, 0)), b: box(5, 2, 2, 2) },
    'First contact at t = 3, at (5, 2) m: only a graze.',
  ],
])('a sweep that %s is put in words', async (_, request, sentence) => {
  expect((await tellOf('/sweep/aabb', request)).story.sentence).toBe(sentence);
});

test.each([
  ['a pool shot, with damping and pockets,', preset('Pool shot')],
  [
    'unequal and fixed balls',
    {
      route: findRoute('/scene/simulate'),
      request: {
        bodies: [
          circle(0, 0, 1, { ...going(3, 0), mass: 0.5 }),
          circle(-1, 0.2, 1, { mass: 4, pose: { x: 3, mirror: true } }),
          circle(12, 0, 3, { ...going(-1, 0), fixed: true }),
        ],
        walls: [box(-6, -50, 1, 100)],
        duration: 8,
        restitution: 0.8,
      },
    },
  ],
])('replaying %s ends where the service says', async (_, query) => {
  const { reply, figures, story } = await told(query);
  const ends = reply.body.bodies.map((_, index) => {
    const [{ center }, offset] = [figures[index], story.motion.offsetAt(figures[index], reply.body.time)];
    return xy(center.x + offset.x, center.y + offset.y);
  });
  expect(reply.body.collisions).toBeGreaterThan(2);
  expect(ends).toEqual(reply.body.bodies.map(({ center }) => near(center)));
});

test('a damped shot is drawn where the service has it at each time, and plays only until it looks still', async () => {
  const query = preset('Pool shot');
  const { figures, story } = await told(query);
  for (const duration of [0.1, 0.7, 2.5]) {
    const { reply } = await told({ ...query, request: { ...query.request, duration } });
    reply.body.bodies.forEach(({ center, pocketed }, index) => {
      const from = figures[index].center;
      const { absent, ...offset } = story.motion.offsetAt(figures[index], duration);
      expect([offset, absent]).toEqual([near(xy(center.x - from.x, center.y - from.y)), pocketed]);
    });
  }
  expect(story.motion.duration).toBeLessThan(15);
});

test('a pocketed ball leaves the picture but for its outline, and the facts say where each ball ends', async () => {
  const { figures, story } = await tellOf('/scene/simulate', {
    bodies: [circle(0, 0, 1, going(2, 0)), circle(0, 5, 1, { pocketed: true }), circle(0, 9, 1, going(1, 0))],
    walls: [circle(6, 0, 2, { pocket: true })],
    duration: 5,
  });
  const absentAt = (time) => figures.filter((one) => story.motion.offsetAt(one, time).absent).map(({ name }) => name);
  const outlinedAt = (time) => marksAt(story.marks, time).flatMap(({ figure }) => figure?.name ?? []);
  // At the start, every ball can be seen and dragged.
  expect([0, 1, 3].map(absentAt)).toEqual([[], ['ball 1'], ['ball 0', 'ball 1']]);
  expect([1, 3].map(outlinedAt)).toEqual([1, 3].map(absentAt));
  expect([story.facts[0], story.facts[2]]).toEqual([
    ['ball 0', 'pocketed at (4, 0) m, velocity (2, 0) → (0, 0)'],
    ['ball 2', 'ends at (5, 9) m, velocity (1, 0) → (1, 0)'],
  ]);
});

test('a scene that runs for ever is framed on its contacts', async () => {
  const bodies = [circle(0, 0, 1, going(1, 0)), circle(5, 0, 1)];
  for (const { figures, story } of [
    await tellOf('/scene/sweep', { bodies, maxTime: 1e40 }),
    await tellOf('/scene/simulate', { bodies, duration: 1e9 }),
  ])
    expect(framing(figures, story).bounds.longerSide).toBeLessThan(50);
});

test('a sliding mover is drawn where the service has it at that time', async () => {
  const query = preset('Tile seams');
  const { figures, story } = await told(query);
  for (const duration of [0.1, 0.49, 0.51, 1.234]) {
    const { reply } = await told({ ...query, request: { ...query.request, duration } });
    expect(story.motion.offsetAt(figures[0], duration)).toEqual(near(reply.body.movers[0].displacement));
  }
});

test.each([
  ['Closest approach', "They don't collide by t = 3.5. They come closest at t = 2.35, 1.5 m apart."],
  ['Floor, then wall', 'Already touching, at (2, 0) m. Then blocked at t = 3, at (12, 1) m.'],
  ['No way out', /^Overlapping, at least [\d.]+ m deep \(approximate/],
  [
    'Stairs and a lift',
    /^walker presses on floor and stairs, .* \(8, 2\.4\) m, on stairs\. rider .* \(11, 3\.9\) m, on lift\.$/,
  ],
  ['Crushed', 'The mover presses on wall and piston, and is crushed at (9, 1) m.'],
  ['Solid movers', 'barrel presses on floor and cart, and ends centred at (6.2, 0.8) m.'],
  ['Made elastic', /The first is at t = 1\. So that time could go on, \d+ were made elastic\.$/],
])('the preset %s is put in words', async (name, sentence) => {
  expect((await told(preset(name))).story.sentence).toMatch(sentence);
});

test('a near miss marks its gap', async () => {
  const { story } = await told(preset('Closest approach'));
  expect(story.marks.find(({ kind }) => kind === 'span')).toMatchObject({
    from: near(xy(7.85, 0.6)),
    to: near(xy(9.05, 1.5)),
  });
});

test.each([
  ['Stairs and a lift', 'rider', 1, xy(0, 1.5)],
  ['Stairs and a lift', 'lift', 1, xy(0, 1.5)],
  ['Stairs and a lift', 'walker', 1.25, xy(4.375, 1)],
  ['Crushed', 'crate', 0.9, xy(0, 0)],
  ['Crushed', 'crate', 2, xy(3, 0)],
  // The cart has had its turn, so the barrel flies over where it started.
  ['Solid movers', 'barrel', 1, xy(5, -1.8)],
  ['Solid movers', 'barrel', 1.5, xy(6.2, -2.7)],
])('in %s, %s is drawn at t = %d where it is then', async (name, id, time, offset) => {
  const { figures, story } = await told(preset(name));
  expect(
    story.motion.offsetAt(
      figures.find((figure) => figure.name === id),
      time,
    ),
  ).toEqual(near(offset));
});

test.each([0, 1])('a mover that was pushed out says so, with a duration of %i', async (duration) => {
  const { story } = await tellOf('/scene/slide', {
    movers: [box(0, -0.5, 2, 2)],
    bodies: [box(-9, -9, 20, 9)],
    duration,
  });
  expect(story.sentence).toBe('The mover is pushed out by (0, 0.5) m, and ends centred at (1, 1) m.');
});

test('a free mover at map coordinates is not said to be pushed', async () => {
  const movers = [circle(500004.25, 4649772.5, 0.3, going(0.1, 0))];
  const { story } = await tellOf('/scene/slide', { movers, bodies: [], duration: 0.7 });
  expect(story.sentence).toBe('The mover presses on nothing, and ends centred at (500004.32, 4649772.5) m.');
});

test.each([
  [0, 2, 8],
  [2, 0, 10],
])('a bounce of radii %i and %i marks its contact at x = %i', async (a, b, x) => {
  const { story } = await tellOf('/response/elastic', { a: circle(0, 0, a, going(1, 0)), b: circle(10, 0, b) });
  expect(story.marks.find(({ kind }) => kind === 'point').at).toEqual(near(xy(x, 0)));
});

test('lists that are cut short say so', async () => {
  const bodies = Array.from({ length: 10 }, (_, index) => circle(2 * index, 0, 1));
  const rays = bodies.map(() => ({ origin: xy(-5, 0), direction: xy(1, 0), maxHits: 5 }));
  const stories = [
    await tellOf('/scene/overlaps', { bodies }),
    await tellOf('/scene/sweep', { bodies, maxTime: 1 }),
    await tellOf('/scene/raycast', { bodies, rays }),
    await tellOf('/scene/simulate', { bodies, duration: 1 }),
    await tellOf('/scene/slide', { movers: bodies, bodies: [], duration: 1 }),
  ].map(({ story }) => story);
  expect(stories.map(({ facts }) => facts.at(-1)[1])).toEqual([3, 3, 4, 4, 4].map((rest) => `and ${rest} more`));
  expect(stories[1].motion.tracks.at(-1).text).toBe('5 more');
  expect(stories[2].facts[0][1]).toMatch(/and 2 more$/);
});

test('a slide names the wall that stopped it before the floor tiles', async () => {
  const floor = Array.from({ length: 8 }, (_, x) => box(x, -1, 1, 1));
  const { reply, story } = await tellOf('/scene/slide', {
    movers: [box(0, 0, 0.8, 0.8, { ...going(4, -1), character: { up: xy(0, 1) } })],
    bodies: [...floor, box(8, 0, 1, 2, { id: 'wall' })],
    duration: 3,
  });
  expect(reply.body.movers[0].contacts.length).toBeGreaterThan(6);
  expect(story.sentence).toMatch(/^The mover presses on wall, body 0, body 1 and \d more, and ends/);
  expect(story.facts[3][0]).toBe('wall');
});

test.each([
  ['slip at the point', { friction: 0.01 }, { inertia: 0.4 }],
  ['slip at the point', {}, { inertia: 0.4 }],
  ['roll with no slip', { friction: 5 }, { inertia: 0.4 }],
  ['grip at the point', { friction: 5 }, {}],
  ['squarely, with no slip', { friction: 5 }, { velocity: xy(0, -4) }],
])('a rigid impact says "%s"', async (words, options, ball) => {
  const a = { center: xy(0, 1), velocity: xy(3, -4), ...ball };
  const impact = { a, b: { center: xy(0, -1), fixed: true }, point: xy(0, 0), normal: xy(0, -1), ...options };
  expect((await tellOf('/response/rigid', impact)).story.sentence).toContain(words);
});

const EMPTY = { type: 'geojson', geometry: null };

test('the bodies that are outside are named and crossed, however many come before them', async () => {
  const held = Array.from({ length: 1200 }, () => circle(5, 5, 1));
  const bodies = [...held, { ...EMPTY, id: 'void' }, circle(10, 5, 1), circle(20, 5, 1, { id: 'stray' })];
  const { story } = await tellOf('/scene/contain', { bodies, containers: [box(0, 0, 10, 10)] });
  expect(story.sentence).toContain('1,200 of 1,203 bodies contained. Outside: void and stray. Partly out: body 1201.');
  expect(story.facts.slice(0, 3).map(([, how]) => how)).toEqual(['outside', 'outside', 'crossing']);
  const crossed = story.marks.filter(({ kind }) => kind === 'cross');
  expect(crossed.map(({ figure }) => figure.name)).toEqual(['stray', 'body 1201']);
});

const PATH = [0, 1].map((time) => ({ time, x: 0, y: 0 }));

test.each([
  ['/scene/overlaps', 'against', { bodies: [circle(1, 1, 0.5)] }, 'obstacle 2'],
  ['/scene/intersections', 'against', { bodies: [circle(1, 1, 0.5)] }, 'obstacle 2'],
  ['/scene/nearest', 'against', { bodies: [circle(4, 1, 0.5)] }, 'obstacle 2'],
  ['/scene/sweep', 'against', { bodies: [circle(4, 1, 0.5, going(-1, 0))], maxTime: 3 }, 'obstacle 2'],
  ['/scene/paths', 'against', { bodies: [circle(1, 1, 0.5, { path: PATH })] }, 'obstacle 2'],
  ['/scene/contain', 'containers', { bodies: [circle(1, 1, 0.5)] }, 'container 2'],
  ['/scene/raycast', 'bodies', { rays: [{ origin: xy(4, 1), direction: xy(-1, 0) }] }, 'body 2'],
  ['/scene/slide', 'bodies', { movers: [circle(4, 1, 0.5, going(-1, 0))], duration: 3 }, 'body 2'],
  ['/scene/simulate', 'walls', { bodies: [circle(4, 1, 0.5, going(-1, 0))], duration: 3 }, '(1, 0)'],
])("%s counts from a map's bodies, sent or named by id", async (path, list, rest, name) => {
  const [level, met] = [[EMPTY, box(0, 50, 2, 2)], box(0, 0, 2, 2)];
  const after = await tellOf(path, { ...rest, map: { bodies: level }, [list]: [met] });
  const within = await tellOf(path, { ...rest, map: { bodies: [...level, met] } });
  const byId = await tellOf(path, { ...rest, map: { id: within.reply.body.mapId } });
  for (const { story } of [after, within, byId]) expect(story.facts.join()).toContain(name);
  const pointerOf = ({ figures }) => figures.find(({ index }) => index === 2)?.pointer;
  expect([after, within, byId].map(pointerOf)).toEqual([`/${list}/0`, '/map/bodies/2', undefined]);
  expect([within, byId].map(({ story }) => story.sentence.includes("can't draw its bodies"))).toEqual([false, true]);
});

test.each([
  [10, 17],
  [2000, 0],
])('the way of a slide past a map of %i bodies takes %i further calls', async (size, calls) => {
  const disc = circle(0, 0, 1, going(1, 0));
  const request = { movers: [disc], bodies: [disc], map: { bodies: Array(size).fill(box(0, 0, 1, 1)) }, duration: 1 };
  const slide = vi.fn(async ({ duration }) => [{ displacement: xy(duration, 0) }]);
  await askWays(request, [{ displacement: xy(1, 0), contacts: [], ground: null }], slide);
  expect(slide).toHaveBeenCalledTimes(calls);
});

test.each([
  ['still bodies', []],
  ['a moving body', [box(0, 90, 1, 1, going(0.1, 0))]],
])('among %s, a walk over steps of tiles is never drawn within them', async (_, more) => {
  const rows = ['#'.repeat(40), `${'.'.repeat(8)}${'#'.repeat(15)}`];
  const level = { type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows, solid: '#' };
  const { figures, story } = await tellOf('/scene/slide', {
    movers: [box(0, 1, 1, 1, { ...going(37, -1), character: { up: xy(0, 1), stepHeight: 1 } })],
    bodies: [level, ...more],
    duration: 1,
  });
  const offsets = Array.from({ length: 2001 }, (_, step) => story.motion.offsetAt(figures[0], step / 2000));
  const depths = offsets.map(({ x, y }) => -overlapShapes({ a: box(x, 1 + y, 1, 1), b: level }).separation);
  expect([offsets[1000], offsets[2000]]).toEqual([near(xy(18.5, 1)), near(xy(37, 0))]);
  expect(story.sentence).not.toContain('bends');
  expect(Math.max(...depths)).toBeLessThan(1 / 32);
});

test.each([
  ['first', (movers) => movers],
  ['last', (movers) => movers.toReversed()],
])('a convoy with its leader listed %s is drawn at its speed, until each closes up', async (_, ordered) => {
  const movers = [4, 2, 0].map((x) => box(x, 0, 1, 1, { id: `from ${x}`, ...going(4, -1) }));
  const { figures, story } = await tellOf('/scene/slide', {
    movers: ordered(movers),
    bodies: [box(-1, -1, 20, 1), box(10, 0, 1, 3)],
    duration: 2,
    solidMovers: true,
  });
  const at = (time) =>
    movers.map(({ id }) =>
      story.motion.offsetAt(
        figures.find(({ name }) => name === id),
        time,
      ),
    );
  expect(story.sentence).not.toContain('bends');
  expect([at(1), at(1.9)]).toEqual(
    [
      [4, 4, 4],
      [5, 6, 7],
    ].map((all) => all.map((x) => near(xy(x, 0)))),
  );
});

test('a solid mover that another pushed out is drawn from where that left it', async () => {
  const { story } = await tellOf('/scene/slide', {
    movers: [box(0, 0, 2, 2, going(-1, -1)), box(1.5, 0, 2, 2)],
    bodies: [box(-9, -1, 20, 1)],
    duration: 1,
    solidMovers: true,
  });
  expect(story.sentence).toMatch(/^mover 0 is pushed out by \(-0.5, 0\) m, presses on body 0.+ m\.$/);
});

test('a body with no geometry is counted, and is said to meet nothing', async () => {
  const { story } = await tellOf('/scene/overlaps', { bodies: [circle(0, 0, 1)], map: { bodies: [EMPTY, EMPTY] } });
  expect(story.sentence).toBe('0 pairs touching or overlapping, among 3 bodies. 2 bodies are empty, and meet nothing.');
});

const FAR = [box(50, 50, 1, 1)];

test.each([
  ['/scene/overlaps', {}, {}],
  ['/scene/intersections', {}, {}],
  ['/scene/sweep', { maxTime: 1 }, {}],
  ['/scene/paths', {}, { path: PATH }],
])('%s names the bodies of a mutual pair, and says when it has not looked for one', async (path, rest, more) => {
  const request = { bodies: [circle(0, 0, 1, more), circle(1, 0, 1)], against: [...FAR, ...FAR], ...rest };
  const [on, off] = await Promise.all([true, false].map((mutual) => tellOf(path, { ...request, mutual })));
  expect(on.story.facts[0][0]).toBe('body 0 and body 1');
  expect([off.story.tone, off.story.sentence]).toEqual(['clear', expect.stringContaining('not checked against each')]);
  const { story } = await tellOf(path, request);
  expect(story.sentence.includes('not checked')).toBe(path !== '/scene/paths');
});

const OVERLAPPING = [circle(0, 0, 1), circle(1, 0, 1)];
const UNCHECKED = 'The bodies were not checked against each other';

test.each([
  ['no neighbour in reach', '/scene/nearest', { against: FAR, maxDistance: 1 }, `reach. ${UNCHECKED}.`],
  ['a far neighbour', '/scene/nearest', { against: FAR }, `apart. ${UNCHECKED}.`],
  ['a sweep that cannot be mutual', '/scene/sweep', { against: FAR, maxTime: 1, maxHits: 1 }, `${UNCHECKED}.`],
  [
    'a later first contact',
    '/scene/sweep',
    { against: [circle(9, 0, 1, going(-1, 0))], maxTime: 9 },
    `obstacle 0. ${UNCHECKED}: mutual does that.`,
  ],
  ['a free slide', '/scene/slide', { movers: OVERLAPPING, bodies: FAR, duration: 1 }, 'solidMovers does that.'],
  ['a simulation', '/scene/simulate', { duration: 1 }, 'An overlap at the start is not a collision by itself.'],
])('%s does not hide that two bodies may overlap', async (_, path, rest, ending) => {
  const { story } = await tellOf(path, { bodies: OVERLAPPING, ...rest });
  expect(story.sentence.slice(-ending.length)).toBe(ending);
});

test.each([
  [{ fixed: true }, 'A fixed ball passes through walls'],
  [{ pocketed: true }, 'A pocketed ball takes no part'],
])('a ball with %j that meets no wall in its way says why', async (kind, why) => {
  const bodies = [circle(0, 0, 1, { ...going(2, 0), ...kind })];
  const { story } = await tellOf('/scene/simulate', { bodies, walls: [box(4, -2, 1, 4)], duration: 5 });
  expect(story.sentence).toContain(`No collisions by t = 5. ${why}`);
});

test.each([{ mask: 2 }, { category: 0 }, { group: 7 }])(
  'a pair that %j leaves out is not called clear outright',
  async (filter) => {
    const { story } = await tellOf('/scene/overlaps', { bodies: [circle(0, 0, 1, filter), circle(1, 0, 1, filter)] });
    expect(story.sentence).toMatch(/^0 pairs.+may have left some pairs out\.$/);
  },
);

test('a shape that starts in a wall is told of the next one', async () => {
  const b = { type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 4, rows: ['#....#'], solid: '#' };
  const { story } = await tellOf('/sweep/shapes', { a: circle(1, 2, 0.5, going(1, 0)), b });
  expect(story.sentence).toBe('Already overlapping, 0.5 m deep. Then blocked at t = 3.5, at (5, 2) m.');
});

test('a point on the whole globe is not said to be 0 m from its outline', async () => {
  const ring = [
    [-180, -90],
    [180, -90],
    [180, 90],
    [-180, 90],
    [-180, -90],
  ];
  const container = { type: 'geojson', geometry: { type: 'Polygon', coordinates: [ring] } };
  const { story } = await tellOf('/contain/shapes', {
    shape: { type: 'point', x: 3, y: 4 },
    container,
    space: 'earth',
  });
  expect(story.sentence).toBe('Inside. The container is the whole globe, and has no outline to be clear of.');
});

test("a distance across the chart's edge is marked the short way round, at both ends", async () => {
  // A parallel leaves no gap in which to cut the globe, so it is cut at the antimeridian.
  const coordinates = [-180, 180].map((longitude) => [longitude, 50]);
  const { story } = await tellOf('/scene/nearest', {
    bodies: [{ type: 'point', x: 179, y: 0 }],
    against: [
      { type: 'point', x: -179, y: 0 },
      { type: 'geojson', geometry: { type: 'LineString', coordinates } },
    ],
    space: 'earth',
  });
  expect(story.marks.filter(({ kind }) => kind === 'span')).toMatchObject([
    { from: near(xy(179, 0)), to: near(xy(181, 0)) },
    { from: near(xy(-181, 0)), to: near(xy(-179, 0)) },
  ]);
});

test.each([
  ['Thrown grenade', 1, xy(6, 4)],
  ['Braking car', 1, xy(10, 0)],
  ['Braking car', 2, xy(17.5, 0)],
  ['Braking car', 9, xy(20, 0)],
])('in %s, the shape is drawn at t = %d on its curve', async (name, time, offset) => {
  const { figures, story } = await told(preset(name));
  expect(story.motion.offsetAt(figures[0], time)).toEqual(near(offset));
});

test('a braking car is played until it stops, and its gap is marked there', async () => {
  const { story } = await told(preset('Braking car'));
  expect(story.motion.duration).toBeGreaterThanOrEqual(3);
  expect(story.marks.find(({ kind }) => kind === 'span')).toMatchObject({
    from: near(xy(20, 0.75)),
    to: near(xy(21, 0.75)),
  });
});

test('a falling shape is drawn touching what it hits, whenever that is', async () => {
  for (let seed = 0; seed < 40; seed++) {
    const dice = new Dice(seed, 'tenths');
    const arc = dice.pick([{ acceleration: xy(dice.size(-3, 3), -1) }, { braking: 0.01 }]);
    const a = circle(0, 1, 0.1, { ...going(dice.size(-3, 3), -1), ...arc, delay: dice.size(0, 9) });
    const { reply, figures, story } = await tellOf('/scene/sweep', { bodies: [a, box(-99, -1, 198, 1)], maxTime: 99 });
    const { time, point } = reply.body.pairs[0].contact;
    expect(story.motion.offsetAt(figures[0], time)).toEqual(near(xy(point.x, -0.9)));
  }
});
