// Tests whether `a` is clear of `b` at a given displacement, in plain doubles and to a tolerance.

import { unit } from '../numeric/unit.js';
import { locate } from '../outline/locate.js';
import type { OutlinePair, PartPair } from '../outline/pair.js';
import { type Geometry, isInverted } from '../shapes/geometry.js';
import type { Outline } from '../shapes/outline.js';
import { span } from '../spatial/boxes.js';
import { NODES, type PairWalk } from '../spatial/pair-walk.js';
import { POSITION_NOISE, TOUCH_TOLERANCE, VISIBLE_IN_DEPTH } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, leftOf, moved, norm, opposite, ZERO } from '../vector.js';
import { Exposure, mayRest } from './exposure.js';
import { surround } from './interlock.js';
import { depthIn, type Nearby, type Obstruction, type Obstructions } from './minimum-translation.js';
import { Pinches, type Slit, slitAt } from './pinches.js';
import { polygonOfDifference } from './polygon.js';
import { moveTo, type Rim, rimsOf } from './rim.js';
import { spineOf } from './spine.js';
import { COST, MOST_WORK } from './work.js';

/** How far to each side of a segment the solid is probed, in tolerances. */
const PROBE_OFFSET = 4;
/**
 * The least thickness that counts as thick, in tolerances. A thinner shape could slip between two sides where they
 * meet, and seem to enter neither.
 */
const LEAST_THICKNESS = 1000;
/** How many of the obstacles last entered are tried before the trees are searched. */
const REMEMBERED = 8;
const NO_SLITS: readonly Slit[] = [];
/**
 * After this many hidden pairs in a row, the next is returned unpruned, so that a search that gives up knows how far it
 * came.
 */
const MOST_HIDDEN = 4096;

/** The obstacle that one pair of parts makes: the displacements of `a` at which those parts overlap. */
export interface PartObstruction extends Obstruction, PartPair {
  slits: readonly Slit[];
}

/** Supplies `minimumTranslation` with the obstacles of a pair that includes an outline, and counts the work done. */
export class Fit implements Obstructions<PartObstruction> {
  readonly pair: OutlinePair;
  readonly tolerance: number;
  readonly isEager: boolean;
  work = 0;
  /**
   * Whether the shapes are so thick that `a` can't enter a region's solid without entering an obstacle by over the
   * tolerance.
   */
  private readonly isThick: boolean;
  private readonly exposureA: Exposure;
  private readonly exposureB: Exposure;
  /** Set only if one shape is a line and the other a region. */
  private readonly pinches: Pinches | undefined;
  private readonly known = new Map<number, PartObstruction>();
  private readonly lastEntered: PartObstruction[] = [];
  private nearestFirst: PairWalk | undefined = undefined;

  constructor(pair: OutlinePair, tolerance: number = usualTolerance(pair, 0)) {
    this.pair = pair;
    this.tolerance = tolerance;
    this.isThick =
      pair.isThick && 2 * pair.margin + thicknessOf(pair.a) + thicknessOf(pair.b) > LEAST_THICKNESS * this.tolerance;
    // Two thin sides rule out so little that a lazy search would add nearly every pair in reach anyway.
    this.isEager = !pair.a.isConvex && !pair.b.isConvex && pair.hasRegion && !this.isThick;
    this.exposureA = new Exposure(pair.a, this.tolerance, this);
    this.exposureB = new Exposure(pair.b, this.tolerance, this);
    const hasOneRegion = (pair.a.region === undefined) !== (pair.b.region === undefined);
    this.pinches = hasOneRegion && !pair.isThick ? new Pinches(pair, this) : undefined;
  }

  obstruction(parts: PartPair): PartObstruction {
    const { i, j } = parts;
    let found = this.known.get(i * NODES + j);
    if (found === undefined) {
      const obstacle = polygonOfDifference(this.pair.difference(parts));
      found = { obstacle, radius: this.pair.radius, i, j, slits: this.pinches?.slitsOf(parts) ?? NO_SLITS };
      this.known.set(i * NODES + j, found);
      this.work += COST.obstacle + COST.side * found.obstacle.corners.length;
    }
    return found;
  }

  rimsOf({ obstacle, radius, slits }: PartObstruction, keeps?: (normal: Vector) => boolean): Rim[] {
    return rimsOf(obstacle, radius, keeps).concat(slits);
  }

  nextWithin(distance: number): Nearby<PartObstruction> | undefined {
    this.nearestFirst ??= this.walk(ZERO);
    const { nearestFirst: walk, exposureA: a, exposureB: b } = this;
    for (let hidden = 0; walk.next(distance); hidden++) {
      this.work += COST.pair;
      // Once its work budget is spent, the search only counts the pairs that are near, so none is pruned.
      const isWhole = this.work >= MOST_WORK || hidden === MOST_HIDDEN || this.mayPass(walk);
      if (!isWhole && !mayRest(a, walk.i, b, walk.j)) continue;
      const found = this.obstruction(walk);
      const isExposed = ({ x, y }: Vector): boolean =>
        isWhole || (a.exposes(a.side(found.i), -x, -y) && b.exposes(b.side(found.j), x, y));
      return { found, rims: this.rimsOf(found, isExposed) };
    }
    return undefined;
  }

  /**
   * Whether two thin parts both lack a known solid side. They can then rest on each other from either side, so no rim
   * is hidden.
   */
  private mayPass({ i, j }: PartPair): boolean {
    return !this.isThick && !this.exposureA.side(i)?.solidHand && !this.exposureB.side(j)?.solidHand;
  }

  /** Whether a normal from `a` to `b` leaves both parts by their outer faces, and not through the solid behind them. */
  facesOutward({ i, j }: PartPair, { x, y }: Vector): boolean {
    const { exposureA: a, exposureB: b } = this;
    return !a.isBehind(a.side(i), x, y) && !b.isBehind(b.side(j), -x, -y);
  }

  /** A quick rejection for an inverted region: the other shape can be free only inside that region's bounding box. */
  mayFit({ x, y }: Vector): boolean {
    const { a, b, treeA, treeB, radius } = this.pair;
    if (!isInverted(a) && !isInverted(b)) return true;
    const way = isInverted(b) ? 1 : -1;
    const [p, q] = [treeA.nodes.bounds, treeB.nodes.bounds];
    const least = radius - 2 * PROBE_OFFSET * this.tolerance;
    return (
      way * (p[0] + x - q[0]) >= least &&
      way * (p[1] + y - q[1]) >= least &&
      way * (q[2] - p[2] - x) >= least &&
      way * (q[3] - p[3] - y) >= least
    );
  }

  entered(at: Vector): PartObstruction | undefined {
    // Successive moves often hit the same obstacle, so the last few are tried first.
    const again = this.lastEntered.find((found) => this.rulesOut(found, at));
    if (again !== undefined) return again;
    for (const walk = this.walk(at, 0); walk.next(0); ) {
      if (this.areClear(walk, at)) continue;
      const found = this.obstruction(walk);
      if (!this.rulesOut(found, at)) continue;
      if (this.lastEntered.unshift(found) > REMEMBERED) this.lastEntered.pop();
      return found;
    }
    return undefined;
  }

  private rulesOut(found: PartObstruction, at: Vector): boolean {
    this.work += COST.side * found.slits.length;
    return this.depthIn(found, at) > this.tolerance && slitAt(found.slits, at, this.tolerance) === undefined;
  }

  /** The pairs of parts that meet at the displacement `at`, to within the tolerance. */
  touches(at: Vector): PartObstruction[] {
    const touches: PartObstruction[] = [];
    for (const walk = this.walk(at, this.tolerance); walk.next(this.tolerance); ) {
      if (this.areClear(walk, at)) continue;
      const found = this.obstruction(walk);
      if (this.depthIn(found, at) >= -this.tolerance) touches.push(found);
    }
    return touches;
  }

  /**
   * Whether either of two sides lies well to one side of the other's line. This quick test spares building most
   * obstacles.
   */
  private areClear({ i, j }: PartPair, at: Vector): boolean {
    const { a, b, radius } = this.pair;
    if (a.isConvex || b.isConvex) return false;
    this.work += COST.side;
    const gap = radius + 2 * this.tolerance;
    return (
      isClearOfLine(b.start(j), b.end(j), a.start(i), a.end(i), at.x, at.y, gap) ||
      isClearOfLine(a.start(i), a.end(i), b.start(j), b.end(j), -at.x, -at.y, gap)
    );
  }

  private walk(at: Vector, reach?: number): PairWalk {
    this.work += COST.step;
    return this.pair.walkByGap(at, reach, () => {
      this.work += COST.boxes;
    });
  }

  private depthIn(found: PartObstruction, at: Vector): number {
    this.work += COST.probe + found.obstacle.corners.length;
    return depthIn(found, at);
  }

  private isSolid(region: Outline, point: Vector): boolean {
    const { solid, sidesTested } = locate(region, point);
    this.work += COST.step + COST.side * sidesTested;
    return solid;
  }

  isFree(at: Vector): boolean {
    return this.entered(at) === undefined && !this.isBuried(at);
  }

  isBuried(at: Vector): boolean {
    const { pair } = this;
    if (!pair.hasRegion) {
      const obstacles = pair.areLines ? this.touches(at).map(({ obstacle }) => obstacle) : [];
      return surround(obstacles, at, this.tolerance);
    }
    // For each thin part that meets the other shape's boundary, the parts that it meets.
    const [metByA, metByB] = [new Map<number, number[]>(), new Map<number, number[]>()];
    for (const { i, j } of this.isThick ? [] : this.touches(at)) {
      (metByA.get(i) ?? (metByA.set(i, []).get(i) as number[])).push(j);
      (metByB.get(j) ?? (metByB.set(j, []).get(j) as number[])).push(i);
    }
    return (
      pair.someSeed(
        at,
        (region, seed, way, part) =>
          !(way > 0 ? metByA : metByB).has(part) && this.isSolid(region, moved(seed, at, way)),
      ) ||
      [...metByA].some(([part, met]) => this.runsWithin(pair.a, part, pair.b, met, at)) ||
      [...metByB].some(([part, met]) => this.runsWithin(pair.b, part, pair.a, met, opposite(at)))
    );
  }

  /**
   * Whether a thin part of `own`, moved by `shift`, runs inside the region `other`. The part is cut at the ends and
   * pinches of the sides that it meets, and each piece is probed on its left and right.
   */
  private runsWithin(own: Geometry, part: number, other: Geometry, met: number[], shift: Vector): boolean {
    const { region } = other;
    const [from, to] = spineOf(own.part(part));
    const start = moved(from, shift, 1);
    const span = moved(to, from, -1);
    const length = norm(span.x, span.y);
    if (region === undefined || length === 0) return false;
    const along = unit(span.x, span.y);
    const left = leftOf(along);
    const offset = PROBE_OFFSET * this.tolerance;
    const ends = met
      .flatMap((side) => [other.start(side), other.end(side), ...(this.pinches?.on(side) ?? [])])
      .map((end) => dot(moved(end, start, -1), along));
    const cuts = [0, ...ends.filter((cut) => cut > 0 && cut < length).sort((p, q) => p - q), length];
    return cuts.some((cut, rank) => {
      if (rank === 0 || cut - cuts[rank - 1] <= 2 * offset) return false;
      const middle = moved(start, along, (cut + cuts[rank - 1]) / 2);
      const hands = [moved(middle, left, offset), moved(middle, left, -offset)].filter((probe) =>
        this.isSolid(region, probe),
      );
      // Along a shared side, two regions overlap if both are solid on the same side of it, as identical regions are.
      return (
        hands.length === 2 || hands.some((probe) => own.region && this.isSolid(own.region, moved(probe, shift, -1)))
      );
    });
  }
}

/** The depth that counts as a touch. `travel` is how far `a` will be displaced. */
export function usualTolerance(pair: OutlinePair, travel: number): number {
  const shapes = [
    { tree: pair.treeA, radius: pair.a.radius },
    { tree: pair.treeB, radius: pair.b.radius },
  ];
  const scale = Math.max(
    travel,
    pair.margin,
    ...shapes.map(({ tree, radius }) => Math.max(radius, ...tree.nodes.bounds.subarray(0, 4).map(Math.abs))),
  );
  const sizes = shapes.map(({ tree, radius }) => span(tree.nodes.bounds, 0) + radius || scale);
  return Math.min(TOUCH_TOLERANCE * scale, Math.max(VISIBLE_IN_DEPTH * Math.min(...sizes), POSITION_NOISE * scale));
}

/** The width of a shape's parts, across their long axis. */
function thicknessOf(shape: Geometry): number {
  if (!shape.isConvex) return 2 * shape.radius;
  const hull = shape.convexHull();
  const [from, to] = spineOf(hull);
  const { x, y } = leftOf(moveTo(moved(to, from, -1)).way);
  return hull.support(x, y) + hull.support(-x, -y) + 2 * shape.radius;
}

/**
 * Whether p and q, moved by (x, y), are both more than `gap` to the same side of the line through `start` and `end`.
 */
function isClearOfLine(start: Vector, end: Vector, p: Vector, q: Vector, x: number, y: number, gap: number): boolean {
  const length = norm(end.x - start.x, end.y - start.y);
  const alongX = (end.x - start.x) / length;
  const alongY = (end.y - start.y) / length;
  const first = (p.x + x - start.x) * alongY - (p.y + y - start.y) * alongX;
  const second = (q.x + x - start.x) * alongY - (q.y + y - start.y) * alongX;
  return Math.min(first, second) > gap || Math.max(first, second) < -gap;
}
