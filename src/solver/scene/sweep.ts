import { candidates, PairList } from '../bodies/pairs.js';
import { Difference } from '../convex/difference.js';
import type { SceneSweepRequest, SweepPair } from '../scene-types.js';
import { sweepGeometries } from '../sweep/shapes.js';
import type { AnyShape } from '../types.js';
import { ZERO } from '../vector.js';
import { joinSweptBoxes } from './broad-phase.js';
import { readSceneSweep } from './read.js';

/** Every pair of moving bodies that meets by `maxTime`, sorted by time, a, b. */
export function sceneSweep(request: SceneSweepRequest<AnyShape>): { pairs: SweepPair[] } {
  const { first, second, margin, maxTime } = readSceneSweep(request);
  const scratch = new Difference();
  const found = new PairList<SweepPair>();

  const tryPair = (a: number, b: number): void => {
    const va = first.member(a).velocity ?? ZERO;
    const vb = second.member(b).velocity ?? ZERO;
    const { status, contact, nextBlocking } = sweepGeometries(
      { a: first.geometry(a), b: second.geometry(b), va, vb, maxTime, margin },
      scratch,
    );
    if (status !== 'miss')
      found.add(nextBlocking ? { a, b, status, contact, nextBlocking } : { a, b, status, contact }, first, second);
  };
  joinSweptBoxes(first, second, maxTime, margin, candidates(first, second, tryPair));
  // The sort is stable, so equal times stay in the order of a and b.
  return { pairs: found.sorted().sort((p, q) => p.contact.time - q.contact.time) };
}
