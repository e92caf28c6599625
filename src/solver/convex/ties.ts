import type { Vector } from '../types.js';
/**
 * The tie rule. Of two normals that fit equally, from `a` to `b`, it prefers the one with the larger |x|, then positive
 * x, then positive y. `wider` has the sign of the first one's |x| less the second's, at length 1.
 */
export function isPreferred(wider: number, first: Vector, second: Vector): boolean {
  return (wider || Math.sign(first.x) - Math.sign(second.x) || first.y - second.y) > 0;
}
