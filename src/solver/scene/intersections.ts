import { forEachNearPair, type Pairing, PairList } from '../bodies/pairs.js';
import { scratchDifference } from '../convex/difference.js';
import { forEachNearPairOnEarth, pairingOnEarth } from '../earth/bodies.js';
import { proximityOf } from '../earth/proximity.js';
import { narrowPhase } from '../overlap/narrow-phase.js';
import type { IntersectionPair, SceneIntersectionsRequest, WithMap } from '../scene-types.js';
import { readSceneIntersections } from './read.js';

/** Every pair of bodies that meet or lie within `margin`, sorted by a, then b. No depth is searched for. */
export function sceneIntersections(request: WithMap<SceneIntersectionsRequest, 'against'>): {
  pairs: IntersectionPair[];
} {
  const { pairings, space, margin } = readSceneIntersections(request);
  const found = new PairList<IntersectionPair>();
  for (const pairing of pairings) (space === 'earth' ? findOnEarth : findOnPlane)(pairing, margin, found);
  return { pairs: found.sorted() };
}

function findOnPlane(pairing: Pairing, margin: number, found: PairList<IntersectionPair>): void {
  forEachNearPair(pairing, margin, (a, b) => {
    const shapes = narrowPhase(pairing.first.geometry(a), pairing.second.geometry(b), scratchDifference());
    if (shapes.isWithin(margin)) found.add({ a, b, status: shapes.status() }, pairing);
  });
}

function findOnEarth(pairing: Pairing, margin: number, found: PairList<IntersectionPair>): void {
  const earth = pairingOnEarth(pairing);
  forEachNearPairOnEarth(earth, margin, (a, b) => {
    const proximity = proximityOf(earth.first.shape(a), earth.second.shape(b), margin);
    if (proximity !== undefined) found.add({ a, b, status: proximity.status }, pairing);
  });
}
