import { forEachNearPair, PairList } from '../bodies/pairs.js';
import { holdsNothing } from '../contain/read.js';
import { containGeometries } from '../contain/shapes.js';
import { scratchDifference } from '../convex/difference.js';
import { containersOnEarth, forEachNearPairOnEarth } from '../earth/bodies.js';
import { containOnEarth } from '../earth/contain.js';
import type { ContainPair, SceneContainRequest, WithMap } from '../scene-types.js';
import type { Containment } from '../types.js';
import { readSceneContain } from './read.js';

/** Every pair of a body and a container that it is at least partly in, sorted by body, then container. */
export function sceneContain(request: WithMap<SceneContainRequest, 'containers'>): {
  pairs: ContainPair[];
} {
  const { pairing, space } = readSceneContain(request);
  const earth = space === 'earth' ? containersOnEarth(pairing) : undefined;
  const containment = (a: number, b: number): Containment =>
    earth === undefined
      ? containGeometries(pairing.first.geometry(a), pairing.second.geometry(b), scratchDifference())
      : containOnEarth(earth.first.shape(a), earth.second.shape(b));
  const found = new PairList<ContainPair>();
  const tryPair = (a: number, b: number): void => {
    if (holdsNothing(pairing.second.geometry(b))) return;
    const { contained, status, clearance } = containment(a, b);
    if (status !== 'outside') found.add({ a, b, contained, status, clearance }, pairing);
  };
  if (earth === undefined) forEachNearPair(pairing, 0, tryPair);
  else forEachNearPairOnEarth(earth, 0, tryPair);
  return { pairs: found.sorted() };
}
