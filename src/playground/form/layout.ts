// The form as plain data. The page rebuilds its controls only when this changes, so typing is not disturbed.

import { type Kind, kindOf, rectForm } from '../model/contour.js';
import { idOf, nameOf, placeName } from '../model/figures.js';
import { asList, isGiven, isObject, valueAt } from '../model/json.js';
import { firstIndexOf, slotsOf } from '../model/map.js';
import type { Part } from '../model/query.js';
import type { RectForm } from '../model/reshape.js';
import type { Slot } from '../model/routes.js';
import { type Field, fieldsOf, shapeSpecs } from './fields.js';

/** One titled part of the form: a shape, one item of a list, or the request's options. */
export interface Section {
  title: string;
  /** The JSON Pointer of the object whose fields are shown. */
  pointer: string;
  fields: Field[];
  slot?: Slot;
  kind?: Kind;
  form?: RectForm;
  /** A list shows one item at a time. `names` are those of the nearest items, from index `first`. */
  list?: { pointer: string; length: number; index: number; first: number; names: string[] };
}

const MOST_ON_OFFER = 100;

function shapeSection(shape: unknown, pointer: string, slot: Slot): Section {
  const section = { title: slot.at.slice(1), pointer, slot };
  if (!isObject(shape))
    return {
      ...section,
      fields: [{ pointer, label: 'JSON', control: 'json', spec: { type: 'object', required: true } }],
    };
  const kind = kindOf(shape, slot);
  const hidden = slot.holds === 'shape' || shape.type === kind ? ['type'] : [];
  const form = kind === 'rect' ? rectForm(shape) : undefined;
  return { ...section, kind, form, fields: fieldsOf(shape, pointer, shapeSpecs(shape, kind, slot), hidden) };
}

/** The index of the item that the pointer `inner` points into, in the list at `pointer`. */
export function indexWithin(pointer: string, inner: string | undefined): number | undefined {
  const index = inner?.startsWith(`${pointer}/`) ? Number.parseInt(inner.slice(pointer.length + 1), 10) : Number.NaN;
  return Number.isNaN(index) ? undefined : index;
}

function listSection(part: Part, items: readonly unknown[], pointer: string, slot: Slot, wanted: number): Section {
  const index = Math.max(0, Math.min(wanted, items.length - 1));
  const first = Math.max(0, index - MOST_ON_OFFER / 2);
  const start = firstIndexOf(part, slot);
  const names = items.slice(first, first + MOST_ON_OFFER).map((item, offset) => {
    const byIndex = placeName(slot, start, first + offset);
    return slot.isIgnorable && idOf(item) ? `${byIndex}: ${nameOf(item, '')}` : nameOf(item, byIndex);
  });
  const list = { pointer, length: items.length, index, first, names };
  if (items.length === 0) return { title: slot.at.slice(1), pointer, fields: [], slot, list };
  return { ...shapeSection(items[index], `${pointer}/${index}`, slot), list };
}

/** The sections of the form. `shownItem` is given a list's pointer, and returns the index of the item to show. */
export function layOut(part: Part, shownItem: (list: string) => number): Section[] {
  const { route, request, pointer } = part;
  const slots = slotsOf(part);
  const shapes = slots.map((slot) => {
    const [value, at] = [valueAt(request, slot.at), pointer + slot.at];
    const isList = slot.item !== undefined && (Array.isArray(value) || !isGiven(value));
    return isList ? listSection(part, asList(value), at, slot, shownItem(at)) : shapeSection(value, at, slot);
  });
  const slotKeys = slots.map(({ at }) => at.split('/')[1]);
  const fields = fieldsOf(request, pointer, route.fields, slotKeys);
  return fields.length > 0 ? [...shapes, { title: 'options', pointer, fields }] : shapes;
}
