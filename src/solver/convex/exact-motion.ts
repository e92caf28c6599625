import { type BigVector, bigCross, bigDot, compareOverLengths } from '../numeric/big-vector.js';
import { toDecimal, toIntegers } from '../numeric/decimal.js';
import { compareSurd, type Surd, sign, surdSign, surdValue, unitVector } from '../numeric/surd.js';
import type { Vector } from '../types.js';
import { vector } from '../vector.js';
import type { ExactDifference } from './exact-difference.js';

/** The point v × t moving past a Minkowski difference, in integers: the exact fallback of `Motion`. */
export class ExactMotion {
  private readonly target: ExactDifference;
  private readonly velocity: BigVector;
  private readonly speedSquared: bigint;
  /** The velocity is in whole numbers of 10^exponent. */
  private readonly exponent: number;

  constructor(target: ExactDifference, a: Vector, b: Vector) {
    const { values, exponent } = toIntegers([a.x, a.y, b.x, b.y]);
    this.target = target;
    this.velocity = { x: values[0] - values[2], y: values[1] - values[3] };
    this.speedSquared = bigDot(this.velocity, this.velocity);
    this.exponent = exponent;
  }

  heading(): Vector {
    return unitVector(this.velocity.x, this.velocity.y);
  }

  compareClosing(side: number, other: number): number {
    const u = this.target.direction(side);
    const w = this.target.direction(other);
    return compareOverLengths(bigCross(u, this.velocity), u, bigCross(w, this.velocity), w);
  }

  approach(corner: number): number {
    return sign(bigDot(this.target.corner(corner), this.velocity));
  }

  rimOffset(corner: number, toward: number): number {
    const { radius } = this.target;
    return surdSign(this.lateral(corner), toward > 0 ? radius : -radius, this.speedSquared);
  }

  sideEndOffset(side: number, corner: number): number {
    const direction = this.target.direction(side);
    const shift = -this.target.radius * bigDot(this.velocity, direction);
    return surdSign(shift, this.lateral(corner), bigDot(direction, direction));
  }

  sideTime(side: number): Surd {
    const direction = this.target.direction(side);
    const closing = bigCross(direction, this.velocity);
    const flip = closing < 0n ? -1n : 1n;
    return {
      a: flip * this.target.height(side),
      b: -flip * this.target.radius,
      c: bigDot(direction, direction),
      d: flip * closing,
      exponent: this.target.exponent - this.exponent,
    };
  }

  /** `way` is 1 for the entry and -1 for the exit. */
  cornerTime(corner: number, way: number): Surd {
    return {
      a: bigDot(this.target.corner(corner), this.velocity),
      b: way > 0 ? -1n : 1n,
      c: this.discriminant(corner),
      d: this.speedSquared,
      exponent: this.target.exponent - this.exponent,
    };
  }

  entryNormal(corner: number): Vector {
    const { x, y } = this.velocity;
    const lateral = this.lateral(corner);
    const c = this.discriminant(corner);
    const d = this.target.radius * this.speedSquared;
    return vector(
      surdValue({ a: -y * lateral, b: x, c, d, exponent: 0 }),
      surdValue({ a: x * lateral, b: y, c, d, exponent: 0 }),
    );
  }

  /** How far the point has gone at `time`. */
  distance(time: Surd): number {
    return surdValue({ ...time, exponent: time.exponent + this.exponent }, this.speedSquared);
  }

  /** The sign of the distance travelled by a time, which must not be negative, less `limit`. */
  compareDistance({ a, b, c, d, exponent }: Surd, limit: number): number {
    const { digits, exponent: limitExponent } = toDecimal(limit);
    const squared: Surd = {
      a: (a * a + b * b * c) * this.speedSquared,
      b: 2n * a * b * this.speedSquared,
      c,
      d: d * d,
      exponent: 2 * (exponent + this.exponent),
    };
    return compareSurd(squared, digits * digits, 2 * limitExponent);
  }

  private lateral(corner: number): bigint {
    return bigCross(this.velocity, this.target.corner(corner));
  }

  private discriminant(corner: number): bigint {
    const { radius } = this.target;
    const lateral = this.lateral(corner);
    return radius * radius * this.speedSquared - lateral * lateral;
  }
}
