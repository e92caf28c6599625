import type { Bodies } from '../bodies/bodies.js';
import { readBodies } from '../bodies/read.js';
import { checkBounded, checkContainer } from '../contain/read.js';
import { checkNumber, checkObject, checkSize, readEach } from '../read/fields.js';
import { OutlineTally } from '../read/outline.js';
import type { SceneContainRequest, SceneOverlapsRequest, SceneSweepRequest } from '../scene-types.js';
import type { AnyShape } from '../types.js';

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

export function readSceneContain(request: SceneContainRequest): { bodies: Bodies; containers: Bodies } {
  checkObject(request, '');
  const tally = new OutlineTally();
  const bodies = readBodies(request.bodies, 'bodies', tally);
  const containers = readBodies(request.containers, 'containers', tally);
  readEach(bodies.geometries, 'bodies', (geometry) => checkBounded(geometry, ''));
  readEach(containers.geometries, 'containers', (geometry) => checkContainer(geometry, ''));
  return { bodies, containers };
}

function readLists({ bodies, against }: SceneOverlapsRequest<AnyShape>, margin: number): ScenePairs {
  const tally = new OutlineTally();
  const first = readBodies(bodies, 'bodies', tally);
  return { first, second: against == null ? first : readBodies(against, 'against', tally), margin };
}
