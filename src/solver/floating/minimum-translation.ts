// The shortest move that frees a shape from many convex obstacles at once, in plain doubles.
//
// That move ends on a rim: a piece of an obstacle's outline. Each rim is followed outward from its nearest point. Where
// an obstacle blocks it, the next points worth trying are those at which it leaves that obstacle. The points of all rims
// are tried shortest first, so the first free one is the answer.

import FlatQueue from 'flatqueue';
import { checkpoint } from '../checkpoint.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import type { ConvexPolygon } from './polygon.js';
import { crossingsOf, endsOf, type Move, moveTo, nearestMove, type Rim } from './rim.js';
import { COST, type Meter, MOST_WORK } from './work.js';

/** The displacements at which two convex parts overlap. */
export interface Obstruction {
  obstacle: ConvexPolygon;
  radius: number;
}

/** An obstacle, with those of its rims that a free move may end on. */
export interface Nearby<Found> {
  found: Found;
  rims: Rim[];
}

/** A field adds its own work to the count, and the search adds the rest. */
export interface Obstructions<Found extends Obstruction> extends Meter {
  /** Whether to take obstacles from `nextWithin` from the start. That pays where it leaves out most rims. */
  readonly isEager: boolean;
  /** A fit to within this counts. */
  readonly tolerance: number;
  /** One that rules out the displacement. The same one must always be the same object. */
  entered(at: Vector): Found | undefined;
  /** Whether a displacement that enters none is still in a region's solid. */
  isBuried(at: Vector): boolean;
  /** Each in turn, about nearest first, as long as the next may be within the distance. */
  nextWithin(distance: number): Nearby<Found> | undefined;
  /** A quick test: a displacement that fails it is in a region's solid. */
  mayFit?(at: Vector): boolean;
  /** All the lines and circles that bound what one rules out. */
  rimsOf(found: Found): Rim[];
}

export interface Translation<Found> extends Move {
  /** What the move ends on. Undefined if none is needed. */
  on: Found | undefined;
  /** If not, the search gave up, or nothing short enough frees the shape. No shorter move does. */
  frees: boolean;
}

/** The search may give up only once it has reached more obstacles than this. */
const ALWAYS_SEARCHED = 64;

/** A rim that is being followed. */
interface Trail<Found> {
  rim: Rim;
  on: Found;
  /** The obstacles that it has been crossed with. */
  blockers: Found[];
  /** It has run into a region's solid, where no obstacle shows how far to skip. */
  isLost: boolean;
}

/** A move to try. Only the first, of no length, is on no trail. */
interface Candidate<Found> {
  move: Move;
  trail: Trail<Found> | undefined;
}

export function depthIn({ obstacle, radius }: Obstruction, at: Vector): number {
  return -obstacle.probe(at.x, at.y, radius).distance;
}

export function minimumTranslation<Found extends Obstruction>(
  field: Obstructions<Found>,
  longest: number = Number.MAX_VALUE,
): Translation<Found> {
  return new Search(field).run(longest);
}

class Search<Found extends Obstruction> {
  private readonly field: Obstructions<Found>;
  private readonly queue = new FlatQueue<Candidate<Found>>();
  private readonly joined = new Set<Found>();
  /** Obstacles that are known to be no farther than the answer. */
  private readonly reached = new Set<Found>();
  private readonly knownRims = new Map<Found, Rim[]>();
  private readonly lost: Trail<Found>[] = [];
  /** If so, obstacles join nearest first. If not, each joins only when it rules a move out, so most never do. */
  private isEager = false;

  constructor(field: Obstructions<Found>) {
    this.field = field;
  }

  run(longest: number): Translation<Found> {
    const { field, queue, reached } = this;
    let farthest: Candidate<Found> = { move: moveTo(ZERO), trail: undefined };
    let nearest = farthest;
    queue.push(farthest, 0);
    while (reached.size <= ALWAYS_SEARCHED || field.work < MOST_WORK) {
      checkpoint(4);
      const next = this.isEager ? field.nextWithin(Math.min(queue.peekValue() ?? longest, longest)) : undefined;
      if (next !== undefined) {
        this.join(next.found, next.rims);
        if (field.work >= MOST_WORK && -depthIn(next.found, ZERO) <= farthest.move.length) reached.add(next.found);
        continue;
      }
      const candidate = queue.pop();
      if (candidate === undefined || candidate.move.length > longest) return translation(nearest, false);
      if (this.attempt(candidate)) return translation(candidate, true);
      if (candidate.move.length > farthest.move.length) farthest = candidate;
      if (nearest.move.length <= field.tolerance) nearest = farthest;
      if (candidate.trail !== undefined && reached.size <= ALWAYS_SEARCHED) reached.add(candidate.trail.on);
    }
    return translation(farthest, false);
  }

  /** Says whether a move is free. If it isn't, this queues the moves that come of what ruled it out. */
  private attempt({ move, trail }: Candidate<Found>): boolean {
    const { field } = this;
    const mayFit = field.mayFit?.(move.at) ?? true;
    const blocker = mayFit ? field.entered(move.at) : undefined;
    if (blocker === undefined && mayFit && !field.isBuried(move.at)) return true;

    // Nothing that it enters shows the way out of a region's solid.
    this.isEager ||= field.isEager || blocker === undefined;
    if (blocker !== undefined && !this.isEager) this.join(blocker, this.rimsOf(blocker));
    if (trail === undefined || trail.isLost) return false;
    if (blocker === undefined) this.lose(trail, move.length);
    else if (!trail.blockers.includes(blocker)) {
      trail.blockers.push(blocker);
      field.work += trail.blockers.length;
      for (const rim of this.rimsOf(blocker)) this.cross(trail, rim, move.length);
    }
    return false;
  }

  private join(found: Found, rims: Rim[]): void {
    if (this.joined.has(found)) return;
    this.joined.add(found);
    for (const rim of rims) this.offer(nearestMove(rim), { rim, on: found, blockers: [], isLost: false }, 0);
  }

  /** A lost trail comes free at an end, or where it crosses another. If that one isn't lost, it finds the place itself. */
  private lose(trail: Trail<Found>, from: number): void {
    trail.isLost = true;
    for (const end of endsOf(trail.rim)) this.offer(moveTo(end), trail, from);
    for (const other of this.lost) if (other.on !== trail.on) this.cross(trail, other.rim, from);
    this.lost.push(trail);
  }

  private cross(trail: Trail<Found>, rim: Rim, from: number): void {
    checkpoint(1);
    this.field.work += COST.crossing;
    for (const at of crossingsOf(trail.rim, rim, this.field.tolerance)) this.offer(moveTo(at), trail, from);
  }

  /** The trail has been followed as far as the length `from`. */
  private offer(move: Move, trail: Trail<Found>, from: number): void {
    if (move.length < from - this.field.tolerance) return;
    this.field.work += COST.step;
    this.queue.push({ move, trail }, move.length);
  }

  private rimsOf(found: Found): Rim[] {
    let rims = this.knownRims.get(found);
    if (rims === undefined) {
      rims = this.field.rimsOf(found);
      this.knownRims.set(found, rims);
      this.field.work += COST.obstacle;
    }
    return rims;
  }
}

function translation<Found>({ move, trail }: Candidate<Found>, frees: boolean): Translation<Found> {
  return { ...move, on: trail?.on, frees };
}
