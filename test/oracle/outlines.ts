// The reference for outlines, by brute force in whole numbers. It cuts every side wherever another meets it and looks
// at the middle of each piece. For a sweep, it does so between all the times at which a vertex could meet a side.
import { Dec } from './decimal.js';
import { figure } from './geometry.js';

type Point = [bigint, bigint];
type Side = [Point, Point];
/** A numerator, and a denominator above 0. */
export type Ratio = [bigint, bigint];

interface Drawing {
  sides: Side[];
  /** Whether the sides enclose anything, and whether it is solid far away. */
  closed: boolean;
  inverted: boolean;
}

const ORIGIN: Point = [0n, 0n];
const sign = (n: bigint) => (n > 0n ? 1 : n < 0n ? -1 : 0);
const less = (p: Point, q: Point): Point => [p[0] - q[0], p[1] - q[1]];
const dot = (p: Point, q: Point) => p[0] * q[0] + p[1] * q[1];
const cross = (p: Point, q: Point) => p[0] * q[1] - p[1] * q[0];
const turn = ([p, q]: Side, r: Point) => cross(less(q, p), less(r, p));
const isOn = (side: Side, r: Point) => turn(side, r) === 0n && dot(less(side[0], r), less(side[1], r)) <= 0n;
const placed = (p: Point, per: bigint, by: Point): Point => [p[0] * per + by[0], p[1] * per + by[1]];
const ratio = (n: bigint, per: bigint): Ratio => (per < 0n ? [-n, -per] : [n, per]);
const order = (p: Ratio, q: Ratio) => sign(p[0] * q[1] - q[0] * p[1]);
const halfway = (p: Ratio, q: Ratio): Ratio => [p[0] * q[1] + q[0] * p[1], 2n * p[1] * q[1]];
const least = (ratios: Ratio[]) => ratios.reduce((p, q) => (order(p, q) <= 0 ? p : q));
const distinct = (ratios: Ratio[]) => ratios.sort(order).filter((p, at) => at === 0 || order(ratios[at - 1], p) < 0);
const cornersOf = (sides: Side[]) => [...new Map(sides.flat().map((p) => [`${p}`, p])).values()];
const bitsOf = (n: bigint) => BigInt(4 * n.toString(16).length);

export function ratioOf(value: number): Ratio {
  const { n, places } = Dec.of(value);
  return [n, 10n ** BigInt(places)];
}

export function numberOf([n, per]: Ratio) {
  const places = Math.max(0, 25 + `${per}`.length - `${n}`.length);
  return Number(`${(n * 10n ** BigInt(places)) / per}e-${places}`);
}

function wholeRoot(square: bigint) {
  let guess = 1n << (bitsOf(square) / 2n);
  while (guess * guess > square) guess = (guess + square / guess) / 2n;
  return guess;
}

/** A ring for each solid tile. */
export function tileRings({ x, y, tileWidth, tileHeight, rows, solid }) {
  const line = (from: number, size: number, count: number) =>
    Dec.of(from)
      .plus(Dec.of(size).times(Dec.of(count)))
      .toNumber();
  const corner = (column: number, row: number) => ({ x: line(x, tileWidth, column), y: line(y, tileHeight, row) });
  return rows.flatMap((marks, j) =>
    [...marks].flatMap((mark, i) =>
      [...solid].includes(mark) ? [[corner(i, j), corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1)]] : [],
    ),
  );
}

export function pathsOf(shape): Dec[][][] {
  const rings = shape.type === 'tiles' ? tileRings(shape) : shape.rings;
  return rings ? rings.map((vertices) => figure({ vertices }).points) : [figure(shape).points];
}

function draw(shape, paths: Point[][]): Drawing {
  const edges = paths
    .flatMap((path) => path.map((p, at): Side => [p, path[(at + 1) % path.length]]))
    .slice(0, shape.type === 'chain' ? -1 : undefined)
    .filter(([p, q]) => `${p}` !== `${q}`);
  const odd = new Map<string, Side>();
  const corners = cornersOf(edges).sort((p, q) => sign(p[0] - q[0]) || sign(p[1] - q[1]));
  for (const edge of shape.type === 'chain' ? [] : edges) {
    const stops = corners.filter((corner) => isOn(edge, corner));
    for (const piece of stops.slice(1).map((stop, at): Side => [stops[at], stop]))
      if (!odd.delete(`${piece}`)) odd.set(`${piece}`, piece);
  }
  if (odd.size > 0) return { sides: [...odd.values()], closed: true, inverted: shape.inverted === true };
  return { sides: edges.length > 0 ? edges : [[paths[0][0], paths[0][0]]], closed: false, inverted: false };
}

function redrawn(drawing: Drawing, per: bigint, by = ORIGIN): Drawing {
  return { ...drawing, sides: drawing.sides.map(([p, q]) => [placed(p, per, by), placed(q, per, by)]) };
}

/** Whether it is solid just past `from`, by the sides that a ray from there crosses. */
function isSolidToward({ sides, closed, inverted }: Drawing, from: Point, way: Point) {
  const crossed = sides.filter((side) => {
    const [start, end] = side.map((p) => cross(way, less(p, from)) > 0n);
    return start !== end && sign(turn(side, from)) === (end ? 1 : -1);
  });
  return closed && crossed.length % 2 !== Number(inverted);
}

const crosses = (s: Side, t: Side) => turn(s, t[0]) * turn(s, t[1]) < 0n && turn(t, s[0]) * turn(t, s[1]) < 0n;

/** Whether two lines that meet still do after every tiny move. The moves tried lie between the directions of their sides. */
function areInterlocked(a: Drawing, b: Drawing) {
  const spans = [...a.sides, ...b.sides].map(([p, q]) => less(q, p)).filter((span) => dot(span, span) > 0n);
  const ways = spans.flatMap((span) => [span, less(ORIGIN, span)]);
  const moves = ways.flatMap((p) => ways.filter((q) => cross(p, q) > 0n).map((q) => placed(p, 1n, q)));
  const size = spans.flat().reduce((sum, n) => sum + n * n, 1n);
  const per = size ** 3n;
  const still = redrawn(b, per);
  const meetsAfter = (move: Point) => redrawn(a, per, move).sides.some((s) => still.sides.some((t) => crosses(s, t)));
  return moves.length > 0 && moves.every((move) => meetsAfter(placed(move, size, [1n, 1n + bitsOf(size)])));
}

function squaredDistance(r: Point, side: Side): Ratio {
  const [span, fromStart, fromEnd] = [less(side[1], side[0]), less(r, side[0]), less(r, side[1])];
  if (dot(span, fromStart) <= 0n) return [dot(fromStart, fromStart), 1n];
  if (dot(span, fromEnd) >= 0n) return [dot(fromEnd, fromEnd), 1n];
  return [turn(side, r) ** 2n, dot(span, span)];
}

function squaredGap(a: Drawing, b: Drawing): Ratio {
  if (a.sides.some((s) => b.sides.some((t) => crosses(s, t)))) return [0n, 1n];
  const from = (own: Drawing, other: Drawing) =>
    cornersOf(own.sides).flatMap((corner) => other.sides.map((side) => squaredDistance(corner, side)));
  return least([...from(a, b), ...from(b, a)]);
}

/** Whether a piece of a side of `own`, or the solid beside it, is in the interior of `other`. */
function reaches(own: Drawing, other: Drawing) {
  const all = [...other.sides, ...own.sides];
  return own.sides.some(([p, q]) => {
    const cuts = all.map((side) => ratio(turn(side, p), turn(side, p) - turn(side, q)));
    const span = less(q, p);
    const stops = distinct([
      [0n, 1n],
      [1n, 1n],
      ...cuts.filter(([n, per], at) => n > 0n && n < per && turn([p, q], all[at][0]) * turn([p, q], all[at][1]) <= 0n),
    ]);
    return stops.slice(1).some((stop, at) => {
      const [n, per] = halfway(stops[at], stop);
      const middle = placed(p, per, placed(span, n, ORIGIN));
      const grown = redrawn(other, per);
      if (!grown.sides.some((side) => isOn(side, middle) && `${side[0]}` !== `${side[1]}`))
        return isSolidToward(grown, middle, [1n, 0n]);
      const hands: Point[] = [
        [-span[1], span[0]],
        [span[1], -span[0]],
      ];
      return hands.some((hand) => isSolidToward(grown, middle, hand) && isSolidToward(redrawn(own, per), middle, hand));
    });
  });
}

/** A time at which the status may change, with the sign of the separation then, and until the next. */
export interface Stage {
  time: Ratio;
  at: number;
  after: number;
  /** Whether two sides start to cross. */
  cuts: boolean;
}

/** Two shapes in whole numbers of one unit. Convex ones may not be turned. */
export class Reference {
  /** The largest coordinate or size. */
  readonly scale: number;
  readonly a: Drawing;
  readonly b: Drawing;
  readonly reach: bigint;
  private readonly velocity: Point;
  private readonly unit: bigint;

  constructor(a, b, margin = 0) {
    const paths = [pathsOf(a), pathsOf(b)];
    const radii = [a.radius ?? 0, b.radius ?? 0, margin].map(Dec.of);
    const velocity = ['x', 'y'].map((axis) => Dec.of(a.velocity?.[axis] ?? 0).minus(Dec.of(b.velocity?.[axis] ?? 0)));
    const lengths = [...paths.flat(3), ...radii];
    const places = Math.max(...[...lengths, ...velocity].map((value) => value.places));
    const whole = (value: Dec) => value.n * 10n ** BigInt(places - value.places);
    const point = ([x, y]: Dec[]): Point => [whole(x), whole(y)];
    [this.a, this.b] = [a, b].map((shape, at) =>
      draw(
        shape,
        paths[at].map((path) => path.map(point)),
      ),
    );
    this.reach = radii.reduce((sum, radius) => sum + whole(radius), 0n);
    this.velocity = point(velocity);
    this.unit = 10n ** BigInt(places);
    this.scale = Math.max(...lengths.map((value) => Math.abs(value.toNumber())));
  }

  get areLines() {
    return this.reach === 0n && !this.a.closed && !this.b.closed;
  }

  /** The distance between the outlines, less the radii. */
  gap() {
    const [square, per] = squaredGap(this.a, this.b);
    const fine = 1n << 80n;
    return numberOf([wholeRoot((square * fine * fine) / per) - this.reach * fine, fine * this.unit]);
  }

  /** The sign of the separation, once `a` has moved by `by` / `per` units. */
  sign(by = ORIGIN, per = 1n) {
    const [a, b] = [redrawn(this.a, per, by), redrawn(this.b, per)];
    const gap = order(squaredGap(a, b), [(this.reach * per) ** 2n, 1n]);
    if (gap < 0) return -1;
    if (this.areLines) return gap === 0 && areInterlocked(a, b) ? -1 : gap;
    if (gap === 0 && this.reach === 0n) return reaches(a, b) || reaches(b, a) ? -1 : 0;
    const isIn = (own: Drawing, other: Drawing) => own.sides.some(([p]) => isSolidToward(other, p, [1n, 0n]));
    return isIn(a, b) || isIn(b, a) ? -1 : gap;
  }

  signMoved(x: Ratio, y: Ratio) {
    return this.sign([x[0] * y[1] * this.unit, y[0] * x[1] * this.unit], x[1] * y[1]);
  }

  private signAt([n, per]: Ratio) {
    return this.sign(placed(this.velocity, n, ORIGIN), per);
  }

  private crossingAt([n, per]: Ratio) {
    const [a, b] = [redrawn(this.a, per, placed(this.velocity, n, ORIGIN)), redrawn(this.b, per)];
    // Links on one line are one side, with no seam.
    const inLine = (sides: Side[], side: Side) => sides.filter((other) => other.every((p) => turn(side, p) === 0n));
    return a.sides.flatMap((s) =>
      b.sides.map(
        (t) =>
          crosses(s, t) &&
          [inLine(a.sides, s), inLine(b.sides, t)].map(([first], at) => [a, b][at].sides.indexOf(first)).join(),
      ),
    );
  }

  /** From time 0 on. A lone touch is at a rational time, so a root that is rounded does no harm. */
  *stages(): Generator<Stage> {
    const [{ a, b, velocity }, start] = [this, [0n, 1n] as Ratio];
    const size = [...a.sides, ...b.sides, velocity].flat(2).reduce((sum, n) => sum + n * n, this.reach);
    const fine = 1n << (128n + 2n * bitsOf(size));
    const found = [...this.times(a, b, velocity, fine), ...this.times(b, a, less(ORIGIN, velocity), fine)];
    const times = distinct([start, ...found.filter(([n]) => n > 0n)]).filter(
      (time, at, all) =>
        at === 0 || order(time, [all[at - 1][0] * fine + 16n * all[at - 1][1], all[at - 1][1] * fine]) > 0,
    );
    let [before, crossed] = [1, [] as (string | false)[]];
    for (const [rank, time] of times.entries()) {
      const next = times[rank + 1] ?? [time[0] + 2n * time[1], time[1]];
      const [low, high] = [numberOf(time), numberOf(next)];
      const isClear = low > 1e-300 && high < 1e300 && high > 1.001 * low;
      const between = isClear ? ratioOf(Number(((low + high) / 2).toPrecision(5))) : halfway(time, next);
      const [after, crossing] = [this.signAt(between), this.areLines ? this.crossingAt(between) : []];
      const cuts = crossing.some((lines) => lines && !crossed.includes(lines));
      yield { time, at: rank > 0 && Math.min(before, after) < 1 ? 0 : this.signAt(time), after, cuts };
      [before, crossed] = [after, crossing];
    }
  }

  /** When each vertex of `own` is at just the reach from each vertex of `other`, or from the line of each side. */
  private *times(own: Drawing, other: Drawing, velocity: Point, fine: bigint): Generator<Ratio> {
    const speed = dot(velocity, velocity);
    const roots = (middle: bigint, square: bigint, per: bigint): Ratio[] => {
      if (per === 0n || square < 0n) return [];
      if (square === 0n) return [ratio(middle, per)];
      const half = wholeRoot(square * fine * fine);
      return [half, -half].map((root) => ratio(middle * fine + root, per * fine));
    };
    const corners = cornersOf(other.sides);
    for (const corner of cornersOf(own.sides)) {
      for (const toward of corners.map((target) => less(target, corner)))
        yield* roots(dot(toward, velocity), speed * this.reach ** 2n - cross(toward, velocity) ** 2n, speed);
      for (const side of other.sides) {
        const span = less(side[1], side[0]);
        yield* roots(-turn(side, corner), this.reach ** 2n * dot(span, span), cross(span, velocity)).filter(
          ([n, per]) => {
            const along = dot(span, placed(less(corner, side[0]), per, placed(velocity, n, ORIGIN)));
            return along >= 0n && along <= per * dot(span, span);
          },
        );
      }
    }
  }
}

export function isAfter(time: Ratio, limit: number) {
  return order(time, ratioOf(limit)) > 0;
}
