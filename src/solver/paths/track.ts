import { type ConvexPolygon, polygonOfHull } from '../floating/polygon.js';
import { apply } from '../floating/proximity.js';
import { rotationBy, type Turn } from '../numeric/angle.js';
import { type Hull, middleOf } from '../shapes/hull.js';
import { BOX_SLACK, LEAST_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';
import { moved, norm } from '../vector.js';

/** A hull in its body's own frame. */
export interface Footprint {
  core: ConvexPolygon;
  radius: number;
  /** How far the farthest corner is from the origin. */
  reach: number;
}

/** A checked waypoint. */
export interface Keyframe extends Vector {
  time: number;
  /** From −π to π. */
  angle: number;
  /** The rotation from this keyframe to the next, in radians. */
  turn: number;
}

/**
 * A footprint's steady motion from one keyframe toward the next. While the body waits, the two are the same. A leg has
 * its own time, a progress from 0 to 1, so that large clock times cost no precision.
 */
export interface Leg {
  footprint: Footprint;
  from: Keyframe;
  to: Keyframe;
  /** Where the leg starts and how much it covers, as fractions of the way from `from` to `to`. */
  start: number;
  span: number;
}

export function shareAt({ start, span }: Leg, progress: number): number {
  return start + span * progress;
}

export function originAt(leg: Leg, progress: number): Vector {
  const { from, to } = leg;
  const share = shareAt(leg, progress);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function rotationAt(leg: Leg, progress: number): Turn {
  const angle = leg.from.angle + leg.from.turn * shareAt(leg, progress);
  return angle === 0 ? UNTURNED : rotationBy(angle);
}

const UNTURNED: Turn = { cos: 1, sin: 0 };

/** A convex body and its path. */
export class Track {
  readonly footprint: Footprint;
  /** In order of strictly rising time. */
  readonly poses: readonly Keyframe[];
  /** The body is present from the time `arrives` to the time `leaves`. */
  readonly arrives: number;
  readonly leaves: number;
  /** The greatest distance from the body's origin to its boundary. */
  readonly extent: number;
  /** The largest coordinate or size. */
  readonly scale: number = 0;
  readonly travel: number = 0;
  /** The mean of the body's corners, in its own frame, and its least width. A still body needs neither. */
  readonly middle: Vector;
  readonly width: number;
  /** The distance from `middle` to the body's boundary. */
  readonly middleDepth: number;

  constructor(hull: Hull, origin: Vector, poses: readonly Keyframe[], arrives: number, leaves: number, width: number) {
    const { radius } = hull;
    const core = polygonOfHull(hull, origin);
    const reach = core.corners.reduce((farthest, { x, y }) => Math.max(farthest, norm(x, y)), 0);
    this.footprint = { core, radius, reach };
    this.poses = poses;
    this.arrives = arrives;
    this.leaves = leaves;
    this.middle = moved(middleOf(hull), origin, -1);
    this.width = width;
    this.extent = reach + radius;
    this.middleDepth = radius - Math.min(core.heightWithin(this.middle), 0);
    for (const [index, { x, y }] of poses.entries()) {
      this.scale = Math.max(this.scale, Math.abs(x), Math.abs(y), this.extent);
      const next = poses[index + 1];
      if (next === undefined) break;
      this.travel += norm(next.x - x, next.y - y);
    }
  }

  /** The index of the last pose at or before that time, or -1. */
  indexAt(time: number): number {
    let low = 0;
    let high = this.poses.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.poses[middle].time <= time) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** The leg from keyframe `index` toward the next, cut to the two times. */
  leg(index: number, startTime: number, endTime: number): Leg {
    const { footprint, poses } = this;
    const [from, to] = [poses[Math.max(index, 0)], poses[Math.min(index + 1, poses.length - 1)]];
    if (from === to) return { footprint, from, to, start: 0, span: 0 };
    const duration = to.time - from.time;
    return { footprint, from, to, start: (startTime - from.time) / duration, span: (endTime - startTime) / duration };
  }

  endOf(index: number): number {
    return index + 1 < this.poses.length ? this.poses[index + 1].time : Number.POSITIVE_INFINITY;
  }

  middleAt(leg: Leg, progress: number): Vector {
    return apply({ ...originAt(leg, progress), ...rotationAt(leg, progress) }, this.middle);
  }

  /** Writes a box that covers the body from the time `start` to the time `end`. */
  writeSweptBox(start: number, end: number, bounds: Float64Array, at: number): void {
    const first = this.indexAt(start);
    const last = this.indexAt(end);
    const p = originAt(this.leg(first, start, start), 0);
    const q = originAt(this.leg(last, end, end), 0);
    let minX = Math.min(p.x, q.x);
    let minY = Math.min(p.y, q.y);
    let maxX = Math.max(p.x, q.x);
    let maxY = Math.max(p.y, q.y);
    for (let index = first + 1; index <= last; index++) {
      const { x, y } = this.poses[index];
      minX = Math.min(minX, x);
      minY = Math.min(minY, y);
      maxX = Math.max(maxX, x);
      maxY = Math.max(maxY, y);
    }
    const pad = this.extent + this.scale * BOX_SLACK + LEAST_SLACK;
    bounds[at] = minX - pad;
    bounds[at + 1] = minY - pad;
    bounds[at + 2] = maxX + pad;
    bounds[at + 3] = maxY + pad;
  }
}

export function stillTrack(hull: Hull): Track {
  const origin = middleOf(hull);
  const always = Number.POSITIVE_INFINITY;
  return new Track(
    hull,
    origin,
    [{ time: -always, x: origin.x, y: origin.y, angle: 0, turn: 0 }],
    -always,
    always,
    Number.MAX_VALUE,
  );
}
