import { expect, test, vi } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { Camera } from '../../src/playground/canvas/camera.js';
import { framing } from '../../src/playground/canvas/framing.js';
import { readFigures } from '../../src/playground/model/figures.js';
import { guessRoute } from '../../src/playground/model/guess.js';
import { partOf } from '../../src/playground/model/query.js';
import { findRoute, ROUTES } from '../../src/playground/model/routes.js';
import { PRESETS, queryOf } from '../../src/playground/presets/index.js';
import { ask } from '../../src/playground/service/ask.js';
import { tell } from '../../src/playground/story/tell.js';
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

const hasOutline = ({ value }) => /"type":"(region|chain|tiles)"/.test(JSON.stringify(value));
const isUndrawn = (example) => hasOutline(example) || /contain|paths|rigid/.test(example.path);

test.each(EXAMPLES.filter(isUndrawn))('the example $name of $path gets a story or a notice', async ({ value }) => {
  for (const route of new Set(ROUTES.map((current) => guessRoute(value, current)))) {
    const { figures, story, refusal } = await told({ route, request: value });
    expect(story?.sentence ?? refusal.detail).not.toMatch(/NaN|undefined/);
    expect(framing(figures, story).arrowTime).not.toBeNaN();
  }
});

const DRAWN = EXAMPLES.filter((example) => !isUndrawn(example));

test.each(DRAWN)('the example $name of $path is drawn, whichever route it is pasted on', async ({ value }) => {
  for (const route of new Set(ROUTES.map((current) => guessRoute(value, current))))
    expectDrawable(await told({ route, request: value }));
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
  [{ a: box(0, 0, 2, 2), b: box(5, 0, 2, 2) }, 'They never collide.'],
  [{ a: box(0, 0, 2, 2, going(1, 0)), b: box(5, 0, 2, 2), maxTime: 2 }, "They don't collide by t = 2."],
  [{ a: box(0, 0, 2, 2), b: box(1.5, 0, 2, 2) }, 'Already overlapping, 0.5 m deep.'],
  [{ a: box(0, 0, 2, 2, going(1, 0)), b: box(2, 0, 2, 2) }, 'Already touching, at (2, 1) m, and closing.'],
  [{ a: box(0, 0, 2, 2, going(1, 0)), b: box(5, 2, 2, 2) }, 'First contact at t = 3, at (5, 2) m: only a graze.'],
])('sweep %# is put in words', async (request, sentence) => {
  expect((await tellOf('/sweep/aabb', request)).story.sentence).toBe(sentence);
});

test.each([
  ['the pool break', preset('Pool break')],
  [
    'unequal and fixed balls',
    {
      route: findRoute('/scene/simulate'),
      request: {
        bodies: [
          circle(0, 0, 1, { ...going(3, 0), mass: 0.5 }),
          circle(4, 0.2, 1, { mass: 4 }),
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
