import { differenceOf } from '../difference/difference.js';
import { Motion, velocityErrorOf } from '../difference/motion.js';
import { errorOf, productError, TRUSTED } from '../filter/bounds.js';
import { pointHull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { taxicab, vector } from '../vector.js';

export interface Impact {
  time: number;
  normal: Vector;
  /** The bodies are closing along the normal. */
  blocking: boolean;
}

/** Contact now, along the line between two distinct points. */
export function impactAlong(from: Vector, to: Vector, va: Vector, vb: Vector): Impact {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const vx = va.x - vb.x;
  const vy = va.y - vb.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const approach = dx * vx + dy * vy;
  const error = errorOf(taxicab(from.x, from.y) + taxicab(to.x, to.y));
  const bound = productError(taxicab(dx, dy), error, taxicab(vx, vy), velocityErrorOf(va, vb));
  if (distance > error * TRUSTED && Math.abs(approach) >= bound) {
    return { time: 0, normal: vector(dx / distance, dy / distance), blocking: approach > 0 };
  }
  const target = differenceOf(pointHull(from, 0), pointHull(to, 0), 0);
  return { time: 0, normal: target.cornerNormal(0), blocking: new Motion(target, va, vb).approach(0) > 0 };
}
