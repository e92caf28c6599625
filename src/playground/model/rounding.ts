// Verdicts are exact for the decimals as written, so edits must give 0.3 and not 0.30000000000000004.
import type { Vector } from '../../solver/types.js';

/** The least of 1, 2, 5, 10, 20… (times any power of ten) that is at least `size`. */
export function niceStep(size: number): number {
  const exponent = Math.floor(Math.log10(size));
  return (
    [1, 2, 5].map((digit) => Number(`${digit}e${exponent}`)).find((step) => step >= size) ?? Number(`1e${exponent + 1}`)
  );
}

export function snap(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(15));
}

function decimalPlaces(value: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return (digits.split('.')[1]?.length ?? 0) - Number(exponent);
}

/** a + b, rounded to no more decimal places than its terms have. */
export function decimalSum(a: number, b: number): number {
  const places = Math.max(decimalPlaces(a), decimalPlaces(b), 0);
  return places > 100 ? a + b : Number((a + b).toFixed(places)) + 0;
}

/**
 * The move nearest `travel` that takes `from` to a multiple of `step`. An axis with under half a step of travel is left
 * alone.
 */
export function snappedMove(from: Vector, travel: Vector, step: number): Vector {
  const along = (axis: 'x' | 'y'): number =>
    snap(travel[axis], step) === 0 ? 0 : decimalSum(snap(from[axis] + travel[axis], step), -from[axis]);
  return { x: along('x'), y: along('y') };
}
