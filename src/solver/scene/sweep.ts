import { checkObject, checkSize } from '../check.js';
import { sweepSolids } from '../sweep/shapes.js';
import { ZERO } from '../vector.js';
import { readBodies } from './bodies.js';
import { PairList } from './pairs.js';
import { joinPaths } from './paths.js';
import type { SceneSweepRequest, SweepPair } from './types.js';

/** Every pair of moving bodies that meets by `maxTime`, sorted by time, a, b. */
export function sceneSweep(request: SceneSweepRequest): { pairs: SweepPair[] } {
  checkObject(request, '');
  const maxTime = checkSize(request.maxTime, '', 'maxTime');
  const margin = checkSize(request.margin ?? 0, '', 'margin');
  const first = readBodies(request.bodies, 'bodies', margin / 2);
  const second = request.against == null ? first : readBodies(request.against, 'against', margin / 2);
  const found = new PairList<SweepPair>();

  joinPaths(first, second, maxTime, (i, j) => {
    const a = second === first && j < i ? j : i;
    const b = i + j - a;
    const va = first.sent[a].velocity ?? ZERO;
    const vb = second.sent[b].velocity ?? ZERO;
    const { status, contact } = sweepSolids(first.solids[a], va, second.solids[b], vb, maxTime, margin);
    if (status !== 'miss') found.add({ a, b, status, contact }, first, second);
  });
  // The sort is stable, so equal times stay in the order of a and b.
  return { pairs: found.sorted().sort((p, q) => p.contact.time - q.contact.time) };
}
