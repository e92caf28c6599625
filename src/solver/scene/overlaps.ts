import { Difference } from '../convex/difference.js';
import { overlapWithin } from '../overlap/within.js';
import { readSceneOverlaps } from '../read/scene-pairs.js';
import { joinTrees } from '../spatial/join.js';
import { BoxTree } from '../spatial/tree.js';
import type { AnyShape } from '../types.js';
import { candidates, PairList } from './pairs.js';
import type { OverlapPair, SceneOverlapsRequest } from './types.js';
/** Every pair of bodies whose separation is at most `margin`, sorted by a, then b. */
export function sceneOverlaps(request: SceneOverlapsRequest<AnyShape>): { pairs: OverlapPair[] } {
  const { first, second, margin } = readSceneOverlaps(request);
  const scratch = new Difference();
  const tree = new BoxTree(first.boxes);
  const found = new PairList<OverlapPair>();

  const tryPair = (a: number, b: number): void => {
    const overlap = overlapWithin(first.figures[a], second.figures[b], margin, scratch);
    if (overlap === undefined) return;
    const { intersects, status, separation, normal, pointA, pointB, approximate } = overlap;
    const pair: OverlapPair = { a, b, intersects, status, separation, normal, pointA, pointB };
    if (approximate) pair.approximate = true;
    // The verdict is exact, so a separation that rounded past the margin is brought back to it.
    else if (separation > margin) pair.separation = margin;
    found.add(pair, first, second);
  };
  joinTrees(tree, second === first ? tree : new BoxTree(second.boxes), candidates(first, second, tryPair));
  return { pairs: found.sorted() };
}
