import type { Bodies } from '../bodies/bodies.js';
import { ListReader } from '../bodies/list-reader.js';
import type { Pairing } from '../bodies/pairs.js';
import { checkBounded, checkContainer } from '../contain/read.js';
import { refuse } from '../errors.js';
import { checkMaxHits, checkNumber, checkSize, readEach } from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import type {
  SceneContainRequest,
  SceneNearestRequest,
  SceneOverlapsRequest,
  SceneSweepRequest,
  WithMap,
} from '../scene-types.js';

export const NO_LIMIT = Number.MAX_VALUE;

const OVERLAPS_FIELDS = ['bodies', 'against', 'mutual', 'margin', 'map'] as const;
const NEAREST_FIELDS = ['bodies', 'against', 'maxDistance', 'maxHits', 'map'] as const;
const SWEEP_FIELDS = ['bodies', 'against', 'mutual', 'maxTime', 'margin', 'maxHits', 'map'] as const;
const CONTAIN_FIELDS = ['bodies', 'containers', 'map'] as const;

/** A validated request for pairs of bodies: which lists to pair, and the margin. */
export interface ScenePairs {
  pairings: Pairing[];
  margin: number;
}

export function readSceneOverlaps(request: SceneOverlapsRequest): ScenePairs {
  checkKnownFields(request, OVERLAPS_FIELDS, '');
  const margin = checkNumber(request.margin ?? 0, '', 'margin');
  return { margin, pairings: new ListReader(request).readPairings(request) };
}

export function readSceneIntersections(request: SceneOverlapsRequest): ScenePairs {
  checkKnownFields(request, OVERLAPS_FIELDS, '');
  const margin = checkSize(request.margin ?? 0, '', 'margin');
  return { margin, pairings: new ListReader(request).readPairings(request) };
}

/** A validated request of `sceneNearest`. */
export interface NearestQuery extends Pairing {
  maxDistance: number;
  maxHits: number;
}

export function readSceneNearest(request: SceneNearestRequest): NearestQuery {
  checkKnownFields(request, NEAREST_FIELDS, '');
  const maxDistance = request.maxDistance == null ? NO_LIMIT : checkSize(request.maxDistance, '', 'maxDistance');
  const maxHits = checkMaxHits(request.maxHits ?? 1);
  const [{ first, second, isMutual }] = new ListReader(request).readPairings(request);
  return { first, second, isMutual, maxDistance, maxHits };
}

/** A validated request of `sceneSweep`. */
export interface SceneSweepQuery extends ScenePairs {
  maxTime: number;
  maxHits: number | undefined;
}

export function readSceneSweep(request: SceneSweepRequest): SceneSweepQuery {
  checkKnownFields(request, SWEEP_FIELDS, '');
  const maxTime = checkSize(request.maxTime, '', 'maxTime');
  const maxHits = request.maxHits == null ? undefined : checkMaxHits(request.maxHits);
  const margin = checkSize(request.margin ?? 0, '', 'margin');
  const pairings = new ListReader(request).readPairings(request);
  if (maxHits !== undefined && pairings[0].first === pairings[0].second)
    refuse('/maxHits', 'needs "against" or a "map": send the shots as "bodies", and their targets there');
  if (maxHits !== undefined && request.mutual)
    refuse(
      '/mutual',
      'can\'t go with "maxHits", which stops each body by itself: ask for mutual pairs in another call',
    );
  return { pairings, margin, maxTime, maxHits };
}

export function readSceneContain(request: WithMap<SceneContainRequest, 'containers'>): {
  bodies: Bodies;
  containers: Bodies;
} {
  checkKnownFields(request, CONTAIN_FIELDS, '');
  const lists = new ListReader(request);
  const bodies = lists.read(request.bodies, 'bodies');
  readEach(bodies.geometries, 'bodies', (geometry) => checkBounded(geometry, ''));
  return { bodies, containers: lists.readAfterMap(request.containers, 'containers', checkContainers) };
}

function checkContainers({ geometries }: Bodies, field: string): void {
  readEach(geometries, field, (geometry) => checkContainer(geometry, ''));
}
