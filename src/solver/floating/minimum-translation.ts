// The minimum translation that frees a shape from many convex obstacles at once, in plain doubles.
//
// That move ends on a rim: an edge or an arc of an obstacle's boundary. Each rim is followed outward from its nearest
// point. Where another obstacle covers the rim, the next points worth trying are those at which the rim leaves that
// obstacle. The points of all rims are tried shortest first, so the first free one is the answer.

import FlatQueue from 'flatqueue';
import { checkpoint } from '../checkpoint.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import type { ConvexPolygon } from './polygon.js';
import { crossingsOf, endsOf, type Move, moveTo, nearestMove, type Rim } from './rim.js';
import { COST, type Meter, MOST_WORK } from './work.js';

/**
 * A configuration-space obstacle: the displacements at which two convex parts overlap, as a polygon grown by a radius.
 */
export interface Obstruction {
  obstacle: ConvexPolygon;
  radius: number;
}

/** An obstacle, with those of its rims that a free move may end on. */
export interface Nearby<Found> {
  found: Found;
  rims: Rim[];
}

/** The obstacles that a search must escape. The field and the search both add to `work`. */
export interface Obstructions<Found extends Obstruction> extends Meter {
  /** Whether to take all obstacles from `nextWithin` from the start. That pays if `nextWithin` prunes most rims. */
  readonly isEager: boolean;
  /** An overlap no deeper than this counts as free. */
  readonly tolerance: number;
  /** An obstacle that rules out the displacement, if any does. Each obstacle must always be the same object. */
  entered(at: Vector): Found | undefined;
  /** Whether a displacement that enters no obstacle still overlaps, as when the shape is wholly inside a region. */
  isBuried(at: Vector): boolean;
  /** The next obstacle, roughly nearest first. Undefined once no more can be within `distance`. */
  nextWithin(distance: number): Nearby<Found> | undefined;
  /** An optional quick test. A displacement that fails it is in a region's solid. */
  mayFit?(at: Vector): boolean;
  /** All the lines and circles that bound the displacements that an obstacle rules out. */
  rimsOf(found: Found): Rim[];
}

/** The result of `minimumTranslation`. */
export interface Translation<Found> extends Move {
  /** The obstacle that the move ends on. Undefined if the move has no length. */
  on: Found | undefined;
  /**
   * Whether the move frees the shape. If not, the search gave up or reached its longest move, and no shorter move does.
   */
  frees: boolean;
}

/** The search may give up only once it has reached more obstacles than this. */
const ALWAYS_SEARCHED = 64;

/** A rim that is being followed. */
interface Trail<Found> {
  rim: Rim;
  on: Found;
  /** The obstacles whose crossings with this rim have been queued. */
  blockers: Found[];
  /** Whether the rim has run into a region's solid, where no obstacle shows how far to skip. */
  isLost: boolean;
}

/** A move to try, and the rim that it lies on. Only the first candidate, the zero move, has no trail. */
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
  /** The x and then the y of each move that was found buried. Among tiles, many rims lead to the same one. */
  private readonly buried = new Map<number, Set<number>>();
  /**
   * If true, obstacles are added nearest first. Otherwise each is added only when it rules out a move, so most never
   * are.
   */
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

  /** Returns whether a move is free. If it is not, queues the moves that get past whatever ruled it out. */
  private attempt({ move, trail }: Candidate<Found>): boolean {
    const { field } = this;
    const { x, y } = move.at;
    const mayFit = !this.buried.get(x)?.has(y) && (field.mayFit?.(move.at) ?? true);
    const blocker = mayFit ? field.entered(move.at) : undefined;
    if (blocker === undefined && mayFit) {
      if (!field.isBuried(move.at)) return true;
      this.buried.set(x, (this.buried.get(x) ?? new Set<number>()).add(y));
    }

    // Inside a region's solid no obstacle shows the way out, so all the nearby obstacles are needed.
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

  /**
   * Marks a trail as lost. It can come free only at an end, or where it crosses another rim. A trail that is not lost
   * finds such a crossing itself, so only lost trails are crossed here.
   */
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

  /** Queues a move on a trail, unless it is shorter than `from`, up to which the trail has already been followed. */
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
