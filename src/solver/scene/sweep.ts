import type { Bodies } from '../bodies/bodies.js';
import { hasSpeed, relativeVelocity } from '../bodies/member.js';
import { candidates, mayMeet, type Pairing, PairList } from '../bodies/pairs.js';
import { scratchDifference } from '../convex/difference.js';
import { TINY } from '../numeric/bounds.js';
import type { SceneSweepRequest, SweepPair, WithMap } from '../scene-types.js';
import type { Bvh } from '../spatial/bvh.js';
import { integersWhere } from '../spatial/layout.js';
import { BoxCast } from '../spatial/search.js';
import { Shortlist } from '../spatial/shortlist.js';
import { sweepGeometries } from '../sweep/shapes.js';
import { EARLY } from '../tolerances.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import { joinSweptBoxes, usualVelocity } from './broad-phase.js';
import { readSceneSweep, type SceneSweepQuery } from './read.js';

/** Every pair of moving bodies that meets by `maxTime`, sorted by time, a, b. */
export function sceneSweep(request: WithMap<SceneSweepRequest, 'against'>): { pairs: SweepPair[] } {
  const query = readSceneSweep(request);
  const found = new PairList<SweepPair>();
  for (const pairing of query.pairings) {
    const sweeper = new Sweeper(query, pairing, found);
    if (query.maxHits === undefined) sweeper.findAll();
    else sweeper.castEach(viewsOf(pairing.second, query.maxTime), query.maxHits);
  }
  // The sort is stable, so equal times stay in the order of a and b.
  return { pairs: found.sorted().sort((p, q) => p.contact.time - q.contact.time) };
}

/** A tree whose boxes cover their bodies' whole motion, relative to the velocity `frame`. */
interface View {
  tree: Bvh;
  frame: Vector;
}

function stillViews(trees: readonly Bvh[]): View[] {
  return trees.map((tree) => ({ tree, frame: ZERO }));
}

/**
 * The trees of the still and the moving bodies. Moving ones are boxed relative to their median velocity, which keeps a
 * convoy's boxes small.
 */
function viewsOf(bodies: Bodies, maxTime: number): View[] {
  const { members, index } = bodies;
  const frame = usualVelocity(
    bodies,
    integersWhere(members.length, (own) => hasSpeed(members[own])),
  );
  return [...stillViews(index.still()), ...index.moving(maxTime, frame).map((tree) => ({ tree, frame }))];
}

/** When a pair first blocks, if it does. */
function blockingTime({ contact, nextBlocking }: SweepPair): number | undefined {
  return contact.blocking ? contact.time : nextBlocking?.time;
}

/** Adds the pairs of one pairing to a list. */
class Sweeper {
  private readonly query: SceneSweepQuery;
  private readonly pairing: Pairing;
  private readonly found: PairList<SweepPair>;

  constructor(query: SceneSweepQuery, pairing: Pairing, found: PairList<SweepPair>) {
    this.query = query;
    this.pairing = pairing;
    this.found = found;
  }

  findAll(): void {
    const { pairing, found, query } = this;
    const { first, second } = pairing;
    // A map already has a tree, so bodies are cast through it. `joinSweptBoxes` would box the map's bodies again.
    if (second.earlier) this.castEach(stillViews(second.earlier.index.all()), Number.POSITIVE_INFINITY);
    const tryPair = candidates(pairing, (a, b) => {
      const pair = this.sweep(a, b);
      if (pair !== undefined) found.add(pair, pairing);
    });
    joinSweptBoxes(first, second, query.maxTime, query.margin, (a, own) => tryPair(a, second.first + own));
  }

  /** Casts each body of the first list through trees of the second, until `maxHits` pairs have blocked it. */
  castEach(views: readonly View[], maxHits: number): void {
    const { pairing, found, query } = this;
    const { first, second } = pairing;
    const cast = new BoxCast();
    const blockers = new Shortlist<SweepPair>(cast);
    for (let a = 0; a < first.count; a++) {
      // These pairs begin with a graze, a slide or a parting, though they may block later.
      const passed: SweepPair[] = [];
      const tryBody = (b: number): void => {
        const pair = mayMeet(first, a, second, b) ? this.sweep(a, b) : undefined;
        if (pair === undefined) return;
        const time = blockingTime(pair);
        if (time !== undefined) blockers.add(pair, time);
        if (!pair.contact.blocking) passed.push(pair);
      };
      first.searchFrom(a, cast, query.margin / EARLY).limit = query.maxTime + TINY;
      blockers.start(maxHits);
      for (const { tree, frame } of views) {
        const { x, y } = relativeVelocity(first.member(a), frame);
        cast.aim(x, y, cast.limit).run(tree, tryBody);
      }
      const counted = blockers.first((p, q) => (blockingTime(p) as number) - (blockingTime(q) as number) || p.b - q.b);
      for (const pair of counted) if (pair.contact.blocking) found.add(pair, pairing);
      for (const pair of passed) if (pair.contact.time <= blockers.worst) found.add(pair, pairing);
    }
  }

  /** Sweeps one pair of bodies. Undefined for a miss. */
  private sweep(a: number, b: number): SweepPair | undefined {
    const { first, second } = this.pairing;
    const { maxTime, margin } = this.query;
    const va = first.member(a).velocity ?? ZERO;
    const vb = second.member(b).velocity ?? ZERO;
    const { status, contact, nextBlocking } = sweepGeometries(
      { a: first.geometry(a), b: second.geometry(b), va, vb, maxTime, margin },
      scratchDifference(),
    );
    if (status === 'miss') return undefined;
    return nextBlocking ? { a, b, status, contact, nextBlocking } : { a, b, status, contact };
  }
}
