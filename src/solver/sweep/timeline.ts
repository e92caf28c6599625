// The times at which the parts of two moving shapes meet and separate, generated lazily in their exact order.

import { checkpoint } from '../checkpoint.js';
import { Motion, type Way } from '../convex/motion.js';
import { type Crossing, findCrossing } from '../convex/passage.js';
import { TINY, tooClose } from '../numeric/bounds.js';
import { toDecimal, toIntegers } from '../numeric/decimal.js';
import { computedPoint, type ExactPoint, rationalPoint } from '../numeric/exact-point.js';
import { subtract } from '../numeric/subtract.js';
import { compareSurd, compareSurds, decimalBetween, type Surd } from '../numeric/surd.js';
import type { OutlinePair, PartPair } from '../outline/pair.js';
import { entryTime } from '../spatial/entry-time.js';
import { PairWalk } from '../spatial/pair-walk.js';
import { BOX_SLACK, EARLY, LEAST_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';

/** Two parts that meet at some time from 0 on. */
export interface PartCrossing extends PartPair {
  /** Whether the parts overlap between their entry and their exit, and don't merely touch. */
  penetrates: boolean;
  /** For parts that only touch: 1 if any move to the left of the motion would make them overlap, -1 for the right, else 0. */
  blockedSide: number;
  /** Halfway from their entry, or from time 0 if that is later, to their exit. */
  middleTime: number;
}

interface PartEvent {
  /** 0 for an entry in the past. */
  time: number;
  way: Way;
  parts: PartCrossing;
  exact: Surd | undefined;
}

/** All the entries and exits that happen at exactly the same time. */
export interface Moment {
  time: number;
  /** The pairs of parts that begin to meet now or, if there are none, the pairs that separate. */
  parts: PartCrossing[];
  /** Whether `parts` begin to meet, and don't separate. */
  isEntry: boolean;
  first: PartEvent | undefined;
}

const NO_TIME: Surd = { a: 0n, b: 0n, c: 0n, d: 1n, exponent: 0 };

/** Yields the moments of one pair's sweep, in order. */
export class Timeline {
  /** How many pairs of parts meet, and how many overlap, just after the last moment returned. */
  meeting = 0;
  overlapping = 0;
  /** How many of the pairs that touch are blocked on the left of the motion, and how many on its right. */
  blockedLeft = 0;
  blockedRight = 0;
  private readonly pair: OutlinePair;
  private readonly va: Vector;
  private readonly vb: Vector;
  private readonly walk: PairWalk;
  /** The events found but not yet returned, sorted with the soonest last. */
  private readonly pending: PartEvent[] = [];

  /** The velocities must differ. */
  constructor(pair: OutlinePair, va: Vector, vb: Vector) {
    this.pair = pair;
    this.va = va;
    this.vb = vb;
    const vx = subtract(va.x, vb.x);
    const vy = subtract(va.y, vb.y);
    const pad = pair.radius + pair.size * BOX_SLACK + LEAST_SLACK;
    this.walk = new PairWalk(pair.treeA, pair.treeB, (minX, minY, maxX, maxY) =>
      entryTime(minX - pad, minY - pad, maxX + pad, maxY + pad, vx, vy),
    );
  }

  /** The moment at time 0, which may have no events. */
  start(): Moment {
    const first = this.peek(0);
    return first?.time === 0 ? this.take(first) : { time: 0, parts: [], isEntry: false, first: undefined };
  }

  /** The next moment, or undefined if there is none that may be within `limit`. */
  next(limit: number = Number.MAX_VALUE): Moment | undefined {
    const first = this.peek(limit);
    return first === undefined || first.time * EARLY > limit + TINY ? undefined : this.take(first);
  }

  isAfter({ time, first }: Moment, limit: number): boolean {
    if (first === undefined || time === 0 || (time > TINY && !tooClose(time, limit))) return time > limit;
    const { digits, exponent } = toDecimal(limit);
    return compareSurd(this.exactTime(first), digits, exponent) > 0;
  }

  /**
   * The displacement of `a` at some time strictly between this moment, which must be the last one returned, and the
   * next. Undefined if there is no next moment.
   */
  shiftAfter({ time, first }: Moment): ExactPoint | undefined {
    const next = this.peek(Number.MAX_VALUE);
    if (next === undefined) return undefined;
    const isClear = next.time > TINY && next.time < Number.MAX_VALUE && !tooClose(next.time, time);
    const between = isClear
      ? toDecimal(time / 2 + next.time / 2)
      : decimalBetween(first === undefined ? NO_TIME : this.exactTime(first), this.exactTime(next));
    const { values, exponent } = toIntegers([this.va.x, this.va.y, this.vb.x, this.vb.y]);
    const [x, y] = [0, 1].map((axis) => (values[axis] - values[axis + 2]) * between.digits);
    return computedPoint(rationalPoint(x, y, exponent + between.exponent));
  }

  private peek(limit: number): PartEvent | undefined {
    const { pending, walk } = this;
    while (walk.next(Math.min(limit, pending.at(-1)?.time ?? limit) + TINY)) this.add({ i: walk.i, j: walk.j });
    return pending.at(-1);
  }

  private take(first: PartEvent): Moment {
    const { pending } = this;
    this.peek(first.time);
    const events = [pending.pop() as PartEvent];
    while (pending.length > 0 && this.compare(events[0], pending[pending.length - 1]) === 0)
      events.push(pending.pop() as PartEvent);
    for (const { way, parts } of events) {
      this.meeting += way;
      if (parts.penetrates) this.overlapping += way;
      if (parts.blockedSide > 0) this.blockedLeft += way;
      if (parts.blockedSide < 0) this.blockedRight += way;
    }
    const entries = events.filter(({ way }) => way > 0);
    return {
      time: events[0].time,
      parts: (entries.length > 0 ? entries : events).map(({ parts }) => parts),
      isEntry: entries.length > 0,
      first: events[0],
    };
  }

  private add(found: PartPair): void {
    const motion = new Motion(this.pair.difference(found), this.va, this.vb);
    const crossing = findCrossing(motion);
    if (crossing === undefined) return;
    const exit = motion.time(crossing.exit, -1);
    if (exit < 0) return;
    const entry = Math.max(motion.time(crossing.entry, 1), 0);
    const hasArea = motion.target.hasArea();
    const parts = {
      i: found.i,
      j: found.j,
      penetrates: hasArea && crossing.graze === 0 && exit > 0,
      blockedSide: hasArea ? crossing.graze : 0,
      middleTime: entry / 2 + exit / 2,
    };
    this.insert({ time: entry, way: 1, parts, exact: undefined });
    this.insert({ time: exit + 0, way: -1, parts, exact: undefined });
  }

  private insert(event: PartEvent): void {
    checkpoint(1 + (this.pending.length >> 8));
    let [low, high] = [0, this.pending.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.compare(this.pending[middle], event) >= 0) low = middle + 1;
      else high = middle;
    }
    this.pending.splice(low, 0, event);
  }

  private compare(p: PartEvent, q: PartEvent): number {
    const isClear = p.time === 0 || q.time === 0 || (p.time > TINY && !tooClose(p.time, q.time));
    return isClear ? p.time - q.time : compareSurds(this.exactTime(p), this.exactTime(q));
  }

  private exactTime(event: PartEvent): Surd {
    if (event.time === 0) return NO_TIME;
    if (event.exact === undefined) {
      const motion = new Motion(this.pair.difference(event.parts), this.va, this.vb);
      const { entry, exit } = findCrossing(motion) as Crossing;
      event.exact = motion.exactTime(event.way > 0 ? entry : exit, event.way);
    }
    return event.exact;
  }
}
