// Error bounds of the fast path, derived in docs/exactness.md. u is 2^-53.

/** 4u: reading the decimals, forming a rect's corner, and one subtraction. */
const ROUNDING = 4.440892098500626e-16;

/** An absolute error that far exceeds any loss to underflow, so that tiny numbers take the exact path. */
const UNDERFLOW = 1e-60;

/** 2^33. A value is trusted if it is this many times its error bound: its relative error is then at most 1.2e-10. */
export const TRUSTED = 8589934592;

/** Bounds the error of a sum or difference of inputs whose magnitudes add up to `size`. */
export function errorOf(size: number): number {
  return size * ROUNDING + UNDERFLOW;
}

/**
 * Bounds the error of a product, dot product or cross product. `p` and `q` are the factors' taxicab lengths, and
 * the errors are those of one component.
 */
export function productError(p: number, pError: number, q: number, qError: number): number {
  return 2 * (pError * (q + qError) + qError * p);
}

/** Bounds the error of a distance less a radius, given that of each coordinate. */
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
