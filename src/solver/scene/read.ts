import type { Bodies } from '../bodies/bodies.js';
import { ListReader, type Pairings } from '../bodies/list-reader.js';
import type { Pairing } from '../bodies/pairs.js';
import { checkBounded, checkZone } from '../contain/read.js';
import { refuse } from '../errors.js';
import { checkArc, hasArc } from '../read/arc.js';
import { checkMaxHits, checkNumber, checkSize, readEach } from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import { doubtOfLength } from '../read/space.js';
import type {
  SceneContainRequest,
  SceneIntersectionsRequest,
  SceneNearestRequest,
  SceneOverlapsRequest,
  SceneSweepRequest,
  WithMap,
} from '../scene-types.js';
import type { Space } from '../types.js';

export const NO_LIMIT = Number.MAX_VALUE;

const OVERLAPS_FIELDS = ['bodies', 'against', 'mutual', 'margin', 'space', 'map'] as const;
const NEAREST_FIELDS = ['bodies', 'against', 'maxDistance', 'maxHits', 'space', 'map'] as const;
const SWEEP_FIELDS = ['bodies', 'against', 'mutual', 'maxTime', 'margin', 'maxHits', 'space', 'map'] as const;
const CONTAIN_FIELDS = ['bodies', 'containers', 'space', 'map'] as const;

/** A validated request for pairs of bodies: which lists to pair, and the margin. */
export interface ScenePairs extends Pairings {
  margin: number;
}

function readPairs(request: SceneIntersectionsRequest, margin: number, takesEarth: boolean): ScenePairs {
  const question = { takesEarth, doubt: doubtOfLength('margin', margin) };
  const { pairings, space } = new ListReader(request).readPairings(request, question);
  return { pairings, space, margin };
}

export function readSceneOverlaps(request: SceneOverlapsRequest): ScenePairs {
  checkKnownFields(request, OVERLAPS_FIELDS, '');
  return readPairs(request, checkNumber(request.margin ?? 0, '', 'margin'), false);
}

export function readSceneIntersections(request: SceneIntersectionsRequest): ScenePairs {
  checkKnownFields(request, OVERLAPS_FIELDS, '');
  return readPairs(request, checkSize(request.margin ?? 0, '', 'margin'), true);
}

/** A validated request of `sceneNearest`. */
export interface NearestQuery {
  pairing: Pairing;
  space: Space;
  maxDistance: number;
  maxHits: number;
}

export function readSceneNearest(request: SceneNearestRequest): NearestQuery {
  checkKnownFields(request, NEAREST_FIELDS, '');
  const maxDistance = request.maxDistance == null ? NO_LIMIT : checkSize(request.maxDistance, '', 'maxDistance');
  const maxHits = checkMaxHits(request.maxHits ?? 1);
  const question = { takesEarth: true, doubt: 'the nearest in degrees need not be the nearest on the ground' };
  const { pairings, space } = new ListReader(request).readPairings(request, question);
  return { pairing: pairings[0], space, maxDistance, maxHits };
}

/** A validated request of `sceneSweep`. */
export interface SceneSweepQuery extends ScenePairs {
  maxTime: number;
  maxHits: number | undefined;
  /** Whether any body speeds up or brakes. */
  hasArcs: boolean;
}

export function readSceneSweep(request: SceneSweepRequest): SceneSweepQuery {
  checkKnownFields(request, SWEEP_FIELDS, '');
  const maxTime = checkSize(request.maxTime, '', 'maxTime');
  const maxHits = request.maxHits == null ? undefined : checkMaxHits(request.maxHits);
  const { pairings, space, margin } = readPairs(request, checkSize(request.margin ?? 0, '', 'margin'), false);
  if (maxHits !== undefined && pairings[0].first === pairings[0].second)
    refuse('/maxHits', 'needs "against" or a "map": send the shots as "bodies", and their targets there');
  if (maxHits !== undefined && request.mutual)
    refuse(
      '/mutual',
      'can\'t go with "maxHits", which stops each body by itself: ask for mutual pairs in another call',
    );
  const lists = [...new Set([pairings[0].first, pairings[0].second])];
  for (const { members, field } of lists) readEach(members, field, (member) => checkArc(member, ''));
  return { pairings, space, margin, maxTime, maxHits, hasArcs: lists.some(({ members }) => members.some(hasArc)) };
}

/** Pairs the bodies with the containers. */
export function readSceneContain(request: WithMap<SceneContainRequest, 'containers'>): {
  pairing: Pairing;
  space: Space;
} {
  checkKnownFields(request, CONTAIN_FIELDS, '');
  const lists = new ListReader(request);
  const first = lists.read(request.bodies, 'bodies');
  readEach(first.geometries, 'bodies', (geometry) => checkBounded(geometry, ''));
  const second = lists.readAfterMap(request.containers, 'containers').check(checkZones);
  const space = lists.settleSpace(request, { takesEarth: true }, first);
  return { pairing: { first, second, isMutual: false }, space };
}

function checkZones({ geometries, field }: Bodies): void {
  readEach(geometries, field, (geometry) => checkZone(geometry, ''));
}
