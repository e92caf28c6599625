import { checkpoint } from '../checkpoint.js';
import { locateQuickly } from '../outline/locate.js';
import type { Convex } from '../shapes/convex.js';
import type { Outline } from '../shapes/outline.js';
import { BOX_SLACK, EARLY, USUAL_PATH_TOLERANCE } from '../tolerances.js';
import { moved, ZERO } from '../vector.js';
import { type Breach, BreachFinder } from './breaches.js';
import { byTheClock } from './clock.js';
import type { ConflictList } from './conflicts.js';
import { Encounter } from './encounter.js';
import { type Plan, trackOf } from './read.js';
import { leastTolerance, mostTolerance, refuseThin, scaleOf } from './tolerance.js';
import { type Leg, stillTrack, Track } from './track.js';

/** Orders breaches by start. Of two that start together the nearer is first, since it gives the conflict its point. */
function byStart(p: Breach, q: Breach): number {
  return p.time - q.time || p.firstGap - q.firstGap;
}

/** The narrow phase of a plan: finds the conflicts of a pair of bodies in one window of time. */
export class PairCheck {
  private readonly conflicts: ConflictList;
  private readonly plan: Plan;
  private readonly stills = new Map<Convex, Track>();
  private readonly box = new Float64Array(4);

  constructor(plan: Plan, conflicts: ConflictList) {
    this.plan = plan;
    this.conflicts = conflicts;
  }

  /** Checks bodies `a` and `b` from `start` to `end`. At least one of them must have a path. */
  check(a: number, b: number, start: number, end: number): void {
    const { pairing, first, second, margin, tolerance } = this.plan;
    const [trackA, trackB] = [trackOf(first, a), trackOf(second, b)];
    const mover = (trackA ?? trackB) as Track;
    const other = trackA === undefined ? first.bodies.geometry(a) : (trackB ?? second.bodies.geometry(b));
    const isMoving = other instanceof Track;
    const until = Math.min(end, mover.leaves, isMoving ? other.leaves : end);
    let from = Math.max(start, mover.arrives, isMoving ? other.arrives : start);
    if (from > until) return;

    const track = isMoving || !other.isConvex ? other : this.stillTrackOf(other);
    const meetsRegion = !isMoving && other.region !== undefined;
    const thinnest = isMoving && other.width < mover.width ? other : mover;
    const asked = tolerance ?? USUAL_PATH_TOLERANCE * (margin + Math.max(mover.extent, isMoving ? other.extent : 0));
    const most = mostTolerance(thinnest, meetsRegion);
    let [leg, otherLeg] = [mover.indexAt(from), track instanceof Track ? track.indexAt(from) : 0];
    do {
      checkpoint(2);
      const otherEnd = track instanceof Track ? track.endOf(otherLeg) : until;
      const to = Math.min(until, mover.endOf(leg), otherEnd);
      const own = mover.leg(leg, from, to);
      const found: Breach[] = [];
      const search = (against: Leg): void => {
        // The least tolerance is set for each leg, so that one distant waypoint doesn't coarsen the check of the
        // others.
        const scale = Math.max(margin, scaleOf(own), scaleOf(against));
        const least = leastTolerance(scale);
        const encounter = new Encounter(own, against);
        if (encounter.leastOfCircles() >= margin + (least > most ? least : 0)) return;
        if (least > most) {
          const pointer = thinnest === trackA ? `/${first.field}/${a}` : `/${second.field}/${b - second.bodies.first}`;
          refuseThin(
            thinnest,
            most,
            Math.max(margin, mover.scale, track instanceof Track ? track.scale : track.size),
            pointer,
          );
        }
        new BreachFinder(encounter, margin, Math.max(Math.min(asked, most), least), found).search(
          this.conflicts.lastsUntil(a, b, pairing, from),
        );
      };
      if (track instanceof Track) search(track.leg(otherLeg, from, to));
      else {
        this.searchSides(mover, track, from, to, search);
        found.sort(byStart);
        if (meetsRegion) addBurials(mover, own, track, found);
      }
      for (const breach of found) this.conflicts.add(a, b, pairing, byTheClock(breach, from, to));
      if (to === mover.endOf(leg)) leg++;
      if (to === otherEnd) otherLeg++;
      from = to;
    } while (from < until);
  }

  private searchSides(mover: Track, outline: Outline, from: number, to: number, search: (side: Leg) => void): void {
    const { box } = this;
    mover.writeSweptBox(from, to, box, 0);
    const pad = this.plan.margin / EARLY + outline.radius + outline.size * BOX_SLACK;
    outline.tree.some(box[0] - pad, box[1] - pad, box[2] + pad, box[3] + pad, (side) => {
      search(stillTrack(outline.part(side)).leg(0, from, to));
      return false;
    });
  }

  private stillTrackOf(convex: Convex): Track {
    const track = this.stills.get(convex) ?? stillTrack(convex.hull);
    this.stills.set(convex, track);
    return track;
  }
}

/** Adds to `found` the intervals in which the mover is inside a region's solid, and sorts the list again. */
function addBurials(mover: Track, leg: Leg, region: Outline, found: Breach[]): void {
  // The mover's middle can cross a side only during a collision with it, so one test serves between two collisions.
  const buried: Breach[] = [];
  const testBetween = (time: number, exitTime: number): void => {
    if (!locateQuickly(region, mover.middleAt(leg, (time + exitTime) / 2)).solid) return;
    const point = moved(mover.middleAt(leg, time), ZERO, 0);
    const depth = -Number.MAX_VALUE;
    buried.push({ time, exitTime, point, collides: true, clearance: depth, closestTime: time, firstGap: depth });
  };
  // A mover that starts near a side may be inside the solid. The conflict's point must then be in the mover, not in the
  // gap.
  if (found[0]?.time === 0 && found[0].firstGap > 0) testBetween(0, 0);
  let since = 0;
  for (const { time, exitTime } of [...found.filter(({ collides }) => collides), { time: 1, exitTime: 1 }]) {
    if (time > since) testBetween(since, time);
    since = Math.max(since, exitTime);
  }
  for (const burial of buried) found.push(burial);
  found.sort(byStart);
}
