import { locate } from '../outline/locate.js';
import type { Plan } from '../read/plan.js';
import { Outline } from '../shapes/outline.js';
import { hullOf, type Solid } from '../shapes/solid.js';
import { BOX_SLACK, LEAST_SLACK } from '../spatial/slack.js';
import { moved, norm, ZERO } from '../vector.js';
import { type Breach, BreachFinder } from './breaches.js';
import { ConflictList } from './conflicts.js';
import { Encounter } from './encounter.js';
import { type Leg, stillTrack, Track } from './track.js';

/** The default tolerance, as a fraction of the margin plus a moving body's extent. */
const USUAL_TOLERANCE = 1e-6;
/** At most this fraction of a moving body's least width. Nor over its middle's depth, lest that cross a side unseen. */
const MOST_OF_WIDTH = 0.1;
/** At least what rounding can do to a place, and to a time. */
const LEAST_OF_SCALE = 1e-14;
const LEAST_OF_TIME = 1e-15;

/** Of those that start together the nearest is first, since it gives the conflict its point. */
function byStart(p: Breach, q: Breach): number {
  return p.time - q.time || p.firstGap - q.firstGap;
}

/** Checks pairs of bodies, a stretch of time at once. */
export class PairCheck {
  readonly conflicts: ConflictList;
  private readonly plan: Plan;
  private readonly stills = new Map<Solid, Track>();
  private readonly box = new Float64Array(4);

  constructor(plan: Plan) {
    this.plan = plan;
    this.conflicts = new ConflictList(plan.first.bodies, plan.second.bodies);
  }

  /** At least one of the two has a path. */
  check(a: number, b: number, start: number, end: number): void {
    const { first, second } = this.plan;
    const mover = (first.tracks[a] ?? second.tracks[b]) as Track;
    const other =
      first.tracks[a] === undefined ? first.bodies.figures[a] : (second.tracks[b] ?? second.bodies.figures[b]);
    const isMoving = other instanceof Track;
    const until = Math.min(end, mover.leaves, isMoving ? other.leaves : end);
    let from = Math.max(start, mover.arrives, isMoving ? other.arrives : start);
    if (from > until) return;

    const track = isMoving || other instanceof Outline ? other : this.stillTrackOf(other);
    const wanted = this.toleranceFor(mover, track, isMoving);
    let [leg, otherLeg] = [mover.indexAt(from), track instanceof Track ? track.indexAt(from) : 0];
    do {
      const otherEnd = track instanceof Track ? track.endOf(otherLeg) : until;
      const to = Math.min(until, mover.endOf(leg), otherEnd);
      const found: Breach[] = [];
      const search = (against: Leg): void => {
        const own = mover.leg(leg);
        const encounter = new Encounter(own, against);
        if (encounter.leastOfCircles(from, to) >= this.plan.margin) return;
        const tolerance = Math.max(wanted, leastTolerance(own, against, this.plan.margin));
        new BreachFinder(encounter, this.plan.margin, tolerance, found).search(
          from,
          to,
          this.conflicts.lastsUntil(a, b, from),
        );
      };
      if (track instanceof Track) search(track.leg(otherLeg));
      else this.searchOutline(mover, track, from, to, search, found);
      for (const breach of found) this.conflicts.add(a, b, breach);
      if (to === mover.endOf(leg)) leg++;
      if (to === otherEnd) otherLeg++;
      from = to;
    } while (from < until);
  }

  /** Leaves in `found` the breaches of its sides, and the stretches for which the mover is buried, by their starts. */
  private searchOutline(
    mover: Track,
    outline: Outline,
    from: number,
    to: number,
    search: (side: Leg) => void,
    found: Breach[],
  ): void {
    const { box } = this;
    mover.writeSweptBox(from, to, this.plan.margin + outline.radius + outline.size * BOX_SLACK, box, 0);
    outline.sides.tree.some(box[0], box[1], box[2], box[3], (side) => {
      search(stillTrack(outline.hull(side)).leg(0));
      return false;
    });
    found.sort(byStart);
    if (outline.fill === 'none') return;

    // The middle crosses a side only in a collision with it, so one test serves until the next.
    const buried: Breach[] = [];
    const testBetween = (time: number, exitTime: number): void => {
      if (!locate(outline, mover.middleAt(time + (exitTime - time) / 2)).solid) return;
      const point = moved(mover.middleAt(time), ZERO, 0);
      const depth = -Number.MAX_VALUE;
      buried.push({ time, exitTime, point, collides: true, clearance: depth, closestTime: time, firstGap: depth });
    };
    // One that starts near a side may be so from within, and then the point between the two is not in it.
    if (found[0]?.time === from && found[0].firstGap > 0) testBetween(from, from);
    let since = from;
    for (const { time, exitTime } of [...found.filter(({ collides }) => collides), { time: to, exitTime: to }]) {
      const isGap = time > since || (from === to && since === time);
      if (isGap) testBetween(since, time);
      since = Math.max(since, exitTime);
    }
    found.push(...buried);
    found.sort(byStart);
  }

  private stillTrackOf(solid: Solid): Track {
    const track = this.stills.get(solid) ?? stillTrack(hullOf(solid));
    this.stills.set(solid, track);
    return track;
  }

  private toleranceFor(mover: Track, other: Track | Outline, isMoving: boolean): number {
    const { margin, tolerance } = this.plan;
    const second = isMoving ? (other as Track) : undefined;
    const asked = tolerance ?? USUAL_TOLERANCE * (margin + Math.max(mover.extent, second?.extent ?? 0));
    const most = Math.min(
      MOST_OF_WIDTH * Math.min(mover.width, second?.width ?? mover.width),
      other instanceof Outline && other.fill !== 'none' ? mover.middleDepth : Number.MAX_VALUE,
    );
    return Math.min(asked, most);
  }
}

/** Taken leg by leg, so that one far or hurried waypoint blunts the check of no other stretch. */
function leastTolerance(a: Leg, b: Leg, margin: number): number {
  return Math.max(LEAST_OF_SCALE * Math.max(margin, scaleOf(a), scaleOf(b)), blurOf(a) + blurOf(b), LEAST_SLACK);
}

function scaleOf({ footprint, from, to }: Leg): number {
  return Math.max(
    footprint.reach + footprint.radius,
    Math.abs(from.x),
    Math.abs(from.y),
    Math.abs(to.x),
    Math.abs(to.y),
  );
}

/** How far any of its points moves in a rounding of the time. */
function blurOf({ footprint, from, to }: Leg): number {
  if (from === to) return 0;
  const share = Math.min(1, (LEAST_OF_TIME * Math.max(-from.time, to.time)) / (to.time - from.time));
  return share * (norm(to.x - from.x, to.y - from.y) + footprint.reach * Math.abs(from.turn));
}
