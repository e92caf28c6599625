// Adding to and removing from the lists of a request.

import { readContour } from './contour.js';
import { asList, asNumber, isObject, type JsonObject, valueAt, withValue } from './json.js';
import { firstIndexOf } from './map.js';
import { readKeyframes } from './plan.js';
import type { Part } from './query.js';
import { newHole } from './rings.js';
import { decimalSum } from './rounding.js';
import type { Slot } from './routes.js';
import type { Spec } from './spec.js';
import { ZERO } from './vector.js';

/** The request with each index in its rays' or movers' `ignore` lists replaced by none, or by another. */
function renumbered({ route }: Part, request: JsonObject, change: (body: number) => number | []): JsonObject {
  const asking = route.slots[0].key;
  if (!Array.isArray(request[asking])) return request;
  const items = request[asking].map((item: unknown) => {
    if (!isObject(item) || !Array.isArray(item.ignore)) return item;
    return { ...item, ignore: item.ignore.flatMap((body) => (typeof body === 'number' ? change(body) : [body])) };
  });
  return { ...request, [asking]: items };
}

/** The request with one more item at the end of a slot. After a map's last body, that shifts what `ignore` names. */
export function withItem(part: Part, slot: Slot, item: JsonObject): JsonObject {
  const items = asList(valueAt(part.request, slot.at));
  const request = withValue(part.request, slot.at, [...items, item]);
  if (!slot.isIgnorable || slot !== part.route.mapped) return request;
  return renumbered(part, request, (body) => (body >= items.length ? body + 1 : body));
}

/** The request without one item of a slot. Each `ignore` list is renumbered so that it names the same bodies. */
export function withoutItem(part: Part, slot: Slot, index: number): JsonObject {
  const items = asList(valueAt(part.request, slot.at)).toSpliced(index, 1);
  // An empty `against` would mean "against nothing", so an optional list goes with its last item.
  const request = withValue(part.request, slot.at, slot.optional && items.length === 0 ? undefined : items);
  const first = firstIndexOf(part, slot);
  if (!slot.isIgnorable || first === undefined) return request;
  return renumbered(part, request, (body) => (body === first + index ? [] : body > first + index ? body - 1 : body));
}

/** Interpolates each number of `from` toward that of `to`. A `share` of -1 steps the same distance away instead. */
function blended(from: unknown, to: unknown, share: 0.5 | -1): JsonObject {
  const entries = Object.entries(isObject(from) ? from : {}).map(([key, value]) => {
    const [start, end] = [asNumber(value), asNumber(isObject(to) ? to[key] : undefined)];
    return [key, start === undefined || end === undefined ? value : decimalSum(start, decimalSum(end, -start) * share)];
  });
  return Object.fromEntries(entries);
}

/** The angle of a new waypoint, by the turn that the body makes: from 3.1 to -3.1 it passes π, and not 0. */
function blendedAngle(path: readonly unknown[], from: number, to: number, share: number): { angle?: number } {
  const keyframes = readKeyframes(path);
  const turn = keyframes[to]?.angle - keyframes[from]?.angle;
  if (!turn) return {};
  const angles = path.slice(0, from + 1).map((waypoint) => asNumber(valueAt(waypoint, '/angle')));
  const start = angles.findLast((angle) => angle !== undefined) ?? 0;
  return { angle: Number((start + share * turn).toFixed(14)) };
}

/**
 * The smallest value that satisfies `spec`, with only its required fields. A vector is (0, 1), which is a valid
 * direction.
 */
export function leastValue({ type, fields = {}, items, fewest = 1 }: Spec): unknown {
  if (items) return Array.from({ length: fewest }, () => leastValue(items));
  if (type === 'vector') return { x: 0, y: 1 };
  if (type !== 'object') return type === 'number' ? 0 : '';
  const required = Object.entries(fields).filter(([, field]) => field.required);
  return Object.fromEntries(required.map(([key, field]) => [key, leastValue(field)]));
}

/**
 * A new item to insert after `items[index]`: midway to the next item or, at the end of a list that is no loop, one step
 * further on.
 */
export function itemAfter(items: readonly unknown[], index: number, spec: Spec, isLoop: boolean): unknown {
  const item = items[index];
  if (item === undefined) return leastValue(spec);
  if (Array.isArray(item)) return newHole(readContour({ rings: items }, 'region')?.rings ?? [[ZERO]]);
  if (!isObject(item)) return item;
  if (items.length === 1) {
    const onward = ['time', 'x']
      .filter((key) => key in item)
      .map((key) => [key, decimalSum(asNumber(item[key]) ?? 0, 1)]);
    return { ...item, ...Object.fromEntries(onward) };
  }
  const isOnward = index === items.length - 1 && !isLoop;
  const [other, share] = isOnward ? ([index - 1, -1] as const) : ([(index + 1) % items.length, 0.5] as const);
  return { ...blended(item, items[other], share), ...('time' in item && blendedAngle(items, index, other, share)) };
}
