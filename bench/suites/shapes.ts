// The general solver beside Rapier and SAT.js, whose shapes are built ahead of the timing and whose answers
// are written into one object. Ours are checked and built on each call, and so are our answers.
import type { Collider, ColliderShapeCastHit, Shape as RapierShape, ShapeContact } from '@dimforge/rapier2d-compat';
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
  /** Rapier's shape is upright, and its collider is turned. */
  turnsCollider?: boolean;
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
    turnsCollider: true,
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

const world = new RAPIER.World(ORIGIN);
const blank = RAPIER.VectorOps.zeros;
const contact = new RAPIER.ShapeContact(0, blank(), blank(), blank(), blank());
const hit = new RAPIER.ColliderShapeCastHit(
  colliderOf(KINDS.circles, placed[0][0]),
  0,
  blank(),
  blank(),
  blank(),
  blank(),
);
const response = new SAT.Response();

/** A collider lives in WebAssembly's memory. `Shape.contactShape` and `castShape` build both shapes there on each call. */
function colliderOf(kind: Kind, one: Placed): Collider {
  const description = new RAPIER.ColliderDesc(kind.rapier(one)).setTranslation(one.center.x, one.center.y);
  return world.createCollider(description.setRotation(kind.turnsCollider ? one.angle : 0));
}

interface RapierPair {
  a: Collider;
  b: Collider;
  velocityA: Vector;
  velocityB: Vector;
}

function rapierContact({ a, b }: RapierPair): ShapeContact | null {
  return a.contactCollider(b, 100, contact);
}

function rapierCast({ a, b, velocityA, velocityB }: RapierPair): ColliderShapeCastHit | null {
  return a.castCollider(velocityA, b, velocityB, 0, 1e9, true, hit);
}

function satTest({ a, b }: Record<'a' | 'b', SAT.Circle | SAT.Polygon>): boolean {
  response.clear();
  return a instanceof SAT.Circle
    ? SAT.testCircleCircle(a, b as SAT.Circle, response)
    : SAT.testPolygonPolygon(a, b as SAT.Polygon, response);
}

/** Shows that the sides are asked the same. Rapier works in single precision, so it may differ on a few pairs. */
function checkAgreement(what: string, agrees: (index: number) => boolean): void {
  const differing = placed.filter((_, index) => !agrees(index)).length;
  if (differing > COUNT / 100) throw new Error(`${what} differs from ours on ${differing} pairs`);
}

heading('pair', 'overlap', "÷ Rapier's contactCollider", '÷ SAT.js', 'sweep', "÷ Rapier's castCollider");
for (const [name, kind] of Object.entries(KINDS)) {
  const [still, moving] = [requests(kind, false), requests(kind, true)];
  const rapierPairs = placed.map(([a, b]) => ({
    a: colliderOf(kind, a),
    b: colliderOf(kind, b),
    velocityA: a.velocity,
    velocityB: b.velocity,
  }));
  const satShape = kind.sat;
  const satPairs = satShape ? placed.map(([a, b]) => ({ a: satShape(a), b: satShape(b) })) : [];
  const ms = race(
    {
      overlap: each(still, overlapShapes),
      contact: each(rapierPairs, rapierContact),
      sat: each(satPairs, satTest),
      sweep: each(moving, sweepShapes),
      cast: each(rapierPairs, rapierCast),
    },
    21,
  );
  checkAgreement('contactCollider', (k) => {
    const distance = rapierContact(rapierPairs[k])?.distance ?? Number.NaN;
    return Math.abs(distance - overlapShapes(still[k]).separation) < 0.01;
  });
  checkAgreement('castCollider', (k) => !rapierCast(rapierPairs[k]) === !sweepShapes(moving[k]).contact);
  if (satShape) checkAgreement('SAT.js', (k) => satTest(satPairs[k]) === overlapShapes(still[k]).intersects);
  const sat = kind.sat ? times(ms.overlap / ms.sat) : 'no such shape';
  row(
    name,
    nanoseconds(ms.overlap, COUNT),
    times(ms.overlap / ms.contact),
    sat,
    nanoseconds(ms.sweep, COUNT),
    times(ms.sweep / ms.cast),
  );
}

heading('query', '25 vertices', '256 vertices', 'ratio');
for (const [name, solve] of Object.entries({ overlap: overlapShapes, sweep: sweepShapes })) {
  const [small, large] = [25, 256].map((count) => requests(polygons(count, true), true).slice(0, 200));
  const ms = race({ small: each(small, solve), large: each(large, solve) });
  row(name, nanoseconds(ms.small, 200), nanoseconds(ms.large, 200), times(ms.large / ms.small));
}
