import { clearlyApart } from '../convex/clear-miss.js';
import { Difference } from '../convex/difference.js';
import { nearestFeature } from '../convex/nearest.js';
import { toDecimal } from '../numeric/decimal.js';
import { compareSurd } from '../numeric/surd.js';
import { overlapSolids } from '../overlap/solids.js';
import { readSceneOverlaps } from '../read/scene-pairs.js';
import { hullOf, type Solid } from '../shapes/solid.js';
import { joinTrees } from '../spatial/join.js';
import { LEAST_SLACK } from '../spatial/slack.js';
import { BoxTree } from '../spatial/tree.js';
import { inOrder, PairList } from './pairs.js';
import type { OverlapPair, SceneOverlapsRequest } from './types.js';

/** Every pair of bodies whose separation is at most `margin`, sorted by a, then b. */
export function sceneOverlaps(request: SceneOverlapsRequest): { pairs: OverlapPair[] } {
  const { first, second, margin } = readSceneOverlaps(request);
  const scratch = new Difference();
  const tree = new BoxTree(first.boxes);
  const found = new PairList<OverlapPair>();

  const tryPair = (a: number, b: number): void => {
    if (isClearMiss(first.solids[a], second.solids[b], Math.max(margin, 0))) return;
    const { intersects, status, separation, normal, pointA, pointB } = overlapSolids(
      first.solids[a],
      second.solids[b],
      scratch,
    );
    if (margin === 0 ? intersects : isWithin(first.solids[a], second.solids[b], separation, margin, scratch)) {
      found.add({ a, b, intersects, status, separation, normal, pointA, pointB }, first, second);
    }
  };
  joinTrees(tree, second === first ? tree : new BoxTree(second.boxes), inOrder(first, second, tryPair));
  // The verdict is exact, so a separation that rounded past the margin is brought back to it.
  const pairs = found.sorted();
  for (const pair of pairs) if (pair.separation > margin) pair.separation = margin;
  return { pairs };
}

/** Circles and upright rects have closed forms that are as quick. */
function isClearMiss(a: Solid, b: Solid, margin: number): boolean {
  return !((a.circle ?? a.box) && (b.circle ?? b.box)) && clearlyApart(hullOf(a), hullOf(b), margin);
}

function isWithin(a: Solid, b: Solid, separation: number, margin: number, scratch: Difference): boolean {
  if (Math.sign(separation) !== Math.sign(margin)) return separation < margin;
  const hullA = hullOf(a);
  const hullB = hullOf(b);
  if (Math.abs(separation - margin) > 2e-12 * (hullA.size + hullB.size) + LEAST_SLACK) return separation < margin;
  const target = scratch.load(hullA, hullB, 0);
  const { kind, index } = nearestFeature(target);
  const { digits, exponent } = toDecimal(margin);
  return (
    compareSurd(kind === 'side' ? target.exact().sideGap(index) : target.exact().cornerGap(index), digits, exponent) <=
    0
  );
}
