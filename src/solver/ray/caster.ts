import type { Difference } from '../convex/difference.js';
import type { Feature } from '../convex/merged-hull.js';
import { Motion } from '../convex/motion.js';
import { entryNormal, findCrossing } from '../convex/passage.js';
import { cornerOf, ontoFace } from '../convex/witness.js';
import { TINY, tooClose } from '../numeric/bounds.js';
import { compareSurds, type Surd } from '../numeric/surd.js';
import { type Hull, pointHull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { moved, opposite, vector, ZERO } from '../vector.js';

export interface RayContact {
  distance: number;
  point: Vector;
  surfaceNormal: Vector;
  inside: boolean;
  hull: Hull;
  entry: Feature;
  /** Filled in when a near tie needs it. */
  exactTime: Surd | undefined;
}

const AT_ZERO = pointHull(ZERO, 0);

/** A sweep of a point, measured in distance. */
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
    contact.exactTime ??= this.motionTo(contact.hull).exactTime(contact.entry, 1);
    return contact.exactTime;
  }

  private motionTo(body: Hull): Motion {
    return new Motion(this.scratch.load(this.start, body, 0), this.direction, ZERO);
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
      const inside = distance < 0 && exit > 0 && crossing.graze === 0;
      const point = vector(origin.x, origin.y);
      return { distance: 0, point, surfaceNormal: opposite(heading), inside, hull: body, entry, exactTime: undefined };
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
      hull: body,
      entry,
      exactTime: undefined,
    };
  }
}
