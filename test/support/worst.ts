// Inputs that make rounding errors as large as they get.
import { Dec } from '../oracle/decimal.js';
import { binaryValue } from '../oracle/precise.js';
import { Dice } from './dice.js';

const pools = new Map<string, number[]>();

/**
 * A double just above 2^power, where an ulp is largest for its size. Its decimal is nearly half an ulp above it
 * (`way` 1) or below it (-1).
 */
export function worstNumber(dice: Dice, power: number, way: number) {
  const key = `${power} ${way}`;
  if (!pools.has(key)) pools.set(key, findWorst(power, way));
  return dice.pick(pools.get(key) as number[]);
}

function findWorst(power: number, way: number) {
  const dice = new Dice(power, 'free');
  const found: number[] = [];
  while (found.length < 12) {
    const value = 2 ** power * (1 + dice.next() / 256 + dice.next() * 2 ** -36);
    if (way * Dec.of(value).minus(binaryValue(value)).toNumber() > 0.95 * 2 ** (power - 53)) found.push(value);
  }
  return found;
}

/** The largest share of its bound that each kind of error has taken. */
export class Shares {
  readonly largest: Record<string, number> = {};

  note(name: string, error: number, bound: number) {
    this.largest[name] = Math.max(this.largest[name] ?? 0, error / bound);
  }
}
