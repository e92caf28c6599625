import type { Bodies } from '../scene/bodies.js';
import type { SceneOverlapsRequest, SceneSweepRequest } from '../scene/types.js';
import type { AnyShape } from '../types.js';
import { readBodies } from './bodies.js';
import { checkNumber, checkObject, checkSize } from './fields.js';
import { OutlineTally } from './outline.js';
/** The lists that pairs are drawn from: with no `against`, the same one twice. */
export interface ScenePairs {
  first: Bodies;
  second: Bodies;
  margin: number;
}

export function readSceneOverlaps(request: SceneOverlapsRequest<AnyShape>): ScenePairs {
  checkObject(request, '');
  return readLists(request, checkNumber(request.margin ?? 0, '', 'margin'));
}

export function readSceneSweep(request: SceneSweepRequest<AnyShape>): ScenePairs & { maxTime: number } {
  checkObject(request, '');
  const maxTime = checkSize(request.maxTime, '', 'maxTime');
  return { maxTime, ...readLists(request, checkSize(request.margin ?? 0, '', 'margin')) };
}

/** Each box takes half the margin. A negative one shrinks it: so deep an overlap is at least as deep along each axis. */
function readLists({ bodies, against }: SceneOverlapsRequest<AnyShape>, margin: number): ScenePairs {
  const options = { growth: margin / 2, tally: new OutlineTally() };
  const first = readBodies(bodies, 'bodies', options);
  return { first, second: against == null ? first : readBodies(against, 'against', options), margin };
}
