// The broad phase of a sweep in which any body may speed up or brake. A tree's frame does too, so that the boxes of a
// falling crowd stay small.

import { ArcCast } from '../arc/cast.js';
import { Course } from '../arc/course.js';
import { Trajectory } from '../arc/trajectory.js';
import type { Bodies } from '../bodies/bodies.js';
import { type BodyFields, hasSpeed } from '../bodies/member.js';
import { TINY } from '../numeric/bounds.js';
import { roughMedian } from '../numeric/sample.js';
import { type Boxes, span } from '../spatial/boxes.js';
import { Bvh } from '../spatial/bvh.js';
import type { PairVisitor } from '../spatial/join.js';
import { firstIntegers, integersWhere } from '../spatial/layout.js';
import type { Visitor } from '../spatial/search.js';
import { EARLY, ROUNDED_CONTACT } from '../tolerances.js';
import { BULLET_RATIO, ROUNDS, usualVelocity } from './broad-phase.js';
import { type Casting, type View, viewsOf } from './casting.js';

const STILL = /* @__PURE__ */ new Course({});

/** The counterpart of `straightCasting`. */
export function arcCasting(bodies: Bodies, targets: Bodies, maxTime: number, margin: number): Casting {
  const { members, boxes, first, earlier } = targets;
  const moves = (own: number): boolean => hasSpeed(members[own]) || members[own].acceleration != null;
  const movers = integersWhere(members.length, moves);
  const others = integersWhere(members.length, (own) => !moves(own));
  const views = viewsOf(earlier?.index.all() ?? [], STILL);
  if (others.length > 0) views.push({ tree: new Bvh(boxes, others, (own) => first + own), frame: STILL });
  if (movers.length > 0) {
    const { swept, frame } = sweepBoxes(targets, movers, maxTime);
    views.push({ tree: new Bvh(swept, movers, (own) => first + own), frame });
  }
  return castingAmong(bodies, views, margin);
}

/** The counterpart of `mapCasting`. */
export function arcMapCasting(bodies: Bodies, map: Bodies, margin: number): Casting {
  return castingAmong(bodies, viewsOf(map.index.all(), STILL), margin);
}

/** The counterpart of `joinSweptBoxes`. Bullets are cast through the others, and meet each other in the next round. */
export function joinArcs(first: Bodies, second: Bodies, maxTime: number, margin: number, visit: PairVisitor): void {
  const castAll = (bodies: Bodies, items: Int32Array, view: View<Course>, meet: PairVisitor): void => {
    const { search, cast } = castingAmong(bodies, [view], margin);
    search.limit = maxTime + TINY;
    for (const own of items) cast(bodies.first + own, (other) => meet(own, other));
  };
  let itemsA = firstIntegers(first.members.length);
  let itemsB = firstIntegers(second.members.length);
  for (let round = 1; itemsA.length > 0 && itemsB.length > 0; round++) {
    const b = splitOffBullets(second, itemsB, maxTime, round < ROUNDS);
    if (first === second) {
      castAll(first, b.ordinary, b, (i, j) => i < j && visit(i, j));
      castAll(first, b.bullets, b, visit);
      itemsA = b.bullets;
    } else {
      castAll(first, itemsA, b, visit);
      if (b.bullets.length === 0) return;
      const a = splitOffBullets(first, itemsA, maxTime, true);
      castAll(second, b.bullets, a, (j, i) => visit(i, j));
      itemsA = a.bullets;
    }
    itemsB = b.bullets;
  }
}

/** Some bodies, parted into bullets and the ordinary ones that the tree holds. */
interface Split extends View<Course> {
  ordinary: Int32Array;
  bullets: Int32Array;
}

function splitOffBullets(bodies: Bodies, items: Int32Array, maxTime: number, findBullets: boolean): Split {
  const { swept, frame } = sweepBoxes(bodies, items, maxTime);
  const usual = roughMedian(items.length, (rank) => span(swept.bounds, items[rank]));
  const isBullet = (own: number): boolean =>
    findBullets && span(swept.bounds, own) - span(bodies.boxes.bounds, own) > BULLET_RATIO * usual;
  const ordinary = items.filter((own) => !isBullet(own));
  return { tree: new Bvh(swept, ordinary), frame, ordinary, bullets: items.filter(isBullet) };
}

/** The boxes that some bodies sweep out, relative to their usual course. */
function sweepBoxes(bodies: Bodies, items: Int32Array, maxTime: number): { swept: Boxes; frame: Course } {
  const { members, boxes } = bodies;
  const usual = (numberOf: (member: BodyFields) => number | null | undefined): number =>
    roughMedian(items.length, (rank) => numberOf(members[items[rank]]) ?? 0);
  const frame = new Course({
    velocity: usualVelocity(bodies, items),
    acceleration: { x: usual(({ acceleration }) => acceleration?.x), y: usual(({ acceleration }) => acceleration?.y) },
    braking: usual(({ braking }) => braking),
    delay: usual(({ delay }) => delay),
  });
  const bounds = boxes.bounds.slice();
  for (const own of items) new Trajectory(new Course(members[own]), frame).sweepBox(bounds, 4 * own, maxTime);
  return { swept: { ...boxes, bounds }, frame };
}

function castingAmong(bodies: Bodies, views: readonly View<Course>[], margin: number): Casting {
  const search = new ArcCast();
  const cast = (a: number, visit: Visitor): void => {
    const course = new Course(bodies.member(a));
    bodies.searchFrom(a, search, margin / EARLY + 8 * ROUNDED_CONTACT * bodies.geometry(a).size);
    for (const { tree, frame } of views) search.aim(new Trajectory(course, frame)).run(tree, visit);
  };
  return { search, cast };
}
