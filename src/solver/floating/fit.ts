// Whether `a` fits beside `b` at some displacement, in plain doubles and to a tolerance.

import { unit } from '../numeric/unit.js';
import { locate } from '../outline/locate.js';
import type { OutlinePair, PartPair } from '../outline/pair.js';
import { type Geometry, isInverted } from '../shapes/geometry.js';
import { span } from '../spatial/boxes.js';
import { NODES, type PairWalk } from '../spatial/pair-walk.js';
import { POSITION_NOISE, TOUCH_TOLERANCE, VISIBLE_IN_DEPTH } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, leftOf, moved, norm, opposite, ZERO } from '../vector.js';
import { depthIn, type Obstruction, type Obstructions } from './minimum-translation.js';
import { polygonOfDifference } from './polygon.js';

/** How many tolerances to one side of a stretch it is probed. */
const PROBE_OFFSET = 4;
const REMEMBERED = 8;

export interface PartObstruction extends Obstruction, PartPair {}

export class Fit implements Obstructions<PartObstruction> {
  readonly pair: OutlinePair;
  readonly tolerance: number;
  private readonly known = new Map<number, PartObstruction>();
  private readonly lastEntered: PartObstruction[] = [];
  private nearestFirst: PairWalk | undefined = undefined;

  /** `travel` is how far from where it was sent `a` is to be tried. */
  constructor(pair: OutlinePair, travel: number = 0) {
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
    this.pair = pair;
    this.tolerance = Math.min(
      TOUCH_TOLERANCE * scale,
      Math.max(VISIBLE_IN_DEPTH * Math.min(...sizes), POSITION_NOISE * scale),
    );
  }

  obstruction(parts: PartPair): PartObstruction {
    const { i, j } = parts;
    let found = this.known.get(i * NODES + j);
    if (found === undefined) {
      found = { obstacle: polygonOfDifference(this.pair.difference(parts)), radius: this.pair.radius, i, j };
      this.known.set(i * NODES + j, found);
    }
    return found;
  }

  nextWithin(distance: number): PartObstruction | undefined {
    this.nearestFirst ??= this.pair.walkByGap(ZERO);
    return this.nearestFirst.next(distance) ? this.obstruction(this.nearestFirst) : undefined;
  }

  /** What is in a room is within the room's box. */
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
    // Moves that are tried in turn often fail for one reason.
    const again = this.lastEntered.find((found) => depthIn(found, at) > this.tolerance);
    if (again !== undefined) return again;
    for (const walk = this.pair.walkByGap(at, 0); walk.next(0); ) {
      const found = this.obstruction(walk);
      if (depthIn(found, at) <= this.tolerance) continue;
      if (this.lastEntered.unshift(found) > REMEMBERED) this.lastEntered.pop();
      return found;
    }
    return undefined;
  }

  /** The parts that meet there, give or take the tolerance. */
  touches(at: Vector): PartObstruction[] {
    const touches: PartObstruction[] = [];
    for (const walk = this.pair.walkByGap(at, this.tolerance); walk.next(this.tolerance); ) {
      const found = this.obstruction(walk);
      if (depthIn(found, at) >= -this.tolerance) touches.push(found);
    }
    return touches;
  }

  isFree(at: Vector): boolean {
    return this.entered(at) === undefined && !this.isBuried(at);
  }

  isBuried(at: Vector): boolean {
    const { pair } = this;
    if (!pair.hasRegion) return false;
    // For each part with no thickness that meets the other outline, the other's parts that it meets.
    const [metByA, metByB] = [new Map<number, number[]>(), new Map<number, number[]>()];
    for (const { i, j } of pair.isThick ? [] : this.touches(at)) {
      (metByA.get(i) ?? (metByA.set(i, []).get(i) as number[])).push(j);
      (metByB.get(j) ?? (metByB.set(j, []).get(j) as number[])).push(i);
    }
    return (
      pair.someSeed(
        at,
        (region, seed, way, part) =>
          !(way > 0 ? metByA : metByB).has(part) && locate(region, moved(seed, at, way)).solid,
      ) ||
      [...metByA].some(([part, met]) => this.runsWithin(pair.a, part, pair.b, met, at)) ||
      [...metByB].some(([part, met]) => this.runsWithin(pair.b, part, pair.a, met, opposite(at)))
    );
  }

  /** Cuts a part where the other's sides end, and probes each stretch on both hands. `own` has moved by `shift`. */
  private runsWithin(own: Geometry, part: number, other: Geometry, met: number[], shift: Vector): boolean {
    const { region } = other;
    const start = moved(own.start(part), shift, 1);
    const span = moved(own.end(part), own.start(part), -1);
    const length = norm(span.x, span.y);
    if (region === undefined || length === 0) return false;
    const along = unit(span.x, span.y);
    const left = leftOf(along);
    const offset = PROBE_OFFSET * this.tolerance;
    const ends = met
      .flatMap((side) => [other.start(side), other.end(side)])
      .map((end) => dot(moved(end, start, -1), along));
    const cuts = [0, ...ends.filter((cut) => cut > 0 && cut < length).sort((p, q) => p - q), length];
    return cuts.some((cut, rank) => {
      if (rank === 0 || cut - cuts[rank - 1] <= 2 * offset) return false;
      const middle = moved(start, along, (cut + cuts[rank - 1]) / 2);
      const hands = [moved(middle, left, offset), moved(middle, left, -offset)].filter(
        (probe) => locate(region, probe).solid,
      );
      // Along a shared side, two regions overlap if both are solid on one hand, as twins are.
      return (
        hands.length === 2 || hands.some((probe) => own.region && locate(own.region, moved(probe, shift, -1)).solid)
      );
    });
  }
}
