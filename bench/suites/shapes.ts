// The general solver beside Rapier and SAT.js, whose shapes are built ahead of the timing.
import type { Shape as RapierShape } from '@dimforge/rapier2d-compat';
import { overlapShapes, type Shape, sweepShapes, type Vector } from 'collision-service/solver';
import SAT from 'sat';
import { each, heading, nanoseconds, race, row, times } from '../support/measure.js';
import { many, regularPolygon, spot, uniform } from '../support/random.js';
import { RAPIER } from '../support/rapier.js';

const COUNT = 2000;
const ORIGIN: Vector = { x: 0, y: 0 };

interface Placed {
  center: Vector;
  velocity: Vector;
  size: number;
  angle: number;
}

interface Kind {
  ours: (placed: Placed) => Shape;
  rapier: (placed: Placed) => RapierShape;
  sat?: (placed: Placed) => SAT.Circle | SAT.Polygon;
}

const satVector = ({ x, y }: Vector): SAT.Vector => new SAT.Vector(x, y);

function polygons(count: number, turned: boolean): Kind {
  const local = ({ size, angle }: Placed, center: Vector = ORIGIN): Vector[] =>
    regularPolygon(center, size, count, turned ? angle : 0.3);
  return {
    ours: (placed) => ({ type: 'polygon', vertices: local(placed, placed.center) }),
    rapier: (placed) => new RAPIER.ConvexPolygon(new Float32Array(local(placed).flatMap(({ x, y }) => [x, y])), true),
    sat: (placed) => new SAT.Polygon(satVector(placed.center), local(placed).map(satVector)),
  };
}

const KINDS: Record<string, Kind> = {
  circles: {
    ours: ({ center, size }) => ({ type: 'circle', center, radius: size }),
    rapier: ({ size }) => new RAPIER.Ball(size),
    sat: ({ center, size }) => new SAT.Circle(satVector(center), size),
  },
  boxes: {
    ours: ({ center, size }) => ({ type: 'rect', center, width: 2 * size, height: size }),
    rapier: ({ size }) => new RAPIER.Cuboid(size, size / 2),
    sat: ({ center, size }) =>
      new SAT.Box(new SAT.Vector(center.x - size, center.y - size / 2), 2 * size, size).toPolygon(),
  },
  capsules: {
    ours: ({ center, size, angle }) => {
      const [from, to] = regularPolygon(center, size, 2, angle + Math.PI / 2);
      return { type: 'capsule', from, to, radius: size / 2 };
    },
    rapier: ({ size }) => new RAPIER.Capsule(size, size / 2),
  },
  octagons: polygons(8, true),
  'octagons with sides parallel but for rounding': polygons(8, false),
};

const place = (): Placed => ({ center: spot(4), velocity: spot(5), size: uniform(1, 3), angle: uniform(0, 7) });
const placed = many(COUNT, () => [place(), place()]);

function requests(kind: Kind, moves: boolean): { a: Shape; b: Shape }[] {
  const shape = (one: Placed): Shape => ({ ...kind.ours(one), ...(moves && { velocity: one.velocity }) });
  return many(COUNT, (index) => ({ a: shape(placed[index][0]), b: shape(placed[index][1]) }));
}

function satTest([a, b]: (SAT.Circle | SAT.Polygon)[], response: SAT.Response): boolean {
  response.clear();
  return a instanceof SAT.Circle
    ? SAT.testCircleCircle(a, b as SAT.Circle, response)
    : SAT.testPolygonPolygon(a, b as SAT.Polygon, response);
}

heading('pair', 'overlap', "Rapier's contactShape takes", 'to SAT.js', 'sweep', "Rapier's castShape takes");
for (const [name, kind] of Object.entries(KINDS)) {
  const rapierPairs = placed.map((pair) =>
    pair.map((one) => ({ ...one, shape: kind.rapier(one), angle: name === 'capsules' ? one.angle : 0 })),
  );
  const response = new SAT.Response();
  const ms = race(
    {
      overlap: each(requests(kind, false), overlapShapes),
      contact: each(rapierPairs, ([a, b]) => a.shape.contactShape(a.center, a.angle, b.shape, b.center, b.angle, 100)),
      sat: each(kind.sat ? placed.map((pair) => pair.map(kind.sat as Required<Kind>['sat'])) : [], (pair) =>
        satTest(pair, response),
      ),
      sweep: each(requests(kind, true), sweepShapes),
      cast: each(rapierPairs, ([a, b]) =>
        a.shape.castShape(a.center, a.angle, a.velocity, b.shape, b.center, b.angle, b.velocity, 0, 1e9, true),
      ),
    },
    21,
  );
  const sat = kind.sat ? times(ms.overlap / ms.sat) : 'no such shape';
  row(
    name,
    nanoseconds(ms.overlap, COUNT),
    times(ms.contact / ms.overlap),
    sat,
    nanoseconds(ms.sweep, COUNT),
    times(ms.cast / ms.sweep),
  );
}

heading('query', '25 vertices', '256 vertices', 'ratio');
for (const [name, solve] of Object.entries({ overlap: overlapShapes, sweep: sweepShapes })) {
  const [small, large] = [25, 256].map((count) => requests(polygons(count, true), true).slice(0, 200));
  const ms = race({ small: each(small, solve), large: each(large, solve) });
  row(name, nanoseconds(ms.small, 200), nanoseconds(ms.large, 200), times(ms.large / ms.small));
}
