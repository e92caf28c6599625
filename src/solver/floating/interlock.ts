// The test of outline/line-contacts.ts in plain doubles: whether two lines that only touch link by link still cross.

import { SAME_NORMAL } from '../tolerances.js';
import type { Vector } from '../types.js';
import { leftOf, opposite, taxicab } from '../vector.js';
import type { ConvexPolygon } from './polygon.js';

const FULL_TURN = 4;

/** A number from 0 to `FULL_TURN` that rises with a direction's angle from +x, without trigonometry. */
function pseudoAngle({ x, y }: Vector): number {
  const cosine = x / taxicab(x, y);
  return y < 0 ? 3 + cosine : 1 - cosine;
}

/** Whether obstacles that all touch the point `at`, to within the tolerance, cover every direction from it. */
export function surround(obstacles: readonly ConvexPolygon[], at: Vector, tolerance: number): boolean {
  const wedges: [from: number, to: number][] = [];
  for (const obstacle of obstacles) {
    const { normals } = obstacle;
    const isOn = normals.map((_, side) => obstacle.height(side, at.x, at.y) >= -tolerance);
    // The point must be on one side, or on the two that meet at a corner. If it is on more, the obstacle has no width.
    const firsts = normals.map((_, side) => side).filter((side) => isOn[side] && !isOn.at(side - 1));
    const count = isOn.filter(Boolean).length;
    if (firsts.length !== 1 || count > 2) continue;
    const from = pseudoAngle(leftOf(normals[(firsts[0] + count - 1) % normals.length]));
    const to = pseudoAngle(opposite(leftOf(normals[firsts[0]])));
    if (from <= to) wedges.push([from, to]);
    else wedges.push([from, FULL_TURN], [0, to]);
  }
  let covered = 0;
  for (const [from, to] of wedges.sort(([p], [q]) => p - q)) {
    if (from > covered + SAME_NORMAL) return false;
    covered = Math.max(covered, to);
  }
  return covered >= FULL_TURN - SAME_NORMAL;
}
