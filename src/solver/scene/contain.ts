import { containFigures } from '../contain/shapes.js';
import { Difference } from '../convex/difference.js';
import { readSceneContain } from '../read/contain.js';
import { joinTrees } from '../spatial/join.js';
import { BoxTree } from '../spatial/tree.js';
import { candidates, PairList } from './pairs.js';
import type { ContainPair, SceneContainRequest } from './types.js';
/** Every body and container that it is not outside, sorted by body, then container. */
export function sceneContain(request: SceneContainRequest): { pairs: ContainPair[] } {
  const { bodies, containers } = readSceneContain(request);
  const scratch = new Difference();
  const found = new PairList<ContainPair>();
  const tryPair = (a: number, b: number): void => {
    const { contained, status, clearance } = containFigures(bodies.figures[a], containers.figures[b], scratch);
    if (status !== 'outside') found.add({ a, b, contained, status, clearance }, bodies, containers);
  };
  joinTrees(new BoxTree(bodies.boxes), new BoxTree(containers.boxes), candidates(bodies, containers, tryPair));
  return { pairs: found.sorted() };
}
