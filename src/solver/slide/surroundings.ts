import { shareGroup } from '../bodies/member.js';
import { checkpoint } from '../checkpoint.js';
import { polygonOfDifference, polygonOfHull } from '../floating/polygon.js';
import { unit } from '../numeric/unit.js';
import { locateQuickly } from '../outline/locate.js';
import { writeBounds } from '../shapes/bounds.js';
import type { Convex } from '../shapes/convex.js';
import { type Hull, leastWidthOf, middleOf } from '../shapes/hull.js';
import type { Outline } from '../shapes/outline.js';
import type { Bvh } from '../spatial/bvh.js';
import type { BoxCast } from '../spatial/search.js';
import { LEAST_ONE_WAY_COSINE, POSITION_NOISE, SLOP, TOUCH_TOLERANCE, VISIBLE_IN_SLIDE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, leftOf, moved, norm, taxicab, ZERO } from '../vector.js';
import { joinSides } from './join-sides.js';
import type { Level } from './level.js';
import { type Cone, isInCone, type Neighbour, shiftAt } from './neighbour.js';
import type { MoverQuery } from './read.js';

/** The parts within this fraction of a mover's diagonal are looked up once and kept. A tick seldom takes it farther. */
const NEAR = 1 / 4;
/** With more nearby parts than this, searching the tree is quicker than scanning a list. */
const MOST_NEAR = 32;
const spare = new Float64Array(4);

/** A shape's largest coordinate or size. */
function scaleOf(shape: Convex): number {
  writeBounds(shape, 0, spare, 0);
  const [minX, minY, maxX, maxY] = [spare[0], spare[1], spare[2], spare[3]];
  const { radius } = shape;
  return Math.max(radius, Math.max(-minX, -minY, maxX, maxY) - radius, Math.max(maxX - minX, maxY - minY) - 2 * radius);
}

/** A quick estimate of a hull's least width: at least half of it, and at most twice. */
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

/** Whether a part of a one-way platform has a side that faces along `oneWay`, but no side that is a floor. */
function isSteepSlope(hull: Hull, isLedge: boolean, oneWay: Vector, floors: Cone): boolean {
  const { normals } = polygonOfHull(hull, ZERO);
  // A ledge stands for whole tiles, whose other sides are square to it.
  if (isLedge) normals.push(...normals.map(leftOf));
  return (
    normals.some((normal) => dot(normal, oneWay) >= LEAST_ONE_WAY_COSINE) &&
    !normals.some((normal) => isInCone(normal, floors))
  );
}

/** A convex part of the level that some search has reached. */
interface Candidate {
  body: number;
  /** The part's number among all the level's parts. */
  part: number;
  /** The tree and the leaf whose box covers the part's whole motion. */
  tree: Bvh;
  leaf: number;
}

/** Finds the bodies near one mover. */
export class Surroundings {
  readonly hull: Hull;
  readonly level: Level;
  /** The diagonal of the mover's bounding box. */
  readonly diagonal: number;
  private readonly mover: MoverQuery;
  /** The mover's own index among the level's bodies, if movers are solid. */
  private readonly self: number;
  /** The other movers that this one passes through. */
  private entered: Set<number> | undefined = undefined;
  private readonly bounds: number[];
  private readonly scale: number;
  private readonly thickness: number;
  private readonly travel: number;
  private readonly known = new Map<number, Neighbour>();
  /** The parts near the mover's start. Undefined if there are more than `MOST_NEAR`. */
  private readonly near: Candidate[] | undefined;
  /** The mover's share of any touch tolerance, which widens every search. Each part's box is padded by the rest. */
  private readonly pad: number;
  private hasMetPlatform = false;
  private knownSlop: number | undefined = undefined;

  constructor(mover: MoverQuery, index: number, level: Level) {
    this.hull = mover.shape.hull;
    this.mover = mover;
    this.self = level.firstMover + index;
    this.level = level;
    this.travel = norm(mover.velocity.x, mover.velocity.y) * level.duration;
    this.scale = scaleOf(mover.shape);
    this.thickness = thicknessOf(this.hull);
    writeBounds(mover.shape, 2 * TOUCH_TOLERANCE, spare, 0);
    this.bounds = [spare[0], spare[1], spare[2], spare[3]];
    this.diagonal = norm(spare[2] - spare[0], spare[3] - spare[1]);
    this.pad = 2 * Math.max(VISIBLE_IN_SLIDE * this.thickness, POSITION_NOISE * this.scale);
    const near = this.candidates(
      this.searchFrom(ZERO, NEAR * this.diagonal + POSITION_NOISE * this.scale),
      MOST_NEAR + 1,
    );
    this.near = near.length > MOST_NEAR ? undefined : near;
  }

  /** The small distance within which the mover stands on a floor or is lifted over a lip: `SLOP` × its least width. */
  get slop(): number {
    this.knownSlop ??= SLOP * leastWidthOf(this.hull);
    return this.knownSlop;
  }

  /** The neighbours that may be within `reach` of the mover at the displacement `at`, sorted by part number. */
  around(at: Vector, reach: number = 0): Neighbour[] {
    checkpoint(4);
    const search = this.searchFrom(at, reach);
    const found: Neighbour[] = [];
    for (const candidate of this.nearFor(at, reach) ?? this.candidates(search))
      if (this.isReached(candidate, search)) found.push(this.meet(candidate));
    return found.length < 2 ? found : found.sort((p, q) => p.part - q.part);
  }

  /**
   * The one-way platforms among `around(at)`. It finds none unless an earlier search has met one, so call `around`
   * first.
   */
  platformsAround(at: Vector): Neighbour[] {
    return this.hasMetPlatform ? this.around(at).filter(({ oneWay }) => oneWay !== undefined) : [];
  }

  /**
   * Visits, in no set order, the neighbours that the mover may meet as it goes `reach` from `at` along `heading`, a
   * unit vector or zero. Each visit returns the new reach.
   */
  along(at: Vector, heading: Vector, reach: number, visit: (neighbour: Neighbour) => number): void {
    const search = this.searchFrom(at, 0, this.level.cast).aim(heading.x, heading.y, reach);
    const tryCandidate = (candidate: Candidate): void => {
      search.limit = visit(this.meet(candidate));
    };
    const near = this.nearFor(at, reach);
    if (near === undefined) this.searchLevel(search, tryCandidate);
    else for (const candidate of near) if (this.isReached(candidate, search)) tryCandidate(candidate);
  }

  /** The regions whose solid contains the mover's middle at the displacement `at`. One-way platforms are left out. */
  regionsAround(at: Vector): number[] {
    const { bodies, regions } = this.level;
    const found: number[] = [];
    if (regions.length === 0) return found;
    const middle = moved(middleOf(this.hull), at, 1);
    const search = this.searchFrom(at, 0);
    const tryBody = (body: number): void => {
      const region = bodies.geometry(body) as Outline;
      if (bodies.member(body).oneWay == null && !this.passes(body) && locateQuickly(region, middle).solid)
        found.push(body);
    };
    for (const tree of regions) search.run(tree, tryBody);
    return found;
  }

  /** Lets the mover pass through another mover for the rest of its move. */
  enter(body: number): void {
    this.entered ??= new Set();
    this.entered.add(body);
  }

  /** The distance from a hull with no radius, in world coordinates, to a neighbour at a time. */
  distanceFrom(hull: Hull, neighbour: Neighbour, time: number): number {
    const obstacle = polygonOfDifference(this.level.scratch.load(hull, neighbour.hull, 0), shiftAt(neighbour, time));
    return obstacle.probe(0, 0, neighbour.hull.radius).distance;
  }

  private searchFrom(at: Vector, reach: number, search: BoxCast = this.level.look): BoxCast {
    const { category, mask } = this.mover.sent;
    return search
      .aim(0, 0, 0)
      .from(this.bounds, 0, reach + this.pad, at)
      .filter((category ?? 1) | 0, (mask ?? -1) | 0);
  }

  /** The cached nearby parts, if a search stays close enough to the start for them to be complete. */
  private nearFor(at: Vector, reach: number): Candidate[] | undefined {
    return taxicab(at.x, at.y) + reach < NEAR * this.diagonal ? this.near : undefined;
  }

  /** The parts that a still search meets. It stops once it has `most` of them. */
  private candidates(search: BoxCast, most: number = Number.MAX_VALUE): Candidate[] {
    const found: Candidate[] = [];
    for (const tree of this.level.parts)
      search.visitMet(tree, (part, leaf) => {
        const body = this.level.bodies.bodyOfPart(part);
        if (!this.passes(body) && found.push({ body, part, tree, leaf }) >= most) search.limit = -1;
      });
    return found;
  }

  private searchLevel(search: BoxCast, visit: (candidate: Candidate) => void): void {
    for (const tree of this.level.parts)
      search.run(tree, (part, leaf) => {
        const body = this.level.bodies.bodyOfPart(part);
        if (!this.passes(body)) visit({ body, part, tree, leaf });
      });
  }

  private isReached({ body, tree, leaf }: Candidate, search: BoxCast): boolean {
    return search.measureNode(tree, leaf) <= search.limit && !this.passes(body);
  }

  private passes(body: number): boolean {
    return (
      body === this.self ||
      this.mover.ignored.has(body) ||
      this.entered?.has(body) === true ||
      shareGroup(this.mover.sent, this.level.bodies.member(body))
    );
  }

  private meet({ body, part }: Candidate): Neighbour {
    const known = this.known.get(part);
    if (known !== undefined) return known;
    const { bodies, scratch } = this.level;
    const shape = bodies.part(body, part);
    const { hull } = shape;
    const sentOneWay = body < this.level.firstMover ? bodies.member(body).oneWay : undefined;
    const oneWay = sentOneWay == null ? undefined : unit(sentOneWay.x, sentOneWay.y);
    const floors = this.mover.character?.floors;
    const isLedge = oneWay !== undefined && bodies.surface(body) !== bodies.geometry(body);
    this.hasMetPlatform ||= oneWay !== undefined;
    const [shift, velocity] = [this.level.shiftOf(body), this.level.velocityOf(body)];
    const travel = Math.max(this.travel, norm(velocity.x, velocity.y) * this.level.duration);
    const scale = Math.max(this.scale, scaleOf(shape));
    // Caps the tolerances, so that the mover never sinks deep enough to come out on a body's far side.
    const safe = this.thickness / 8;
    const neighbour = {
      part,
      body,
      hull,
      shift,
      velocity,
      obstacle: joinSides(polygonOfDifference(scratch.load(this.hull, hull, 0), shift), POSITION_NOISE * scale),
      radius: this.hull.radius + hull.radius,
      tolerance: Math.min(
        TOUCH_TOLERANCE * scale,
        Math.max(VISIBLE_IN_SLIDE * this.thickness, POSITION_NOISE * scale),
        safe,
      ),
      allowance: Math.min(TOUCH_TOLERANCE * Math.max(scale, travel), safe),
      oneWay,
      onlyAsFloor:
        oneWay && floors && isInCone(oneWay, floors) && !isSteepSlope(hull, isLedge, oneWay, floors)
          ? floors
          : undefined,
    };
    this.known.set(part, neighbour);
    return neighbour;
  }
}
