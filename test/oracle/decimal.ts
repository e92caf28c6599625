/** An exact decimal, n / 10^places. Shares nothing with the solver. */
export class Dec {
  constructor(
    readonly n: bigint,
    readonly places: number,
  ) {}

  static of(value: number) {
    const [, whole, fraction = '', power] = /^(-?\d)(?:\.(\d+))?e(.+)$/.exec(value.toExponential()) as string[];
    const places = fraction.length - Number(power);
    const n = BigInt(whole + fraction);
    return places >= 0 ? new Dec(n, places) : new Dec(n * ten(-places), 0);
  }

  plus(other: Dec) {
    const places = Math.max(this.places, other.places);
    return new Dec(this.n * ten(places - this.places) + other.n * ten(places - other.places), places);
  }

  minus(other: Dec) {
    return this.plus(other.negated());
  }

  times(other: Dec) {
    return new Dec(this.n * other.n, this.places + other.places);
  }

  negated() {
    return new Dec(-this.n, this.places);
  }

  /** x × |x|, which keeps order and clears a square root. */
  signedSquare() {
    return this.n < 0n ? this.times(this).negated() : this.times(this);
  }

  compare(other: Dec) {
    return Math.sign(Number(this.minus(other).n));
  }

  toNumber() {
    return Number(`${this.n}e-${this.places}`);
  }
}

const powers: bigint[] = [];

function ten(power: number) {
  powers[power] ??= 10n ** BigInt(power);
  return powers[power];
}
