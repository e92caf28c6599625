// Math.exp and Math.log may differ between Node versions. These use only + - * /, which never do. Each is good to a few
// units in the last place.

/** ln 2 in two parts. The first has 32 bits, so its product with a count of halvings is exact. */
const LN2_HIGH = 2_977_044_471 / 4_294_967_296;
const LN2_LOW = 1.908_214_929_270_587_7e-10;
/** e^−x rounds to 0 from here on. */
const UNDERFLOW = 746;

/** e^−x, for x ≥ 0. */
export function expOfMinus(x: number): number {
  if (x >= UNDERFLOW) return 0;
  const halvings = Math.round(x / Math.LN2);
  const rest = x - halvings * LN2_HIGH - halvings * LN2_LOW;
  let value = 1 - rest * meanOfExp(rest);
  for (let done = 0; done < halvings; done++) value /= 2;
  return value;
}

/** (1 − e^−x) / x, which is the mean of e^−t from 0 to x. It keeps its digits near 0. For x ≥ −1. */
export function meanOfExp(x: number): number {
  if (x > 1) return (1 - expOfMinus(x)) / x;
  let sum = 1;
  for (let term = 19; term > 1; term--) sum = 1 - (x / term) * sum;
  return sum;
}

/** −ln(1 − y) / y, which is the mean of 1 / (1 − t) from 0 to y. It keeps its digits near 0. For 0 ≤ y < 1. */
export function meanOfReciprocal(y: number): number {
  if (y <= 0.5) return (2 / (2 - y)) * atanhRatio(y / (2 - y));
  let rest = 1 - y;
  let doublings = 0;
  for (; rest < 0.5; doublings++) rest *= 2;
  const z = (1 - rest) / (1 + rest);
  return (doublings * Math.LN2 + 2 * z * atanhRatio(z)) / y;
}

/** atanh(z) / z by Taylor's series, for z up to 1/3. */
function atanhRatio(z: number): number {
  let sum = 0;
  for (let power = 35; power >= 1; power -= 2) sum = 1 / power + z * z * sum;
  return sum;
}
