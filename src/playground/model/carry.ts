// Takes a case to another route, with all of it that has a place there.
import type { AnyShape } from '../../solver/types.js';
import { readFigures } from './figures.js';
import { asList, asVector, isGiven, isObject, type JsonObject } from './json.js';
import { type Kind, kindOf } from './outline.js';
import { isBatch, partOf, type Query } from './query.js';
import { atFirstWaypoint, newItem, ownBounds, retyped } from './reshape.js';
import { decimalSum } from './rounding.js';
import type { Route, Slot } from './routes.js';
import { GEOMETRY } from './specs.generated.js';
import { xy, ZERO } from './vector.js';

interface Carried {
  shape: JsonObject;
  kind: Kind;
  from: Slot;
}

function shapesOf({ route, request }: Query): Carried[] {
  return route.slots.flatMap((from) =>
    (from.item === undefined ? [request[from.key]] : asList(request[from.key])).filter(isObject).flatMap((shape) => {
      const kind = kindOf(shape, from);
      return kind === undefined || kind === 'ray' ? [] : [{ shape, kind, from }];
    }),
  );
}

function fits({ shape, kind }: Carried, slot: Slot): boolean {
  if (slot.holds === 'body') return kind === 'circle';
  // The schema lets any shape be a container, but the service refuses one with no area.
  if (slot.key.startsWith('container') && ['point', 'segment', 'chain'].includes(kind)) return false;
  const isWhole = kind !== 'circle' || (isGiven(shape.center) && isGiven(shape.radius));
  return slot.kinds.includes(kind) && isWhole && (slot.holds === 'shape' || !shape.angle);
}

/** With only the fields that `slot` uses. A shape that it can't take gives way to one that it can, in its place. */
function fitted(carried: Carried, slot: Slot): JsonObject {
  const placed = 'path' in slot.fields ? carried.shape : atFirstWaypoint(carried.shape, carried.kind);
  const { center, longerSide } = ownBounds(placed, carried.kind);
  const type = (slot.kinds[0] ?? 'circle') as AnyShape['type'];
  const shape: JsonObject = fits({ ...carried, shape: placed }, slot)
    ? { ...placed, type: carried.kind }
    : retyped(placed, type, center, longerSide || 1);
  const known = { ...(slot.holds === 'shape' && GEOMETRY[String(shape.type)]), ...slot.fields };
  const { type: tag, ...fields } = Object.fromEntries(
    Object.entries(shape).filter(([key]) => Object.hasOwn(known, key) && !slot.idle.includes(key)),
  );
  return known.type?.required ? { type: tag, ...fields } : fields;
}

function partnerFor({ from }: Carried, part: Query): Carried {
  const shape = newItem(from, readFigures({ ...part, pointer: '' }));
  return { shape, kind: shape.type as Kind, from };
}

function asPair(shapes: Carried[], { slots }: Route, part: Query): JsonObject {
  const pair = [shapes[0], shapes[1] ?? partnerFor(shapes[0], part)];
  if (!fits(pair[0], slots[0]) && fits(pair[1], slots[0]) && fits(pair[0], slots[1])) pair.reverse();
  return Object.fromEntries(slots.map((slot, index) => [slot.key, fitted(pair[index], slot)]));
}

function asScene(shapes: Carried[], route: Route): JsonObject {
  const slots = route.slots.filter((slot) => slot.holds !== 'ray');
  const [first, last] = [slots[0], slots[slots.length - 1]];
  const isOneList = shapes.every(({ from }) => from === shapes[0].from);
  const homeOf = (carried: Carried): Slot => {
    const { ink, key } = carried.from;
    const isAround = ink === 'wall' || (ink === 'b' && !last.optional);
    const home = (isOneList && slots.find((slot) => slot.key === key)) || (isAround ? last : first);
    return home.kinds.includes(carried.kind) ? home : last;
  };
  const homes = shapes.map(homeOf);
  const request: Record<string, unknown> = {};
  for (const slot of slots) {
    const items = shapes.filter((_, index) => homes[index] === slot).map((carried) => fitted(carried, slot));
    if (items.length > 0) request[slot.key] = items;
  }
  for (const slot of route.slots)
    if (!slot.optional) request[slot.key] ??= [newItem(slot, readFigures({ route, request, pointer: '' }))];
  return request;
}

/** A start for each field that some route requires. */
function startingValues({ a, b }: JsonObject, { duration, maxTime }: JsonObject): JsonObject {
  const [from, to] = [a, b].map((body) => asVector(isObject(body) ? body.center : undefined) ?? ZERO);
  const time = duration ?? maxTime ?? 1;
  return {
    duration: time,
    maxTime: time,
    point: xy(decimalSum(from.x, to.x) / 2, decimalSum(from.y, to.y) / 2),
    normal: xy(decimalSum(to.x, -from.x), decimalSum(to.y, -from.y)),
  };
}

function carriedPart(part: Query, route: Route): JsonObject | undefined {
  const shapes = shapesOf(part);
  if (shapes.length === 0) return undefined;
  const placed = route.slots[0].item === undefined ? asPair(shapes, route, part) : asScene(shapes, route);
  const starts = startingValues(placed, part.request);
  const others = [
    ...route.required.map((key) => [key, part.request[key] ?? starts[key]]),
    ...route.options.map((key) => [key, part.request[key]]),
  ];
  return { ...placed, ...Object.fromEntries(others.filter(([, value]) => isGiven(value))) };
}

/** `undefined` if it holds no shape. Where the route has no batch, only the query at `batchIndex` goes. */
export function carriedOver(query: Query, batchIndex: number, route: Route): JsonObject | undefined {
  if (!isBatch(query) || !route.hasBatch) return carriedPart(partOf(query, batchIndex), route);
  const queries = asList(query.request.queries);
  return { queries: queries.map((each, index) => carriedPart(partOf(query, index), route) ?? each) };
}
