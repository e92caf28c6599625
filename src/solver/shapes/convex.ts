import { errorOf } from '../numeric/bounds.js';
import { ComputedPoint, type ExactPoint, rationalPoint } from '../numeric/exact-point.js';
import { type Tree, treeOfOne } from '../spatial/pair-walk.js';
import type { Circle, Vector } from '../types.js';
import { ZERO } from '../vector.js';
import type { Box } from './box.js';
import { circleHull } from './circle.js';
import type { Composite, Direction, FilledSides } from './composite.js';
import { exactHull } from './exact-hull.js';
import { boxHull, type Hull } from './hull.js';
import type { WrittenGeoJson } from './written.js';

/**
 * A convex shape. Circles and upright rects are kept as such for the closed-form tests, and get a hull only if it is
 * needed.
 */
export class Convex implements Composite {
  readonly circle: Circle | undefined;
  readonly box: Box | undefined;
  written: WrittenGeoJson | undefined = undefined;
  private knownHull: Hull | undefined;

  /** Pass exactly one of the three arguments. */
  constructor(circle: Circle | undefined, box?: Box, hull?: Hull) {
    this.circle = circle;
    this.box = box;
    this.knownHull = hull;
  }

  get hull(): Hull {
    this.knownHull ??= this.circle ? circleHull(this.circle) : boxHull(this.box as Box);
    return this.knownHull;
  }

  get isConvex(): true {
    return true;
  }

  get partCount(): number {
    return 1;
  }

  get tree(): Tree {
    const { hull } = this;
    return treeOfOne(Float64Array.of(hull.x(0), -hull.support(0, -1), hull.x(hull.top), hull.support(0, 1)));
  }

  get radius(): number {
    return this.circle?.radius ?? this.knownHull?.radius ?? 0;
  }

  get size(): number {
    return this.hull.size;
  }

  get partsHaveArea(): boolean {
    return this.hull.hasArea();
  }

  get region(): undefined {
    return undefined;
  }

  part(): Hull {
    return this.hull;
  }

  start(): ExactPoint {
    return this.meanOf([0]);
  }

  end(): ExactPoint {
    return this.meanOf([this.hull.top]);
  }

  direction(): Direction {
    const { hull } = this;
    return hull.isSlanted(0)
      ? { from: hull.corner(0), to: hull.corner(1) }
      : { from: ZERO, to: { x: hull.dx(0), y: hull.dy(0) } };
  }

  convexHull(): Hull {
    return this.hull;
  }

  /**
   * Tests an interior point if there is one, since a corner could be on the region's boundary while the rest is inside.
   */
  someSeed(_region: FilledSides, _shift: Vector, test: (point: ExactPoint, part: number) => boolean): boolean {
    const { count } = this.hull;
    return test(count < 3 ? this.start() : this.meanOf([0, Math.floor(count / 3), Math.floor((2 * count) / 3)]), 0);
  }

  private meanOf(corners: number[]): ExactPoint {
    const { hull } = this;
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

export function convexOfCircle(circle: Circle): Convex {
  return new Convex(circle);
}

export function convexOfBox(box: Box): Convex {
  return new Convex(undefined, box);
}

export function convexOfHull(hull: Hull): Convex {
  return new Convex(undefined, undefined, hull);
}
