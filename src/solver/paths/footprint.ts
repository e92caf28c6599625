import { unit } from '../numeric/unit.js';
import type { Hull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { norm } from '../vector.js';
/** A hull in its body's own frame, in plain doubles. */
export class Footprint {
  readonly corners: Vector[] = [];
  /** Of length 1. Edge k leaves corner k. A point has one edge, of no length. */
  readonly directions: Vector[] = [];
  readonly lengths: number[] = [];
  readonly radius: number;
  /** How far the farthest corner is from the origin. */
  readonly reach: number = 0;

  constructor(hull: Hull, origin: Vector) {
    this.radius = hull.radius;
    for (let index = 0; index < hull.count; index++) {
      const corner = { x: hull.x(index) - origin.x, y: hull.y(index) - origin.y };
      const next = hull.next(index);
      this.corners.push(corner);
      this.directions.push(hull.count === 1 ? { x: 1, y: 0 } : unit(hull.dx(index), hull.dy(index)));
      this.lengths.push(norm(hull.x(next) - hull.x(index), hull.y(next) - hull.y(index)));
      this.reach = Math.max(this.reach, norm(corner.x, corner.y));
    }
  }

  /** The greatest dot product of a corner with (x, y). */
  support(x: number, y: number): number {
    let greatest = -Number.MAX_VALUE;
    for (const corner of this.corners) greatest = Math.max(greatest, corner.x * x + corner.y * y);
    return greatest;
  }

  /** A point's signed distance, if it is within the corners' hull. Else Infinity. */
  heightOf({ x, y }: Vector): number {
    const { corners, directions } = this;
    let highest = corners.length < 3 ? 1 : -Number.MAX_VALUE;
    for (let edge = 0; edge < corners.length && highest <= 0; edge++)
      highest = Math.max(
        highest,
        (x - corners[edge].x) * directions[edge].y - (y - corners[edge].y) * directions[edge].x,
      );
    return highest <= 0 ? highest : Number.POSITIVE_INFINITY;
  }
}
