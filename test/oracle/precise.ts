// What it takes to measure a rounding error: a double's own value, and roots to far more digits than it has.
import { Dec } from './decimal.js';

/** The value that a double's bits stand for, which its shortest decimal only comes near. */
export function binaryValue(value: number) {
  let halvings = 0;
  let whole = value;
  for (; !Number.isInteger(whole); halvings++) whole *= 2;
  return new Dec(BigInt(whole) * 5n ** BigInt(halvings), halvings);
}

/** To 30 digits or more, by Newton's method. */
export function root({ n, places }: Dec) {
  if (n === 0n) return new Dec(0n, 0);
  const added = 60 + (places % 2);
  const square = n * 10n ** BigInt(added);
  let guess = 1n << BigInt(2 * square.toString(16).length);
  for (;;) {
    const next = (guess + square / guess) / 2n;
    if (next >= guess) return new Dec(guess, (places + added) / 2);
    guess = next;
  }
}

export function errorIn(computed: number, truth: Dec) {
  return Math.abs(binaryValue(computed).minus(truth).toNumber());
}

export type Exact = [Dec, Dec];

export const exact = ({ x, y }): Exact => [Dec.of(x), Dec.of(y)];
export const less = (p: Exact, q: Exact): Exact => [p[0].minus(q[0]), p[1].minus(q[1])];
export const dotOf = (p: Exact, q: Exact) => p[0].times(q[0]).plus(p[1].times(q[1]));
export const crossOf = (p: Exact, q: Exact) => p[0].times(q[1]).minus(p[1].times(q[0]));
export const lengthOf = (p: Exact) => root(dotOf(p, p));
