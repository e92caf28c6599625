import type { Difference } from '../convex/difference.js';
import type { ExactPoint } from '../numeric/exact-point.js';
import { type Geometry, isLine } from '../shapes/geometry.js';
import type { Outline } from '../shapes/outline.js';
import { PairWalk, type Tree } from '../spatial/pair-walk.js';
import { BOX_SLACK, LEAST_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';
import { norm, opposite, taxicab } from '../vector.js';

/** A part of `a` and a part of `b`. */
export interface PartPair {
  i: number;
  j: number;
}

/** Two shapes, of which at least one is an outline. `margin` grows `a`. */
export class OutlinePair {
  readonly a: Geometry;
  readonly b: Geometry;
  readonly treeA: Tree;
  readonly treeB: Tree;
  readonly margin: number;
  readonly scratch: Difference;
  /** The sum of both radii and the margin. */
  readonly radius: number;
  readonly size: number;
  /**
   * Whether every pair of parts has area, counting the margin. Then a shape can't enter a region without overlapping a
   * side.
   */
  readonly isThick: boolean;
  readonly hasRegion: boolean;
  /** Neither shape has area. */
  readonly areLines: boolean;

  constructor(a: Geometry, b: Geometry, margin: number, scratch: Difference) {
    this.areLines = margin === 0 && isLine(a) && isLine(b);
    this.a = a;
    this.b = b;
    this.treeA = this.a.tree;
    this.treeB = this.b.tree;
    this.margin = margin;
    this.scratch = scratch;
    this.radius = this.a.radius + margin + this.b.radius;
    this.size = this.a.size + margin + this.b.size;
    this.isThick = margin > 0 || this.a.partsHaveArea || this.b.partsHaveArea;
    this.hasRegion = this.a.region !== undefined || this.b.region !== undefined;
  }

  /** The Minkowski difference of two parts. It is valid only until the next call. */
  difference({ i, j }: PartPair): Difference {
    return this.scratch.load(this.a.part(i), this.b.part(j), this.margin);
  }

  /**
   * Walks the pairs of parts in order of a lower bound on their gap, once `a` has moved by (x, y). Pairs farther apart
   * than `reach` are left out. `onTest` is called for each test of two boxes.
   */
  walkByGap({ x, y }: Vector, reach: number = Number.MAX_VALUE, onTest?: () => void): PairWalk {
    const pad = this.radius + (this.size + taxicab(x, y)) * BOX_SLACK + LEAST_SLACK;
    return new PairWalk(this.treeA, this.treeB, (minX, minY, maxX, maxY) => {
      onTest?.();
      const across = minX > x ? minX - x : x > maxX ? x - maxX : 0;
      const up = minY > y ? minY - y : y > maxY ? y - maxY : 0;
      const gap = norm(across, up) - pad;
      return gap > reach ? Number.POSITIVE_INFINITY : Math.max(gap, 0);
    });
  }

  /**
   * Whether `isWithin` holds for a seed point of either shape and the other shape's region, once `a` has moved by
   * `shift`. `way` is 1 for a seed of `a`, and -1 for a seed of `b`.
   */
  someSeed(
    shift: Vector,
    isWithin: (region: Outline, seed: ExactPoint, way: number, part: number) => boolean,
  ): boolean {
    const { region: regionA } = this.a;
    const { region: regionB } = this.b;
    return (
      (regionB !== undefined && this.a.someSeed(regionB, shift, (seed, part) => isWithin(regionB, seed, 1, part))) ||
      (regionA !== undefined &&
        this.b.someSeed(regionA, opposite(shift), (seed, part) => isWithin(regionA, seed, -1, part)))
    );
  }
}
