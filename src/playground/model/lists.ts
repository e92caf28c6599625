// Adding to and removing from the lists of a request.

import { readContour } from './contour.js';
import { asList, asNumber, isObject, type JsonObject, valueAt, withValue } from './json.js';
import { firstIndexOf } from './map.js';
import type { Part } from './query.js';
import { newHole } from './rings.js';
import { decimalSum } from './rounding.js';
import type { Slot } from './routes.js';
import type { Spec } from './spec.js';
import { ZERO } from './vector.js';

/** The request without one item of a slot. Each `ignore` list is renumbered so that it names the same bodies. */
export function withoutItem(part: Part, slot: Slot, index: number): JsonObject {
  const items = asList(valueAt(part.request, slot.at)).toSpliced(index, 1);
  // An empty `against` would mean "against nothing", so an optional list goes with its last item.
  const rest = withValue(part.request, slot.at, slot.optional && items.length === 0 ? undefined : items);
  const [asking, first] = [part.route.slots[0].key, firstIndexOf(part, slot)];
  if (!slot.isIgnorable || first === undefined || !Array.isArray(rest[asking])) return rest;
  const renumbered = (item: unknown): unknown => {
    if (!isObject(item) || !Array.isArray(item.ignore)) return item;
    const kept = item.ignore.filter((body) => body !== first + index);
    return {
      ...item,
      ignore: kept.map((body) => (typeof body === 'number' && body > first + index ? body - 1 : body)),
    };
  };
  return { ...rest, [asking]: rest[asking].map(renumbered) };
}

/** Interpolates each number of `from` toward that of `to`. A `share` of -1 steps the same distance away instead. */
function blended(from: unknown, to: unknown, share: 0.5 | -1): JsonObject {
  const entries = Object.entries(isObject(from) ? from : {}).map(([key, value]) => {
    const [start, end] = [asNumber(value), asNumber(isObject(to) ? to[key] : undefined)];
    return [key, start === undefined || end === undefined ? value : decimalSum(start, decimalSum(end, -start) * share)];
  });
  return Object.fromEntries(entries);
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
  const next = items[index + 1] ?? (isLoop ? items[0] : undefined);
  return next === undefined ? blended(item, items[index - 1], -1) : blended(item, next, 0.5);
}
