// Applies a pose to a validated shape.

import { checkpoint } from '../checkpoint.js';
import type { Turn } from '../numeric/angle.js';
import { errorOf } from '../numeric/bounds.js';
import { type Decimal, sumOfDecimals, toDecimal } from '../numeric/decimal.js';
import type { Vector } from '../types.js';
import { vector } from '../vector.js';
import { type Box, boxOf } from './box.js';
import { type Convex, convexOfBox, convexOfCircle, convexOfHull } from './convex.js';
import { exactBounds } from './exact-hull.js';
import { chainOfLinks, Outline, regionOfSides } from './outline.js';
import { hullOfRoundedCorners } from './polygon.js';
import { Sides } from './sides.js';

/** Sides that are this many rounding errors apart stay apart when they are placed. */
const SAFE_SPACING = 1000;

/**
 * A pose as a transform: an optional mirror, a rotation about the origin, and then a translation. For a whole number of
 * quarter turns it works in exact decimals.
 */
export class Placement {
  /** The largest magnitude of any coordinate that has been placed so far. */
  extent: number = 0;
  private readonly shift: Vector;
  private readonly turn: Turn;
  /** -1 if x is mirrored, else 1. */
  private readonly signOfX: number;
  /** The translation in decimals. Set only if the rotation is a whole number of quarter turns. */
  private readonly exactShift: [Decimal, Decimal] | undefined;

  constructor(shift: Vector, turn: Turn, isMirrored: boolean) {
    this.shift = shift;
    this.turn = turn;
    this.signOfX = isMirrored ? -1 : 1;
    this.exactShift = turn.cos === 0 || turn.sin === 0 ? [toDecimal(shift.x), toDecimal(shift.y)] : undefined;
  }

  point({ x, y }: Vector): Vector {
    if (this.exactShift !== undefined) return this.exactPoint(toDecimal(x), toDecimal(y));
    const { cos, sin } = this.turn;
    const mirroredX = this.signOfX * x;
    return this.noted(this.shift.x + (mirroredX * cos - y * sin), this.shift.y + (mirroredX * sin + y * cos));
  }

  /** Converts a direction from the world's frame to the shape's own. */
  toOwnFrame({ x, y }: Vector): Vector {
    const { cos, sin } = this.turn;
    return { x: this.signOfX * (x * cos + y * sin), y: y * cos - x * sin };
  }

  convex(shape: Convex): Convex {
    const { circle, box } = shape;
    if (circle !== undefined) return convexOfCircle({ center: this.point(circle.center), radius: circle.radius });
    if (box !== undefined && this.exactShift !== undefined) return convexOfBox(this.uprightBox(box));
    const { hull } = shape;
    const corners = Array.from({ length: hull.count }, (_, corner) => this.point(hull.corner(corner)));
    return convexOfHull(hullOfRoundedCorners(corners, hull.radius));
  }

  /**
   * `spacing` is a lower bound on the distance between a region's sides that share no corner, or 0 if none is known.
   */
  outline({ sides, fill, radius }: Outline, spacing: number): Outline {
    const placed = new Sides();
    // Sides share their corners, and so do the placed ones.
    const known = new Map<Vector, Vector>();
    const place = (corner: Vector): Vector => {
      const point = known.get(corner) ?? this.point(corner);
      known.set(corner, point);
      return point;
    };
    for (const [side, start] of sides.starts.entries())
      placed.add(place(start), place(sides.ends[side]), sides.seeds[side]);
    if (fill === 'none') return chainOfLinks(placed, radius);
    // Skip the search for closed slivers where none can close. It is slowest on a rotated grid, with its many nearly
    // collinear sides.
    const staysOpen = spacing > SAFE_SPACING * errorOf(sides.size + placed.size);
    return staysOpen ? new Outline(placed, fill) : regionOfSides(placed, fill);
  }

  /** A rect's bounds may be sums, so they are placed in exact decimals and rounded only once. */
  private uprightBox({ rect }: Box): Box {
    const { values, exponent } = exactBounds(rect);
    const [minX, minY, maxX, maxY] = values.map((digits) => ({ digits, exponent }));
    const [min, max] = [this.exactPoint(minX, minY), this.exactPoint(maxX, maxY)];
    return boxOf(Math.min(min.x, max.x), Math.min(min.y, max.y), Math.max(min.x, max.x), Math.max(min.y, max.y), {
      min,
      max,
    });
  }

  private exactPoint(x: Decimal, y: Decimal): Vector {
    const { signOfX } = this;
    const { cos, sin } = this.turn;
    const [shiftX, shiftY] = this.exactShift as [Decimal, Decimal];
    const times = ({ digits, exponent }: Decimal, sign: number): Decimal => ({
      digits: sign < 0 ? -digits : digits,
      exponent,
    });
    const [turnedX, turnedY] =
      sin === 0 ? [times(x, signOfX * cos), times(y, cos)] : [times(y, -sin), times(x, signOfX * sin)];
    return this.noted(sumOfDecimals(turnedX, shiftX), sumOfDecimals(turnedY, shiftY));
  }

  private noted(x: number, y: number): Vector {
    checkpoint(4);
    this.extent = Math.max(this.extent, Math.abs(x), Math.abs(y));
    return vector(x, y);
  }
}
