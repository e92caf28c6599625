// The reference. The signed distance of two convex sets is their widest gap along any direction, and that
// direction runs from a vertex to a vertex or is square to two vertices of one shape. So it tries them all.
import { Dec } from './decimal.js';

type Point = [Dec, Dec];

export interface Figure {
  points: Point[];
  radius: Dec;
}

const NIL = Dec.of(0);
const point = (v): Point => [Dec.of(v?.x ?? 0), Dec.of(v?.y ?? 0)];
const plus = (p: Point, q: Point): Point => [p[0].plus(q[0]), p[1].plus(q[1])];
const minus = (p: Point, q: Point): Point => [p[0].minus(q[0]), p[1].minus(q[1])];
const scaled = (p: Point, k: Dec): Point => [p[0].times(k), p[1].times(k)];
const dot = (p: Point, q: Point) => p[0].times(q[0]).plus(p[1].times(q[1]));

/** Any shape of the API but a turned rect, grown by `margin`. */
export function figure(shape, margin = 0): Figure {
  const radius = Dec.of(shape.radius ?? 0).plus(Dec.of(margin));
  if (shape.vertices) return { points: shape.vertices.map(point), radius };
  if (shape.from) return { points: [point(shape.from), point(shape.to)], radius };
  if (!shape.min && shape.width === undefined) return { points: [point(shape.center ?? shape)], radius };
  const size = point({ x: shape.width, y: shape.height });
  const low = shape.center ? minus(point(shape.center), scaled(size, Dec.of(0.5))) : point(shape.min ?? shape);
  const high = shape.max ? point(shape.max) : plus(low, size);
  return { points: [low, [high[0], low[1]], high, [low[0], high[1]]], radius };
}

export function spot(v): Figure {
  return { points: [point(v)], radius: NIL };
}

/** Everything that `shape` covers from one time to another, moving at `velocity` less `against`. */
export function swept(shape: Figure, velocity, against, from: number, to = from): Figure {
  const v = minus(point(velocity), point(against));
  const at = (time: number) => shape.points.map((p) => plus(p, scaled(v, Dec.of(time))));
  return { points: from === to ? at(from) : [...at(from), ...at(to)], radius: shape.radius };
}

function gapAlong(a: Figure, b: Figure, direction: Point) {
  const least = (points: Point[], along: Point) =>
    points.map((p) => dot(p, along)).reduce((p, q) => (p.compare(q) < 0 ? p : q));
  return least(b.points, direction).plus(least(a.points, scaled(direction, Dec.of(-1))));
}

function directions(a: Figure, b: Figure) {
  const found: Point[] = [point({ x: 1 }), ...a.points.flatMap((p) => b.points.map((q) => minus(q, p)))];
  for (const { points } of [a, b]) {
    for (const p of points) for (const [x, y] of points.map((q) => minus(q, p))) found.push([y, x.negated()]);
  }
  return found.filter(([x, y]) => x.n !== 0n || y.n !== 0n);
}

/** A function that gives the sign of the separation less the sum of its arguments. */
export function separation(a: Figure, b: Figure) {
  const [gap, per] = directions(a, b)
    .map((direction) => [gapAlong(a, b, direction).signedSquare(), dot(direction, direction)])
    .reduce((p, q) => (p[0].times(q[1]).compare(q[0].times(p[1])) >= 0 ? p : q));
  return (...terms: number[]) => {
    const reach = terms.reduce((sum, term) => sum.plus(Dec.of(term)), a.radius.plus(b.radius));
    return gap.compare(reach.signedSquare().times(per));
  };
}

export function isAbout(a: Figure, b: Figure, value: number, tolerance: number) {
  const compare = separation(a, b);
  return compare(value, -tolerance) >= 0 && compare(value, tolerance) <= 0;
}

/** The gap between the shapes' shadows on a unit vector. */
export function gapOn(a: Figure, b: Figure, normal) {
  return gapAlong(a, b, point(normal)).minus(a.radius).minus(b.radius).toNumber();
}

export function scaleOf(...figures: Figure[]) {
  const numbers = figures.flatMap(({ points, radius }) => [...points.flat(), radius]);
  return Math.max(...numbers.map((value) => Math.abs(value.toNumber())));
}
