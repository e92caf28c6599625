import type { Vector } from '../types.js';
import { vector } from '../vector.js';
import type { Feature } from './merged-hull.js';
import type { Motion, Way } from './motion.js';

/** How the whole line of motion, past times included, goes through a Minkowski difference. */
interface Passage {
  /** The first side that the line could enter by, and the first that it could leave by. -1 if there is none. */
  front: number;
  back: number;
  /**
   * 0 if the line goes through the interior. If it only grazes, 1 with the difference on its left and -1 on its right.
   */
  graze: number;
}

/** A passage, with where the line enters and leaves. */
export interface Crossing extends Passage {
  entry: Feature;
  exit: Feature;
}

/**
 * Where the line of motion enters and leaves the difference, or undefined if it misses. The velocity must not be zero.
 */
export function findCrossing(motion: Motion): Crossing | undefined {
  const { target } = motion;
  // A pair of sides in doubt can change `front` or `back`, unless the motion goes the same way through both.
  if (target.doubts.length > 0) target.settle((side) => motion.closing(side) * motion.closing(side + 1) <= 0);
  for (;;) {
    const passage = findPassage(motion);
    if (passage === undefined) return undefined;
    const entry = crossedFeature(motion, passage, 1);
    const exit = crossedFeature(motion, passage, -1);
    if (!target.settleAround(entry) && !target.settleAround(exit))
      return { front: passage.front, back: passage.back, graze: passage.graze, entry, exit };
  }
}

function findEnds(motion: Motion): { front: number; back: number } {
  const { sides } = motion.target;
  let front = -1;
  let back = -1;
  let before = sides === 0 ? 0 : motion.closing(sides - 1);
  for (let side = 0; side < sides; side++) {
    const closing = motion.closing(side);
    if (closing > 0 && before <= 0) front = side;
    if (closing < 0 && before >= 0) back = side;
    before = closing;
  }
  return { front, back };
}

function findPassage(motion: Motion): Passage | undefined {
  const { front, back } = findEnds(motion);
  // The front sides begin at the leftmost corner and the back ones at the rightmost.
  const left = motion.rimOffset(Math.max(front, 0), 1);
  if (left < 0) return undefined;
  const right = motion.rimOffset(Math.max(back, 0), -1);
  if (right > 0) return undefined;
  return { front, back, graze: left === 0 ? -1 : right === 0 ? 1 : 0 };
}

/** For a line that misses: the first corner that it comes nearest to. */
export function passedCorner(motion: Motion): number {
  const { target } = motion;
  const { front, back } = findEnds(motion);
  if (front < 0) return crossedFeature(motion, { front, back, graze: 0 }, 1).index;
  if (motion.rimOffset(front, 1) < 0) return front;
  return motion.closing(target.previous(back)) === 0 ? target.previous(back) : back;
}

/** Where the line enters or leaves. */
function crossedFeature(motion: Motion, passage: Passage, way: Way): Feature {
  const { target } = motion;
  const kind = target.radius === 0 || passage.graze !== 0 ? 'apex' : 'corner';
  let side = way > 0 ? passage.front : passage.back;
  if (side < 0) {
    // The difference is a point, or a segment parallel to the motion. Signs alone tell which end is met first.
    const along = Math.sign(target.dx[0]) * motion.vx + Math.sign(target.dy[0]) * motion.vy;
    return { kind, index: target.sides === 0 || way * along > 0 ? 0 : 1 };
  }
  while (way * motion.closing(side) > 0 && way * motion.sideEndOffset(side, side) > 0) {
    const next = target.next(side);
    if (way * motion.sideEndOffset(side, next) < 0) return { kind: 'side', index: side };
    side = next;
  }
  return { kind, index: side };
}

/** The normal, from `a` to `b`, where the line enters. */
export function entryNormal(motion: Motion, passage: Crossing): Vector {
  const { kind, index } = passage.entry;
  const { target } = motion;
  if (kind === 'side') return target.sideNormal(index);
  if (kind === 'corner') return motion.entryNormal(index);
  if (target.radius > 0) {
    const { x, y } = motion.heading();
    return vector(-y * passage.graze, x * passage.graze);
  }
  if (target.hasArea()) return target.sideNormal(motion.leastOpposing(target.previous(index), index));
  return passage.front < 0 ? motion.heading() : target.sideNormal(passage.front);
}
