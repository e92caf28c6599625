import type { Bodies } from '../bodies/bodies.js';
import { readBodies } from '../bodies/read.js';
import { checkBounded, checkContainer } from '../contain/read.js';
import { refuse } from '../errors.js';
import { checkMaxHits, checkNumber, checkObject, checkSize, readEach } from '../read/fields.js';
import { OutlineTally } from '../read/outline.js';
import type {
  SceneContainRequest,
  SceneNearestRequest,
  SceneOverlapsRequest,
  SceneSweepRequest,
} from '../scene-types.js';
import type { AnyShape } from '../types.js';

export const NO_LIMIT = Number.MAX_VALUE;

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

export function readSceneIntersections(request: SceneOverlapsRequest<AnyShape>): ScenePairs {
  checkObject(request, '');
  return readLists(request, checkSize(request.margin ?? 0, '', 'margin'));
}

/** Its `margin` is the greatest distance. */
export function readSceneNearest(request: SceneNearestRequest): ScenePairs & { maxHits: number } {
  checkObject(request, '');
  const maxDistance = request.maxDistance == null ? NO_LIMIT : checkSize(request.maxDistance, '', 'maxDistance');
  return { maxHits: checkMaxHits(request.maxHits ?? 1), ...readLists(request, maxDistance) };
}

export interface SceneSweepQuery extends ScenePairs {
  maxTime: number;
  maxHits: number | undefined;
}

export function readSceneSweep(request: SceneSweepRequest<AnyShape>): SceneSweepQuery {
  checkObject(request, '');
  const maxTime = checkSize(request.maxTime, '', 'maxTime');
  const maxHits = request.maxHits == null ? undefined : checkMaxHits(request.maxHits);
  const lists = readLists(request, checkSize(request.margin ?? 0, '', 'margin'));
  if (maxHits !== undefined && lists.first === lists.second)
    refuse('/maxHits', 'needs "against": send the shots as "bodies", and their targets there');
  return { maxTime, maxHits, ...lists };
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
