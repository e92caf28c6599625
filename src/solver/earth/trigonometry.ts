// Math.sin and Math.atan2 may differ between Node versions. These use only + - * / and square roots, which never do.

export const RADIANS = Math.PI / 180;

/** The sine of an angle in degrees, to 1e-16. It is exact at multiples of 90. */
export function sinDegrees(angle: number): number {
  const quarters = Math.round(angle / 90);
  return sinPastQuarters(quarters, (angle - 90 * quarters) * RADIANS);
}

export function cosDegrees(angle: number): number {
  const quarters = Math.round(angle / 90);
  return sinPastQuarters(quarters + 1, (angle - 90 * quarters) * RADIANS);
}

/** The sine of some quarter turns plus x, which is at most an eighth of a turn, by Taylor's series. */
function sinPastQuarters(quarters: number, x: number): number {
  const terms = quarters & 1 ? COSINE_TERMS : SINE_TERMS;
  let sum = 0;
  for (let term = terms.length - 1; term >= 0; term--) sum = terms[term] - x * x * sum;
  const size = quarters & 1 ? sum : x * sum;
  return quarters & 2 ? -size : size;
}

const COSINE_TERMS = Float64Array.of(1, 2, 24, 720, 40320, 3628800, 479001600, 87178291200, 20922789888000).map(
  (factorial) => 1 / factorial,
);
const SINE_TERMS = COSINE_TERMS.map((term, index) => term / (2 * index + 1));

/** The angle of (x, y) from +x, in radians from −π to π. It is 0 for (0, 0). */
export function angleOf(x: number, y: number): number {
  if (x < 0) return (y < 0 ? -Math.PI : Math.PI) - angleOf(-x, y);
  if (y === 0) return 0;
  // Adding a vector's length to its x halves its angle. After four halvings the series needs only eight terms.
  let along = x;
  for (let halving = 0; halving < 4; halving++) along += Math.sqrt(along * along + y * y);
  const slope = y / along;
  let sum = 0;
  for (let power = 15; power >= 1; power -= 2) sum = 1 / power - slope * slope * sum;
  return 16 * slope * sum;
}
