// Turns a request's `map` into a prepared one.
import { createHash } from 'node:crypto';
import { MAP_FIELD, prepareMap } from '../solver/bodies/map.js';
import { prepareForEarth } from '../solver/earth/bodies.js';
import { quote } from '../solver/errors.js';
import type { Body, PreparedMap } from '../solver/scene-types.js';
import type { Maybe } from '../solver/types.js';
import { fillList } from './json/list.js';
import { type List, scanStructure } from './json/scan.js';
import { fieldProblem, orProblem, Problem } from './problem.js';
import { steadyBodies } from './schemas/bodies.js';

export interface SentMap {
  id?: Maybe<string>;
  bodies?: Maybe<unknown[]>;
}

/** With no `mapId` if it is not held. */
export interface FoundMap {
  map: PreparedMap;
  mapId?: string;
}

/** The maps that a thread holds. */
export interface MapShelf {
  /** For a call by id. */
  find(id: string): PreparedMap | undefined;
  /** For a call with the bodies, whose JSON is `source`. It calls `prepare` only if it lacks them. */
  hold(id: string, source: Buffer, prepare: () => PreparedMap | Problem): FoundMap | Problem;
}

export const NO_SHELF: MapShelf = {
  find: () => undefined,
  hold: (_id, _source, prepare) => {
    const map = prepare();
    return map instanceof Problem ? map : { map };
  },
};

export function checkSentMap({ id, bodies: sent }: SentMap): Problem | undefined {
  if ((id == null) !== (sent == null)) return undefined;
  const detail = id == null ? 'needs either "bodies" or "id"' : 'has both "bodies" and "id": send only one of them';
  return fieldProblem('invalid_request', '/map', detail);
}

export function mapById(id: string, shelf: MapShelf): FoundMap | Problem {
  const map = shelf.find(id);
  if (map !== undefined) return { map, mapId: id };
  const detail = `names no map that this replica holds, got ${quote(id)}: send the same call again, with the map's "bodies" in place of its "id"`;
  return fieldProblem('unknown_map', '/map/id', detail);
}

/** The id comes from the list's bytes, so a list that is already held is not even parsed. */
export function mapByBodies(bytes: Buffer, list: List, shelf: MapShelf): FoundMap | Problem {
  const source = bytes.subarray(list.cuts[0], list.cuts[list.cuts.length - 1] + 1);
  return shelf.hold(createHash('sha256').update(source).digest('base64url'), source, () => parseMap(bytes, list));
}

/** `source` is the JSON of a list that has been prepared before, so it has no fault. */
export function restoreMap(source: Buffer): PreparedMap {
  const map = parseMap(source, (scanStructure(source) as List[])[0]) as PreparedMap;
  prepareForEarth(map);
  return map;
}

function parseMap(bytes: Buffer, list: List): PreparedMap | Problem {
  const items: Body[] = [];
  return fillList(bytes, list, MAP_FIELD, steadyBodies, items) ?? orProblem(prepareMap, items);
}
