import { errorOf, gapError, productError, TRUSTED } from '../numeric/bounds.js';
import { mustBeZero, refineByVector, surdMustBeZero } from '../numeric/grid.js';
import { crossSign } from '../numeric/orientation.js';
import { type Surd, surdValue } from '../numeric/surd.js';
import type { Vector } from '../types.js';
import { taxicab, vector } from '../vector.js';
import type { Difference } from './difference.js';
import { crossDisc, type DiscCrossing, lineError } from './disc.js';
import { ExactMotion } from './exact-motion.js';
import type { Feature } from './merged-hull.js';

/** 1 for entering, -1 for leaving. */
export type Way = 1 | -1;

/** Bounds the error of each component of a − b. */
export function velocityErrorOf(a: Vector, b: Vector): number {
  return errorOf(Math.abs(a.x) + Math.abs(a.y) + Math.abs(b.x) + Math.abs(b.y));
}

/**
 * The point v × t moving past a Minkowski difference, where v is the velocity of `a` relative to `b`. Offsets are
 * measured to the left of the line of motion. As in `Difference`, every result has the exact sign.
 */
export class Motion {
  readonly target: Difference;
  readonly velocityA: Vector;
  readonly velocityB: Vector;
  readonly vx: number;
  readonly vy: number;
  /** Radius × speed. */
  private readonly reach: number;
  private readonly error: number;
  /** A cheap but loose bound on the error of any dot or cross product with the velocity. */
  private readonly coarseError: number;
  private exactTwin: ExactMotion | undefined = undefined;

  constructor(target: Difference, velocityA: Vector, velocityB: Vector) {
    this.target = target;
    this.velocityA = velocityA;
    this.velocityB = velocityB;
    this.vx = velocityA.x - velocityB.x;
    this.vy = velocityA.y - velocityB.y;
    this.reach = target.radius * Math.sqrt(this.vx * this.vx + this.vy * this.vy);
    this.error = velocityErrorOf(velocityA, velocityB);
    this.coarseError = productError(4 * target.size, 2 * target.error, taxicab(this.vx, this.vy), this.error);
  }

  exact(): ExactMotion {
    this.exactTwin ??= new ExactMotion(this.target.exact(), this.velocityA, this.velocityB);
    return this.exactTwin;
  }

  private grid(): number {
    return refineByVector(refineByVector(this.target.grid(), this.velocityA), this.velocityB);
  }

  isStill(): boolean {
    return this.vx === 0 && this.vy === 0;
  }

  /** The speed, or NaN where doubles can't be trusted with it. */
  speed(): number {
    const speed = Math.sqrt(this.vx * this.vx + this.vy * this.vy);
    return speed > this.error * TRUSTED ? speed : Number.NaN;
  }

  heading(): Vector {
    const speed = this.speed();
    return Number.isNaN(speed) ? this.exact().heading() : vector(this.vx / speed, this.vy / speed);
  }

  private roughClosing(side: number): number {
    return this.target.dx[side] * this.vy - this.target.dy[side] * this.vx;
  }

  private errorAlong(side: number): number {
    return this.target.errorAlong(side, this.vx, this.vy, this.error);
  }

  /** Positive when the motion goes in through the side. */
  closing(side: number): number {
    const value = this.roughClosing(side);
    return Math.abs(value) >= this.coarseError ? value : this.settleClosing(side, value);
  }

  private settleClosing(side: number, value: number): number {
    if (!this.target.isSlanted(side)) return value;
    return this.target.crossSide(side, this.velocityB, this.velocityA);
  }

  /** Of two sides, the one that opposes the motion least. */
  leastOpposing(side: number, other: number): number {
    const { target } = this;
    const closing = Math.sign(this.closing(side));
    let order = closing - Math.sign(this.closing(other));
    if (order === 0 && closing !== 0) {
      const p = this.roughClosing(side);
      const q = this.roughClosing(other);
      order = target.compareOverLengths(p, this.errorAlong(side), side, q, this.errorAlong(other), other);
      if (Number.isNaN(order)) {
        const upright = !target.isSlanted(side) && !target.isSlanted(other);
        order = upright && mustBeZero(4 * this.error, 1, this.grid()) ? 0 : this.exact().compareClosing(side, other);
      }
    }
    return order === 0 ? target.preferred(side, other) : order < 0 ? side : other;
  }

  private cornerError(corner: number): number {
    const { x, y, error } = this.target;
    return productError(taxicab(x[corner], y[corner]), error, taxicab(this.vx, this.vy), this.error);
  }

  private roughApproach(corner: number): number {
    return this.target.x[corner] * this.vx + this.target.y[corner] * this.vy;
  }

  private roughOffset(corner: number): number {
    return this.vx * this.target.y[corner] - this.vy * this.target.x[corner];
  }

  /** Positive when the motion nears the corner. */
  approach(corner: number): number {
    const value = this.roughApproach(corner);
    const bound = this.cornerError(corner);
    if (Math.abs(value) >= bound) return value;
    return mustBeZero(bound, 2, this.grid()) ? 0 : this.exact().approach(corner);
  }

  /** The offset of the leftmost (`toward` 1) or rightmost (-1) point of a corner's disc. */
  rimOffset(corner: number, toward: number): number {
    const value = this.roughOffset(corner) + toward * this.reach;
    return Math.abs(value) >= this.coarseError ? value : this.settleRimOffset(corner, toward, value);
  }

  private settleRimOffset(corner: number, toward: number, value: number): number {
    const { a, b, cornerA, cornerB, x, y, radius, error } = this.target;
    if (radius === 0 && this.target.isAsWritten())
      return crossSign(this.velocityB, this.velocityA, a.corner(cornerA[corner]), b.corner(cornerB[corner]));
    const offset = this.roughOffset(corner);
    const bound = lineError(x[corner], y[corner], radius, error, this.vx, this.vy, this.error);
    if (Math.abs(value) >= bound) return value;
    const zero = radius === 0 ? mustBeZero(bound, 2, this.grid()) : surdMustBeZero(bound, offset, 2, this.grid());
    return zero ? 0 : this.exact().rimOffset(corner, toward);
  }

  /** The offset of one end of a side, once the radius has pushed the side out. */
  sideEndOffset(side: number, corner: number): number {
    return this.target.radius === 0 ? this.rimOffset(corner, 1) : this.roundedEndOffset(side, corner);
  }

  private roundedEndOffset(side: number, corner: number): number {
    const { target } = this;
    const offset = this.roughOffset(corner);
    const along = target.dx[side] * this.vx + target.dy[side] * this.vy;
    const length = target.length(side);
    const value = offset * length - target.radius * along;
    const bound =
      productError(Math.abs(offset), this.cornerError(corner), length, target.lengthError(side)) +
      productError(target.radius, target.error, Math.abs(along), this.errorAlong(side));
    if (Math.abs(value) >= bound) return value;
    return !target.isSlanted(side) && mustBeZero(bound, 2, this.grid()) ? 0 : this.exact().sideEndOffset(side, corner);
  }

  /** When the line crosses a feature. An `apex` is a corner that the line only touches, or a sharp one. */
  time(feature: Feature, way: Way): number {
    const time = this.trustedTime(feature, way);
    return Number.isNaN(time) ? surdValue(this.exactTime(feature, way)) : time;
  }

  exactTime({ kind, index }: Feature, way: Way): Surd {
    return kind === 'side' ? this.exact().sideTime(index) : this.exact().cornerTime(index, way);
  }

  /** Like `time`, but in doubles only. NaN if they are not accurate enough. */
  trustedTime({ kind, index }: Feature, way: Way): number {
    if (kind === 'side') {
      const gap = this.target.roughSideGap(index);
      if (Math.abs(gap) < this.target.roughSideGapError(index) * TRUSTED) {
        return this.target.sideGap(index) === 0 ? 0 : Number.NaN;
      }
      const closing = this.roughClosing(index);
      return Math.abs(closing) > this.errorAlong(index) * TRUSTED ? gap / closing : Number.NaN;
    }
    if (kind === 'apex') {
      const approach = this.roughApproach(index);
      if (Math.abs(approach) < this.cornerError(index) * TRUSTED) return this.approach(index) === 0 ? 0 : Number.NaN;
      return approach / (this.vx * this.vx + this.vy * this.vy);
    }
    const crossing = this.crossCorner(index);
    return crossing === undefined ? Number.NaN : way > 0 ? crossing.entry : crossing.exit;
  }

  /** When the line is nearest a corner. */
  passingTime(index: number): number {
    const time = this.trustedTime({ kind: 'apex', index }, 1);
    return Number.isNaN(time) ? surdValue({ ...this.exact().cornerTime(index, 1), b: 0n, c: 0n }) : time;
  }

  /** The normal where the line enters a corner's disc. */
  entryNormal(corner: number): Vector {
    const crossing = this.crossCorner(corner);
    return crossing === undefined ? this.exact().entryNormal(corner) : vector(crossing.normalX, crossing.normalY);
  }

  private crossCorner(corner: number): DiscCrossing | undefined {
    const { x, y, radius, error } = this.target;
    const gap = this.target.cornerGap(corner);
    if (gap !== 0 && Math.abs(gap) < gapError(error) * TRUSTED) return undefined;
    return crossDisc(x[corner], y[corner], radius, gap, error, this.vx, this.vy, this.error);
  }
}
