import { type Bodies, hasSpeed, relativeVelocity } from '../bodies/bodies.js';
import { candidates, mayMeet, PairList } from '../bodies/pairs.js';
import { Difference } from '../convex/difference.js';
import { TINY } from '../numeric/bounds.js';
import type { SceneSweepRequest, SweepPair, WithMap } from '../scene-types.js';
import type { Bvh } from '../spatial/bvh.js';
import { integersWhere } from '../spatial/layout.js';
import { BoxCast } from '../spatial/search.js';
import { Shortlist } from '../spatial/shortlist.js';
import { sweepGeometries } from '../sweep/shapes.js';
import { EARLY } from '../tolerances.js';
import type { ShapeInput, Vector } from '../types.js';
import { ZERO } from '../vector.js';
import { joinSweptBoxes, usualVelocity } from './broad-phase.js';
import { readSceneSweep, type SceneSweepQuery } from './read.js';

const scratch = new Difference();

/** Gives nothing for a miss. */
type PairSweep = (a: number, b: number) => SweepPair | undefined;

/** Every pair of moving bodies that meets by `maxTime`, sorted by time, a, b. */
export function sceneSweep(request: WithMap<SceneSweepRequest<ShapeInput>, 'against'>): { pairs: SweepPair[] } {
  const query = readSceneSweep(request);
  const { first, second, margin, maxTime, maxHits } = query;
  const sweepPair: PairSweep = (a, b) => {
    const va = first.member(a).velocity ?? ZERO;
    const vb = second.member(b).velocity ?? ZERO;
    const { status, contact, nextBlocking } = sweepGeometries(
      { a: first.geometry(a), b: second.geometry(b), va, vb, maxTime, margin },
      scratch,
    );
    if (status === 'miss') return undefined;
    return nextBlocking ? { a, b, status, contact, nextBlocking } : { a, b, status, contact };
  };

  const found = new PairList<SweepPair>();
  const keep = (pair: SweepPair | undefined): void => pair && found.add(pair, first, second);
  if (maxHits !== undefined) {
    castEach(query, viewsOf(second, maxTime), maxHits, sweepPair, keep);
  } else {
    // A map keeps its tree, where the join boxes its bodies anew.
    if (second.earlier) castEach(query, stillViews(second.earlier.index.all()), second.first, sweepPair, keep);
    const tryPair = candidates(first, second, (a, b) => keep(sweepPair(a, b)));
    joinSweptBoxes(first, second, maxTime, margin, (a, own) => tryPair(a, second.first + own));
  }
  // The sort is stable, so equal times stay in the order of a and b.
  return { pairs: found.sorted().sort((p, q) => p.contact.time - q.contact.time) };
}

/** A tree whose boxes hold their bodies' whole way, as seen by one who moves at `frame`. */
interface View {
  tree: Bvh;
  frame: Vector;
}

function stillViews(trees: readonly Bvh[]): View[] {
  return trees.map((tree) => ({ tree, frame: ZERO }));
}

/** Seen from their usual velocity, a convoy's boxes stay small. */
function viewsOf(bodies: Bodies, maxTime: number): View[] {
  const { members, index } = bodies;
  const frame = usualVelocity(
    bodies,
    integersWhere(members.length, (own) => hasSpeed(members[own])),
  );
  return [...stillViews(index.still()), ...index.moving(maxTime, frame).map((tree) => ({ tree, frame }))];
}

/** Casts each of the first list through trees of the second, as far as its first `maxHits` pairs. */
function castEach(
  { first, second, margin, maxTime }: SceneSweepQuery,
  views: readonly View[],
  maxHits: number,
  sweepPair: PairSweep,
  keep: (pair: SweepPair) => void,
): void {
  const cast = new BoxCast();
  const shortlist = new Shortlist<SweepPair>(cast);
  for (let a = 0; a < first.count; a++) {
    const tryBody = (b: number): void => {
      const pair = mayMeet(first, a, second, b) ? sweepPair(a, b) : undefined;
      if (pair !== undefined) shortlist.add(pair, pair.contact.time);
    };
    first.searchFrom(a, cast, margin / EARLY).limit = maxTime + TINY;
    shortlist.start(maxHits);
    for (const { tree, frame } of views) {
      const { x, y } = relativeVelocity(first.member(a), frame);
      cast.aim(x, y, cast.limit).run(tree, tryBody);
    }
    shortlist.first((p, q) => p.contact.time - q.contact.time || p.b - q.b).forEach(keep);
  }
}
