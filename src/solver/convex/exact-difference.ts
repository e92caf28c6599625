import { type BigVector, bigCross, bigDot, compareOverLengths } from '../numeric/big-vector.js';
import { inUnits, rescale, toDecimal } from '../numeric/decimal.js';
import { type Surd, unitVector } from '../numeric/surd.js';
import { exactHull } from '../shapes/exact-hull.js';
import type { Vector } from '../types.js';
import type { MergedHull } from './merged-hull.js';

/** The Minkowski difference of two hulls in integer multiples of 10^exponent: the exact fallback of `Difference`. */
export class ExactDifference {
  readonly exponent: number;
  readonly radius: bigint;
  private readonly merged: MergedHull;
  private readonly a: bigint[];
  private readonly b: bigint[];

  constructor(merged: MergedHull) {
    const a = exactHull(merged.a);
    const b = exactHull(merged.b);
    const margin = toDecimal(merged.margin);
    this.merged = merged;
    this.exponent = Math.min(a.exponent, b.exponent, margin.exponent);
    this.a = rescale(a, this.exponent);
    this.b = rescale(b, this.exponent);
    this.radius = this.a[this.a.length - 1] + this.b[this.b.length - 1] + inUnits(margin, this.exponent);
  }

  corner(corner: number): BigVector {
    const i = 2 * this.merged.cornerA[corner];
    const j = 2 * this.merged.cornerB[corner];
    return { x: this.b[j] - this.a[i], y: this.b[j + 1] - this.a[i + 1] };
  }

  /** A vector along the side, of any length. */
  direction(side: number): BigVector {
    const { cornerA, cornerB } = this.merged;
    const end = this.merged.next(side);
    return cornerB[side] !== cornerB[end]
      ? between(this.b, cornerB[side], cornerB[end])
      : between(this.a, cornerA[end], cornerA[side]);
  }

  height(side: number): bigint {
    return bigCross(this.direction(side), this.corner(side));
  }

  cornerGap(corner: number): Surd {
    const at = this.corner(corner);
    return { a: -this.radius, b: 1n, c: bigDot(at, at), d: 1n, exponent: this.exponent };
  }

  sideGap(side: number): Surd {
    const direction = this.direction(side);
    const squared = bigDot(direction, direction);
    const height = bigCross(direction, this.corner(side));
    return { a: -this.radius * squared, b: height, c: squared, d: squared, exponent: this.exponent };
  }

  cornerNormal(corner: number): Vector {
    const { x, y } = this.corner(corner);
    return unitVector(x, y);
  }

  sideNormal(side: number): Vector {
    const { x, y } = this.direction(side);
    return unitVector(-y, x);
  }

  compareHeights(side: number, other: number): number {
    return compareOverLengths(this.height(side), this.direction(side), this.height(other), this.direction(other));
  }

  compareSteepness(side: number, other: number): number {
    const u = this.direction(side);
    const w = this.direction(other);
    return compareOverLengths(u.y < 0n ? -u.y : u.y, u, w.y < 0n ? -w.y : w.y, w);
  }
}

function between(coordinates: bigint[], from: number, to: number): BigVector {
  return { x: coordinates[2 * to] - coordinates[2 * from], y: coordinates[2 * to + 1] - coordinates[2 * from + 1] };
}
