import { forEachNearPair, PairList } from '../bodies/pairs.js';
import { containGeometries } from '../contain/shapes.js';
import { scratchDifference } from '../convex/difference.js';
import type { ContainPair, SceneContainRequest, WithMap } from '../scene-types.js';
import { readSceneContain } from './read.js';

/** Every pair of a body and a container that it is at least partly in, sorted by body, then container. */
export function sceneContain(request: WithMap<SceneContainRequest, 'containers'>): {
  pairs: ContainPair[];
} {
  const { bodies, containers } = readSceneContain(request);
  const pairing = { first: bodies, second: containers, isMutual: false };
  const found = new PairList<ContainPair>();
  const tryPair = (a: number, b: number): void => {
    const { contained, status, clearance } = containGeometries(
      bodies.geometry(a),
      containers.geometry(b),
      scratchDifference(),
    );
    if (status !== 'outside') found.add({ a, b, contained, status, clearance }, pairing);
  };
  forEachNearPair(pairing, 0, tryPair);
  return { pairs: found.sorted() };
}
