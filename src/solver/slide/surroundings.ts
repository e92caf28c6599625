import { Obstacle } from '../convex/obstacle.js';
import { unit } from '../numeric/unit.js';
import { locate } from '../outline/locate.js';
import type { MoverQuery } from '../read/slide.js';
import { shareGroup } from '../scene/bodies.js';
import { writeBounds } from '../shapes/bounds.js';
import type { Hull } from '../shapes/hull.js';
import { leastWidthOf, middleOf } from '../shapes/hull.js';
import type { Outline } from '../shapes/outline.js';
import { hullOf, type Solid } from '../shapes/solid.js';
import type { TreeWalk } from '../spatial/walk.js';
import type { Vector } from '../types.js';
import { moved, norm, taxicab, ZERO } from '../vector.js';
import { joinSides } from './join-sides.js';
import type { Level } from './level.js';
import { type Neighbour, shiftAt } from './neighbour.js';

/** An overlap this shallow, as a fraction of the scale, counts as touching. */
export const TOLERANCE = 1e-10;
/** What rounding may do to a position, as a fraction of the scale. */
const NOISE = 1e-14;
/** Far from the origin the tolerance would show. There it is held to this fraction of the mover's thickness. */
const VISIBLE = 1e-5;
/** Room for positions that were rounded, as a fraction of the mover's least width. */
const SLOP = 0.01;
/** What lies within this fraction of a mover's diagonal is looked up once. A tick seldom takes it farther. */
const NEAR = 1 / 4;
/** Among more than this, the tree is quicker than a list. */
const MOST_NEAR = 32;
const spare = new Float64Array(4);

/** The largest coordinate or size. */
function scaleOf(solid: Solid): number {
  writeBounds(solid, 0, 0, spare, 0);
  const [minX, minY, maxX, maxY] = [spare[0], spare[1], spare[2], spare[3]];
  const { radius } = hullOf(solid);
  return Math.max(radius, Math.max(-minX, -minY, maxX, maxY) - radius, Math.max(maxX - minX, maxY - minY) - 2 * radius);
}

/** At least half the least width, and at most twice it. */
function thicknessOf(hull: Hull): number {
  let doubleArea = 0;
  let reach = 0;
  for (let corner = 1; corner < hull.count; corner++) {
    const x = hull.x(corner) - hull.x(0);
    const y = hull.y(corner) - hull.y(0);
    reach = Math.max(reach, norm(x, y));
  }
  for (let corner = 2; corner < hull.count && reach > 0; corner++) {
    const x = (hull.x(corner - 1) - hull.x(0)) / reach;
    const y = (hull.y(corner - 1) - hull.y(0)) / reach;
    doubleArea += x * (hull.y(corner) - hull.y(0)) - y * (hull.x(corner) - hull.x(0));
  }
  return doubleArea / 2 + 2 * hull.radius;
}

/** Finds the bodies near one mover. */
export class Surroundings {
  readonly hull: Hull;
  readonly level: Level;
  /** Of its bounding box. */
  readonly diagonal: number;
  private readonly mover: MoverQuery;
  /** Its own index among the level's bodies, if movers are solid. */
  private readonly self: number;
  /** The other movers that it has been squeezed into. */
  private entered: Set<number> | undefined = undefined;
  private readonly bounds: number[];
  private readonly scale: number;
  private readonly thickness: number;
  private readonly travel: number;
  private readonly known = new Map<number, Neighbour>();
  /** The leaves of the level's tree that are near its start. */
  private readonly near: number[] | undefined;
  private knownSlop: number | undefined = undefined;

  constructor(mover: MoverQuery, index: number, level: Level) {
    this.hull = hullOf(mover.solid);
    this.mover = mover;
    this.self = level.firstMover + index;
    this.level = level;
    this.travel = norm(mover.velocity.x, mover.velocity.y) * level.duration;
    this.scale = scaleOf(mover.solid);
    this.thickness = thicknessOf(this.hull);
    writeBounds(mover.solid, 0, 2 * TOLERANCE, spare, 0);
    this.bounds = [spare[0], spare[1], spare[2], spare[3]];
    this.diagonal = norm(spare[2] - spare[0], spare[3] - spare[1]);
    this.search(ZERO, ZERO, level.aside, NEAR * this.diagonal + NOISE * this.scale);
    this.near = level.aside.leaves(MOST_NEAR);
  }

  get slop(): number {
    this.knownSlop ??= SLOP * leastWidthOf(this.hull);
    return this.knownSlop;
  }

  /** Starts a search from the displacement `at` along a unit vector, or with zero for the bodies within `reach`. */
  search(at: Vector, heading: Vector, walk: TreeWalk = this.level.walk, reach: number = 0): void {
    for (let side = 0; side < 4; side++)
      walk.box[side] = this.bounds[side] + (side % 2 === 0 ? at.x : at.y) + (side < 2 ? -reach : reach);
    const { category, mask } = this.mover.sent;
    walk.start(heading.x, heading.y, (category ?? 1) | 0, (mask ?? -1) | 0);
  }

  /** Says that a search from `at` goes no farther than `reach`. One that stays near the start needs no tree. */
  confine(walk: TreeWalk, at: Vector, reach: number): void {
    if (this.near !== undefined && taxicab(at.x, at.y) + reach < NEAR * this.diagonal) walk.confine(this.near);
  }

  /** The search's next body that may be within `distance`. */
  next(distance: number, walk: TreeWalk = this.level.walk): Neighbour | undefined {
    let part = walk.next(distance);
    while (part >= 0 && this.passes(this.level.parts.bodyOf[part])) part = walk.next(distance);
    return part < 0 ? undefined : (this.known.get(part) ?? this.meet(part));
  }

  /** All that may be within `reach` of the mover at the displacement `at`, by index. */
  around(at: Vector, reach: number = 0): Neighbour[] {
    const { aside } = this.level;
    this.search(at, ZERO, aside, reach);
    this.confine(aside, at, reach);
    const found: Neighbour[] = [];
    for (let other = this.next(0, aside); other; other = this.next(0, aside)) found.push(other);
    return found.sort((p, q) => p.part - q.part);
  }

  /** The regions whose solid holds the mover's middle at the displacement `at`. */
  regionsAround(at: Vector): number[] {
    const { regions, bodies } = this.level;
    const found: number[] = [];
    if (regions === undefined) return found;
    const middle = moved(middleOf(this.hull), at, 1);
    this.search(at, ZERO, regions);
    for (let body = regions.next(0); body >= 0; body = regions.next(0))
      if (!this.passes(body) && locate(bodies.figures[body] as Outline, middle).solid) found.push(body);
    return found;
  }

  /** Lets it through another mover for the rest of the move. */
  enter(body: number): void {
    this.entered ??= new Set();
    this.entered.add(body);
  }

  /** How far a hull with no radius, in world coordinates, is from a neighbour at that time. */
  distanceFrom(hull: Hull, neighbour: Neighbour, time: number): number {
    const obstacle = new Obstacle(this.level.scratch.load(hull, neighbour.hull, 0), shiftAt(neighbour, time));
    return obstacle.probe(0, 0, neighbour.hull.radius).distance;
  }

  private passes(body: number): boolean {
    return (
      body === this.self ||
      this.mover.ignored.has(body) ||
      this.entered?.has(body) === true ||
      shareGroup(this.mover.sent, this.level.bodies.sent[body])
    );
  }

  private meet(part: number): Neighbour {
    const { parts, bodies, scratch } = this.level;
    const solid = parts.solid(part);
    const hull = hullOf(solid);
    const body = parts.bodyOf[part];
    const oneWay = body < this.level.firstMover ? bodies.sent[body].oneWay : undefined;
    const [shift, velocity] = [this.level.shiftOf(body), this.level.velocityOf(body)];
    const travel = Math.max(this.travel, norm(velocity.x, velocity.y) * this.level.duration);
    const scale = Math.max(this.scale, scaleOf(solid));
    // Nothing may sink so deep that it comes out on the far side.
    const safe = this.thickness / 8;
    const neighbour: Neighbour = {
      part,
      body,
      hull,
      shift,
      velocity,
      obstacle: joinSides(new Obstacle(scratch.load(this.hull, hull, 0), shift), NOISE * scale),
      radius: this.hull.radius + hull.radius,
      tolerance: Math.min(TOLERANCE * scale, Math.max(VISIBLE * this.thickness, NOISE * scale), safe),
      allowance: Math.min(TOLERANCE * Math.max(scale, travel), safe),
      oneWay: oneWay == null ? undefined : unit(oneWay.x, oneWay.y),
    };
    this.known.set(part, neighbour);
    return neighbour;
  }
}
