// The signed distance of two footprints' cores, the radii aside, in plain doubles.

import type { Turn } from '../numeric/angle.js';
import { unit } from '../numeric/unit.js';
import type { Vector } from '../types.js';
import { isZero, moved, norm } from '../vector.js';
import type { Footprint } from './footprint.js';
/** Turns by (cos, sin), then moves by (x, y). */
export interface Transform extends Vector, Turn {}

/** Where an edge of one footprint is nearest a corner of the other. All but `corner` is in the first one's frame. */
export interface Proximity {
  distance: number;
  /** Toward the other. */
  normal: Vector;
  onEdge: Vector;
  /** In its own frame. */
  corner: Vector;
  edgeIsA: boolean;
}

/** As a fraction of the reaches, a distance that is all rounding. */
const NOISE = 1e-15;

export function apply({ x, y, cos, sin }: Transform, point: Vector): Vector {
  return { x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos };
}

export function inverse({ x, y, cos, sin }: Transform): Transform {
  return { x: -x * cos - y * sin, y: x * sin - y * cos, cos, sin: -sin };
}

/** `toA` takes the frame of `b` to that of `a`. */
export function proximity(a: Footprint, b: Footprint, toA: Transform): Proximity {
  const toB = inverse(toA);
  const seenFromA = b.corners.map((corner) => apply(toA, corner));
  const seenFromB = a.corners.map((corner) => apply(toB, corner));
  const ofA = widestGap(a, b, seenFromA, true);
  const ofB = widestGap(b, a, seenFromB, false);
  const widest = ofA === undefined || (ofB !== undefined && ofB.distance > ofA.distance) ? ofB : ofA;
  // No edge parts them, so the shallowest is the way out.
  if (widest !== undefined && widest.distance < 0) return squared(widest, widest.edgeIsA ? toB : toA);
  const first = nearestCorner(a, b, seenFromA, true);
  const second = nearestCorner(b, a, seenFromB, false);
  const nearest = second.distance < first.distance ? second : first;
  // Just past a corner, the line to it has lost its direction to rounding.
  return widest !== undefined && nearest.distance <= NOISE * (a.reach + b.reach)
    ? squared({ ...widest, distance: nearest.distance }, widest.edgeIsA ? toB : toA)
    : nearest;
}

/** Between parallel sides the corner may lie past the edge's end, so this takes the point that is square to it. */
function squared(found: Proximity, toOther: Transform): Proximity {
  return { ...found, corner: apply(toOther, moved(found.onEdge, found.normal, found.distance)) };
}

/** The edge that has the other's corners farthest outside it. A point has none. */
function widestGap(own: Footprint, other: Footprint, seen: Vector[], edgeIsA: boolean): Proximity | undefined {
  const { corners, directions } = own;
  if (corners.length === 1) return undefined;
  let distance = -Number.MAX_VALUE;
  let bestEdge = 0;
  let bestCorner = 0;
  for (let edge = 0; edge < corners.length; edge++) {
    const { x, y } = directions[edge];
    let lowest = Number.MAX_VALUE;
    let deepest = 0;
    for (let corner = 0; corner < seen.length && lowest > distance; corner++) {
      const height = (seen[corner].x - corners[edge].x) * y - (seen[corner].y - corners[edge].y) * x;
      if (height >= lowest) continue;
      lowest = height;
      deepest = corner;
    }
    if (lowest <= distance) continue;
    distance = lowest;
    bestEdge = edge;
    bestCorner = deepest;
  }
  const { x, y } = directions[bestEdge];
  // Two thin cores in line may overlap by a rounding, as seen across them, however far apart they are.
  if (distance < 0 && (liesBeyond(own, seen, x, y) || liesBeyond(own, seen, -x, -y))) distance = 0;
  const onEdge = moved(corners[bestEdge], directions[bestEdge], footOn(own, bestEdge, seen[bestCorner]));
  return { distance, normal: { x: y, y: -x }, onEdge, corner: other.corners[bestCorner], edgeIsA };
}

function liesBeyond(own: Footprint, seen: Vector[], x: number, y: number): boolean {
  const end = own.support(x, y);
  return seen.every((corner) => corner.x * x + corner.y * y > end);
}

function nearestCorner(own: Footprint, other: Footprint, seen: Vector[], edgeIsA: boolean): Proximity {
  const { corners, directions } = own;
  let distance = Number.MAX_VALUE;
  let bestEdge = 0;
  let bestCorner = 0;
  for (let edge = 0; edge < corners.length; edge++) {
    for (let corner = 0; corner < seen.length; corner++) {
      const foot = footOn(own, edge, seen[corner]);
      const dx = seen[corner].x - corners[edge].x - foot * directions[edge].x;
      const dy = seen[corner].y - corners[edge].y - foot * directions[edge].y;
      if (Math.abs(dx) >= distance || Math.abs(dy) >= distance || norm(dx, dy) >= distance) continue;
      distance = norm(dx, dy);
      bestEdge = edge;
      bestCorner = corner;
    }
  }
  const { x, y } = directions[bestEdge];
  const foot = footOn(own, bestEdge, seen[bestCorner]);
  const onEdge = moved(corners[bestEdge], directions[bestEdge], foot);
  const away = moved(seen[bestCorner], onEdge, -1);
  const hand = away.x * y - away.y * x < 0 ? -1 : 1;
  const isBeside = distance === 0 || (foot > 0 && foot < own.lengths[bestEdge]) || isZero(away);
  const normal = isBeside ? { x: hand * y, y: -hand * x } : unit(away.x, away.y);
  return { distance, normal, onEdge, corner: other.corners[bestCorner], edgeIsA };
}

/** How far along an edge it is nearest the point. */
function footOn({ corners, directions, lengths }: Footprint, edge: number, { x, y }: Vector): number {
  const along = (x - corners[edge].x) * directions[edge].x + (y - corners[edge].y) * directions[edge].y;
  return Math.min(Math.max(along, 0), lengths[edge]);
}
