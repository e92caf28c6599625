// Rims are the edges and arcs of an obstacle's boundary. This finds, in plain doubles, where a rim comes nearest the
// origin and where two rims cross.

import { unit } from '../numeric/unit.js';
import type { Vector } from '../types.js';
import { dot, leftOf, moved, norm, opposite, ZERO } from '../vector.js';
import type { ConvexPolygon } from './polygon.js';
import { pointAlong, progressAlong } from './side.js';

/** A side, pushed out by the radius. `normal` points out, and the side runs counter-clockwise. */
export interface Line {
  kind: 'line';
  start: Vector;
  normal: Vector;
  length: number;
}

/**
 * The whole circle round a corner. The part that is not on the boundary lies inside the obstacle, which rules it out.
 */
export interface Arc {
  kind: 'arc';
  center: Vector;
  radius: number;
}

/** One piece of an obstacle's boundary. */
export type Rim = Line | Arc;

/**
 * A displacement `at`, with its length and its unit direction `way`, which stays accurate however short the move is.
 */
export interface Move {
  at: Vector;
  length: number;
  way: Vector;
}

/**
 * The rims of a polygon grown by `radius`. With `keeps`, only the sides whose normals pass it, and the arcs at their
 * ends.
 */
export function rimsOf(
  { corners, normals, lengths }: ConvexPolygon,
  radius: number,
  keeps: (normal: Vector) => boolean = () => true,
): Rim[] {
  if (normals.length === 0) return [{ kind: 'arc', center: corners[0], radius }];
  const kept = normals.map(keeps);
  const rims: Rim[] = [];
  for (const [side, normal] of normals.entries())
    if (kept[side])
      rims.push({ kind: 'line', start: moved(corners[side], normal, radius), normal, length: lengths[side] });
  if (radius > 0)
    for (const [side, center] of corners.entries())
      if (kept[side] || kept.at(side - 1)) rims.push({ kind: 'arc', center, radius });
  return rims;
}

export function moveTo(at: Vector): Move {
  const length = norm(at.x, at.y);
  return { at, length, way: length === 0 ? { x: -1, y: 0 } : unit(at.x, at.y) };
}

function moveAlong(way: Vector, distance: number): Move {
  return { at: moved(ZERO, way, distance), length: Math.abs(distance), way: distance < 0 ? opposite(way) : way };
}

function progress({ start, normal }: Line, { x, y }: Vector): number {
  return progressAlong(start, normal, x, y);
}

function pointAt({ start, normal }: Line, distance: number): Vector {
  return pointAlong(start, normal, distance);
}

export function endsOf(rim: Rim): Vector[] {
  return rim.kind === 'line' ? [rim.start, pointAt(rim, rim.length)] : [];
}

export function nearestMove(rim: Rim): Move {
  if (rim.kind === 'arc') {
    const { length, way } = moveTo(rim.center);
    return moveAlong(way, length - rim.radius);
  }
  const foot = progress(rim, ZERO);
  if (foot >= 0 && foot <= rim.length) return moveAlong(rim.normal, dot(rim.start, rim.normal));
  return moveTo(pointAt(rim, foot < 0 ? 0 : rim.length));
}

/**
 * The points at which two rims cross. Rims that miss by no more than the tolerance count as touching, as in a tight
 * fit.
 */
export function crossingsOf(p: Rim, q: Rim, tolerance: number): Vector[] {
  if (p.kind === 'arc') return q.kind === 'arc' ? crossArcs(p, q, tolerance) : crossingsOf(q, p, tolerance);
  const isOn = (line: Line, distance: number): boolean => distance >= -tolerance && distance <= line.length + tolerance;
  const toward = moved(q.kind === 'arc' ? q.center : q.start, p.start, -1);
  if (q.kind === 'arc') {
    const foot = progress(p, q.center);
    const half = halfChord(q.radius, dot(toward, p.normal), tolerance);
    return [foot - half, foot + half].filter((distance) => isOn(p, distance)).map((distance) => pointAt(p, distance));
  }
  const distance = dot(toward, q.normal) / (p.normal.x * q.normal.y - p.normal.y * q.normal.x);
  if (!isOn(p, distance)) return [];
  const point = pointAt(p, distance);
  return isOn(q, progress(q, point)) ? [point] : [];
}

function crossArcs(p: Arc, q: Arc, tolerance: number): Vector[] {
  const { length, way } = moveTo(moved(q.center, p.center, -1));
  if (length === 0) return [];
  const along = (length + ((p.radius - q.radius) / length) * (p.radius + q.radius)) / 2;
  const half = halfChord(p.radius, along, tolerance);
  if (Number.isNaN(half)) return [];
  return [half, -half].map((across) => moved(moved(p.center, way, along), leftOf(way), across));
}

/** Half the chord that a line at `height` from a circle's centre cuts off. NaN if the line misses. */
function halfChord(radius: number, height: number, tolerance: number): number {
  const depth = radius - Math.abs(height);
  return depth < -tolerance ? Number.NaN : Math.sqrt(Math.max(depth, 0)) * Math.sqrt(radius + Math.abs(height));
}
