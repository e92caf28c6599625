import { sweepAnyMotion } from '../arc/sweep.js';
import { candidates, mayMeet, type Pairing, PairList } from '../bodies/pairs.js';
import { scratchDifference } from '../convex/difference.js';
import { TINY } from '../numeric/bounds.js';
import type { SceneSweepRequest, SweepPair, WithMap } from '../scene-types.js';
import { Shortlist } from '../spatial/shortlist.js';
import { ZERO } from '../vector.js';
import { arcCasting, arcMapCasting, joinArcs } from './arc-casting.js';
import { joinSweptBoxes } from './broad-phase.js';
import { type Casting, mapCasting, straightCasting } from './casting.js';
import { readSceneSweep, type SceneSweepQuery } from './read.js';

/** Every pair of moving bodies that meets by `maxTime`, sorted by time, a, b. */
export function sceneSweep(request: WithMap<SceneSweepRequest, 'against'>): { pairs: SweepPair[] } {
  const query = readSceneSweep(request);
  const found = new PairList<SweepPair>();
  for (const pairing of query.pairings) new Sweeper(query, pairing, found).find();
  // The sort is stable, so equal times stay in the order of a and b.
  return { pairs: found.sorted().sort((p, q) => p.contact.time - q.contact.time) };
}

/** When a pair first blocks, if it does. */
function blockingTime({ contact, nextBlocking }: SweepPair): number | undefined {
  return contact.blocking ? contact.time : nextBlocking?.time;
}

/** The broad phases, for bodies that all go straight and for a scene with arcs. */
const STRAIGHT = { casting: straightCasting, mapCasting, join: joinSweptBoxes };
const CURVED = { casting: arcCasting, mapCasting: arcMapCasting, join: joinArcs };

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

  find(): void {
    const { pairing, found, query } = this;
    const { first, second } = pairing;
    const { maxTime, margin, maxHits, hasArcs } = query;
    const broadPhase = hasArcs ? CURVED : STRAIGHT;
    if (maxHits !== undefined) {
      this.castEach(broadPhase.casting(first, second, maxTime, margin));
      return;
    }
    // A map already has a tree, so bodies are cast through it. A join would box the map's bodies again.
    if (second.earlier) this.castEach(broadPhase.mapCasting(first, second.earlier, margin));
    const tryPair = candidates(pairing, (a, b) => {
      const pair = this.sweep(a, b);
      if (pair !== undefined) found.add(pair, pairing);
    });
    broadPhase.join(first, second, maxTime, margin, (a, own) => tryPair(a, second.first + own));
  }

  /** Casts each body of the first list through trees of the second, until `maxHits` pairs have blocked it. */
  private castEach({ search, cast }: Casting): void {
    const { pairing, found, query } = this;
    const { first, second } = pairing;
    const blockers = new Shortlist<SweepPair>(search);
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
      search.limit = query.maxTime + TINY;
      blockers.start(query.maxHits ?? Number.POSITIVE_INFINITY);
      cast(a, tryBody);
      const counted = blockers.first((p, q) => (blockingTime(p) as number) - (blockingTime(q) as number) || p.b - q.b);
      for (const pair of counted) if (pair.contact.blocking) found.add(pair, pairing);
      for (const pair of passed) if (pair.contact.time <= blockers.worst) found.add(pair, pairing);
    }
  }

  /** Sweeps one pair of bodies. Undefined for a miss. */
  private sweep(a: number, b: number): SweepPair | undefined {
    const { first, second } = this.pairing;
    const { maxTime, margin } = this.query;
    const [memberA, memberB] = [first.member(a), second.member(b)];
    const [va, vb] = [memberA.velocity ?? ZERO, memberB.velocity ?? ZERO];
    const moving = { a: first.geometry(a), b: second.geometry(b), va, vb, maxTime, margin };
    const { status, contact, nextBlocking } = sweepAnyMotion(moving, memberA, memberB, scratchDifference());
    if (status === 'miss') return undefined;
    return nextBlocking ? { a, b, status, contact, nextBlocking } : { a, b, status, contact };
  }
}
