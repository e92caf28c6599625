// The closest approach of two shapes that miss. Which corner is passed, and so whether a side is parallel, is decided
// exactly.

import type { Difference } from '../convex/difference.js';
import { Motion } from '../convex/motion.js';
import type { MovingPair } from '../convex/moving-pair.js';
import { gapAt, nearestFeature } from '../convex/nearest.js';
import { findCrossing, passedCorner } from '../convex/passage.js';
import { polygonOfDifference } from '../floating/polygon.js';
import { subtract } from '../numeric/subtract.js';
import { unit } from '../numeric/unit.js';
import { OutlinePair } from '../outline/pair.js';
import type { Geometry } from '../shapes/geometry.js';
import { PairWalk } from '../spatial/pair-walk.js';
import { BOX_SLACK, EARLY, LEAST_SLACK } from '../tolerances.js';
import type { Closest } from '../types.js';
import { norm, taxicab } from '../vector.js';

export function closestApproach(moving: MovingPair<Geometry>, scratch: Difference): Closest {
  const { a, b, margin } = moving;
  if (a.isConvex && b.isConvex) return closestIn(scratch.load(a.hull, b.hull, margin), moving);
  return closestOfParts(new OutlinePair(a, b, margin, scratch), moving);
}

function closestIn(target: Difference, { va, vb, maxTime }: MovingPair<unknown>): Closest {
  const motion = new Motion(target, va, vb);
  const time = motion.isStill() ? 0 : Math.min(Math.max(nearestTime(motion), 0), maxTime) + 0;
  if (time === 0) return { time, separation: gapAt(target, nearestFeature(target)) };
  const { distance } = polygonOfDifference(target).probe(
    subtract(va.x, vb.x) * time,
    subtract(va.y, vb.y) * time,
    target.radius,
  );
  return { time, separation: Math.max(distance, Number.MIN_VALUE) };
}

/**
 * The earliest time of the least gap, ignoring the limits 0 and `maxTime`. The gap falls until then, and never after.
 */
function nearestTime(motion: Motion): number {
  const crossing = findCrossing(motion);
  return crossing === undefined ? motion.passingTime(passedCorner(motion)) : motion.time(crossing.entry, 1);
}

function closestOfParts(pair: OutlinePair, moving: MovingPair<unknown>): Closest {
  const vx = subtract(moving.va.x, moving.vb.x);
  const vy = subtract(moving.va.y, moving.vb.y);
  const { x, y } = vx === 0 && vy === 0 ? { x: 1, y: 0 } : unit(vx, vy);
  const travel = norm(vx, vy) * moving.maxTime * (2 - EARLY);
  // The pad covers the heading's error, which is at most 1.2e-10.
  const pad = pair.radius + pair.size * (1 - EARLY) + LEAST_SLACK;
  const walk = new PairWalk(pair.treeA, pair.treeB, (minX, minY, maxX, maxY) => {
    const [middleX, middleY, halfX, halfY] = [
      (minX + maxX) / 2,
      (minY + maxY) / 2,
      (maxX - minX) / 2,
      (maxY - minY) / 2,
    ];
    const along = middleX * x + middleY * y;
    const ahead = Math.max(-along, along - travel) - taxicab(halfX * x, halfY * y);
    const aside = Math.abs(middleY * x - middleX * y) - taxicab(halfX * y, halfY * x);
    return Math.max(norm(Math.max(ahead, 0), Math.max(aside, 0)) - pad, 0);
  });

  // Gaps that differ by no more than their rounding error count as equal, and the earliest wins.
  const noise = pair.size * 4 * BOX_SLACK;
  let best: Closest = { time: 0, separation: Number.MAX_VALUE };
  while (walk.next(best.separation + noise)) {
    const found = closestIn(pair.difference(walk), moving);
    const lead = best.separation - found.separation;
    if (lead > noise || (lead >= -noise && found.time < best.time)) best = found;
  }
  return best;
}
