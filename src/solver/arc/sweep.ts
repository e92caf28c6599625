// Sweeps shapes that speed up or brake. How they lie at time 0 is exact, and all that follows is in plain doubles.

import type { Difference } from '../convex/difference.js';
import type { MovingPair } from '../convex/moving-pair.js';
import { OutlinePair } from '../outline/pair.js';
import { hasArc } from '../read/arc.js';
import { writeBounds } from '../shapes/bounds.js';
import type { Geometry } from '../shapes/geometry.js';
import { miss } from '../sweep/answer.js';
import { closestApproach } from '../sweep/closest.js';
import { sweepGeometries } from '../sweep/shapes.js';
import { ROUNDED_CONTACT, ROUNDING_NOISE } from '../tolerances.js';
import type { Arc, Contact, Moving, Overlap, ShapesSweep } from '../types.js';
import { dot, moved, taxicab, ZERO } from '../vector.js';
import { closestOnArc } from './closest.js';
import { contactOf, type Meeting, normalAtPinch } from './contact.js';
import { Course } from './course.js';
import type { State } from './leg.js';
import { ArcTimeline, type Moment, SAME_MOMENT } from './timeline.js';
import { Trajectory } from './trajectory.js';

/** Sweeps any pair. If either shape has an `acceleration` or `braking`, the contacts also give both velocities. */
export function sweepAnyMotion(
  moving: MovingPair<Geometry>,
  arcA: Moving<Arc>,
  arcB: Moving<Arc>,
  scratch: Difference,
): ShapesSweep {
  if (!hasArc(arcA) && !hasArc(arcB)) return sweepGeometries(moving, scratch);
  const [a, b] = [new Course(arcA), new Course(arcB)];
  const sweep: ShapesSweep =
    a.isSteady && b.isSteady ? sweepGeometries(moving, scratch) : sweepCurved(moving, a, b, scratch);
  for (const contact of [sweep.contact, sweep.nextBlocking]) {
    if (contact == null) continue;
    contact.velocityA = a.velocityAt(contact.time);
    contact.velocityB = b.velocityAt(contact.time);
  }
  return sweep;
}

/** A time limit before the start, for an overlap that blocks already and needs only its exit time. */
const SEEK_NO_BLOCK = -1;

function sweepCurved(moving: MovingPair<Geometry>, a: Course, b: Course, scratch: Difference): ShapesSweep {
  const { maxTime, margin } = moving;
  const trajectory = new Trajectory(a, b);
  if (!moving.closest && boxesMeetAt(moving, trajectory) > maxTime) return miss();
  const atRest = { a: moving.a, b: moving.b, va: ZERO, vb: ZERO, maxTime: 0, margin };
  const timeline = new ArcTimeline(new OutlinePair(moving.a, moving.b, margin, scratch), trajectory);
  const { pair } = timeline;
  const now = sweepGeometries(atRest, scratch);
  const start = timeline.start();
  // A gap that only rounding leaves is a touch, but one that comes after time 0.
  const meetsNow = now.status !== 'miss' || start.obstacles.length > 0;
  const moment = meetsNow ? start : timeline.next(maxTime);
  if (moment === undefined || (now.status === 'miss' && maxTime === 0)) {
    if (!moving.closest) return miss();
    return { ...miss(), closest: closestOnArc(pair, trajectory, maxTime, closestApproach(atRest, scratch).separation) };
  }

  const overlap = now.status === 'overlapping' ? now.contact : undefined;
  const isDeep = overlap !== undefined && (overlap.approximate || -overlap.separation > timeline.toleranceAt(0));
  const presses = overlap !== undefined && staysIn(overlap, trajectory.legs[0]);
  const before = isDeep ? 'overlapping' : meetsNow ? 'touching' : 'apart';
  const { first, block } = follow(timeline, moment, before, isDeep && presses ? SEEK_NO_BLOCK : maxTime);

  const atPinch = ({ blocking }: Meeting): Contact => {
    const contact = now.contact as Contact;
    return { ...contact, normal: normalAtPinch(timeline, blocking, contact.normal) };
  };
  const describe = (meeting: Meeting, earliest: number): Contact => {
    const contact = meeting.moment.obstacles.length > 0 ? contactOf(timeline, meeting) : atPinch(meeting);
    const time = Math.max(Math.min(contact.time, maxTime), earliest);
    const travel = b.travelAt(contact.time);
    const points = contact.points.map((point) => moved(point, travel, 1));
    const exitTime = meeting.exitTime === null ? null : Math.max(meeting.exitTime, time);
    const point = moved(contact.point, travel, 1);
    return { time, exitTime, blocking: meeting.blocking, normal: contact.normal, separation: 0, point, points };
  };
  const status = now.status === 'miss' ? 'hit' : now.status;
  const contact =
    overlap === undefined
      ? describe(first, status === 'hit' ? Number.MIN_VALUE : 0)
      : { ...overlap, exitTime: first.exitTime, blocking: presses && (isDeep || first.blocking) };
  if (contact.blocking || block === undefined) return { status, contact };
  return { status, contact, nextBlocking: describe(block, contact.time) };
}

/** The boxes of `a` and `b`. Nothing passes a checkpoint while they are in use, so all queries can share them. */
const BOXES = /* @__PURE__ */ new Float64Array(8);

/** A lower bound on the time at which the shapes meet, which spares most misses any more work. */
function boxesMeetAt({ a, b, margin }: MovingPair<Geometry>, trajectory: Trajectory): number {
  writeBounds(a, 2 * ROUNDED_CONTACT, BOXES, 0);
  writeBounds(b, 2 * ROUNDED_CONTACT, BOXES, 4);
  return trajectory.entryTime(
    BOXES[4] - BOXES[2] - margin,
    BOXES[5] - BOXES[3] - margin,
    BOXES[6] - BOXES[0] + margin,
    BOXES[7] - BOXES[1] + margin,
  );
}

/** Whether overlapping shapes are closing, or their acceleration would turn them back before they are out. */
function staysIn({ normal, separation }: Contact, { velocity, acceleration }: State): boolean {
  const [closing, pressing] = [dot(velocity, normal), dot(acceleration, normal)];
  if (closing > ROUNDING_NOISE * taxicab(velocity.x, velocity.y)) return true;
  return (
    pressing > ROUNDING_NOISE * taxicab(acceleration.x, acceleration.y) &&
    (closing / pressing) * closing < -2 * separation
  );
}

/**
 * Follows the timeline from the first contact until it has found the first blocking one within `maxTime`, and the exit
 * times of both. Shapes that start out overlapping must come apart before a contact counts as blocking.
 */
function follow(
  timeline: ArcTimeline,
  start: Moment,
  startStatus: Overlap['status'],
  maxTime: number,
): { first: Meeting; block: Meeting | undefined } {
  let first: Meeting | undefined;
  let block: Meeting | undefined;
  let open: Meeting[] = [];
  let before = startStatus;
  let hasParted = startStatus !== 'overlapping';
  for (let moment: Moment | undefined = start; moment; moment = timeline.next(open.length > 0 ? undefined : maxTime)) {
    const sequel = timeline.after(moment);
    const seeks: boolean = hasParted && block === undefined && timeline.isBy(moment.time, maxTime);
    const meeting: Meeting = { moment, sequel, blocking: false, exitTime: null };
    meeting.blocking = seeks && blocks(timeline, meeting, before);
    if (meeting.blocking) block = meeting;
    if (meeting.blocking || first === undefined) open.push(meeting);
    first ??= meeting;
    before = sequel.status;
    if (before !== 'apart') continue;
    for (const one of open) one.exitTime = moment.lastTime;
    open = [];
    hasParted = true;
    if (block !== undefined || maxTime < moment.lastTime) break;
  }
  return { first: first as Meeting, block };
}

/** Shapes block if they would overlap straight after. Those that can't overlap block when they arrive. */
function blocks(timeline: ArcTimeline, { moment, sequel }: Meeting, before: Overlap['status']): boolean {
  const { pair } = timeline;
  const hasOutline = !pair.a.isConvex || !pair.b.isConvex;
  if (pair.areLines && hasOutline) {
    // Once lines touch, only a new crossing blocks.
    if (before === 'apart') return true;
    if (moment.time === 0 || sequel.status !== 'overlapping') return false;
    return before === 'touching' || timeline.entered(moment, sequel).length > 0;
  }
  if (sequel.status === 'overlapping') return true;
  if (before !== 'apart' || pair.hasRegion) return false;
  // An obstacle may be so thin that entering it and leaving it are one moment.
  const least = SAME_MOMENT * timeline.toleranceAt(moment.time);
  return moment.obstacles.every(({ polygon }) => polygon.depthOfMiddle() + pair.radius <= least);
}
