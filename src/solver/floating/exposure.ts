// Prunes the search for a penetration depth by the reduced convolution (Behar and Lien). A translation that separates
// two shapes ends with a convex corner of one resting on the outer face of a side of the other. Any other rim (an edge
// or arc of the Minkowski difference of two parts) is hidden inside the overlap, and need not be tried.

import { subtract } from '../numeric/subtract.js';
import { unit } from '../numeric/unit.js';
import { type SideLinks, sideLinks } from '../outline/side-links.js';
import type { Geometry } from '../shapes/geometry.js';
import type { Vector } from '../types.js';
import { norm, ZERO } from '../vector.js';
import { COST, type Meter } from './work.js';

interface LinkedSide extends SideLinks {
  index: number;
  start: Vector;
  end: Vector;
  /** A unit vector from start to end, or zero if they coincide. */
  along: Vector;
  length: number;
}

/**
 * Tells from which directions each side of a shape can be touched. It caches the sides that it is asked about, for one
 * query.
 */
export class Exposure {
  private readonly shape: Geometry;
  private readonly tolerance: number;
  private readonly meter: Meter;
  private readonly known = new Map<number, LinkedSide>();

  constructor(shape: Geometry, tolerance: number, meter: Meter) {
    this.shape = shape;
    this.tolerance = tolerance;
    this.meter = meter;
  }

  /** A side with its links to its neighbours. Undefined for a convex shape, which can be touched from any direction. */
  side(index: number): LinkedSide | undefined {
    const { shape } = this;
    if (shape.isConvex) return undefined;
    let side = this.known.get(index);
    if (side === undefined) {
      const [start, end] = [shape.start(index), shape.end(index)];
      const [dx, dy] = [subtract(end.x, start.x), subtract(end.y, start.y)];
      const length = norm(dx, dy);
      const { solidHand, atStart, atEnd, sidesTested } = sideLinks(shape, index);
      const along = length === 0 ? ZERO : unit(dx, dy);
      side = { solidHand, atStart, atEnd, sidesTested, index, start, end, along, length };
      this.known.set(index, side);
      this.meter.work += COST.obstacle + COST.side * sidesTested;
    }
    return side;
  }

  /** Whether the unit vector (x, y) is perpendicular to a side, and points into the solid behind it. */
  isBehind(side: LinkedSide | undefined, x: number, y: number): boolean {
    if (side === undefined || Math.abs(riseOf(side, x, y)) > this.tolerance) return false;
    return side.solidHand * (side.along.x * y - side.along.y * x) * side.length > this.tolerance;
  }

  /**
   * Whether a supporting line with the outward normal (x, y) can rest on a side, or on its end that is farther that
   * way. A corner belongs to two sides, so only one reports it: a side that is parallel to the line, or else the lower
   * index.
   */
  exposes(side: LinkedSide | undefined, x: number, y: number): boolean {
    if (side === undefined) return true;
    const rise = riseOf(side, x, y);
    if (Math.abs(rise) <= this.tolerance) return !this.isBehind(side, x, y);
    const link = rise > 0 ? side.atEnd : side.atStart;
    if (link === undefined) return true;
    if (link.isConcave) return false;
    const corner = rise > 0 ? side.end : side.start;
    const onward = (link.to.x - corner.x) * x + (link.to.y - corner.y) * y;
    // The thresholds of half and twice the tolerance overlap, so rounding can't make both sides disown the corner.
    return onward < -this.tolerance / 2 && (side.index < link.side || onward > -2 * this.tolerance);
  }
}

/** How much farther along (x, y) a side's end is than its start. */
function riseOf({ along, length }: LinkedSide, x: number, y: number): number {
  return (along.x * x + along.y * y) * length;
}

/**
 * Whether part `i` of `a` and part `j` of `b` may rest against each other. It is false only for two sides with no
 * exposed rim, whose Minkowski difference then need not be built.
 */
export function mayRest(a: Exposure, i: number, b: Exposure, j: number): boolean {
  const p = a.side(i);
  const q = b.side(j);
  if (p === undefined || q === undefined) return true;
  const restsToward = (x: number, y: number): boolean => b.exposes(q, x, y) && a.exposes(p, -x, -y);
  return (
    restsToward(p.along.y, -p.along.x) ||
    restsToward(-p.along.y, p.along.x) ||
    restsToward(q.along.y, -q.along.x) ||
    restsToward(-q.along.y, q.along.x)
  );
}
