// The broad phase of a sweep that takes its bodies one at a time, and meets their targets in order of time.

import { ArcCast } from '../arc/cast.js';
import { Course } from '../arc/course.js';
import { Trajectory } from '../arc/trajectory.js';
import type { Bodies } from '../bodies/bodies.js';
import { type BodyFields, hasSpeed, relativeVelocity } from '../bodies/member.js';
import { roughMedian } from '../numeric/sample.js';
import { Bvh } from '../spatial/bvh.js';
import { integersWhere } from '../spatial/layout.js';
import { BoxCast, type BoxSearch, type Visitor } from '../spatial/search.js';
import { EARLY, ROUNDED_CONTACT } from '../tolerances.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import { usualVelocity } from './broad-phase.js';

/** Finds the targets that the bodies of one list may meet. */
export interface Casting {
  readonly search: BoxSearch;
  /** Visits the targets that body `a` may meet by the search's limit. */
  cast(a: number, visit: Visitor): void;
}

/** A tree whose boxes cover their bodies' whole motion, relative to a moving frame. */
interface View<Frame> {
  tree: Bvh;
  frame: Frame;
}

function viewsOf<Frame>(trees: readonly Bvh[], frame: Frame): View<Frame>[] {
  return trees.map((tree) => ({ tree, frame }));
}

/** Moving targets are boxed relative to their median velocity, which keeps a convoy's boxes small. */
export function straightCasting(bodies: Bodies, targets: Bodies, maxTime: number, margin: number): Casting {
  const { members, index } = targets;
  const movers = integersWhere(members.length, (own) => hasSpeed(members[own]));
  const usual = usualVelocity(targets, movers);
  return castingAmong(
    bodies,
    [...viewsOf(index.still(), ZERO), ...viewsOf(index.moving(maxTime, usual), usual)],
    margin,
  );
}

/** Like `straightCasting`, for targets that are known to stand still. */
export function mapCasting(bodies: Bodies, map: Bodies, margin: number): Casting {
  return castingAmong(bodies, viewsOf(map.index.all(), ZERO), margin);
}

function castingAmong(bodies: Bodies, views: readonly View<Vector>[], margin: number): Casting {
  const search = new BoxCast();
  const cast = (a: number, visit: Visitor): void => {
    bodies.searchFrom(a, search, margin / EARLY);
    for (const { tree, frame } of views) {
      const { x, y } = relativeVelocity(bodies.member(a), frame);
      search.aim(x, y, search.limit).run(tree, visit);
    }
  };
  return { search, cast };
}

const STILL = /* @__PURE__ */ new Course({});

/** Like `straightCasting`, where any body may speed up or brake. The frame does too, so a falling crowd's boxes stay small. */
export function arcCasting(bodies: Bodies, targets: Bodies, maxTime: number, margin: number): Casting {
  const { members, boxes, first, earlier } = targets;
  const moves = (own: number): boolean => hasSpeed(members[own]) || members[own].acceleration != null;
  const movers = integersWhere(members.length, moves);
  const others = integersWhere(members.length, (own) => !moves(own));
  const views = viewsOf(earlier?.index.all() ?? [], STILL);
  if (others.length > 0) views.push({ tree: new Bvh(boxes, others, (own) => first + own), frame: STILL });
  if (movers.length > 0) {
    const frame = usualCourse(targets, movers);
    const bounds = boxes.bounds.slice();
    for (const own of movers) new Trajectory(new Course(members[own]), frame).sweepBox(bounds, 4 * own, maxTime);
    views.push({ tree: new Bvh({ ...boxes, bounds }, movers, (own) => first + own), frame });
  }

  const search = new ArcCast();
  const cast = (a: number, visit: Visitor): void => {
    const course = new Course(bodies.member(a));
    bodies.searchFrom(a, search, margin / EARLY + 8 * ROUNDED_CONTACT * bodies.geometry(a).size);
    for (const { tree, frame } of views) search.aim(new Trajectory(course, frame)).run(tree, visit);
  };
  return { search, cast };
}

function usualCourse(bodies: Bodies, items: Int32Array): Course {
  const usual = (numberOf: (member: BodyFields) => number | null | undefined): number =>
    roughMedian(items.length, (rank) => numberOf(bodies.members[items[rank]]) ?? 0);
  return new Course({
    velocity: usualVelocity(bodies, items),
    acceleration: { x: usual(({ acceleration }) => acceleration?.x), y: usual(({ acceleration }) => acceleration?.y) },
    braking: usual(({ braking }) => braking),
    delay: usual(({ delay }) => delay),
  });
}
