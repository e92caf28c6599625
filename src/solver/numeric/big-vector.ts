import { checkpoint } from '../checkpoint.js';
import { sign } from './surd.js';
/** A vector of integers, for exact arithmetic. */
export interface BigVector {
  x: bigint;
  y: bigint;
}

export function bigCross(p: BigVector, q: BigVector): bigint {
  checkpoint(2);
  return p.x * q.y - p.y * q.x;
}

export function bigDot(p: BigVector, q: BigVector): bigint {
  return p.x * q.x + p.y * q.y;
}

/** The sign of p / |u| − q / |w|. */
export function compareOverLengths(p: bigint, u: BigVector, q: bigint, w: BigVector): number {
  return sign((p < 0n ? -p : p) * p * bigDot(w, w) - (q < 0n ? -q : q) * q * bigDot(u, u));
}

export function bigBetween(from: BigVector, to: BigVector): BigVector {
  return { x: to.x - from.x, y: to.y - from.y };
}
