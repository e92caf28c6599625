import { scratchSpace } from '../checkpoint.js';
import { bigDot } from '../numeric/big-vector.js';
import { gapError, productError, TRUSTED } from '../numeric/bounds.js';
import { mustBeZero, refine, surdMustBeZero } from '../numeric/grid.js';
import { crossSign } from '../numeric/orientation.js';
import { sign, surdValue } from '../numeric/surd.js';
import type { Hull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { taxicab, vector } from '../vector.js';
import { ExactDifference } from './exact-difference.js';
import { MergedHull } from './merged-hull.js';
import { isPreferred } from './ties.js';

/**
 * A side's gap is taken from doubles if its bound, over the side's length, is within this many coordinate errors E.
 * The length's own error adds as much again. E is 4u × size and a size at most 8 × scale, so 256E is 9.1e-13 × scale:
 * within the promised 1e-12.
 */
export const GAP_PRECISION = 128;

/**
 * The Minkowski difference b − a: every displacement of `a` at which it meets `b`. It is again a hull and a radius.
 * Side k runs counter-clockwise from corner k, and its inward normal points from `a` to `b`.
 *
 * Every method's result has the exact sign. Each tries doubles with an error bound, then the decimal grid, then BigInt.
 * An instance is reused, and holds a pair only until the next `load`, so a nested query needs its own.
 */
export class Difference extends MergedHull {
  private exactTwin: ExactDifference | undefined = undefined;

  override load(a: Hull, b: Hull, margin: number): this {
    this.exactTwin = undefined;
    return super.load(a, b, margin);
  }

  /** The sign of the cross product of a side's direction and to − from, for points as written. */
  crossSide(side: number, from: Vector, to: Vector): number {
    const { a, b, cornerA, cornerB } = this;
    const end = this.next(side);
    return cornerB[side] !== cornerB[end]
      ? crossSign(b.corner(cornerB[side]), b.corner(cornerB[end]), from, to)
      : crossSign(a.corner(cornerA[end]), a.corner(cornerA[side]), from, to);
  }

  /** Whether both hulls' corners are numbers that the caller wrote, and not sums of them. */
  isAsWritten(): boolean {
    return this.a.rect === undefined && this.b.rect === undefined;
  }

  exact(): ExactDifference {
    this.exactTwin ??= new ExactDifference(this);
    return this.exactTwin;
  }

  grid(): number {
    return refine(Math.max(this.a.grid(), this.b.grid()), this.margin);
  }

  hasArea(): boolean {
    return this.sides > 2 || this.radius > 0;
  }

  isSlanted(side: number): boolean {
    return this.dx[side] !== 0 && this.dy[side] !== 0;
  }

  length(side: number): number {
    return Math.sqrt(this.dx[side] * this.dx[side] + this.dy[side] * this.dy[side]);
  }

  lengthError(side: number): number {
    return this.isSlanted(side) ? 2 * this.error : 0;
  }

  /** Bounds the error of the dot or cross product of a side's direction and another vector. */
  errorAlong(side: number, x: number, y: number, error: number): number {
    if (!this.isSlanted(side)) return error;
    return productError(taxicab(this.dx[side], this.dy[side]), this.error, taxicab(x, y), error);
  }

  private isZeroAlong(side: number, bound: number): boolean {
    return mustBeZero(bound, this.isSlanted(side) ? 2 : 1, this.grid());
  }

  roughHeight(side: number): number {
    return this.dx[side] * this.y[side] - this.dy[side] * this.x[side];
  }

  private heightError(side: number): number {
    return this.errorAlong(side, this.x[side], this.y[side], this.error);
  }

  /** Positive when the origin is outside the side's line. */
  height(side: number): number {
    const value = this.roughHeight(side);
    return Math.abs(value) >= this.coarseError ? value : this.settleHeight(side, value);
  }

  private settleHeight(side: number, value: number): number {
    const bound = this.heightError(side);
    if (Math.abs(value) >= bound) return value;
    if (this.isAsWritten())
      return this.crossSide(side, this.a.corner(this.cornerA[side]), this.b.corner(this.cornerB[side]));
    return this.isZeroAlong(side, bound) ? 0 : sign(this.exact().height(side));
  }

  /** Positive when, going along the side, the corner comes after the origin. */
  ahead(side: number, corner: number): number {
    const value = this.dx[side] * this.x[corner] + this.dy[side] * this.y[corner];
    return Math.abs(value) >= this.coarseError ? value : this.settleAhead(side, corner, value);
  }

  private settleAhead(side: number, corner: number, value: number): number {
    const bound = this.errorAlong(side, this.x[corner], this.y[corner], this.error);
    if (Math.abs(value) >= bound) return value;
    if (this.isZeroAlong(side, bound)) return 0;
    return sign(bigDot(this.exact().direction(side), this.exact().corner(corner)));
  }

  /** Whether the origin is surely before the side's start or after its end. */
  isClearlyPast(side: number): boolean {
    const { x, y, dx, dy, coarseError } = this;
    const end = this.next(side);
    return (
      dx[side] * x[side] + dy[side] * y[side] > coarseError || dx[side] * x[end] + dy[side] * y[end] < -coarseError
    );
  }

  isOrigin(corner: number): boolean {
    if (taxicab(this.x[corner], this.y[corner]) > 2 * this.error) return false;
    if (mustBeZero(2 * this.error, 1, this.grid())) return true;
    const { x, y } = this.exact().corner(corner);
    return x === 0n && y === 0n;
  }

  private distance(corner: number): number {
    return Math.sqrt(this.x[corner] * this.x[corner] + this.y[corner] * this.y[corner]);
  }

  /** The origin's distance from the corner, less the radius. */
  cornerGap(corner: number): number {
    const value = this.distance(corner) - this.radius;
    const bound = gapError(this.error);
    if (Math.abs(value) >= bound) return value;
    return surdMustBeZero(bound, this.radius, 1, this.grid()) ? 0 : surdValue(this.exact().cornerGap(corner));
  }

  /** The side's gap times its direction's length, in plain doubles. */
  roughSideGap(side: number): number {
    return this.roughHeight(side) - this.radius * this.length(side);
  }

  roughSideGapError(side: number): number {
    const error = this.heightError(side);
    if (this.radius === 0) return error;
    return error + productError(this.radius, this.error, this.length(side), this.lengthError(side));
  }

  /** The origin's signed distance from the side's line, less the radius. */
  sideGap(side: number): number {
    const value = this.roughSideGap(side);
    const bound = this.roughSideGapError(side);
    const length = this.length(side);
    if (Math.abs(value) >= bound) {
      if (bound <= GAP_PRECISION * this.error * length) return value / length;
    } else if (
      this.radius > 0 && this.isSlanted(side)
        ? surdMustBeZero(bound, this.roughHeight(side), 2, this.grid())
        : this.isZeroAlong(side, bound)
    ) {
      return 0;
    }
    return surdValue(this.exact().sideGap(side));
  }

  cornerNormal(corner: number): Vector {
    const distance = this.distance(corner);
    if (distance < this.error * TRUSTED) return this.exact().cornerNormal(corner);
    return vector(this.x[corner] / distance, this.y[corner] / distance);
  }

  sideNormal(side: number): Vector {
    const length = this.length(side);
    if (this.isSlanted(side) && length < this.error * TRUSTED) return this.exact().sideNormal(side);
    return vector(-this.dy[side] / length, this.dx[side] / length);
  }

  /** A number with the sign of p / length(side) − q / length(other), or NaN if only BigInt can tell. */
  compareOverLengths(p: number, pError: number, side: number, q: number, qError: number, other: number): number {
    const value = p * this.length(other) - q * this.length(side);
    const bound =
      productError(Math.abs(p), pError, this.length(other), this.lengthError(other)) +
      productError(Math.abs(q), qError, this.length(side), this.lengthError(side));
    return Math.abs(value) >= bound ? value : Number.NaN;
  }

  /** Positive when the origin is higher over `side` than over `other`. */
  compareHeights(side: number, other: number): number {
    const sideError = this.heightError(side);
    const otherError = this.heightError(other);
    const value = this.compareOverLengths(
      this.roughHeight(side),
      sideError,
      side,
      this.roughHeight(other),
      otherError,
      other,
    );
    if (!Number.isNaN(value)) return value;
    const upright = !this.isSlanted(side) && !this.isSlanted(other);
    return upright && mustBeZero(4 * this.error, 1, this.grid()) ? 0 : this.exact().compareHeights(side, other);
  }

  /** Chooses between two sides whose normals fit equally well, by the tie rule in ties.ts. */
  preferred(side: number, other: number): number {
    const { dx, dy } = this;
    let order = 0;
    if (this.sides > 2) {
      const p = Math.abs(dy[side]);
      const q = Math.abs(dy[other]);
      order = this.compareOverLengths(p, this.lengthError(side), side, q, this.lengthError(other), other);
      if (Number.isNaN(order)) order = this.exact().compareSteepness(side, other);
    }
    return isPreferred(order, { x: -dy[side], y: dx[side] }, { x: -dy[other], y: dx[other] }) ? side : other;
  }
}

/** The `Difference` that the running query may load and pass down. */
export const scratchDifference: () => Difference = /* @__PURE__ */ scratchSpace(() => new Difference());
