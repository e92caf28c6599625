// Converts a request for another route, and keeps every shape and field that the new route takes.

import type { Changes } from './changes.js';
import { type Contour, type Kind, kindOf, readContour } from './contour.js';
import { isOnEarth } from './earth.js';
import { readFigures } from './figures.js';
import { fits } from './fit.js';
import { asList, givenKeys, isGiven, isObject, type JsonObject } from './json.js';
import { isBatch, partOf, type Query } from './query.js';
import { atFirstWaypoint, newItem } from './reshape.js';
import { PLAN_KEYS, type Route, type Slot } from './routes.js';
import { GEOMETRY } from './specs.generated.js';
import { xy, ZERO } from './vector.js';

interface Carried {
  shape: JsonObject;
  kind: Kind;
  from: Slot;
}

/** Starting values for the fields that some route requires. */
const STARTS: JsonObject = { duration: 1, maxTime: 1, point: ZERO, normal: xy(1, 0) };

/** All the shapes of a request. A body with a `path` is put at its first waypoint, since only one route takes paths. */
function shapesOf({ route, request }: Query, changes: Changes): Carried[] {
  return route.slots.flatMap((from) =>
    [request[from.key]]
      .flat()
      .filter(isObject)
      .map((shape) => {
        const kind = kindOf(shape, from) as Kind;
        changes.dropped.push(...PLAN_KEYS.filter((key) => isGiven(shape[key])));
        return { shape: atFirstWaypoint(shape), kind, from };
      }),
  );
}

function hasArea({ rings, lines, radius, corners }: Contour = { corners: [], radius: 0 }): boolean {
  return lines ? rings !== undefined : radius > 0 || corners.length > 2;
}

const isContainer = ({ key }: Slot): boolean => key.startsWith('container');

function takes(slot: Slot, { shape, kind }: Carried): boolean {
  if (slot.holds === 'body') return kind === 'circle' && !shape.pose;
  // The schema lets any shape be a container, but the service refuses one with no area.
  if (isContainer(slot) && !hasArea(readContour(shape, kind))) return false;
  const isWhole = kind !== 'circle' || (isGiven(shape.center) && isGiven(shape.radius));
  const isPlaceable = slot.holds === 'shape' || ['angle', 'pose'].every((key) => !shape[key] || key in slot.fields);
  return slot.kinds.includes(kind) && isWhole && isPlaceable;
}

/** The shape with only the fields that `slot` uses. The names of the others are added to `dropped`. */
function fitted({ type, ...shape }: JsonObject, slot: Slot, dropped: string[] = []): JsonObject {
  const known = { ...(slot.holds === 'shape' && GEOMETRY[String(type)]), ...slot.fields };
  const kept = Object.keys(shape).filter((key) => Object.hasOwn(known, key) && !slot.idle.includes(key));
  dropped.push(...givenKeys(shape).filter((key) => !kept.includes(key)));
  return { ...(known.type?.required && { type }), ...Object.fromEntries(kept.map((key) => [key, shape[key]])) };
}

/** Puts each shape in the first slot that takes it. A wall, an obstacle or a container goes in the last such slot. */
function placed(shapes: readonly Carried[], { slots }: Route, changes: Changes): Record<string, unknown> {
  const lists = new Map(slots.map((slot): [Slot, JsonObject[]] => [slot, []]));
  const isOneList = shapes.every(({ from }) => from === shapes[0].from);
  for (const carried of shapes) {
    const { shape, kind, from } = carried;
    const open = slots.filter((slot) => (slot.item || lists.get(slot)?.length === 0) && takes(slot, carried));
    const isAround = from.ink === 'wall' || isContainer(from) || (from.ink === 'b' && !open.at(-1)?.optional);
    const home = (isOneList && open.find((slot) => slot.key === from.key)) || open.at(isAround ? -1 : 0);
    if (home) lists.get(home)?.push(fitted({ ...shape, type: kind }, home, changes.dropped));
    else changes.dropped.push(`a ${kind}`);
    if (from.item && home?.item && home.key !== from.key) changes.moved.add(`from "${from.key}" to "${home.key}"`);
  }
  const filled = [...lists].filter(([, items]) => items.length > 0);
  return Object.fromEntries(filled.map(([slot, items]) => [slot.key, slot.item ? items : items[0]]));
}

function carriedPart(part: Query, route: Route, changes: Changes): JsonObject {
  const request = placed(shapesOf(part, changes), route, changes);
  for (const key of givenKeys(part.request).filter((key) => !part.route.slots.some((slot) => slot.key === key))) {
    // A sweep's time limit and a duration stand for each other.
    const name = [key, { maxTime: 'duration', duration: 'maxTime' }[key]].find((name) => name && name in route.fields);
    if (name) request[name] = part.request[key];
    else changes.dropped.push(key);
  }
  for (const slot of route.slots) {
    if (slot.optional || slot.key in request || (slot.key === route.mapped?.key && 'map' in request)) continue;
    const item = newItem(slot, readFigures({ route, request, pointer: '' }), isOnEarth(request));
    request[slot.key] = slot.item ? [fitted(item, slot)] : fitted(item, slot);
    changes.madeUp.push(`a ${item.type ?? 'ray'} for "${slot.key}"`);
  }
  for (const key of route.required.filter((key) => !(key in request))) {
    request[key] = STARTS[key];
    changes.madeUp.push(key);
  }
  return request;
}

/**
 * The request to send after the user picks another route. It is rewritten only if it fits its own route and not the new
 * one: a request that fits neither may well have been meant for the new one. If the new route has no batch form, only
 * the query at `batchIndex` is kept.
 */
export function carriedOver(query: Query, batchIndex: number, route: Route, changes: Changes): JsonObject {
  const { request } = query;
  if (fits({ route, request }) || !fits(query)) return request;
  const carry = (index: number): JsonObject => carriedPart(partOf(query, index), route, changes);
  const queries = asList(request.queries);
  if (isBatch(query) && route.hasBatch) return { queries: queries.map((_, index) => carry(index)) };
  if (queries.length > 1) changes.dropped.push(`every query but number ${batchIndex}`);
  return carry(batchIndex);
}
