// The queries that work out less: verdicts alone, nearest bodies and first hits. In processor time.
import { type Body, sceneIntersections, sceneNearest, sceneOverlaps, sceneSweep } from 'collision-service/solver';
import Flatbush from 'flatbush';
import { countriesAt, regionsOf } from '../support/atlas.js';
import { geos } from '../support/geos.js';
import { occupancyGrid } from '../support/grid.js';
import { type Disc, discs } from '../support/layouts.js';
import { each, figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { many, spot, uniform } from '../support/random.js';
import { NO_RELEASE, release } from '../support/release.js';

function compare(what: string, peer: string, ours: () => unknown, theirs: () => unknown, rounds: number): void {
  const ms = race({ ours, theirs }, rounds, processorTime);
  row(what, figure(ms.ours), peer, times(ms.ours / ms.theirs));
}

const pointsAmong = (count: number, bodies: number): (Body & { type: 'point' })[] =>
  many(count, () => ({ type: 'point', ...spot(2 * Math.sqrt(bodies)) }));

/** It finds the nearest box, which need not be the nearest circle's. */
function byFlatbush(points: { x: number; y: number }[], circles: Disc[]): number[] {
  const index = new Flatbush(circles.length, 8);
  for (const { center, radius } of circles)
    index.add(center.x - radius, center.y - radius, center.x + radius, center.y + radius);
  index.finish();
  return points.map(({ x, y }) => index.neighbors(x, y, 1)[0]);
}

heading('query', 'ms', 'beside', '÷ its time');
const grid = occupancyGrid(400, 400, 0.05);
const footprints = many(
  2000,
  (): Body => ({
    type: 'rect',
    center: { x: uniform(0, 20), y: uniform(0, 20) },
    width: 0.9,
    height: 0.6,
    angle: uniform(0, 6),
  }),
);
const poses = { bodies: footprints, against: [grid] };
const blocked = `intersections of 2,000 footprints with a grid, ${sceneIntersections(poses).pairs.length} colliding`;
compare(
  blocked,
  'our overlaps',
  () => sceneIntersections(poses),
  () => sceneOverlaps(poses),
  3,
);
if (release !== undefined)
  compare(
    blocked,
    "the release's overlaps",
    () => sceneIntersections(poses),
    () => release?.sceneOverlaps(poses),
    3,
  );

const countries = countriesAt('50m');
const regions = regionsOf(countries);
compare(
  'which of the 1:50m countries meet',
  'geos-wasm',
  () => sceneIntersections({ bodies: regions }),
  () => geos.meetings(countries),
  9,
);

const [circles, points] = [discs(100_000), pointsAmong(10_000, 100_000)];
compare(
  'the nearest of 100,000 circles, for 10,000 points',
  "flatbush's neighbors",
  () => sceneNearest({ bodies: points, against: circles }),
  () => byFlatbush(points, circles),
  9,
);

const shots = {
  bodies: many(1000, (index) => ({ ...points[index], velocity: spot(500) })),
  against: circles,
  maxTime: 1,
};
compare(
  'the first hits of 1,000 bullets among them',
  'all their hits',
  () => sceneSweep({ ...shots, maxHits: 1 }),
  () => sceneSweep(shots),
  5,
);
if (release === undefined) console.log(NO_RELEASE);

heading('route', '10,000 bodies, ms', '100,000 take');
const few = discs(10_000);
for (const solve of [sceneIntersections, sceneNearest]) {
  // Ten small calls against one large one, so that both pay their share of garbage collection.
  const ms = race(
    { small: each(Array(10).fill({ bodies: few }), solve), large: () => solve({ bodies: circles }) },
    5,
    processorTime,
  );
  row(solve.name, figure(ms.small / 10), times((10 * ms.large) / ms.small));
}

const at = (x: number, more: object = {}): Body => ({ type: 'point', x, y: 0, ...more });
const CROWDS: Record<string, (count: number) => Parameters<typeof sceneNearest>[0]> = {
  'bodies that all overlap': (count) => ({
    bodies: many(count, () => ({ type: 'circle', center: spot(1), radius: 2 })),
  }),
  'bodies of one group': (count) => ({ bodies: discs(count).map((disc) => ({ ...disc, group: 1 })) }),
  'points at one place, against as many at another': (count) => ({
    bodies: many(count, () => at(0)),
    against: many(count, () => at(5)),
  }),
};
heading('the nearest, among 8,000', 'ms', '80,000 take', "to the release's time");
for (const [name, crowd] of Object.entries(CROWDS)) {
  const [small, large] = [crowd(8000), crowd(80_000)];
  const ms = race(
    { small: each(Array(10).fill(small), sceneNearest), large: () => sceneNearest(large) },
    3,
    processorTime,
  );
  const started = processorTime();
  const toRelease = release?.sceneNearest(small) && times(ms.small / 10 / (processorTime() - started));
  row(name, figure(ms.small / 10), times((10 * ms.large) / ms.small), toRelease ?? '');
}
