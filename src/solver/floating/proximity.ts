// The signed distance of two polygons, each in its own frame, in plain doubles.

import { checkpoint } from '../checkpoint.js';
import type { Turn } from '../numeric/angle.js';
import { unit } from '../numeric/unit.js';
import { ROUNDING_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, isZero, moved, opposite } from '../vector.js';
import type { ConvexPolygon } from './polygon.js';
import { ANY_NORMAL, distanceToSide, footOn, heightOver, pointAlong } from './side.js';

/** Turns by (cos, sin), then moves by (x, y). */
export interface Transform extends Vector, Turn {}

/**
 * The nearest features of two polygons: an edge of one and a corner of the other. All but `corner` is in the frame of
 * the edge's polygon.
 */
export interface Proximity {
  distance: number;
  /** Points toward the corner's polygon. */
  normal: Vector;
  onEdge: Vector;
  /** In the frame of the corner's polygon. */
  corner: Vector;
  edgeIsA: boolean;
}

/** A point counts as one edge, of no length. */
const POINT_NORMALS = [ANY_NORMAL];
const POINT_LENGTHS = [0];

export function apply({ x, y, cos, sin }: Transform, point: Vector): Vector {
  return { x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos };
}

export function inverse({ x, y, cos, sin }: Transform): Transform {
  return { x: -x * cos - y * sin, y: x * sin - y * cos, cos, sin: -sin };
}

/** `toA` takes the frame of `b` to that of `a`. `reach` bounds the sum of their corners' distances from their origins. */
export function proximity(a: ConvexPolygon, b: ConvexPolygon, toA: Transform, reach: number): Proximity {
  checkpoint(2 + ((a.corners.length * b.corners.length) >> 4));
  const toB = inverse(toA);
  const seenFromA = b.corners.map((corner) => apply(toA, corner));
  const seenFromB = a.corners.map((corner) => apply(toB, corner));
  const ofA = widestGap(a, b, seenFromA, true);
  const ofB = widestGap(b, a, seenFromB, false);
  const widest = ofA === undefined || (ofB !== undefined && ofB.distance > ofA.distance) ? ofB : ofA;
  // No edge separates the polygons, so the edge of least penetration gives the depth.
  if (widest !== undefined && widest.distance < 0) return squared(widest, widest.edgeIsA ? toB : toA);
  const first = nearestCorner(a, b, seenFromA, true);
  const second = nearestCorner(b, a, seenFromB, false);
  const nearest = second.distance < first.distance ? second : first;
  // Very near a corner, rounding spoils the direction to it, so the edge's normal is used.
  return widest !== undefined && nearest.distance <= ROUNDING_NOISE * reach
    ? squared({ ...widest, distance: nearest.distance }, widest.edgeIsA ? toB : toA)
    : nearest;
}

/**
 * Replaces the corner with the point straight out from `onEdge`. Between parallel sides the corner may lie past the
 * edge's end.
 */
function squared(found: Proximity, toOther: Transform): Proximity {
  return { ...found, corner: apply(toOther, moved(found.onEdge, found.normal, found.distance)) };
}

/** The separating-axis test: the edge of `own` that has `other` farthest outside it. Undefined if `own` is a point. */
function widestGap(own: ConvexPolygon, other: ConvexPolygon, seen: Vector[], edgeIsA: boolean): Proximity | undefined {
  const { corners, normals, lengths } = own;
  if (normals.length === 0) return undefined;
  let distance = -Number.MAX_VALUE;
  let bestEdge = 0;
  let bestCorner = 0;
  for (let edge = 0; edge < normals.length; edge++) {
    let lowest = Number.MAX_VALUE;
    let deepest = 0;
    for (let corner = 0; corner < seen.length && lowest > distance; corner++) {
      const height = heightOver(corners[edge], normals[edge], seen[corner].x, seen[corner].y);
      if (height >= lowest) continue;
      lowest = height;
      deepest = corner;
    }
    if (lowest <= distance) continue;
    distance = lowest;
    bestEdge = edge;
    bestCorner = deepest;
  }
  const [start, normal, { x, y }] = [corners[bestEdge], normals[bestEdge], seen[bestCorner]];
  // Across two thin, collinear polygons, rounding may show an overlap however far apart they are lengthwise.
  if (distance < 0 && (liesBeyond(own, seen, -normal.y, normal.x) || liesBeyond(own, seen, normal.y, -normal.x)))
    distance = 0;
  const onEdge = pointAlong(start, normal, footOn(start, normal, lengths[bestEdge], x, y));
  return { distance, normal, onEdge, corner: other.corners[bestCorner], edgeIsA };
}

function liesBeyond(own: ConvexPolygon, seen: Vector[], x: number, y: number): boolean {
  const end = own.support(x, y);
  return seen.every((corner) => corner.x * x + corner.y * y > end);
}

function nearestCorner(own: ConvexPolygon, other: ConvexPolygon, seen: Vector[], edgeIsA: boolean): Proximity {
  const { corners } = own;
  const normals = corners.length === 1 ? POINT_NORMALS : own.normals;
  const lengths = corners.length === 1 ? POINT_LENGTHS : own.lengths;
  let distance = Number.MAX_VALUE;
  let bestEdge = 0;
  let bestCorner = 0;
  for (let edge = 0; edge < corners.length; edge++) {
    for (let corner = 0; corner < seen.length; corner++) {
      const gap = distanceToSide(corners[edge], normals[edge], lengths[edge], seen[corner].x, seen[corner].y);
      if (gap >= distance) continue;
      distance = gap;
      bestEdge = edge;
      bestCorner = corner;
    }
  }
  const [start, outward, point] = [corners[bestEdge], normals[bestEdge], seen[bestCorner]];
  const foot = footOn(start, outward, lengths[bestEdge], point.x, point.y);
  const onEdge = pointAlong(start, outward, foot);
  const away = moved(point, onEdge, -1);
  const isBeside = distance === 0 || (foot > 0 && foot < lengths[bestEdge]) || isZero(away);
  const normal = !isBeside ? unit(away.x, away.y) : dot(away, outward) < 0 ? opposite(outward) : outward;
  return { distance, normal, onEdge, corner: other.corners[bestCorner], edgeIsA };
}
