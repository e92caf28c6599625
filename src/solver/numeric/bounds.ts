// Error bounds of the fast path. With u = 2^-53, a double x is within u|x| of its decimal, and each operation adds a
// relative error of u. A shape's size is its largest coordinate plus its radius, and S is the sum of two shapes' sizes.
// Nothing overflows, because six factors of 1e40 fit in a double.

/**
 * 4u. A corner is within 2u × its shape's size, from reading `x` and `width` and adding them. Two corners and a
 * subtraction give 3uS, and an edge may be 2S long, which gives 4uS. The tests find errors over 0.9 of that. A relative
 * velocity has the same bound, with S taken from the velocities.
 */
const ROUNDING = 4.440892098500626e-16;

/** It covers underflow in products of up to four lengths, and sends numbers this tiny to the exact path. */
const UNDERFLOW = 1e-60;

/** 2^33. A value is trusted if it is this many times its error bound: its relative error is then at most 1.2e-10. */
export const TRUSTED = 8589934592;

/** Bounds the error of a sum or difference of inputs whose magnitudes add up to `size`. */
export function errorOf(size: number): number {
  return size * ROUNDING + UNDERFLOW;
}

/**
 * Bounds the error of a product, dot product or cross product. `p` and `q` are the factors' taxicab lengths, and
 * the errors Ep and Eq are those of one component. They give Ep q + Eq p + 2 Ep Eq. The roundings give 2u × 2S × q,
 * which is at most Ep q again.
 */
export function productError(p: number, pError: number, q: number, qError: number): number {
  return 2 * (pError * (q + qError) + qError * p);
}

/**
 * Bounds the error of a distance less a radius, given that of each coordinate, E. There is √2 E from the coordinates, E
 * from the radius, and 3uS from the root and the subtraction.
 */
export function gapError(error: number): number {
  return 4 * error;
}

/** Whether two trusted values are so close that rounding may have swapped their order. */
export function tooClose(p: number, q: number): boolean {
  return Math.abs(p - q) * (TRUSTED / 8) < Math.abs(p);
}

export function isTrustedDifference(p: number, q: number): boolean {
  return p === q || Math.abs(p - q) > errorOf(Math.abs(p) + Math.abs(q)) * TRUSTED;
}

/** Below this a double holds too few digits to compare or to multiply. */
export const TINY = 1e-290;
