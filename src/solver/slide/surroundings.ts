import type { Difference } from '../convex/difference.js';
import { Obstacle } from '../convex/obstacle.js';
import { unit } from '../numeric/unit.js';
import type { Bodies } from '../scene/bodies.js';
import type { Mover } from '../scene/types.js';
import { writeBounds } from '../shapes/bounds.js';
import type { Hull } from '../shapes/hull.js';
import { hullOf, type Solid } from '../shapes/solid.js';
import type { TreeWalk } from '../spatial/walk.js';
import type { Vector } from '../types.js';
import { dot, norm, ZERO } from '../vector.js';

/** An overlap this shallow, as a fraction of the scale, counts as touching. */
export const TOLERANCE = 1e-10;
/** What rounding may do to a position, as a fraction of the scale. */
const NOISE = 1e-14;
/** Far from the origin the tolerance would show. There it is held to this fraction of the mover's thickness. */
const VISIBLE = 1e-5;
/** A platform faces a normal that leans its way by more than rounding could. */
const LEAST_LEAN = 1e-9;

/** A body as one mover sees it. */
export interface Neighbour {
  index: number;
  hull: Hull;
  obstacle: Obstacle;
  radius: number;
  /** ε: within this they touch. Overlaps over ε/4 are pushed out, and a path that cuts off under ε/2 passes. */
  tolerance: number;
  /** The deepest overlap that still counts as touching when it can't be pushed out. */
  allowance: number;
  /** With length 1. */
  oneWay: Vector | undefined;
}

export function faces({ oneWay }: Neighbour, normal: Vector): boolean {
  return oneWay === undefined || dot(normal, oneWay) > LEAST_LEAN;
}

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
  readonly scratch: Difference;
  private readonly mover: Mover;
  private readonly ignored: ReadonlySet<number>;
  private readonly bodies: Bodies;
  private readonly walk: TreeWalk;
  /** For a look round in the middle of a search. */
  private readonly aside: TreeWalk;
  private readonly bounds: number[];
  private readonly scale: number;
  private readonly thickness: number;
  private readonly travel: number;
  private readonly known = new Map<number, Neighbour>();

  constructor(
    mover: Mover,
    solid: Solid,
    ignored: ReadonlySet<number>,
    travel: number,
    bodies: Bodies,
    [walk, aside]: readonly [TreeWalk, TreeWalk],
    scratch: Difference,
  ) {
    this.scratch = scratch;
    this.hull = hullOf(solid);
    this.mover = mover;
    this.ignored = ignored;
    this.bodies = bodies;
    this.walk = walk;
    this.aside = aside;
    this.travel = travel;
    this.scale = scaleOf(solid);
    this.thickness = thicknessOf(this.hull);
    writeBounds(solid, 0, 2 * TOLERANCE, spare, 0);
    this.bounds = [spare[0], spare[1], spare[2], spare[3]];
  }

  /** Starts a search from the displacement `at` along a unit vector, or with zero for the bodies there. */
  search(at: Vector, heading: Vector, walk: TreeWalk = this.walk): void {
    for (let side = 0; side < 4; side++) walk.box[side] = this.bounds[side] + (side % 2 === 0 ? at.x : at.y);
    walk.start(heading.x, heading.y, (this.mover.category ?? 1) | 0, (this.mover.mask ?? -1) | 0);
  }

  /** The search's next body that may be within `distance`. */
  next(distance: number, walk: TreeWalk = this.walk): Neighbour | undefined {
    let index = walk.next(distance);
    while (this.ignored.has(index)) index = walk.next(distance);
    return index < 0 ? undefined : (this.known.get(index) ?? this.meet(index));
  }

  /** The platforms that the mover is passing through at the displacement `at`. */
  platformsAround(at: Vector): Neighbour[] {
    const platforms: Neighbour[] = [];
    this.search(at, ZERO, this.aside);
    for (let other = this.next(0, this.aside); other; other = this.next(0, this.aside)) {
      if (other.oneWay && other.obstacle.probe(at.x, at.y, other.radius).distance < -other.allowance)
        platforms.push(other);
    }
    return platforms;
  }

  private meet(index: number): Neighbour {
    const solid = this.bodies.figures[index] as Solid;
    const hull = hullOf(solid);
    const { oneWay } = this.bodies.sent[index];
    const scale = Math.max(this.scale, scaleOf(solid));
    // Nothing may sink so deep that it comes out on the far side.
    const safe = this.thickness / 8;
    const neighbour: Neighbour = {
      index,
      hull,
      obstacle: new Obstacle(this.scratch.load(this.hull, hull, 0)),
      radius: this.hull.radius + hull.radius,
      tolerance: Math.min(TOLERANCE * scale, Math.max(VISIBLE * this.thickness, NOISE * scale), safe),
      allowance: Math.min(TOLERANCE * Math.max(scale, this.travel), safe),
      oneWay: oneWay == null ? undefined : unit(oneWay.x, oneWay.y),
    };
    this.known.set(index, neighbour);
    return neighbour;
  }
}
