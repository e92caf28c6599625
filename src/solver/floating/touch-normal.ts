// Chooses the contact normal of two shapes that touch. A side's own normal may face backwards, or belong to a side that
// merely ends at the touch, so each candidate is tested with a small move.

import { isPreferred } from '../convex/ties.js';
import { unit } from '../numeric/unit.js';
import type { PartPair } from '../outline/pair.js';
import { MOST_TOUCHES } from '../outline/relate.js';
import { SAME_NORMAL } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, moved, norm, opposite, taxicab, ZERO } from '../vector.js';
import type { Fit, PartObstruction } from './fit.js';

/** How many tolerances `a` is moved to try a normal. */
const STEP = 16;
const MOST_NORMALS = 12;

/** A candidate contact normal, and the pair of parts that it comes from. */
export interface TouchNormal {
  parts: PartPair;
  /** From `a` to `b`. */
  normal: Vector;
  /** The gap along the normal, which is within the tolerance of 0. */
  gap: number;
}

/** Filters the candidate normals and sorts them, the best first. */
export type Preference = (touches: TouchNormal[]) => TouchNormal[];

export const byTieRule: Preference = (touches) =>
  touches.toSorted(({ normal: p }, { normal: q }) => (isPreferred(Math.abs(p.x) - Math.abs(q.x), p, q) ? -1 : 1));

/**
 * For shapes that touch once `a` has moved by `at`: the first normal along which moving `a` forward makes them overlap
 * and moving it back frees it. Failing that, the normal that comes nearest. Undefined if `prefer` leaves none.
 */
export function touchNormal(fit: Fit, touching: PartPair[], at: Vector, prefer: Preference): TouchNormal | undefined {
  // Parallel sides, whose obstacle has the fewest corners, go first: the middle of what they share is the best contact
  // point.
  const obstructions = touching
    .slice(0, MOST_TOUCHES)
    .map((parts) => fit.obstruction(parts))
    .sort((p, q) => p.obstacle.corners.length - q.obstacle.corners.length);
  const touches: TouchNormal[] = [];
  let inward = ZERO;
  for (const parts of obstructions) {
    for (const touch of sideTouches(parts, at, fit.tolerance))
      if (
        touches.length < MOST_NORMALS &&
        touches.every(({ normal }) => norm(normal.x - touch.normal.x, normal.y - touch.normal.y) > SAME_NORMAL)
      )
        touches.push(touch);
    const { corners } = parts.obstacle;
    const toward = corners.reduce((sum, corner) => moved(sum, moved(corner, at, -1), 1), ZERO);
    if (taxicab(toward.x, toward.y) > fit.tolerance) inward = moved(inward, unit(toward.x, toward.y), 1);
  }
  // At a sharp tip no side's normal leads into the shape, so the bisector is tried too.
  const bisector =
    taxicab(inward.x, inward.y) > SAME_NORMAL
      ? [{ parts: obstructions[0], normal: moved(ZERO, unit(inward.x, inward.y), 1), gap: 0 }]
      : [];

  const step = STEP * fit.tolerance;
  let best: TouchNormal | undefined;
  let bestScore = -1;
  for (const touch of [...prefer(touches), ...prefer(bisector)]) {
    const sinks = !fit.isFree(moved(at, touch.normal, step));
    // In a slot as wide as `a`, moving toward either wall overlaps, but only the bottom's normal also frees it in
    // reverse.
    const frees = fit.isFree(moved(at, touch.normal, -step));
    if (sinks && frees && touch !== bisector[0]) return touch;
    const leadsIn = dot(touch.normal, inward) > 0;
    // In a sharp corner no normal frees `a`, and a normal through the back of one side may push it into the other. That
    // would misdirect a moving shape. Shapes at rest press on neither side, and go by the tie rule alone.
    const facesOutward = prefer !== byTieRule && fit.facesOutward(touch.parts, touch.normal);
    const score =
      touch === bisector[0]
        ? 4 * Number(sinks)
        : 8 * Number(sinks) + 4 * Number(frees) + 2 * Number(facesOutward) + Number(leadsIn);
    if (score > bestScore) [best, bestScore] = [touch, score];
  }
  return best;
}

function sideTouches(parts: PartObstruction, at: Vector, tolerance: number): TouchNormal[] {
  const { obstacle, radius } = parts;
  const sides = obstacle.normals
    .map((normal, side) => ({ parts, normal: opposite(normal), gap: obstacle.height(side, at.x, at.y) - radius }))
    .filter(({ gap }) => Math.abs(gap) <= tolerance);
  if (sides.length > 0) return sides;
  const { normal, distance } = obstacle.probe(at.x, at.y, radius);
  return [{ parts, normal: opposite(normal), gap: distance }];
}
