// Sweeps a pair that includes an outline. A contact with one side doesn't tell whether the whole body blocks, or when
// the shapes part. Both come from the shapes' status between one moment of the timeline and the next.

import type { Difference } from '../convex/difference.js';
import type { MovingPair } from '../convex/moving-pair.js';
import { Fit, usualTolerance } from '../floating/fit.js';
import { polygonOfDifference } from '../floating/polygon.js';
import { subtract } from '../numeric/subtract.js';
import { unit } from '../numeric/unit.js';
import { locateQuickly } from '../outline/locate.js';
import { OutlinePair, type PartPair } from '../outline/pair.js';
import { isNested, MOST_TOUCHES, type Relation, relate } from '../outline/relate.js';
import { meetingPoint, overlapOutlines } from '../overlap/outlines.js';
import { writeBounds } from '../shapes/bounds.js';
import { type Geometry, isInverted } from '../shapes/geometry.js';
import { sweepBox } from '../spatial/boxes.js';
import { BOX_SLACK, EARLY, ROUNDED_CONTACT } from '../tolerances.js';
import type { Contact, Overlap, ShapesSweep } from '../types.js';
import { coincide, dot, midpoint, moved, taxicab, vector, ZERO } from '../vector.js';
import { miss } from './answer.js';
import { type HullContact, sweepHulls } from './hulls.js';
import { thinTouch } from './thin-touch.js';
import { type Moment, type PartCrossing, Timeline } from './timeline.js';

/** A contact's moment, and when the shapes are next apart. */
interface ContactInterval {
  moment: Moment;
  exitTime: number | null;
}

export function sweepOutlines(moving: MovingPair<Geometry>, scratch: Difference): ShapesSweep {
  if (isInOpenSpace(moving)) return miss();
  const { va, vb, maxTime } = moving;
  const pair = new OutlinePair(moving.a, moving.b, moving.margin, scratch);
  const relation = relate(pair);
  const { status } = relation;
  if (coincide(va, vb))
    return status === 'apart' ? miss() : { status, contact: contactNow(pair, relation, moving, null) };

  const timeline = new Timeline(pair, va, vb);
  const moment = status === 'apart' ? timeline.next(maxTime) : timeline.start();
  if (moment === undefined || timeline.isAfter(moment, maxTime)) return miss();
  const first: ContactInterval = { moment, exitTime: null };
  const overlap = status === 'overlapping' ? contactNow(pair, relation, moving, null) : undefined;
  const block = follow(pair, timeline, first, status, overlap?.blocking ? 0 : maxTime);

  const describe = (interval: ContactInterval, earliest: number): Contact => {
    const contact = contactOfParts(pair, interval.moment, moving, interval === block);
    const time = Math.max(contact.time, earliest);
    return { ...contact, time, exitTime: interval.exitTime === null ? null : Math.max(interval.exitTime, time) };
  };
  const contact = overlap === undefined ? describe(first, 0) : { ...overlap, exitTime: first.exitTime };
  const sweep = { status: status === 'apart' ? 'hit' : status, contact } as const;
  const sinking = overlap && sinkingDuring(pair, moving, contact);
  if (sinking)
    return { ...sweep, nextBlocking: { ...contactOfParts(pair, sinking, moving, true), exitTime: first.exitTime } };
  return block === undefined || block === first
    ? sweep
    : { ...sweep, nextBlocking: describe(block, overlap ? (first.exitTime as number) : contact.time) };
}

const SWEPT = /* @__PURE__ */ new Float64Array(4);

/** Whether the box round all of a's way is clear of the outline `b`. In a game's tick, nearly every sweep is. */
function isInOpenSpace({ a, b, va, vb, maxTime, margin }: MovingPair<Geometry>): boolean {
  if (b.isConvex) return false;
  writeBounds(a, BOX_SLACK, SWEPT, 0);
  sweepBox(SWEPT, 0, { x: subtract(va.x, vb.x), y: subtract(va.y, vb.y) }, maxTime);
  const pad = (margin + b.radius) / EARLY + b.size * BOX_SLACK;
  const [minX, minY, maxX, maxY] = [SWEPT[0] - pad, SWEPT[1] - pad, SWEPT[2] + pad, SWEPT[3] + pad];
  if (b.tree.some(minX, minY, maxX, maxY, () => true)) return false;
  return b.region === undefined || !locateQuickly(b, { x: minX, y: minY }).solid;
}

/**
 * A shape that is put back at a contact may start a rounding's depth inside. That is no reason to let it through the rest
 * of the outline, so this finds the first moment of such an overlap at which it goes deeper.
 */
function sinkingDuring(
  pair: OutlinePair,
  { va, vb, maxTime }: MovingPair<Geometry>,
  overlap: Contact,
): Moment | undefined {
  const noise = ROUNDED_CONTACT * pair.size;
  if (!pair.isThick || overlap.blocking || overlap.approximate || -overlap.separation > noise) return undefined;
  const velocity = moved(va, vb, -1);
  // Depth is concave along a line, so at the middle it is at least half of its greatest.
  const sinks = (parts: PartCrossing): boolean => {
    const { x, y } = moved(ZERO, velocity, parts.middleTime);
    return (
      parts.penetrates && polygonOfDifference(pair.difference(parts)).probe(x, y, pair.radius).distance < -2 * noise
    );
  };
  const timeline = new Timeline(pair, va, vb);
  const limit = Math.min(maxTime, overlap.exitTime ?? maxTime);
  for (let moment: Moment | undefined = timeline.start(); moment; moment = timeline.next(limit)) {
    const parts = moment.isEntry && !timeline.isAfter(moment, limit) ? moment.parts.filter(sinks) : [];
    if (parts.length > 0) return { ...moment, parts };
  }
  return undefined;
}

/**
 * Follows the timeline from the first contact, and fills in the exit times. Returns the first blocking interval within
 * `maxTime`. Shapes that start out overlapping must come apart before a contact counts as blocking.
 */
function follow(
  pair: OutlinePair,
  timeline: Timeline,
  first: ContactInterval,
  start: Overlap['status'],
  maxTime: number,
): ContactInterval | undefined {
  let block: ContactInterval | undefined;
  let seeking = start !== 'overlapping';
  let before = start;
  let open = [first];
  for (
    let moment: Moment | undefined = first.moment;
    moment;
    moment = timeline.next(open.length > 0 ? undefined : maxTime)
  ) {
    seeking &&= !timeline.isAfter(moment, maxTime);
    const after = statusAfter(pair, timeline, moment, seeking);
    const blocks = pair.areLines ? linesBlock(before, moment, after) : after === 'overlapping';
    if (seeking && blocks) {
      block = moment === first.moment ? first : { moment, exitTime: null };
      open.push(block);
      seeking = false;
    }
    before = after;
    if (after === 'apart') {
      seeking = block === undefined && !timeline.isAfter(moment, maxTime);
      for (const interval of open) interval.exitTime = moment.time;
      open = [];
    }
    if (open.length === 0 && !seeking) break;
  }
  return block;
}

/**
 * Whether two lines block at a moment. They do when they first meet, even with no overlap. Once they touch, only a new
 * crossing blocks.
 */
function linesBlock(before: Overlap['status'], { time, isEntry, parts }: Moment, after: Overlap['status']): boolean {
  if (before === 'apart') return true;
  if (time === 0 || after !== 'overlapping') return false;
  return before === 'touching' || (isEntry && parts.some(({ penetrates }) => penetrates));
}

/**
 * The status just after a moment. `touching` and `overlapping` are told apart only while `seeking` a block, when
 * neither shape is inside the other.
 */
function statusAfter(pair: OutlinePair, timeline: Timeline, moment: Moment, seeking: boolean): Overlap['status'] {
  const { meeting, overlapping } = timeline;
  // Lines whose links glide along each other from both sides cross at a vertex.
  const areInterlocked = pair.areLines && timeline.blockedLeft > 0 && timeline.blockedRight > 0;
  // Thin parts that cross may only touch, at a region's pinch.
  const partsTell = pair.isThick || !pair.hasRegion || !seeking;
  if (meeting > 0 && partsTell) return overlapping > 0 || areInterlocked ? 'overlapping' : 'touching';
  if (meeting === 0 && (!pair.hasRegion || (pair.isThick && seeking))) return 'apart';
  const shift = timeline.shiftAfter(moment);
  if (shift === undefined) return [pair.a, pair.b].some(isInverted) ? 'overlapping' : 'apart';
  if (meeting > 0) return relate(pair, shift).status;
  return isNested(pair, shift) ? 'overlapping' : 'apart';
}

/** The contact at time 0 of shapes that already overlap, or that touch and have no relative motion. */
function contactNow(
  pair: OutlinePair,
  relation: Relation,
  { va, vb }: MovingPair<Geometry>,
  exitTime: number | null,
): Contact {
  const { separation, normal, pointA, pointB, approximate } = overlapOutlines(pair, relation);
  const point = midpoint(pointA, pointB);
  const blocking = dot(normal, moved(va, vb, -1)) > 0;
  const contact = { time: 0, exitTime, blocking, normal, separation, point, points: [vector(point.x, point.y)] };
  return approximate ? { ...contact, approximate } : contact;
}

/** The contact at one of the places where parts meet. */
function contactOfParts(pair: OutlinePair, moment: Moment, moving: MovingPair<Geometry>, blocking: boolean): Contact {
  const contactOf = ({ i, j }: PartPair): Contact =>
    (sweepHulls(pair.a.part(i), pair.b.part(j), moving, pair.scratch) as HullContact).contact;
  if (pair.isThick) {
    const contacts = moment.parts
      .filter(({ penetrates }) => penetrates || !blocking)
      .slice(0, MOST_TOUCHES)
      .map(contactOf);
    return contacts.find(({ points }) => points.length > 1) ?? contacts[0];
  }
  const velocity = { x: subtract(moving.va.x, moving.vb.x), y: subtract(moving.va.y, moving.vb.y) };
  const heading = moved(ZERO, unit(velocity.x, velocity.y), 1);
  const at = moved(ZERO, velocity, moment.time);
  const fit = new Fit(pair, usualTolerance(pair, taxicab(at.x, at.y)));
  const { parts, normal } = thinTouch(fit, moment.parts, at, heading, blocking, (own) => contactOf(own).normal);
  const contact = contactOf(parts);
  if (contact.separation === 0) return { ...contact, blocking, normal };
  // The parts start out crossed, at a pinch.
  const point = meetingPoint(pair, parts);
  return { ...contact, blocking, normal, separation: 0, point, points: [vector(point.x, point.y)] };
}
