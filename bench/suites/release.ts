// Each kind of query beside another build of the solver, in processor time.
import type { Body, Mover } from 'collision-service/solver';
import * as current from 'collision-service/solver';
import { countriesAt, places, regionsOf } from '../support/atlas.js';
import { gas } from '../support/gas.js';
import { LAYOUTS, moversIn, raysIn } from '../support/layouts.js';
import { each, figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { fleet, parking } from '../support/plans.js';
import { many, regularPolygon, spot, uniform, whole } from '../support/random.js';
import { NO_RELEASE, release } from '../support/release.js';

type Work = (solver: typeof current) => unknown;

const polygon = (): Body => ({
  type: 'polygon',
  vertices: regularPolygon(spot(2), 1, 8, uniform(0, 6)),
  velocity: spot(1),
});
const circle = (): Body => ({ type: 'circle', center: spot(2), radius: 1, velocity: spot(1) });
const [octagons, circles] = [polygon, circle].map((shape) => many(20_000, () => ({ a: shape(), b: shape() })));
const field = LAYOUTS.uniform(20_000);
const still = many(field.bodies.length, (index) => ({ ...field.bodies[index], velocity: undefined }));
const [rays, movers] = [raysIn(field, 10_000), moversIn(field, 2000)];
const bullets = LAYOUTS['50 bullets'](20_000).bodies;
const [countries, points] = [regionsOf(countriesAt('110m')), places(30_000)];

const STOREYS = 20;
const rows = many(4 * STOREYS, (index) =>
  index % 4 === 0 ? '#'.repeat(250) : '#....'.padEnd(index % 4 === 1 ? 25 : 0, '.').repeat(index % 4 === 1 ? 10 : 0),
);
const tiles: Body[] = [{ type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 0.5, rows, solid: '#' }];
const rects = rows.flatMap((marks, line) =>
  Array.from(
    marks.matchAll(/#+/g),
    ({ 0: run, index }): Body => ({ type: 'rect', x: index, y: line / 2, width: run.length, height: 0.5 }),
  ),
);
const characters = many(
  200,
  (): Mover => ({
    type: 'rect',
    ...{ x: 25 * whole(0, 9) + uniform(1, 24), y: 2 * whole(0, STOREYS - 1) + 0.5, width: 0.6, height: 0.9 },
    velocity: { x: uniform(-5, 5), y: -0.2 },
    character: { up: { x: 0, y: 1 }, stepHeight: 0.5, snapDistance: 0.2 },
  }),
);
const crowd = many(
  200,
  (index): Mover => ({
    type: 'circle',
    center: { x: 1.05 * (index % 15), y: 1.05 * Math.floor(index / 15) },
    radius: 0.5,
    velocity: spot(4),
  }),
);
const heap = many(100, (): Mover => ({ type: 'circle', center: spot(1), radius: 0.5 }));
const lanes = many(
  200,
  (lane): Body => ({ type: 'chain', vertices: regularPolygon({ x: 0, y: 0 }, 100 + 4 * lane, 32, 0) }),
);
const ticks = Array<number>(30).fill(1 / 60);
const lidar = many(10_000, () => ({
  origin: { x: uniform(0, 250), y: 2 * whole(0, STOREYS - 1) + 1.5 },
  direction: spot(1),
}));
const [{ side: _, ...balls }, robots, parked] = [gas(1000, 0.2), fleet(200, 50), parking(500)];

const WORK: Record<string, Work> = {
  'overlaps of circles': (solver) => each(circles, solver.overlapShapes)(),
  'overlaps of octagons': (solver) => each(octagons, solver.overlapShapes)(),
  'sweeps of octagons': (solver) => each(octagons, solver.sweepShapes)(),
  'scene overlaps': (solver) => solver.sceneOverlaps({ bodies: still }),
  'scene sweep': (solver) => solver.sceneSweep({ bodies: field.bodies, maxTime: 1 }),
  'scene sweep with bullets': (solver) => solver.sceneSweep({ bodies: bullets, maxTime: 1 }),
  'rays among discs': (solver) => solver.sceneRaycast({ bodies: still, rays }),
  'rays in tiles': (solver) => solver.sceneRaycast({ bodies: tiles, rays: lidar }),
  'points in countries': (solver) => solver.sceneContain({ bodies: points, containers: countries }),
  'countries that meet': (solver) => solver.sceneOverlaps({ bodies: countries }),
  'slide among discs': (solver) => solver.sceneSlide({ bodies: still, movers, duration: 1 }),
  'slide among nested outlines': (solver) => solver.sceneSlide({ bodies: lanes, movers, duration: 1 }),
  'characters on tiles': (solver) =>
    each(ticks, (duration) => solver.sceneSlide({ bodies: tiles, movers: characters, duration }))(),
  'characters on rects': (solver) =>
    each(ticks, (duration) => solver.sceneSlide({ bodies: rects, movers: characters, duration }))(),
  'solid movers': (solver) =>
    each(ticks, (duration) => solver.sceneSlide({ bodies: [], movers: crowd, duration, solidMovers: true }))(),
  'a heap of solid movers': (solver) => solver.sceneSlide({ bodies: [], movers: heap, duration: 1, solidMovers: true }),
  'a gas': (solver) => solver.sceneSimulate({ ...balls, duration: 1e9, maxCollisions: 50_000, recordEvents: false }),
  "a fleet's plan": (solver) => solver.scenePaths({ bodies: robots, margin: 0.1 }),
  parking: (solver) => solver.scenePaths(parked),
};

if (release === undefined) console.log(NO_RELEASE);
else {
  const other = release;
  heading('query', 'ms', 'the release, ms', 'we take');
  for (const [name, work] of Object.entries(WORK).filter(([one]) => new RegExp(process.env.ONLY ?? '').test(one))) {
    const ms = race({ ours: () => work(current), theirs: () => work(other) }, 15, processorTime);
    row(name, figure(ms.ours), figure(ms.theirs), times(ms.ours / ms.theirs));
  }
}
