import { isTrustedDifference } from './bounds.js';
import { toIntegers } from './decimal.js';
import { quotient } from './surd.js';
/** p − q for the numbers as written, with a relative error of at most 1.2e-10 however much they cancel. */
export function subtract(p: number, q: number): number {
  return isTrustedDifference(p, q) ? p - q : subtractAsWritten(p, q);
}

function subtractAsWritten(p: number, q: number): number {
  const { values, exponent } = toIntegers([p, q]);
  return quotient(values[0] - values[1], 1n, exponent);
}
