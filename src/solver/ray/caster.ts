import type { Difference } from '../convex/difference.js';
import type { Feature } from '../convex/merged-hull.js';
import { Motion } from '../convex/motion.js';
import { entryNormal, findCrossing } from '../convex/passage.js';
import { cornerOf, ontoFace } from '../convex/witness.js';
import { TINY, tooClose } from '../numeric/bounds.js';
import { compareSurds, type Surd } from '../numeric/surd.js';
import { type Hull, pointHull } from '../shapes/hull.js';
import type { BoxCast } from '../spatial/search.js';
import { BOX_SLACK, LEAST_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';
import { moved, opposite, taxicab, vector, ZERO } from '../vector.js';

/** Where a ray meets one hull, with what is needed to compare its distance exactly. */
export interface RayContact {
  distance: number;
  point: Vector;
  surfaceNormal: Vector;
  inside: boolean;
  /** Where the ray enters the body. Undefined if it starts in or on the body. */
  entry: { hull: Hull; feature: Feature } | undefined;
  /** Filled in when a near tie needs it. */
  exactTime: Surd | undefined;
}

/**
 * A component of the heading under this may have lost its precision. It is taken as 0, and the ray widened by
 * `FAINT_DRIFT`.
 */
const FAINT = 1e-250;
const FAINT_DRIFT = 1e-200;

const AT_ZERO = pointHull(ZERO, 0);

/** Casts one ray at convex hulls, as the sweep of a point, and reports distances instead of times. */
export class RayCaster {
  /** The direction, with length 1. */
  readonly heading: Vector;
  private readonly origin: Vector;
  private readonly start: Hull;
  private readonly direction: Vector;
  private readonly maxDistance: number;
  private readonly scratch: Difference;

  constructor(origin: Vector, direction: Vector, maxDistance: number, scratch: Difference) {
    this.scratch = scratch;
    this.origin = origin;
    this.start = pointHull(origin, 0);
    this.direction = direction;
    this.maxDistance = maxDistance;
    this.heading = scratch.load(AT_ZERO, pointHull(direction, 0), 0).cornerNormal(0);
  }

  /** The sign of one contact's distance less another's, exactly. */
  compare(p: RayContact, q: RayContact): number {
    if (p.distance === 0 || q.distance === 0) return p.distance - q.distance;
    if (p.distance > TINY && !tooClose(p.distance, q.distance)) return p.distance - q.distance;
    return compareSurds(this.exactTime(p), this.exactTime(q));
  }

  private exactTime(contact: RayContact): Surd {
    const { hull, feature } = contact.entry as NonNullable<RayContact['entry']>;
    contact.exactTime ??= this.motionTo(hull).exactTime(feature, 1);
    return contact.exactTime;
  }

  private motionTo(body: Hull): Motion {
    return new Motion(this.scratch.load(this.start, body, 0), this.direction, ZERO);
  }

  atStart(inside: boolean): RayContact {
    const point = vector(this.origin.x, this.origin.y);
    return {
      distance: 0,
      point,
      surfaceNormal: opposite(this.heading),
      inside,
      entry: undefined,
      exactTime: undefined,
    };
  }

  /** Aims a tree search along the ray. */
  aim(search: BoxCast): BoxCast {
    const { origin, direction, heading } = this;
    const vx = Math.abs(heading.x) < FAINT ? 0 : heading.x;
    const vy = Math.abs(heading.y) < FAINT ? 0 : heading.y;
    const drifts = (vx === 0 && direction.x !== 0) || (vy === 0 && direction.y !== 0);
    const pad = taxicab(origin.x, origin.y) * BOX_SLACK + (drifts ? FAINT_DRIFT : LEAST_SLACK);
    return search.fromPoint(origin.x, origin.y, pad).aim(vx, vy, this.maxDistance);
  }

  cast(body: Hull): RayContact | undefined {
    const { origin, heading, maxDistance } = this;
    const motion = this.motionTo(body);
    const crossing = findCrossing(motion);
    if (crossing === undefined) return undefined;
    const { entry } = crossing;
    let distance = motion.trustedTime(entry, 1) * motion.speed();
    if (Number.isNaN(distance)) distance = motion.exact().distance(motion.exactTime(entry, 1));

    if (distance <= 0) {
      const exit = motion.time(crossing.exit, -1);
      if (exit < 0) return undefined;
      return this.atStart(distance < 0 && exit > 0 && crossing.graze === 0);
    }
    const clear = distance > TINY && !tooClose(distance, maxDistance);
    const excess = clear
      ? distance - maxDistance
      : motion.exact().compareDistance(motion.exactTime(entry, 1), maxDistance);
    if (excess > 0) return undefined;

    const normal = entry.kind === 'apex' && body.radius === 0 ? heading : entryNormal(motion, crossing);
    const corner = cornerOf(body, motion.target.cornerB[entry.index], ZERO);
    return {
      distance: excess === 0 ? maxDistance : Math.min(distance, maxDistance),
      point:
        entry.kind === 'side'
          ? ontoFace(moved(origin, heading, distance), corner, normal, -body.radius)
          : moved(corner, normal, -body.radius),
      surfaceNormal: opposite(normal),
      inside: false,
      entry: { hull: body, feature: entry },
      exactTime: undefined,
    };
  }
}
