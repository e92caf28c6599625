import { forEachNearPair, PairList } from '../bodies/pairs.js';
import { scratchDifference } from '../convex/difference.js';
import { narrowPhase } from '../overlap/narrow-phase.js';
import type { OverlapPair, SceneOverlapsRequest, WithMap } from '../scene-types.js';
import { readSceneOverlaps } from './read.js';

/** Every pair of bodies whose separation is at most `margin`, sorted by a, then b. */
export function sceneOverlaps(request: WithMap<SceneOverlapsRequest, 'against'>): { pairs: OverlapPair[] } {
  const { pairings, margin } = readSceneOverlaps(request);
  const found = new PairList<OverlapPair>();
  for (const pairing of pairings)
    forEachNearPair(pairing, Math.max(margin, 0), (a, b) => {
      const shapes = narrowPhase(pairing.first.geometry(a), pairing.second.geometry(b), scratchDifference());
      if (!shapes.isWithin(margin)) return;
      const { intersects, status, separation, normal, pointA, pointB, approximate } = shapes.overlap();
      const pair: OverlapPair = { a, b, intersects, status, separation, normal, pointA, pointB };
      if (approximate) pair.approximate = true;
      // The verdict is exact, so a separation that rounded past the margin is brought back to it.
      else if (separation > margin) pair.separation = margin;
      found.add(pair, pairing);
    });
  return { pairs: found.sorted() };
}
