// Short decimals lie on a grid, and so do their sums and products. A value that is nearer to zero than one step of
// that grid is zero. This settles the touches of tile games without BigInt.
// A grid is given as its steps per unit: a power of ten, or Infinity for none.
import type { Vector } from '../types.js';

const FINEST = 1e12;
/** Up to 15 digits, a decimal is the only one of its length to read as its double. */
const MOST_STEPS = 1e15;

/** The coarsest grid, no coarser than `grid`, that holds `value` as written. */
export function refine(grid: number, value: number): number {
  return (value | 0) === value ? grid : refineForFraction(grid, value);
}

function refineForFraction(grid: number, value: number): number {
  for (let steps = grid; steps <= FINEST; steps *= 10) {
    const count = Math.round(value * steps);
    if (count / steps === value) return Math.abs(count) < MOST_STEPS ? steps : Number.POSITIVE_INFINITY;
  }
  return Number.POSITIVE_INFINITY;
}

export function refineByVector(grid: number, value: Vector): number {
  const { x, y } = value;
  return (x | 0) === x && (y | 0) === y ? grid : refineForFraction(refineForFraction(grid, x), y);
}

/** Whether a polynomial of the inputs, computed to be within its error `bound` of zero, is exactly zero. */
export function mustBeZero(bound: number, degree: number, grid: number): boolean {
  let steps = 2 * bound;
  for (let power = 0; power < degree; power++) steps *= grid;
  return steps < 1;
}

/**
 * Like `mustBeZero`, for `rational` ± a square root. Its product with its conjugate is a polynomial of twice the
 * degree.
 */
export function surdMustBeZero(bound: number, rational: number, degree: number, grid: number): boolean {
  return mustBeZero(bound * (2 * Math.abs(rational) + 4 * bound), 2 * degree, grid);
}

export function canSnap(error: number, grid: number): boolean {
  return error * grid < 0.25;
}

/** The double nearest the true value of a sum of inputs. Needs `canSnap`. */
export function snap(value: number, grid: number): number {
  return grid === 1 ? value : Math.round(value * grid) / grid;
}
