import * as solver from 'collision-service/solver';
import { spot, uniform, whole } from './random.js';
import * as textbook from './textbook.js';

/** `never` lets one table hold functions of different requests. */
type Solve = (request: never) => unknown;

export interface Route {
  path: string;
  ours: Solve;
  textbook: Solve;
  /** An ordinary pair. */
  random: () => object;
  /** A pair that touches exactly, with every length multiplied by `scale`. */
  touching: (scale: (steps: number) => number) => object;
}

function disc(): object {
  return { center: spot(10), radius: uniform(1, 5) };
}

function tile(): object {
  const min = spot(10);
  return { min, max: { x: min.x + uniform(1, 10), y: min.y + uniform(1, 10) } };
}

function moving(shape: object): object {
  return { ...shape, velocity: spot(5) };
}

function touchingDiscs(scale: (steps: number) => number, moves: boolean): object {
  const [x, y] = [whole(-99, 99), whole(-99, 99)];
  const a = { center: { x: scale(x), y: scale(y) }, radius: scale(2) };
  const b = { center: { x: scale(x + 3), y: scale(y + 4) }, radius: scale(3) };
  if (!moves) return { a, b };
  return { a: { ...a, velocity: { x: whole(1, 5), y: whole(1, 5) } }, b: { ...b, velocity: { x: 0, y: 0 } } };
}

function tileAt(scale: (steps: number) => number, x: number, y: number): object {
  return { min: { x: scale(x), y: scale(y) }, max: { x: scale(x + 16), y: scale(y + 16) } };
}

export const ROUTES: Route[] = [
  {
    path: '/overlap/circle-rect',
    ours: solver.overlapCircleRect,
    textbook: textbook.circleRect,
    random: () => ({ circle: disc(), rect: tile() }),
    touching: (scale) => {
      const [x, y] = [whole(-99, 99), whole(-99, 99)];
      const center = { x: scale(x + whole(0, 16)), y: scale(y + 20) };
      return { circle: { center, radius: scale(4) }, rect: tileAt(scale, x, y) };
    },
  },
  {
    path: '/overlap/circle-circle',
    ours: solver.overlapCircleCircle,
    textbook: textbook.circleCircle,
    random: () => ({ a: disc(), b: disc() }),
    touching: (scale) => touchingDiscs(scale, false),
  },
  {
    path: '/sweep/aabb',
    ours: solver.sweepAabb,
    textbook: textbook.aabbSweep,
    random: () => ({ a: moving(tile()), b: moving(tile()) }),
    touching: (scale) => {
      const [x, y] = [whole(-99, 99), whole(-99, 99)];
      const a = { ...tileAt(scale, x + whole(-16, 16), y + 16), velocity: { x: whole(-5, 5), y: whole(-2, 0) } };
      return { a, b: { ...tileAt(scale, x, y), velocity: { x: 0, y: 0 } } };
    },
  },
  {
    path: '/sweep/circle-circle',
    ours: solver.sweepCircleCircle,
    textbook: textbook.circleSweep,
    random: () => ({ a: moving(disc()), b: moving(disc()) }),
    touching: (scale) => touchingDiscs(scale, true),
  },
  {
    path: '/response/elastic',
    ours: solver.responseElastic,
    textbook: textbook.elastic,
    random: () => ({ a: { ...moving(disc()), mass: uniform(1, 5) }, b: { ...moving(disc()), mass: uniform(1, 5) } }),
    touching: (scale) => touchingDiscs(scale, true),
  },
];
