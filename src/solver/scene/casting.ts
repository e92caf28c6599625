// The broad phase of a sweep that takes its bodies one at a time, and meets their targets in order of time.

import type { Bodies } from '../bodies/bodies.js';
import { hasSpeed, relativeVelocity } from '../bodies/member.js';
import type { Bvh } from '../spatial/bvh.js';
import { integersWhere } from '../spatial/layout.js';
import { BoxCast, type BoxSearch, type Visitor } from '../spatial/search.js';
import { EARLY } from '../tolerances.js';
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
export interface View<Frame> {
  tree: Bvh;
  frame: Frame;
}

export function viewsOf<Frame>(trees: readonly Bvh[], frame: Frame): View<Frame>[] {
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
