// Reduced convolution. A free move ends where the shapes touch from outside: a convex corner of one rests on the open
// hand of a side of the other. Any other rim lies within some obstacle, or in a region's solid, and need not be tried.

import { subtract } from '../numeric/subtract.js';
import { unit } from '../numeric/unit.js';
import { type SideLinks, sideLinks } from '../outline/side-links.js';
import type { Geometry } from '../shapes/geometry.js';
import type { Vector } from '../types.js';
import { norm, ZERO } from '../vector.js';
import { COST, type Meter } from './work.js';

interface Side extends SideLinks {
  index: number;
  start: Vector;
  end: Vector;
  /** A unit vector from start to end, or zero if they coincide. */
  along: Vector;
  length: number;
}

/** Which ways the parts of one shape may be touched from. It learns of each side on need, and lasts for one query. */
export class Exposure {
  private readonly shape: Geometry;
  private readonly tolerance: number;
  private readonly meter: Meter;
  private readonly known = new Map<number, Side>();

  constructor(shape: Geometry, tolerance: number, meter: Meter) {
    this.shape = shape;
    this.tolerance = tolerance;
    this.meter = meter;
  }

  /** Undefined for a convex shape, which may be touched from any way. */
  side(index: number): Side | undefined {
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

  /** Whether the unit vector (x, y) is square to a side, and points into the solid behind it. */
  isBehind(side: Side | undefined, x: number, y: number): boolean {
    if (side === undefined || Math.abs(riseOf(side, x, y)) > this.tolerance) return false;
    return side.solidHand * (side.along.x * y - side.along.y * x) * side.length > this.tolerance;
  }

  /**
   * Whether a line that faces a side from the way (x, y) can rest on it, or on its nearer end. Two sides share a corner,
   * and only one answers for it: one that is level with the line, or else the first.
   */
  exposes(side: Side | undefined, x: number, y: number): boolean {
    if (side === undefined) return true;
    const rise = riseOf(side, x, y);
    if (Math.abs(rise) <= this.tolerance) return !this.isBehind(side, x, y);
    const link = rise > 0 ? side.atEnd : side.atStart;
    if (link === undefined) return true;
    if (link.isConcave) return false;
    const corner = rise > 0 ? side.end : side.start;
    const onward = (link.to.x - corner.x) * x + (link.to.y - corner.y) * y;
    // The halves and doubles leave no corner that each side, by its own rounding, leaves to the other.
    return onward < -this.tolerance / 2 && (side.index < link.side || onward > -2 * this.tolerance);
  }
}

/** How much farther toward (x, y) a side ends than it starts. */
function riseOf({ along, length }: Side, x: number, y: number): number {
  return (along.x * x + along.y * y) * length;
}

/** Whether some rim of two parts may be exposed. For two sides, that is known without building their obstacle. */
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
