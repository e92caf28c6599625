import { forEachNearPair, PairList } from '../bodies/pairs.js';
import { Difference } from '../convex/difference.js';
import { narrowPhase } from '../overlap/narrow-phase.js';
import type { IntersectionPair, SceneOverlapsRequest } from '../scene-types.js';
import type { AnyShape } from '../types.js';
import { readSceneIntersections } from './read.js';

/** Every pair of bodies that meet or lie within `margin`, sorted by a, then b. No depth is searched for. */
export function sceneIntersections(request: SceneOverlapsRequest<AnyShape>): { pairs: IntersectionPair[] } {
  const { first, second, margin } = readSceneIntersections(request);
  const scratch = new Difference();
  const found = new PairList<IntersectionPair>();
  forEachNearPair(first, second, margin, (a, b) => {
    const shapes = narrowPhase(first.geometry(a), second.geometry(b), scratch);
    if (shapes.isWithin(margin)) found.add({ a, b, status: shapes.status() }, first, second);
  });
  return { pairs: found.sorted() };
}
