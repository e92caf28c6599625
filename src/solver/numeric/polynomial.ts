// Roots of small polynomials between 0 and 1. A polynomial is its coefficients, with the constant first.

/** Bisection alone would pin a root to a double's precision in fewer steps than this. */
const MOST_STEPS = 80;

export function valueAt(polynomial: readonly number[], x: number): number {
  let value = 0;
  for (let power = polynomial.length - 1; power >= 0; power--) value = value * x + polynomial[power];
  return value;
}

/** 0, 1 and every place between them where the polynomial turns, in order. From each to the next it is monotone. */
export function turningPoints(polynomial: readonly number[]): number[] {
  const points = [0];
  if (polynomial.length > 2) {
    const slope: number[] = [];
    for (let power = 1; power < polynomial.length; power++) slope.push(power * polynomial[power]);
    const cuts = turningPoints(slope);
    for (let cut = 1; cut < cuts.length; cut++)
      if (valueAt(slope, cuts[cut - 1]) < 0 !== valueAt(slope, cuts[cut]) < 0)
        points.push(rootBetween(slope, cuts[cut - 1], cuts[cut]));
  }
  points.push(1);
  return points;
}

/** The root in a stretch over which the polynomial is monotone, by Newton's method. A step that would leave the stretch bisects it. */
export function rootBetween(polynomial: readonly number[], from: number, to: number): number {
  const rises = valueAt(polynomial, from) < valueAt(polynomial, to);
  let low = from;
  let high = to;
  let x = (low + high) / 2;
  for (let step = 0; step < MOST_STEPS; step++) {
    let value = 0;
    let slope = 0;
    for (let power = polynomial.length - 1; power >= 0; power--) {
      slope = slope * x + value;
      value = value * x + polynomial[power];
    }
    if (value < 0 === rises) low = x;
    else high = x;
    const next = value === 0 ? x : x - value / slope;
    if (Math.abs(next - x) <= Number.EPSILON || high - low <= Number.EPSILON)
      return Math.min(Math.max(next, low), high);
    x = next > low && next < high ? next : (low + high) / 2;
  }
  return x;
}
