import { errorOf } from '../numeric/bounds.js';
import { ComputedPoint, rationalPoint, type Spot } from '../numeric/spot.js';
import { exactHull } from '../shapes/exact-hull.js';
import type { Hull } from '../shapes/hull.js';
import { type Figure, Outline } from '../shapes/outline.js';
import { hullOf } from '../shapes/solid.js';
import { type Tree, treeOfOne } from '../spatial/pair-walk.js';
import { BOX_SLACK, LEAST_SLACK } from '../spatial/slack.js';
import type { Vector } from '../types.js';
import { taxicab, ZERO } from '../vector.js';
/** From one point as written to another. */
export interface Direction {
  from: Vector;
  to: Vector;
}

/** Any shape as convex parts in a tree: an outline's sides, or one hull. */
export interface Composite {
  /** Its boxes leave out the radius. */
  readonly tree: Tree;
  readonly radius: number;
  readonly size: number;
  readonly partsHaveArea: boolean;
  readonly region: Outline | undefined;
  hull(part: number): Hull;
  /** The ends of a part with no area, in order. */
  start(part: number): Spot;
  end(part: number): Spot;
  direction(part: number): Direction;
  /** Tests at least one spot of each connected piece that may be in the solid of `region`, once moved by `shift`. */
  someSeed(region: Outline, shift: Vector, test: (spot: Spot, part: number) => boolean): boolean;
}

export function compositeOf(figure: Figure): Composite {
  return figure instanceof Outline ? new ManySides(figure) : new OneHull(hullOf(figure));
}

class ManySides implements Composite {
  readonly tree: Tree;
  readonly radius: number;
  readonly size: number;
  readonly partsHaveArea: boolean;
  readonly region: Outline | undefined;
  private readonly outline: Outline;

  constructor(outline: Outline) {
    this.tree = outline.sides.tree;
    this.radius = outline.radius;
    this.size = outline.size;
    this.partsHaveArea = outline.radius > 0;
    this.region = outline.fill === 'none' ? undefined : outline;
    this.outline = outline;
  }

  hull(part: number): Hull {
    return this.outline.hull(part);
  }

  start(part: number): Vector {
    return this.outline.sides.starts[part];
  }

  end(part: number): Vector {
    return this.outline.sides.ends[part];
  }

  direction(part: number): Direction {
    return { from: this.start(part), to: this.end(part) };
  }

  someSeed(region: Outline, { x, y }: Vector, test: (spot: Spot, part: number) => boolean): boolean {
    const { tree, seeds } = this.outline.sides;
    const { minX, minY, maxX, maxY } = region.sides;
    const pad = region.fill === 'outside' ? Number.MAX_VALUE : (region.size + taxicab(x, y)) * BOX_SLACK + LEAST_SLACK;
    return tree.some(
      minX - x - pad,
      minY - y - pad,
      maxX - x + pad,
      maxY - y + pad,
      (side) => seeds[side] && test(this.start(side), side),
    );
  }
}

class OneHull implements Composite {
  readonly tree: Tree;
  readonly radius: number;
  readonly size: number;
  readonly partsHaveArea: boolean;
  readonly region: undefined = undefined;
  private readonly only: Hull;

  constructor(hull: Hull) {
    const bounds = new Float64Array(4);
    bounds[0] = hull.x(0);
    bounds[1] = -hull.support(0, -1);
    bounds[2] = hull.x(hull.top);
    bounds[3] = hull.support(0, 1);
    this.tree = treeOfOne(bounds);
    this.radius = hull.radius;
    this.size = hull.size;
    this.partsHaveArea = hull.hasArea();
    this.only = hull;
  }

  hull(): Hull {
    return this.only;
  }

  start(): Spot {
    return this.meanOf([0]);
  }

  end(): Spot {
    return this.meanOf([this.only.top]);
  }

  direction(): Direction {
    const hull = this.only;
    return hull.isSlanted(0)
      ? { from: hull.corner(0), to: hull.corner(1) }
      : { from: ZERO, to: { x: hull.dx(0), y: hull.dy(0) } };
  }

  /** A corner could be on the outline while all the rest is within. */
  someSeed(_region: Outline, _shift: Vector, test: (spot: Spot, part: number) => boolean): boolean {
    const { count } = this.only;
    return test(count < 3 ? this.start() : this.meanOf([0, Math.floor(count / 3), Math.floor((2 * count) / 3)]), 0);
  }

  private meanOf(corners: number[]): Spot {
    const hull = this.only;
    if (corners.length === 1 && hull.rect === undefined) return hull.corner(corners[0]);
    const x = corners.reduce((sum, corner) => sum + hull.x(corner), 0) / corners.length;
    const y = corners.reduce((sum, corner) => sum + hull.y(corner), 0) / corners.length;
    return new ComputedPoint(x, y, errorOf(2 * hull.size), () => {
      const { values, exponent } = exactHull(hull);
      const [sumX, sumY] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + values[2 * corner + axis], 0n));
      const sum = rationalPoint(sumX, sumY, exponent);
      return { ...sum, per: sum.per * BigInt(corners.length) };
    });
  }
}
