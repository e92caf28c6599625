import type { Bodies } from '../bodies/bodies.js';
import { ListReader } from '../bodies/list-reader.js';
import { checkBounded, checkContainer } from '../contain/read.js';
import { refuse } from '../errors.js';
import { checkMaxHits, checkNumber, checkObject, checkSize, readEach } from '../read/fields.js';
import type {
  SceneContainRequest,
  SceneNearestRequest,
  SceneOverlapsRequest,
  SceneSweepRequest,
  WithMap,
} from '../scene-types.js';
import type { ShapeInput } from '../types.js';

export const NO_LIMIT = Number.MAX_VALUE;

/** The lists that pairs are drawn from: with no `against` or map, the same one twice. */
export interface ScenePairs {
  first: Bodies;
  second: Bodies;
  margin: number;
}

export function readSceneOverlaps(request: SceneOverlapsRequest<ShapeInput>): ScenePairs {
  checkObject(request, '');
  return readLists(request, checkNumber(request.margin ?? 0, '', 'margin'));
}

export function readSceneIntersections(request: SceneOverlapsRequest<ShapeInput>): ScenePairs {
  checkObject(request, '');
  return readLists(request, checkSize(request.margin ?? 0, '', 'margin'));
}

/** Its `margin` is the greatest distance. */
export function readSceneNearest(request: SceneNearestRequest<ShapeInput>): ScenePairs & { maxHits: number } {
  checkObject(request, '');
  const maxDistance = request.maxDistance == null ? NO_LIMIT : checkSize(request.maxDistance, '', 'maxDistance');
  return { maxHits: checkMaxHits(request.maxHits ?? 1), ...readLists(request, maxDistance) };
}

export interface SceneSweepQuery extends ScenePairs {
  maxTime: number;
  maxHits: number | undefined;
}

export function readSceneSweep(request: SceneSweepRequest<ShapeInput>): SceneSweepQuery {
  checkObject(request, '');
  const maxTime = checkSize(request.maxTime, '', 'maxTime');
  const maxHits = request.maxHits == null ? undefined : checkMaxHits(request.maxHits);
  const lists = readLists(request, checkSize(request.margin ?? 0, '', 'margin'));
  if (maxHits !== undefined && lists.first === lists.second)
    refuse('/maxHits', 'needs "against" or a "map": send the shots as "bodies", and their targets there');
  return { maxTime, maxHits, ...lists };
}

export function readSceneContain(request: WithMap<SceneContainRequest<ShapeInput>, 'containers'>): {
  bodies: Bodies;
  containers: Bodies;
} {
  const lists = new ListReader(request);
  const bodies = lists.read(request.bodies, 'bodies');
  readEach(bodies.geometries, 'bodies', (geometry) => checkBounded(geometry, ''));
  return { bodies, containers: lists.readAfterMap(request.containers, 'containers', checkContainers) };
}

function checkContainers({ geometries }: Bodies, field: string): void {
  readEach(geometries, field, (geometry) => checkContainer(geometry, ''));
}

function readLists(request: SceneOverlapsRequest<ShapeInput>, margin: number): ScenePairs {
  const lists = new ListReader(request);
  const first = lists.read(request.bodies, 'bodies');
  const hasSecond = lists.hasMap || request.against != null;
  return { first, second: hasSecond ? lists.readAfterMap(request.against, 'against') : first, margin };
}
