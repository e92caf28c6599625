// The moments at which a trajectory reaches or leaves the obstacles of a pair's parts, generated lazily in their order.
// From one moment to the next the shapes' status stays the same, so one test halfway gives it.

import FlatQueue from 'flatqueue';
import { Fit } from '../floating/fit.js';
import { type ConvexPolygon, polygonOfDifference } from '../floating/polygon.js';
import type { OutlinePair, PartPair } from '../outline/pair.js';
import { isNested } from '../outline/relate.js';
import { isInverted } from '../shapes/geometry.js';
import { PairWalk } from '../spatial/pair-walk.js';
import { ROUNDED_CONTACT } from '../tolerances.js';
import type { Overlap } from '../types.js';
import { type Approach, forEachApproach } from './approach.js';
import type { Trajectory } from './trajectory.js';

/** Events are one moment if the shapes move no more than so many tolerances between them. */
export const SAME_MOMENT = 64;

/** The displacements at which two parts meet, without their radius. */
export interface Obstacle extends PartPair {
  polygon: ConvexPolygon;
  /** The last time at which the trajectory is near it. */
  until: number;
}

export interface Moment {
  /** The times of its first event and its last. */
  time: number;
  lastTime: number;
  /** The obstacles whose boundaries the trajectory is on. */
  obstacles: Obstacle[];
}

/** The shapes' status after a moment, and the time at which it was tested. */
export interface Sequel {
  status: Overlap['status'];
  time: number;
}

/** Walks a pair's parts in the order in which a trajectory may come within `reach()` of them. */
export function walkAlong(pair: OutlinePair, trajectory: Trajectory, reach: () => number): PairWalk {
  return new PairWalk(pair.treeA, pair.treeB, (minX, minY, maxX, maxY) => {
    const pad = pair.radius + reach();
    return trajectory.entryTime(minX - pad, minY - pad, maxX + pad, maxY + pad);
  });
}

export class ArcTimeline {
  readonly pair: OutlinePair;
  readonly trajectory: Trajectory;
  private readonly walk: PairWalk;
  private readonly events = new FlatQueue<Obstacle>();
  /** The obstacles that the walk has found, less some that the trajectory has left for good. */
  private near: Obstacle[] = [];
  /** The part of the tolerance that the trajectory's own padding doesn't cover. */
  private readonly slack: number;

  constructor(pair: OutlinePair, trajectory: Trajectory) {
    this.pair = pair;
    this.trajectory = trajectory;
    this.slack = 2 * ROUNDED_CONTACT * pair.size;
    this.walk = walkAlong(pair, trajectory, () => this.slack);
  }

  toleranceAt(time: number): number {
    return this.trajectory.toleranceAt(time, this.pair.size);
  }

  /** Whether only rounding puts a time past a limit, if anything does. */
  isBy(time: number, limit: number, tolerances: number = 1): boolean {
    return time <= limit || this.trajectory.distanceBetween(limit, time) <= tolerances * this.toleranceAt(limit);
  }

  /** The moment at time 0, which may have no obstacles. */
  start(): Moment {
    return this.gather(0);
  }

  /** The next moment, unless that is after `limit`. */
  next(limit: number = Number.MAX_VALUE): Moment | undefined {
    const time = this.peek(limit);
    return time !== undefined && this.isBy(time, limit) ? this.gather(time) : undefined;
  }

  /** What follows the moment that was last returned. */
  after({ lastTime }: Moment): Sequel {
    const { pair, trajectory } = this;
    const next = this.peek(Number.MAX_VALUE);
    const time = next === undefined ? trajectory.restTime : lastTime / 2 + next / 2;
    if (time !== undefined) return { status: this.statusAt(Math.max(time, lastTime)), time };
    return { status: isInverted(pair.a) || isInverted(pair.b) ? 'overlapping' : 'apart', time: lastTime };
  }

  /** The obstacles that the trajectory goes into at a moment. */
  entered({ obstacles }: Moment, { time }: Sequel): Obstacle[] {
    const { x, y } = this.trajectory.stateAt(time).place;
    const tolerance = this.toleranceAt(time);
    return obstacles.filter(({ polygon }) => polygon.probe(x, y, this.pair.radius).distance < -tolerance);
  }

  private statusAt(time: number): Overlap['status'] {
    const { pair } = this;
    const { place } = this.trajectory.stateAt(time);
    const tolerance = this.toleranceAt(time);
    const partsTell = pair.isThick || (pair.a.isConvex && pair.b.isConvex);
    let meet = false;
    this.near = this.near.filter(({ until }) => until >= time);
    for (const { polygon } of this.near) {
      const { distance } = polygon.probe(place.x, place.y, pair.radius);
      if (distance < -tolerance && partsTell) return 'overlapping';
      meet ||= distance <= tolerance;
    }
    if (!meet) return pair.hasRegion && isNested(pair, place) ? 'overlapping' : 'apart';
    if (partsTell && !pair.hasRegion) return 'touching';
    return new Fit(pair, tolerance).isFree(place) ? 'touching' : 'overlapping';
  }

  private gather(time: number): Moment {
    const moment: Moment = { time, lastTime: time, obstacles: [] };
    const found = new Set<Obstacle>();
    for (let next = this.peek(time); next !== undefined && this.isBy(next, time, SAME_MOMENT); next = this.peek(next)) {
      found.add(this.events.pop() as Obstacle);
      moment.lastTime = next;
    }
    moment.obstacles = [...found];
    return moment;
  }

  /** The time of the soonest event. If that is after `limit`, there may be a sooner one that is after it too. */
  private peek(limit: number): number | undefined {
    const { walk, events } = this;
    while (walk.next(Math.min(limit, events.peekValue() ?? limit))) {
      const obstacle = { i: walk.i, j: walk.j, polygon: polygonOfDifference(this.pair.difference(walk)), until: -1 };
      forEachApproach(this.trajectory, obstacle.polygon, this.pair.radius, SAME_MOMENT * this.slack, (approach) =>
        this.addEvents(obstacle, approach),
      );
      this.near.push(obstacle);
    }
    return events.peekValue();
  }

  /** Each turn that is a touch is an event, and so is each root between a clear gap and a clear overlap. */
  private addEvents(obstacle: Obstacle, approach: Approach): void {
    const { turns, passage } = approach;
    obstacle.until = Math.max(obstacle.until, passage.leaves);
    let before = 0;
    for (const [index, turn] of turns.entries()) {
      const gap = approach.gapAt(turn);
      const side = Math.abs(gap) <= this.toleranceAt(passage.timeAt(turn)) ? 0 : Math.sign(gap);
      if (side === 0 || side === -before) {
        const share = side === 0 ? turn : approach.rootBetween(turns[index - 1], turn);
        const time = passage.timeAt(share);
        if (approach.isBeside(share, this.toleranceAt(time))) this.events.push(obstacle, time);
      }
      before = side;
    }
  }
}
