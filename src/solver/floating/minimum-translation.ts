// The shortest move that frees a shape from many convex obstacles at once, in plain doubles.
//
// That move ends on an obstacle's outline: at its nearest point, at a corner, or where two outlines cross. Those are
// tried shortest first. An obstacle joins the search only when it rules a move out, so most never do.

import FlatQueue from 'flatqueue';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import type { ConvexPolygon } from './polygon.js';
import { crossingsOf, endsOf, type Move, moveTo, nearestMove, type Rim, rimsOf } from './rim.js';

/** The displacements at which two convex parts overlap. */
export interface Obstruction {
  obstacle: ConvexPolygon;
  radius: number;
}

export interface Obstructions<Found extends Obstruction> {
  /** A fit to within this counts. */
  readonly tolerance: number;
  /** One that rules out the displacement. The same one must always be the same object. */
  entered(at: Vector): Found | undefined;
  /** Whether a displacement that enters none is still in a region's solid. */
  isBuried(at: Vector): boolean;
  /** Each in turn, about nearest first, as long as the next may be within the distance. */
  nextWithin(distance: number): Found | undefined;
  /** A quick test: a displacement that fails it is in a region's solid. */
  mayFit?(at: Vector): boolean;
  /** Where one rules out more than its own inside, the other lines that bound that. */
  moreRims?(found: Found): Rim[];
}

export interface Translation<Found> extends Move {
  /** What the move ends on. Undefined if none is needed. */
  on: Found | undefined;
  /** If not, the search gave up, or nothing short enough frees the shape. No shorter move does. */
  frees: boolean;
}

/** The search may give up only once it has reached more obstacles than this. */
const ALWAYS_SEARCHED = 64;
/** In tests of two rims for a crossing. Trying a move or adding an obstacle costs about this many. */
const STEP_WORK = 40;
const MOST_WORK = 4_000_000;

/** A move to try. With a rim, it is that rim's nearest. */
interface Candidate<Found> {
  move: Move;
  on: Found | undefined;
  rim?: Rim;
}

export function depthIn({ obstacle, radius }: Obstruction, at: Vector): number {
  return -obstacle.probe(at.x, at.y, radius).distance;
}

export function minimumTranslation<Found extends Obstruction>(
  field: Obstructions<Found>,
  longest: number = Number.MAX_VALUE,
): Translation<Found> {
  const queue = new FlatQueue<Candidate<Found>>();
  const offer = (move: Move, on: Found | undefined, rim?: Rim): void => queue.push({ move, on, rim }, move.length);
  const joined = new Set<Found>();
  const reached = new Set<Found | undefined>();
  const rims: Candidate<Found>[] = [];
  let work = 0;
  const join = (found: Found): void => {
    work += STEP_WORK;
    if (joined.has(found)) return;
    joined.add(found);
    for (const rim of [...rimsOf(found.obstacle, found.radius), ...(field.moreRims?.(found) ?? [])])
      offer(nearestMove(rim), found, rim);
  };

  let farthest: Candidate<Found> = { move: moveTo(ZERO), on: undefined };
  let nearest = farthest;
  let wasBuried = false;
  offer(farthest.move, undefined);
  while (reached.size <= ALWAYS_SEARCHED || work < MOST_WORK) {
    // Nothing that it enters shows the way out of a region's solid, so from then on all join, nearest first.
    const next = wasBuried ? field.nextWithin(Math.min(queue.peekValue() ?? longest, longest)) : undefined;
    if (next !== undefined) {
      join(next);
      continue;
    }
    const candidate = queue.pop();
    if (candidate === undefined || candidate.move.length > longest)
      return { ...nearest.move, on: nearest.on, frees: false };
    const { move, on, rim } = candidate;
    work += STEP_WORK;
    const mayFit = field.mayFit?.(move.at) ?? true;
    const entered = mayFit ? field.entered(move.at) : undefined;
    if (entered !== undefined) join(entered);
    else if (!mayFit || field.isBuried(move.at)) wasBuried = true;
    else return { ...move, on, frees: true };

    if (move.length > farthest.move.length) farthest = candidate;
    if (nearest.move.length <= field.tolerance) nearest = farthest;
    if (rim === undefined) continue;
    reached.add(on);
    work += rims.length;
    for (const end of endsOf(rim)) offer(moveTo(end), on);
    for (const other of rims)
      if (other.on !== on) for (const at of crossingsOf(rim, other.rim as Rim, field.tolerance)) offer(moveTo(at), on);
    rims.push(candidate);
  }
  return { ...farthest.move, on: farthest.on, frees: false };
}
