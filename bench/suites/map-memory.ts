// What a map really holds once every route has worked all over it, beside what the cache charges for it.
import * as solver from 'collision-service/solver';
import { heldBytes } from '../../dist/solver/bodies/map.js';
import { countriesAt, geoJsonOf, regionsOf } from '../support/atlas.js';
import { occupancyGrid } from '../support/grid.js';
import { figure, heading, row, times } from '../support/measure.js';
import { used } from '../support/memory.js';
import { many, spot, uniform } from '../support/random.js';

type Body = solver.Body;

const ring = ({ x, y }: solver.Vector, corners: number): solver.Vector[] =>
  many(corners, (k) => ({
    x: x + Math.cos((2 * Math.PI * k) / corners),
    y: y + Math.sin((2 * Math.PI * k) / corners),
  }));

const MAPS: Record<string, () => Body[]> = {
  '20,000 circles': () => many(20_000, (id) => ({ type: 'circle', id, center: spot(89), radius: uniform(0.1, 1) })),
  '20,000 rects with long ids': () =>
    many(20_000, (id) => ({ type: 'rect', id: String(id).padEnd(128, '€'), ...spot(150), width: 1, height: 1 })),
  '20,000 turned rects': () =>
    many(20_000, () => ({ type: 'rect', center: spot(150), width: 1, height: 1, angle: uniform(0, 1) })),
  '2,000 polygons of 100 vertices': () => many(2000, () => ({ type: 'polygon', vertices: ring(spot(50), 100) })),
  '10,000 triangular regions': () => many(10_000, () => ({ type: 'region', rings: [ring(spot(100), 3)] })),
  '1,000 chains of 100 vertices': () => many(1000, () => ({ type: 'chain', vertices: ring(spot(40), 100) })),
  'a 1,000 × 1,600 grid': () => [occupancyGrid(1000, 1600, 0.05)],
  'the 1:10m countries': () => regionsOf(countriesAt('10m')),
  'the same as GeoJSON': () => geoJsonOf(countriesAt('10m')),
  '20,000 GeoJSON discs, with longitudes up to 360': () =>
    many(20_000, () => ({
      type: 'geojson',
      geometry: { type: 'Point', coordinates: [uniform(0, 360), uniform(-80, 80)] },
      radius: 0.1,
    })),
  '20,000 circles on the antimeridian': () =>
    many(20_000, (k) => ({ type: 'circle', center: { x: 180, y: k / 250 }, radius: 0.001 })),
};

function cornersOf(body: Body): solver.Vector[] {
  if ('geometry' in body) {
    const numbers = [body.geometry?.coordinates].flat(5) as number[];
    return numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] } : []));
  }
  if ('rings' in body) return body.rings.flat();
  if ('vertices' in body) return [...body.vertices];
  if ('rows' in body) return many(3000, () => ({ x: uniform(0, 50), y: uniform(0, 80) }));
  const { center, x, y } = body as { center?: solver.Vector } & solver.Vector;
  return [center ?? { x, y }];
}

/** A query from a body's very corner needs its exact form. */
function exercise(map: solver.PreparedMap, places: solver.Vector[], holds: boolean, onEarth: boolean): void {
  const space = 'plane';
  const velocity = { x: 0.01, y: 0.02 };
  const points = places.map((place) => ({ type: 'point' as const, ...place }));
  const boxes = places.map((place) => ({ type: 'rect' as const, ...place, width: 0.01, height: 0.01, velocity }));
  solver.sceneIntersections({ map, space, bodies: points });
  solver.sceneNearest({ map, space, bodies: points });
  if (onEarth) solver.sceneNearest({ map, space: 'earth', bodies: points, maxHits: 2 });
  solver.sceneOverlaps({ map, space, bodies: boxes });
  solver.sceneSweep({ map, space, bodies: boxes, maxTime: 1 });
  if (holds) solver.sceneContain({ map, space, bodies: boxes });
  solver.sceneRaycast({ map, space, rays: places.map((origin) => ({ origin, direction: velocity })) });
  solver.sceneSlide({ map, movers: boxes.slice(0, 1), duration: 1 });
  solver.sceneSimulate({ map, bodies: [{ type: 'circle', center: places[0], radius: 0.01, velocity }], duration: 1 });
  const path = [
    { time: 0, ...places[0] },
    { time: 1, ...places[1] },
  ];
  solver.scenePaths({ map, space, bodies: [{ type: 'circle', center: { x: 0, y: 0 }, radius: 0.1, path }] });
}

function prepared(make: () => Body[]): solver.PreparedMap {
  const bodies: Body[] = JSON.parse(JSON.stringify(make()));
  const map = solver.prepareMap(bodies);
  const places = bodies.flatMap((body) => cornersOf(body).filter((_, corner) => corner % 50 === 0 || 'rows' in body));
  exercise(
    map,
    places,
    bodies[0].type !== 'chain',
    bodies.every(({ type }) => type === 'geojson' || type === 'circle') && places.every(({ y }) => Math.abs(y) <= 90),
  );
  return map;
}

heading('map', 'MiB held', 'MiB charged for each worker', 'held to charged');
// The first run compiles the code. Each map stays held, so that the next one's growth is all its own.
const maps = [prepared(() => many(100, () => ({ type: 'region', rings: [ring(spot(5), 5)] })))];
for (const [name, make] of Object.entries(MAPS)) {
  const before = used();
  const charged = heldBytes(maps[maps.push(prepared(make)) - 1]);
  const held = used() - before;
  row(name, figure(held / 2 ** 20), figure(charged / 2 ** 20), times(held / charged));
}
