// Real outlines beside JSTS and GEOS. Each side starts from the same plain objects, and builds its indexes in the timing.
import { sceneContain, sceneOverlaps } from 'collision-service/solver';
import {
  type Country,
  countriesAt,
  type Holding,
  type Meetings,
  pairKey,
  places,
  regionsOf,
  vertexCount,
} from '../support/atlas.js';
import { flawsBehindOverlap, geos } from '../support/geos.js';
import { jsts } from '../support/jsts.js';
import { memoryFor } from '../support/load.js';
import { each, figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { shareArea } from '../support/slabs.js';

const ROUNDS = 3;
const POINTS = 100_000;
/** In degrees. */
const SAME_CLEARANCE = 1e-9;

const [coarse, medium] = ['110m', '50m'].map(countriesAt);
const points = places(POINTS);
const large = { bodies: points, containers: regionsOf(medium) };
const sizeOf = (countries: Country[]): string => `${figure(vertexCount(countries))} vertices`;

function compare(what: string, sides: Record<'ours' | 'jsts' | 'geos', () => unknown>): void {
  const ms = race(sides, ROUNDS, processorTime);
  row(what, figure(ms.ours), times(ms.ours / ms.jsts), times(ms.ours / ms.geos));
}

/** How many pairs only one side has, or has with another clearance. */
function differences(ours: Holding[], theirs: Holding[]): number {
  const left = new Map(ours.map(({ a, b, clearance }) => [`${a} ${b}`, clearance ?? Number.NaN]));
  let extra = 0;
  for (const { a, b, clearance } of theirs) {
    const key = `${a} ${b}`;
    if (!left.has(key)) extra++;
    else if (Math.abs(Number(left.get(key)) - Number(clearance)) <= SAME_CLEARANCE) left.delete(key);
  }
  return left.size + extra;
}

heading('query', 'ms', '÷ JSTS', '÷ geos-wasm');
compare(`which country holds each of 100,000 points, ${sizeOf(medium)}`, {
  ours: () => sceneContain(large),
  jsts: () => jsts.holdings(medium, points),
  geos: () => geos.holdings(medium, points),
});
compare(`which countries touch or overlap, ${sizeOf(medium)}`, {
  ours: () => sceneOverlaps({ bodies: large.containers }),
  jsts: () => jsts.meetings(medium),
  geos: () => geos.meetings(medium),
});

heading('verdicts', 'pairs', 'JSTS differs on', 'geos-wasm differs on');
const held = sceneContain(large).pairs;
row(
  'points in countries',
  held.length,
  ...[jsts, geos].map((peer) => differences(held, peer.holdings(medium, points))),
);
const disputes: string[][] = [];
for (const countries of [coarse, medium, countriesAt('10m')]) {
  const bodies = regionsOf(countries);
  const { pairs } = sceneOverlaps({ bodies });
  const ours: Meetings = new Map(pairs.map(({ a, b, status }) => [pairKey(a, b), status]));
  const peers = [jsts.meetings(countries), geos.meetings(countries)];
  const keys = [...new Set([ours, ...peers].flatMap((found) => [...found.keys()]))];
  const differing = peers.map((theirs) => keys.filter((key) => theirs.get(key) !== ours.get(key)));
  row(`countries, ${sizeOf(countries)}`, ours.size, ...differing.map(({ length }) => length));
  // Overlaps that all agree on show that the referee can say yes.
  for (const key of keys.filter((one) => ours.get(one) === 'overlapping' || differing.flat().includes(one))) {
    const [a, b] = key.split(' ').map(Number);
    disputes.push([
      `${countries[a].name} and ${countries[b].name}, ${sizeOf(countries)}`,
      ...[ours, ...peers].map((found) => found.get(key) ?? 'apart'),
      shareArea(bodies[a], bodies[b]) ? 'yes' : 'no',
      flawsBehindOverlap([countries[a], countries[b]]).join('; '),
    ]);
  }
}
heading(
  'pair',
  'ours',
  'JSTS',
  'geos-wasm',
  'share area, in BigInt',
  'validity in GEOS of the polygons that it says overlap',
);
for (const dispute of disputes) row(...dispute);

const small = { bodies: points.slice(0, POINTS / 10), containers: regionsOf(coarse) };
// Ten small calls against one large one, so that both pay their share of garbage collection.
const ms = race(
  { small: each(Array(10).fill(small), () => void sceneContain(small)), large: () => sceneContain(large) },
  ROUNDS,
  processorTime,
);
const memory = (await memoryFor('/scene/contain', large)) / (await memoryFor('/scene/contain', small));
heading('points', 'vertices', 'time', 'memory');
row(times(10), times(vertexCount(medium) / vertexCount(coarse)), times((10 * ms.large) / ms.small), times(memory));
