// Bodies meet only where they are near at the same time. So time is cut into windows, and each gets a tree of boxes.

import { checkpoint } from '../checkpoint.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import { Bvh } from '../spatial/bvh.js';
import { integersWhere } from '../spatial/layout.js';
import type { Plan, PlanList } from './read.js';
import type { Track } from './track.js';

/** A window lasts while the average body travels this many times its own extent. */
const EXTENTS_A_WINDOW = 6;
/** The most boxes in all windows together. */
const MOST_BOXES = 2_000_000;
/** How many waypoints' times are sampled, so that windows are shorter when the plan is busy. */
const SAMPLED_TIMES = 4096;

/**
 * The times at which windows start, and the last one ends. They affect a plan's cost, but not the guarantees of its
 * answer.
 */
export function windowEdges({ first, second, margin, start, end }: Plan): number[] {
  const tracks = (first === second ? first.tracks : [...first.tracks, ...second.tracks]).filter(
    (track) => track !== undefined,
  );
  const wanted =
    tracks.reduce((sum, { travel, extent }) => sum + travel / (EXTENTS_A_WINDOW * (extent + margin)), 0) /
    tracks.length;
  const waypoints = tracks.reduce((sum, { poses }) => sum + poses.length, 0);
  // A few bodies can't make enough pairs to be worth many windows.
  const count = Math.ceil(Math.min(wanted, MOST_BOXES / tracks.length, waypoints / tracks.length + tracks.length));

  const stride = Math.ceil(waypoints / SAMPLED_TIMES);
  const sampled = new Set([start, end]);
  let seen = 0;
  for (const { poses } of tracks) for (const { time } of poses) if (seen++ % stride === 0) sampled.add(time);
  const times = Float64Array.from(sampled).sort();
  const edges = [start];
  for (let window = 1; window < count; window++) {
    const place = (window * (times.length - 1)) / count;
    const rank = Math.floor(place);
    const time = times[rank] + (times[rank + 1] - times[rank]) * (place - rank);
    if (time > edges[edges.length - 1] && time < end) edges.push(time);
  }
  return [...edges, end];
}

/** The BVHs of one list: fixed trees of its still bodies, and a tree of its moving bodies for each window. */
export class PlanIndex {
  readonly still: readonly Bvh[];
  private readonly list: PlanList;
  private readonly movers: Int32Array;
  private readonly boxes: Boxes;

  constructor(list: PlanList) {
    const { boxes } = list.bodies;
    this.still = list.bodies.index.still();
    this.list = list;
    this.movers = integersWhere(boxes.count, (body) => list.tracks[body] !== undefined);
    // Only moving bodies get a box here, so that still bodies add nothing to the cost of a window.
    this.boxes = {
      ...emptyBoxes(this.movers.length),
      categories: this.movers.map((body) => boxes.categories[body]),
      masks: this.movers.map((body) => boxes.masks[body]),
    };
  }

  /** A tree of the swept boxes of the bodies that have a path and are present at some time in the window. */
  moving(start: number, end: number): Bvh {
    const { movers, boxes } = this;
    const present = integersWhere(movers.length, (rank) => {
      checkpoint(1);
      const track = this.list.tracks[movers[rank]] as Track;
      const [from, to] = [Math.max(start, track.arrives), Math.min(end, track.leaves)];
      if (from <= to) track.writeSweptBox(from, to, boxes.bounds, 4 * rank);
      return from <= to;
    });
    return new Bvh(boxes, present, (rank) => this.list.bodies.first + movers[rank]);
  }
}
