// Geofences on the Earth, beside the same queries on the plane. The solver alone, in processor time.
import * as solver from 'collision-service/solver';
import { countriesAt, geoJsonOf, places } from '../support/atlas.js';
import { each, figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { used } from '../support/memory.js';
import { many, regularPolygon, uniform } from '../support/random.js';
import { NO_RELEASE, release } from '../support/release.js';

type Question = (map: solver.PreparedMap, point: solver.Shape, space?: solver.Space) => { pairs: unknown[] };

const questionsOf = (build: typeof solver): Record<string, Question> => ({
  'its zone and clearance': (map, point, space) => build.sceneContain({ bodies: [point], space, map }),
  'the nearest zone': (map, point, space) => build.sceneNearest({ bodies: [point], space, map }),
});
const QUESTIONS = questionsOf(solver);

const countries = geoJsonOf(countriesAt('50m'));
const atlas = solver.prepareMap(countries);
const anywhere = places(10_000);
const onLand = places(30_000).filter(
  (point) => QUESTIONS['its zone and clearance'](atlas, point, 'earth').pairs.length > 0,
);
const theirAtlas = release?.prepareMap(countries) as solver.PreparedMap;

heading('a point among the 1:50m countries', 'µs on the Earth', 'to the plane', "the plane to the release's");
for (const [name, ask] of Object.entries(QUESTIONS))
  for (const [where, points] of Object.entries({ anywhere, 'on land': onLand })) {
    const askRelease = release && questionsOf(release)[name];
    const sides = {
      earth: each(points, (point) => ask(atlas, point, 'earth')),
      plane: each(points, (point) => ask(atlas, point, 'plane')),
      release: each(points, (point) => askRelease?.(theirAtlas, point)),
    };
    const ms = race(sides, 9, processorTime);
    const toRelease = release ? times(ms.plane / ms.release) : '';
    row(`${where}: ${name}`, figure((1000 * ms.earth) / points.length), times(ms.earth / ms.plane), toRelease);
  }

/** Zones of 2 km, in a square of so many a side, round Berlin. */
function city(side: number): solver.PreparedMap {
  const zones = many(side * side, (index): solver.Body => {
    const center = {
      x: 13 + 0.03 * ((index % side) - (side >> 1)),
      y: 52 + 0.03 * (Math.floor(index / side) - (side >> 1)),
    };
    const ring = regularPolygon(center, 0.012, 16, 0).map(({ x, y }) => [x, y]);
    return { type: 'geojson', geometry: { type: 'Polygon', coordinates: [ring] } };
  });
  return solver.prepareMap(zones);
}
const [few, tenfold] = [city(50), city(158)];
const vans = many(10_000, (): solver.Shape => ({ type: 'point', x: uniform(12.5, 13.5), y: uniform(51.5, 52.5) }));
heading('a point among 2,500 zones', 'µs on the Earth', 'ten times the zones take');
for (const [name, ask] of Object.entries(QUESTIONS)) {
  const on = (map: solver.PreparedMap): (() => void) => each(vans, (van) => ask(map, van, 'earth'));
  const ms = race({ few: on(few), tenfold: on(tenfold) }, 9, processorTime);
  row(name, figure((1000 * ms.few) / vans.length), times(ms.tenfold / ms.few));
}

/** The map, once queries in these spaces have built all of its trees. */
function usedMap(build: typeof solver, ...spaces: (solver.Space | undefined)[]): solver.PreparedMap {
  const map = build.prepareMap(countries);
  for (const space of spaces)
    build.sceneNearest({ bodies: anywhere.slice(0, 1), maxHits: countries.length, space, map });
  return map;
}

if (release === undefined) console.log(NO_RELEASE);
else {
  const other = release;
  heading('the countries as a map', 'ours', 'the release', 'we take');
  const prepare = race(
    { ours: () => solver.prepareMap(countries), theirs: () => other.prepareMap(countries) },
    15,
    processorTime,
  );
  row('ms to prepare', figure(prepare.ours), figure(prepare.theirs), times(prepare.ours / prepare.theirs));
  const whole = race(
    { ours: () => usedMap(solver, 'plane'), theirs: () => usedMap(other, undefined) },
    15,
    processorTime,
  );
  row('the same, with every tree built', figure(whole.ours), figure(whole.theirs), times(whole.ours / whole.theirs));
  const held: solver.PreparedMap[] = [];
  const [ours, theirs] = [() => usedMap(solver, 'plane', 'earth'), () => usedMap(other, undefined)].map((make) => {
    const before = used();
    held.push(make());
    return (used() - before) / 2 ** 20;
  });
  row('MiB, used in every space that it has', figure(ours), figure(theirs), times(ours / theirs));
}
