import type { Difference } from '../convex/difference.js';
import { Motion, velocityErrorOf } from '../convex/motion.js';
import { errorOf, productError, TRUSTED } from '../numeric/bounds.js';
import { subtract } from '../numeric/subtract.js';
import { pointHull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { coincide, moved, taxicab, vector } from '../vector.js';

/** When two bodies are in contact, and their unit normal from `a` to `b`. */
export interface Impact {
  time: number;
  normal: Vector;
  /** Whether the bodies are closing along the normal. */
  blocking: boolean;
}

/** An impact at time 0, whose normal runs from `from` to `to`. The two points must differ. */
export function impactAlong(from: Vector, to: Vector, va: Vector, vb: Vector, scratch: Difference): Impact {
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
  const target = scratch.load(pointHull(from, 0), pointHull(to, 0), 0);
  return { time: 0, normal: target.cornerNormal(0), blocking: new Motion(target, va, vb).approach(0) > 0 };
}

/**
 * The speed at which two bodies close along the normal. They are known exactly to be closing, so a negative result is
 * only rounding, and becomes 0.
 */
export function closingSpeed(va: Vector, vb: Vector, normal: Vector): number {
  return Math.max(subtract(va.x, vb.x) * normal.x + subtract(va.y, vb.y) * normal.y, 0);
}

/**
 * Nudges `vb` along the line from `from` to `to` until the bodies are not closing, by 1e-12 of the speeds at most.
 * Rounding may leave bodies that should move on together still closing, and they would bounce each time they were sent
 * back.
 */
export function withoutResidualClosing(from: Vector, to: Vector, va: Vector, vb: Vector, scratch: Difference): Vector {
  const speeds = taxicab(va.x, va.y) + taxicab(vb.x, vb.y);
  let velocity = vb;
  for (let ulps = 1; ulps <= 4096 && !coincide(from, to); ulps *= 2) {
    const { normal, blocking } = impactAlong(from, to, va, velocity, scratch);
    if (!blocking) break;
    velocity = moved(vb, normal, ulps * speeds * Number.EPSILON);
  }
  return velocity;
}
