import type { Difference } from '../convex/difference.js';
import type { Spot } from '../numeric/spot.js';
import { type Figure, Outline } from '../shapes/outline.js';
import { hullOf } from '../shapes/solid.js';
import { PairWalk } from '../spatial/pair-walk.js';
import { BOX_SLACK, LEAST_SLACK } from '../spatial/slack.js';
import type { Vector } from '../types.js';
import { norm, opposite, taxicab } from '../vector.js';
import { type Composite, compositeOf } from './composite.js';
/** A part of `a` and a part of `b`. */
export interface PartPair {
  i: number;
  j: number;
}

/** Two shapes, of which at least one is an outline. `margin` grows `a`. */
export class OutlinePair {
  readonly a: Composite;
  readonly b: Composite;
  readonly margin: number;
  readonly scratch: Difference;
  /** The radii and the margin. */
  readonly radius: number;
  readonly size: number;
  /** One of any two parts has area. Then whatever reaches a region's interior from outside overlaps a side. */
  readonly isThick: boolean;
  readonly hasRegion: boolean;

  constructor(a: Figure, b: Figure, margin: number, scratch: Difference) {
    const areLines = margin === 0 && isLine(a) && isLine(b);
    this.a = compositeOf(areLines && a instanceof Outline ? a.unjoined() : a);
    this.b = compositeOf(areLines && b instanceof Outline ? b.unjoined() : b);
    this.margin = margin;
    this.scratch = scratch;
    this.radius = this.a.radius + margin + this.b.radius;
    this.size = this.a.size + margin + this.b.size;
    this.isThick = margin > 0 || this.a.partsHaveArea || this.b.partsHaveArea;
    this.hasRegion = this.a.region !== undefined || this.b.region !== undefined;
  }

  /** Valid until the next call. */
  difference({ i, j }: PartPair): Difference {
    return this.scratch.load(this.a.hull(i), this.b.hull(j), this.margin);
  }

  /** Pairs of parts by a lower bound on their gap, once `a` has moved by `at`. Those over `reach` are left out. */
  walkByGap({ x, y }: Vector, reach: number = Number.MAX_VALUE): PairWalk {
    const pad = this.radius + (this.size + taxicab(x, y)) * BOX_SLACK + LEAST_SLACK;
    return new PairWalk(this.a.tree, this.b.tree, (minX, minY, maxX, maxY) => {
      const across = minX > x ? minX - x : x > maxX ? x - maxX : 0;
      const up = minY > y ? minY - y : y > maxY ? y - maxY : 0;
      const gap = norm(across, up) - pad;
      return gap > reach ? Number.POSITIVE_INFINITY : Math.max(gap, 0);
    });
  }

  /** Whether `isWithin` holds for a seed of either shape in the other's region, once `a` has moved by `shift`. */
  someSeed(shift: Vector, isWithin: (region: Outline, seed: Spot, way: number, part: number) => boolean): boolean {
    const { region: regionA } = this.a;
    const { region: regionB } = this.b;
    return (
      (regionB !== undefined && this.a.someSeed(regionB, shift, (seed, part) => isWithin(regionB, seed, 1, part))) ||
      (regionA !== undefined &&
        this.b.someSeed(regionA, opposite(shift), (seed, part) => isWithin(regionA, seed, -1, part)))
    );
  }
}

function isLine(figure: Figure): boolean {
  return figure instanceof Outline ? figure.fill === 'none' && figure.radius === 0 : !hullOf(figure).hasArea();
}
