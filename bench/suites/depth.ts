// The search for the depth of an overlap with an outline, and the even-odd test, in processor time.
import type { Body, Shape, Vector } from 'collision-service/solver';
import * as current from 'collision-service/solver';
import { each, figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { many, regularPolygon, spot, uniform } from '../support/random.js';
import { NO_RELEASE, release } from '../support/release.js';

type Work = (solver: Pick<typeof current, 'overlapShapes' | 'sceneOverlaps'>) => unknown;

const PLUS = [1, 1, 3, 1, 3, -1, 1, -1, 1, -3, -1, -3, -1, -1, -3, -1, -3, 1, -1, 1, -1, 3, 1, 3];

function plus({ x, y }: Vector): Body {
  return { type: 'region', rings: [many(12, (at) => ({ x: x + PLUS[2 * at], y: y + PLUS[2 * at + 1] }))] };
}

/** Each vertex is from 0.6 to 1 away from the centre. */
function part(center: Vector, count: number): Shape {
  const ring = regularPolygon({ x: 0, y: 0 }, 1, count, uniform(0, 6)).map(({ x, y }) => {
    const reach = uniform(0.6, 1);
    return { x: center.x + reach * x, y: center.y + reach * y };
  });
  return { type: 'region', rings: [ring] };
}

function parts(pairs: number, count: number): Work {
  const queries = many(pairs, () => {
    const [center] = regularPolygon({ x: 0, y: 0 }, uniform(1, 1.6), 1, uniform(0, 6));
    return { a: part(center, count), b: part({ x: 0, y: 0 }, count) };
  });
  return (solver) => each(queries, solver.overlapShapes)();
}

function amongTiles(share: number, shape: (at: Vector) => Body): Work {
  const rows = many(100, () => many(100, () => (uniform(0, 1) < share ? '#' : '.')).join(''));
  const bodies: Body[] = [
    { type: 'tiles', x: -50, y: -50, tileWidth: 1, tileHeight: 1, rows, solid: '#' },
    ...many(300, () => shape(spot(45))),
  ];
  return (solver) => solver.sceneOverlaps({ bodies });
}

const box = (at: Vector): Body => ({ type: 'rect', ...at, width: 1.4, height: 0.8 });
const disc = (center: Vector): Body => ({ type: 'circle', center, radius: 0.7 });
const pile = many(12, () => plus(spot(1)));
const WORKS: Record<string, Work> = {
  '12 piled plus signs': (solver) => solver.sceneOverlaps({ bodies: pile }),
  '100 pairs of concave parts of 30 vertices': parts(100, 30),
  '20 pairs of concave parts of 100 vertices': parts(20, 100),
  '300 boxes in tiles, 30% solid': amongTiles(0.3, box),
  '300 boxes in tiles, 60% solid': amongTiles(0.6, box),
  '300 discs in tiles, 30% solid': amongTiles(0.3, disc),
  '300 discs in tiles, 60% solid': amongTiles(0.6, disc),
};

if (release === undefined) console.log(NO_RELEASE);
heading('depths', 'ms', 'the release, ms', 'we take');
for (const [name, work] of Object.entries(WORKS)) {
  const sides = { now: () => work(current), before: () => release && work(release) };
  const { now, before } = race(sides, 9, processorTime);
  row(name, figure(now), release ? figure(before) : '', release ? times(now / before) : '');
}

heading('two identical regions', 'ms', 'approximate');
for (const count of [100, 1000, 10_000]) {
  const twin = part({ x: 0, y: 0 }, count);
  const started = processorTime();
  const { approximate = false } = current.overlapShapes({ a: twin, b: twin });
  row(`${figure(count)} vertices`, figure(processorTime() - started), String(approximate));
}

const patch = (x: number, y: number): Shape => {
  const rows = many(10, () => many(10, () => (uniform(0, 1) < 0.4 ? '#' : '.')).join(''));
  return { type: 'tiles', x, y, tileWidth: 1, tileHeight: 1, rows, solid: '#' };
};
const depths = many(10, () => {
  const started = processorTime();
  const { approximate } = current.overlapShapes({ a: patch(0, 0), b: patch(0.5, 0.25) });
  return { ms: processorTime() - started, approximate };
});
heading('ten pairs of 10 × 10 tile maps, 40% solid', 'longest ms', 'approximate');
row(
  'offset by (0.5, 0.25)',
  figure(Math.max(...depths.map(({ ms }) => ms))),
  depths.filter(({ approximate }) => approximate).length,
);

/** Each island of one region lies between two of the other's. */
function islands(count: number, place: (rank: number) => Vector): () => unknown {
  const [a, b] = [0, 0.5].map(
    (phase): Shape => ({
      type: 'region',
      rings: many(count, (at) => regularPolygon(place(at - count / 2 + phase), 1, 4, 0.3)),
    }),
  );
  return () => current.overlapShapes({ a, b });
}

const LAYOUTS: Record<string, (rank: number) => Vector> = {
  row: (rank) => ({ x: 6 * rank, y: 0 }),
  column: (rank) => ({ x: 0, y: 6 * rank }),
  diagonal: (rank) => ({ x: 6 * rank, y: 6 * rank }),
  cross: (rank) => (Math.floor(rank) % 2 === 0 ? { x: 6 * rank, y: 0 } : { x: 0, y: 6 * rank }),
};

heading('two regions of islands, apart', '1,000 each, ms', '10,000 each, ms');
for (const [name, place] of Object.entries(LAYOUTS)) {
  const { few, lots } = race({ few: islands(1000, place), lots: islands(10_000, place) }, 3, processorTime);
  row(name, figure(few), figure(lots));
}
