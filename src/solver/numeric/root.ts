/** Bisection alone would pin a root to a double's precision in fewer steps than this. */
const MOST_STEPS = 120;

/**
 * The place between 0 and 1 where a function is within `tolerance` of 0, given its values at 0 and 1, which differ in
 * sign. It goes by false position, and bisects after any step that gains little. The last call of `f` is at the result.
 */
export function rootWithin(f: (at: number) => number, atZero: number, atOne: number, tolerance: number): number {
  let [low, high, atLow, atHigh] = [0, 1, atZero, atOne];
  let at = 0;
  let lastSize = Number.MAX_VALUE;
  let bisects = false;
  for (let step = 0; step < MOST_STEPS; step++) {
    at = low + (high - low) * (bisects ? 0.5 : atLow / (atLow - atHigh));
    const value = f(at);
    if (Math.abs(value) <= tolerance || high - low < 1e-14) break;
    bisects = !bisects && Math.abs(value) > lastSize / 4;
    lastSize = Math.abs(value);
    if (value < 0 === atLow < 0) [low, atLow] = [at, value];
    else [high, atHigh] = [at, value];
  }
  return at;
}
