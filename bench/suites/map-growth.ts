// The same question in the middle of a map, and of one that goes on for ten times the area. In processor time.
import * as solver from 'collision-service/solver';
import { occupancyGrid, solidRuns } from '../support/grid.js';
import { each, figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { many, spot } from '../support/random.js';

type Question = (map: solver.PreparedMap, at: solver.Vector) => unknown;

const velocity = { x: 3, y: 1 };
const robot = (center: solver.Vector): solver.Shape => ({ type: 'rect', center, width: 9, height: 6, angle: 0.5 });
const disc = (center: solver.Vector): solver.Ball => ({ type: 'circle', center, radius: 2, velocity });
const dot = (at: solver.Vector): solver.Shape => ({ type: 'point', ...at });

const QUESTIONS: Record<string, Question> = {
  overlaps: (map, at) => solver.sceneOverlaps({ map, bodies: [disc(at)], margin: 5 }),
  intersections: (map, at) => solver.sceneIntersections({ map, bodies: [robot(at)] }),
  nearest: (map, at) => solver.sceneNearest({ map, bodies: [dot(at)] }),
  sweep: (map, at) => solver.sceneSweep({ map, bodies: [disc(at)], maxTime: 5, margin: 1 }),
  contain: (map, at) => solver.sceneContain({ map, bodies: [dot(at)] }),
  paths: (map, { x, y }) => {
    const path = [0, 1, 2].map((time) => ({ time, x: x + 3 * time, y, angle: time }));
    return solver.scenePaths({ map, bodies: [{ ...robot({ x: 0, y: 0 }), path }] });
  },
  raycast: (map, origin) => solver.sceneRaycast({ map, rays: [{ origin, direction: velocity }] }),
  slide: (map, at) =>
    solver.sceneSlide({ map, movers: [disc(at), disc({ x: at.x, y: at.y + 5 })], duration: 1, solidMovers: true }),
  simulate: (map, at) => solver.sceneSimulate({ map, bodies: [disc(at)], duration: 20 }),
};

const [SMALL, LARGE] = [500, 1580];
const large = occupancyGrid(LARGE, LARGE, 1);
const edge = (LARGE - SMALL) / 2;
const middle = large.rows.slice(edge, -edge).map((text) => text.slice(edge, -edge));
const small = { ...large, x: edge, y: edge, rows: middle };
const FORMS: Record<string, (tiles: solver.TilesShape) => solver.Shape[]> = {
  'one tiles body': (tiles) => [tiles],
  rects: (tiles) => solidRuns(tiles).map((run) => ({ type: 'rect', ...run, x: tiles.x + run.x, y: tiles.y + run.y })),
};
// With fewer, the race is over before the compiler has finished.
const spots = many(5000, () => spot(SMALL / 4)).map(({ x, y }) => ({ x: x + LARGE / 2, y: y + LARGE / 2 }));

for (const [form, bodiesOf] of Object.entries(FORMS)) {
  heading(`on ${form}`, 'µs a call', 'ten times the map takes');
  const [few, tenfold] = [small, large].map((tiles) => solver.prepareMap(bodiesOf(tiles)));
  const free = spots.filter((at) => solver.sceneIntersections({ map: few, bodies: [disc(at)] }).pairs.length === 0);
  for (const [route, ask] of Object.entries(QUESTIONS)) {
    const ms = race(
      { few: each(free, (at) => ask(few, at)), tenfold: each(free, (at) => ask(tenfold, at)) },
      15,
      processorTime,
    );
    row(route, figure((1000 * ms.few) / free.length), times(ms.tenfold / ms.few));
  }
}
