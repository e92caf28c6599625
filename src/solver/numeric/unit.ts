import type { Vector } from '../types.js';
import { norm, taxicab } from '../vector.js';
import { TINY } from './bounds.js';

/** A subnormal length has too few digits to divide by, so a tiny vector is first scaled up: exactly, by 2^60. */
const LIFT = 1_073_741_824 * 1_073_741_824;

/** A vector that is not zero, scaled to length 1. */
export function unit(x: number, y: number): Vector {
  const lift = taxicab(x, y) < TINY ? LIFT : 1;
  const length = norm(x * lift, y * lift);
  return { x: (x * lift) / length, y: (y * lift) / length };
}
