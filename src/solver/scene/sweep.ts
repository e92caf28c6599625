import { checkObject, checkSize } from '../read/fields.js';
import { sweepSolids } from '../sweep/shapes.js';
import { ZERO } from '../vector.js';
import { joinSweptBoxes } from './broad-phase.js';
import { inOrder, PairList, readSides } from './pairs.js';
import type { SceneSweepRequest, SweepPair } from './types.js';

/** Every pair of moving bodies that meets by `maxTime`, sorted by time, a, b. */
export function sceneSweep(request: SceneSweepRequest): { pairs: SweepPair[] } {
  checkObject(request, '');
  const maxTime = checkSize(request.maxTime, '', 'maxTime');
  const margin = checkSize(request.margin ?? 0, '', 'margin');
  const [first, second] = readSides(request, margin);
  const found = new PairList<SweepPair>();

  const tryPair = (a: number, b: number): void => {
    const va = first.sent[a].velocity ?? ZERO;
    const vb = second.sent[b].velocity ?? ZERO;
    const { status, contact } = sweepSolids(first.solids[a], va, second.solids[b], vb, maxTime, margin);
    if (status !== 'miss') found.add({ a, b, status, contact }, first, second);
  };
  joinSweptBoxes(first, second, maxTime, inOrder(first, second, tryPair));
  // The sort is stable, so equal times stay in the order of a and b.
  return { pairs: found.sorted().sort((p, q) => p.contact.time - q.contact.time) };
}
