import type { Vector } from '../types.js';
/**
 * The tie rule: whether `first` is preferred to `second`, of two normals from `a` to `b` that fit equally well. It
 * prefers the larger |x|, then positive x, then positive y. `wider` has the sign of |first.x| − |second.x| at unit
 * length.
 */
export function isPreferred(wider: number, first: Vector, second: Vector): boolean {
  return (wider || Math.sign(first.x) - Math.sign(second.x) || first.y - second.y) > 0;
}
