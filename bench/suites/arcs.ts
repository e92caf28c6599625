// Sweeps on an arc, beside straight ones and beside the same curve cut into straight pieces. In processor time.
import * as solver from 'collision-service/solver';
import { each, figure, heading, processorTime, race, row, times } from '../support/measure.js';
import { many, regularPolygon, spot, uniform } from '../support/random.js';

type Body = solver.Body;

const GRAVITY = { x: 0, y: -10 };

const SHAPES: Record<string, () => solver.Shape> = {
  circles: () => ({ type: 'circle', center: spot(5), radius: 1 }),
  boxes: () => ({ type: 'rect', center: spot(5), width: 2, height: 1 }),
  octagons: () => ({ type: 'polygon', vertices: regularPolygon(spot(5), 1, 8, uniform(0, 6)) }),
};
heading('a pair of', 'that meet', 'µs on an arc', 'to a straight sweep');
for (const [name, shape] of Object.entries(SHAPES)) {
  const straight = many(10_000, () => ({ a: { ...shape(), velocity: spot(8) }, b: shape(), maxTime: 2 }));
  const arcs = many(straight.length, (k) => ({ ...straight[k], a: { ...straight[k].a, acceleration: GRAVITY } }));
  const meeting = arcs.filter((request) => solver.sweepShapes(request).contact !== null).length;
  const ms = race(
    { arcs: each(arcs, solver.sweepShapes), straight: each(straight, solver.sweepShapes) },
    9,
    processorTime,
  );
  row(
    name,
    `${Math.round((100 * meeting) / arcs.length)}%`,
    figure((1000 * ms.arcs) / arcs.length),
    times(ms.arcs / ms.straight),
  );
}

const [SHELLS, FLIGHT] = [2000, 6];
const ground = (x: number): number => 3 * Math.sin(x / 7) + Math.sin(x * 1.3);
const columns = (width: number): number[] => many(width, (k) => k - width / 2);
/** Each reaches `width` metres, about the origin, so a wider one is the same in the middle. */
const LEVELS: Record<string, (width: number) => Body[]> = {
  rects: (width) => columns(width).map((x) => ({ type: 'rect', x, y: -9, width: 1, height: 9 + ground(x) })),
  'one chain': (width) => [{ type: 'chain', vertices: columns(width).map((x) => ({ x, y: ground(x) })) }],
  'one region': (width) => [
    {
      type: 'region',
      rings: [[...columns(width).map((x) => ({ x, y: ground(x) })), { x: width / 2, y: -9 }, { x: -width / 2, y: -9 }]],
    },
  ],
  'thin posts': (width) =>
    columns(width).map((x) => ({ type: 'circle', center: { x, y: 8 + 4 * ground(3 * x) }, radius: 0.05 })),
};
const shells = many(SHELLS, (): solver.CircleShape & Body & { velocity: solver.Vector } => ({
  type: 'circle',
  center: { x: uniform(-800, 800), y: 6 },
  radius: 0.1,
  velocity: { x: uniform(-25, 25), y: uniform(5, 25) },
  acceleration: GRAVITY,
}));
type Shell = (typeof shells)[number];

const fire = (map: solver.PreparedMap, bodies: Body[], maxTime: number): solver.SweepPair[] =>
  solver.sceneSweep({ bodies, map, maxTime, maxHits: 1 }).pairs;

/** The shell as it goes straight from where it is at one time to where it is at another. */
function chord({ center, velocity, radius }: Shell, from: number, to: number): Body {
  const at = { x: center.x + velocity.x * from, y: center.y + (velocity.y + (GRAVITY.y * from) / 2) * from };
  return {
    type: 'circle',
    center: at,
    radius,
    velocity: { x: velocity.x, y: velocity.y + (GRAVITY.y * (from + to)) / 2 },
  };
}

/** One call for each piece, with only the shells that are still flying. Gives each shell's first contact. */
function inPieces(map: solver.PreparedMap, count: number): Map<number, solver.Vector> {
  const landed = new Map<number, solver.Vector>();
  const step = FLIGHT / count;
  let flying = shells.map((_, shell) => shell);
  for (let piece = 0; piece < count && flying.length > 0; piece++) {
    const chords = flying.map((shell) => chord(shells[shell], piece * step, (piece + 1) * step));
    for (const { a, contact } of fire(map, chords, step))
      if (!landed.has(flying[a])) landed.set(flying[a], contact.point);
    flying = flying.filter((shell) => !landed.has(shell));
  }
  return landed;
}

const PIECES = [16, 64, 256];
heading(
  '2,000 shells over',
  'ms',
  'to straight shots at the same places',
  'ten times the map takes',
  ...PIECES.map((count) => `to ${count} pieces, and their first contacts missed`),
);
for (const [name, level] of Object.entries(LEVELS)) {
  const [map, tenfold] = [2000, 20_000].map((width) => solver.prepareMap(level(width)));
  const hits = fire(map, shells, FLIGHT);
  const timeOf = new Map(hits.map(({ a, contact }) => [a, contact.time]));
  // A straight shot from the top of the same throw, so that it meets the map as often.
  const shots = many(SHELLS, (shell) => {
    const end = timeOf.get(shell) ?? FLIGHT;
    return chord(shells[shell], Math.min(shells[shell].velocity.y / -GRAVITY.y, end / 2), end);
  });
  const sides: Record<string, () => unknown> = {
    arcs: () => fire(map, shells, FLIGHT),
    straight: () => fire(map, shots, FLIGHT),
    tenfold: () => fire(tenfold, shells, FLIGHT),
    ...Object.fromEntries(PIECES.map((count) => [count, () => inPieces(map, count)])),
  };
  const ms = race(sides, 9, processorTime);
  const pieces = PIECES.map((count) => {
    const landed = inPieces(map, count);
    const isMissed = ({ a, contact: { point } }: solver.SweepPair): boolean => {
      const { x, y } = landed.get(a) ?? { x: Number.NaN, y: Number.NaN };
      return !(Math.hypot(x - point.x, y - point.y) < 0.5);
    };
    return `${times(ms.arcs / ms[count])}, ${hits.filter(isMissed).length} of ${hits.length}`;
  });
  row(name, figure(ms.arcs), times(ms.arcs / ms.straight), times(ms.tenfold / ms.arcs), ...pieces);
}
