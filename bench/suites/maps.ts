// Queries on a prepared map, beside peers that have built their own index. The solver alone, in processor time.
import type { World } from '@dimforge/rapier2d-compat';
import {
  type Mover,
  type PreparedMap,
  prepareMap,
  type Ray,
  sceneContain,
  sceneIntersections,
  sceneRaycast,
  sceneSlide,
} from 'collision-service/solver';
import { countriesAt, places, regionsOf } from '../support/atlas.js';
import { withLocator } from '../support/geos.js';
import { occupancyGrid, solidRuns } from '../support/grid.js';
import { discs, raysIn } from '../support/layouts.js';
import { each, figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { many, spot, uniform } from '../support/random.js';
import { RAPIER } from '../support/rapier.js';

function compare<Input>(
  what: string,
  peer: string,
  inputs: Input[],
  ours: (input: Input) => unknown,
  theirs: (input: Input) => unknown,
): void {
  const ms = race({ ours: each(inputs, ours), theirs: each(inputs, theirs) }, 9, processorTime);
  row(what, figure((1000 * ms.ours) / inputs.length), peer, times(ms.ours / ms.theirs));
}

heading('one call', 'µs', 'beside', 'to its time');
const countries = countriesAt('50m');
const atlas = prepareMap(regionsOf(countries));
withLocator(countries, (locate) => {
  const anywhere = places(20_000);
  const onLand = places(60_000).filter((point) => locate(point, 0, false).length > 0);
  for (const [where, points] of Object.entries({ anywhere, 'on land': onLand })) {
    for (const point of points)
      if (sceneContain({ bodies: [point], map: atlas }).pairs.length !== locate(point, 0, false).length)
        throw new Error('The sides disagree on a point');
    compare(
      `a point ${where} among the 1:50m countries, with its clearance`,
      'geos-wasm',
      points,
      (point) => sceneContain({ bodies: [point], map: atlas }),
      (point) => locate(point, 0, true),
    );
    compare(
      'the verdict alone',
      'geos-wasm',
      points,
      (point) => sceneIntersections({ bodies: [point], map: atlas }),
      (point) => locate(point, 0, false),
    );
  }
});

function compareRays(what: string, scans: Ray[][], map: PreparedMap, world: World): void {
  // Rapier's queries see only what a step has indexed.
  world.step();
  const ours = (rays: Ray[]): number[] => sceneRaycast({ rays, map }).rays.map(({ hits }) => hits[0]?.distance ?? -1);
  // Its quickest form, which works out no normal.
  const theirs = (rays: Ray[]): number[] =>
    rays.map(
      ({ origin, direction }) => world.castRay(new RAPIER.Ray(origin, direction), 1e9, true)?.timeOfImpact ?? -1,
    );
  const expected = theirs(scans[0]);
  // It works in float32, so a few grazes go the other way.
  if (
    ours(scans[0]).filter((distance, ray) => Math.abs(distance - expected[ray]) > 0.01).length >
    expected.length / 100
  )
    throw new Error('The sides disagree on the hits');
  compare(what, "Rapier's castRay", scans, (rays) => sceneRaycast({ rays, map }), theirs);
  world.free();
}

const heading360 = (degrees: number): Ray['direction'] => ({
  x: Math.cos((degrees * Math.PI) / 180),
  y: Math.sin((degrees * Math.PI) / 180),
});
const grid = occupancyGrid(1000, 1600, 0.05);
const floor = prepareMap([grid]);
const gridWorld = new RAPIER.World({ x: 0, y: 0 });
for (const { x, y, width, height } of solidRuns(grid))
  gridWorld.createCollider(
    RAPIER.ColliderDesc.cuboid(width / 2, height / 2).setTranslation(x + width / 2, y + height / 2),
  );
const scans = many(100, () => ({ type: 'point' as const, x: uniform(1, 49), y: uniform(1, 79) }))
  .filter((point) => sceneIntersections({ bodies: [point], map: floor }).pairs.length === 0)
  .map(({ x, y }) => many(360, (degrees) => ({ origin: { x, y }, direction: heading360(degrees) })));
compareRays('360 rays on a 1,000 × 1,600 grid', scans, floor, gridWorld);

const circles = discs(10_000);
const circleWorld = new RAPIER.World({ x: 0, y: 0 });
for (const { center, radius } of circles)
  circleWorld.createCollider(RAPIER.ColliderDesc.ball(radius).setTranslation(center.x, center.y));
const volley = raysIn({ bodies: circles, place: () => spot(200) }, 10_000).map(({ origin }) => ({
  origin,
  direction: heading360(uniform(0, 360)),
}));
compareRays('10,000 rays among 10,000 bodies', [volley], prepareMap(circles), circleWorld);

const level = occupancyGrid(400, 100, 1);
const prepared = prepareMap([level]);
const characters = many(
  40,
  (index): Mover => ({
    type: 'rect',
    x: 10 + index,
    y: 4,
    width: 0.6,
    height: 1.8,
    velocity: { x: 5, y: -9 },
    character: { up: { x: 0, y: 1 }, stepHeight: 0.3, snapDistance: 0.3 },
  }),
);
// A tick is too short to be compiled within the race, as it would be in a running service.
const crowd = { bodies: [level], movers: many(200, () => characters).flat(), duration: 1 / 60 };
sceneSlide(crowd);
compare(
  'a character on 400 × 100 tiles',
  'no map',
  characters,
  (mover) => sceneSlide({ map: prepared, movers: [mover], duration: 1 / 60 }),
  (mover) => sceneSlide({ bodies: [level], movers: [mover], duration: 1 / 60 }),
);
