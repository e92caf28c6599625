// Which rows a part of the request shows, and what sort of control each gets.

import { type Kind, rectForm } from '../model/contour.js';
import { asList, child, givenKeys, isGiven, isObject, type JsonObject } from '../model/json.js';
import { RECT_FORMS, RECT_KEYS } from '../model/reshape.js';
import type { Slot } from '../model/routes.js';
import type { Spec, Specs } from '../model/spec.js';
import { GEOMETRY } from '../model/specs.generated.js';

/** One row of the form: which value of the request it edits, and with what control. */
export interface Field {
  pointer: string;
  label: string;
  /**
   * `numbers` is a vector or a waypoint. `group` and `list` are headings for the rows of their contents. A `note` is
   * only a label. `json` takes anything: it serves unknown fields, and known ones that hold the wrong type of value.
   */
  control: 'number' | 'numbers' | 'flag' | 'text' | 'choice' | 'group' | 'list' | 'json' | 'note';
  spec: Spec;
  /**
   * Set if the row is an item of a list. `canGo` says that it may be removed, and `takesList` that the list then goes
   * too.
   */
  item?: { list: string; index: number; isLoop: boolean; canGo: boolean; takesList: boolean };
}

const MOST_FIELDS = 40;
/** A longer list is shown as JSON. */
const MOST_ROWS = 300;
const ITEM_NAMES: Record<string, string> = { vertices: 'vertex', rings: 'ring', path: 'waypoint', rows: 'row' };

export function shapeSpecs(shape: JsonObject, kind: Kind | undefined, slot: Slot): Specs {
  const { type: _, ...all } = { ...(kind && slot.holds === 'shape' ? GEOMETRY[kind] : {}), ...slot.fields };
  const entries = Object.entries(all).filter(([key]) => !slot.idle.includes(key) || isGiven(shape[key]));
  if (kind !== 'rect') return Object.fromEntries(entries);
  // The schema can require none of a rect's fields, but each form needs its own.
  const form = RECT_FORMS[rectForm(shape)].filter((key) => key in all);
  return Object.fromEntries([
    ...form.map((key) => [key, { ...all[key], required: all[key].fallback === undefined }]),
    ...entries.filter(([key]) => !RECT_KEYS.includes(key) || (!form.includes(key) && isGiven(shape[key]))),
  ]);
}

/**
 * The specs of the numbers in a vector, or in an object of numbers such as a waypoint. Undefined for any other spec.
 */
export function partsOf({ type, fields, fallback }: Spec): Specs | undefined {
  const axis: Spec = { type: 'number', required: true, fallback };
  if (type === 'vector') return { x: axis, y: axis };
  return fields && Object.values(fields).every((field) => field.type === 'number') ? fields : undefined;
}

const isScalar = (value: unknown): boolean => !isGiven(value) || typeof value === 'number' || typeof value === 'string';

function controlFor(spec: Spec, value: unknown): Field['control'] {
  const ifSo = (isRightSort: boolean, control: Field['control']): Field['control'] =>
    isRightSort || !isGiven(value) ? control : 'json';
  const parts = partsOf(spec);
  if (parts) {
    const isPart = ([key, part]: [string, unknown]): boolean => Object.hasOwn(parts, key) && isScalar(part);
    return ifSo(isObject(value) && Object.entries(value).every(isPart), 'numbers');
  }
  switch (spec.type) {
    case 'json':
      return 'json';
    case 'number':
      return ifSo(isScalar(value), 'number');
    case 'boolean':
      return ifSo(typeof value === 'boolean', 'flag');
    case 'choice':
      return ifSo(spec.choices?.includes(value as string) === true, 'choice');
    case 'object':
      return ifSo(isObject(value), 'group');
    case 'list':
      if (spec.items?.type === 'number') return 'json';
      return ifSo(Array.isArray(value) && value.length <= MOST_ROWS && value.flat().length <= MOST_ROWS, 'list');
    default:
      return ifSo(isScalar(value), 'text');
  }
}

function rowsOf(row: Omit<Field, 'control'>, value: unknown, isLoop: boolean): Field[] {
  const { pointer, label, spec } = row;
  const field = { ...row, control: controlFor(spec, value) };
  if (field.control === 'group' && isObject(value)) return [field, ...fieldsOf(value, pointer, spec.fields ?? {}, [])];
  if (field.control !== 'list' || spec.items === undefined) return [field];
  const [items, itemSpec] = [asList(value), { ...spec.items, required: true }];
  const name = row.item ? `${label} vertex` : (ITEM_NAMES[label] ?? 'item');
  const takesList = !spec.required && items.length === 1;
  const canGo = takesList || items.length > (spec.fewest ?? 1);
  const rows = items.flatMap((inner, index) => {
    const item = { list: pointer, index, isLoop, canGo, takesList };
    return rowsOf({ pointer: `${pointer}/${index}`, label: `${name} ${index}`, spec: itemSpec, item }, inner, isLoop);
  });
  return [field, ...rows];
}

/** The rows for `specs`, then for any other fields that were sent, less those `shownElsewhere`. */
export function fieldsOf(object: JsonObject, at: string, specs: Specs, shownElsewhere: readonly string[]): Field[] {
  const keys = [...new Set([...Object.keys(specs), ...givenKeys(object)])].filter(
    (key) => !shownElsewhere.includes(key),
  );
  return keys.slice(0, MOST_FIELDS + 1).flatMap((key, index): Field[] => {
    if (index === MOST_FIELDS)
      return [
        { pointer: child(at, key), label: `and ${keys.length - index} more`, control: 'note', spec: { type: 'json' } },
      ];
    const [pointer, label, value] = [child(at, key), key.slice(0, 40), object[key]];
    const isLoop = key === 'rings' || (key === 'vertices' && object.type !== 'chain');
    if (Object.hasOwn(specs, key)) return rowsOf({ pointer, label, spec: specs[key] }, value, isLoop);
    return [{ pointer, label, control: isScalar(value) ? 'number' : 'json', spec: { type: 'number' } }];
  });
}
