// Convex polygons in plain doubles, for queries whose positions are rounded at every step, where exact tests would
// snag.

import { checkpoint } from '../checkpoint.js';
import type { Difference } from '../convex/difference.js';
import { isPreferred } from '../convex/ties.js';
import { unit } from '../numeric/unit.js';
import type { Hull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { dot, moved, norm, opposite, ZERO } from '../vector.js';
import { heightOver, progressAlong } from './side.js';

/** A point's signed distance from a polygon. */
export interface Probe {
  /** Negative inside the polygon. */
  distance: number;
  /** The outward unit normal at the nearest point of the boundary. */
  normal: Vector;
}

/** How far along a line it enters a polygon, and the outward normal there. */
export interface Cast {
  distance: number;
  normal: Vector;
}

/** A hull's corners and sides, counter-clockwise. A radius that rounds it is given to each method that needs one. */
export class ConvexPolygon {
  readonly corners: Vector[] = [];
  /** The outward unit normal of each side. Side k starts at corner k, and a polygon of one corner has no sides. */
  readonly normals: Vector[] = [];
  readonly lengths: number[] = [];

  height(side: number, x: number, y: number): number {
    return heightOver(this.corners[side], this.normals[side], x, y);
  }

  along(side: number, x: number, y: number): number {
    return progressAlong(this.corners[side], this.normals[side], x, y);
  }

  /** The distance along a side from a point's projection to the nearer end. Negative past an end. */
  inset(side: number, x: number, y: number): number {
    const along = this.along(side, x, y);
    return Math.min(along, this.lengths[side] - along);
  }

  /** The greatest dot product of a corner with (x, y). */
  support(x: number, y: number): number {
    let greatest = -Number.MAX_VALUE;
    for (const corner of this.corners) greatest = Math.max(greatest, corner.x * x + corner.y * y);
    return greatest;
  }

  /** The signed distance of a point that is inside or on the polygon. Infinity for a point outside. */
  heightWithin({ x, y }: Vector): number {
    let highest = this.corners.length < 3 ? 1 : -Number.MAX_VALUE;
    for (let side = 0; side < this.corners.length && highest <= 0; side++)
      highest = Math.max(highest, this.height(side, x, y));
    return highest <= 0 ? highest : Number.POSITIVE_INFINITY;
  }

  /** How deep the mean of the corners lies. It is 0 for a point or a segment, and small for any thin polygon. */
  depthOfMiddle(): number {
    const { corners } = this;
    const { x, y } = corners.reduce((sum, corner) => moved(sum, corner, 1 / corners.length), ZERO);
    return Math.max(-this.probe(x, y, 0).distance, 0);
  }

  private isBeside(side: number, x: number, y: number): boolean {
    const along = this.along(side, x, y);
    return along >= 0 && along <= this.lengths[side];
  }

  probe(x: number, y: number, radius: number): Probe {
    checkpoint(1 + (this.corners.length >> 3));
    const { normals, corners } = this;
    let best = -1;
    let highest = -Number.MAX_VALUE;
    for (let side = 0; side < normals.length; side++) {
      const height = this.height(side, x, y);
      if (height < highest || (height === highest && !isPreferredWayOut(normals[side], normals[best]))) continue;
      best = side;
      highest = height;
    }
    const within = normals.length > 2 && highest <= 0;
    if (within || (best >= 0 && this.isBeside(best, x, y)))
      return { distance: highest - radius, normal: normals[best] };

    let nearest = corners[0];
    let gap = Number.MAX_VALUE;
    for (const corner of corners) {
      const distance = norm(x - corner.x, y - corner.y);
      if (distance >= gap) continue;
      nearest = corner;
      gap = distance;
    }
    // Rounding may have ranked a nearly parallel neighbour above the side that the point projects onto.
    for (let side = 0; side < normals.length; side++) {
      const height = this.height(side, x, y);
      const isFacing = height > 0 || dot(normals[side], normals[best]) > 0.5;
      if (isFacing && height < gap && this.isBeside(side, x, y))
        return { distance: height - radius, normal: normals[side] };
    }
    const normal = gap === 0 ? (normals[best] ?? { x: -1, y: 0 }) : unit(x - nearest.x, y - nearest.y);
    return { distance: gap - radius, normal };
  }

  /**
   * Where the line from (x, y) along the unit vector (ux, uy) enters the polygon. The distance is negative if that is
   * behind the point. Undefined if the line misses, or cuts no deeper than `graze`.
   */
  cast(x: number, y: number, ux: number, uy: number, radius: number, graze: number): Cast | undefined {
    const { normals, corners } = this;
    let left = -Number.MAX_VALUE;
    let right = -Number.MAX_VALUE;
    for (const corner of corners) {
      const offset = ux * (corner.y - y) - uy * (corner.x - x);
      left = Math.max(left, offset);
      right = Math.max(right, -offset);
    }
    if (Math.min(left, right) + radius <= graze) return undefined;

    // A sharp hull is entered at the last line that is crossed inward; a rounded one at its first side or corner.
    let distance = radius === 0 ? -Number.MAX_VALUE : Number.MAX_VALUE;
    let normal: Vector | undefined;
    for (let side = 0; side < normals.length; side++) {
      const closing = -(ux * normals[side].x + uy * normals[side].y);
      if (closing <= 0) continue;
      const travel = (this.height(side, x, y) - radius) / closing;
      if (
        radius === 0
          ? travel <= distance
          : !(travel < distance && this.isBeside(side, x + ux * travel, y + uy * travel))
      )
        continue;
      distance = travel;
      normal = normals[side];
    }
    if (radius === 0) return normal && { distance, normal };
    for (const corner of corners) {
      const offset = ux * (corner.y - y) - uy * (corner.x - x);
      if (Math.abs(offset) >= radius) continue;
      const sine = offset / radius;
      const cosine = Math.sqrt((1 - sine) * (1 + sine));
      const travel = ux * (corner.x - x) + uy * (corner.y - y) - radius * cosine;
      if (travel >= distance) continue;
      distance = travel;
      normal = { x: uy * sine - ux * cosine, y: -ux * sine - uy * cosine };
    }
    return normal && { distance, normal };
  }
}

/** The configuration-space obstacle: the displacements at which `a` meets `b`, once `b` has moved by `shift`. */
export function polygonOfDifference(target: Difference, shift: Vector = ZERO): ConvexPolygon {
  const polygon = new ConvexPolygon();
  target.settle(() => true);
  const { x, y } = target;
  for (let corner = 0; corner < Math.max(target.sides, 1); corner++)
    polygon.corners.push({ x: x[corner] + shift.x, y: y[corner] + shift.y });
  for (let side = 0; side < target.sides; side++) {
    const inward = target.sideNormal(side);
    const end = target.next(side);
    polygon.normals.push({ x: 0 - inward.x, y: 0 - inward.y });
    polygon.lengths.push(norm(x[end] - x[side], y[end] - y[side]));
  }
  return polygon;
}

/** A hull's polygon, with its corners relative to `origin`. */
export function polygonOfHull(hull: Hull, origin: Vector): ConvexPolygon {
  const polygon = new ConvexPolygon();
  for (let corner = 0; corner < hull.count; corner++) {
    polygon.corners.push({ x: hull.x(corner) - origin.x, y: hull.y(corner) - origin.y });
    if (hull.count === 1) break;
    const next = hull.next(corner);
    polygon.normals.push(unit(hull.dy(corner), -hull.dx(corner)));
    polygon.lengths.push(norm(hull.x(next) - hull.x(corner), hull.y(next) - hull.y(corner)));
  }
  return polygon;
}

function isPreferredWayOut(first: Vector, second: Vector): boolean {
  return isPreferred(Math.abs(first.x) - Math.abs(second.x), opposite(first), opposite(second));
}
