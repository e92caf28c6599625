// Helpers for a request's `map`, whose bodies take the first indexes of the list that they join.
import { asList, isGiven, valueAt } from './json.js';
import type { Query } from './query.js';
import type { Slot } from './routes.js';

export const hasMapById = (request: object): boolean => isGiven(valueAt(request, '/map/id'));

/** How many bodies the request's map was sent with. */
export const mapSize = (request: object): number => asList(valueAt(request, '/map/bodies')).length;

/** The route's slots, and the map's own if its bodies were sent. */
export function slotsOf({ route: { slots, mapped }, request }: Query): readonly Slot[] {
  return mapped && Array.isArray(valueAt(request, mapped.at)) ? slots.toSpliced(-1, 0, mapped) : slots;
}

/**
 * The index by which answers and `ignore` name the first item of `slot`. Undefined after a map sent by id, whose size
 * is unknown.
 */
export function firstIndexOf({ route: { mapped }, request }: Query, slot: Slot): number | undefined {
  if (slot === mapped || slot.key !== mapped?.key) return 0;
  return hasMapById(request) ? undefined : mapSize(request);
}
