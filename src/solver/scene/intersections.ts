import { forEachNearPair, PairList } from '../bodies/pairs.js';
import { scratchDifference } from '../convex/difference.js';
import { narrowPhase } from '../overlap/narrow-phase.js';
import type { IntersectionPair, SceneOverlapsRequest, WithMap } from '../scene-types.js';
import { readSceneIntersections } from './read.js';

/** Every pair of bodies that meet or lie within `margin`, sorted by a, then b. No depth is searched for. */
export function sceneIntersections(request: WithMap<SceneOverlapsRequest, 'against'>): {
  pairs: IntersectionPair[];
} {
  const { pairings, margin } = readSceneIntersections(request);
  const found = new PairList<IntersectionPair>();
  for (const pairing of pairings)
    forEachNearPair(pairing, margin, (a, b) => {
      const shapes = narrowPhase(pairing.first.geometry(a), pairing.second.geometry(b), scratchDifference());
      if (shapes.isWithin(margin)) found.add({ a, b, status: shapes.status() }, pairing);
    });
  return { pairs: found.sorted() };
}
