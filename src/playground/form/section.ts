import type { Shape } from '../../solver/types.js';
import { Changes } from '../model/changes.js';
import { isOnEarth } from '../model/earth.js';
import { boundsOf } from '../model/figures.js';
import { isObject, type JsonObject, valueAt } from '../model/json.js';
import { withItem, withoutItem } from '../model/lists.js';
import { firstIndexOf } from '../model/map.js';
import { newItem, ownBounds, type RectForm, reformed, retyped } from '../model/reshape.js';
import type { Slot } from '../model/routes.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { count } from '../text/format.js';
import { button, element } from '../ui/dom.js';
import { type Control, makeControl } from './controls.js';
import type { Section } from './layout.js';
import { fieldRow, row } from './rows.js';

/** A place in the form that shows a value of the request, and any refusal that points at it or into it. */
export interface Spot {
  pointer: string;
  message: HTMLElement;
  inputs: Control['inputs'];
  show?(value: unknown): void;
}

const FORM_NAMES: Record<RectForm, string> = {
  corners: 'two corners',
  centered: 'centre and size',
  origin: 'corner and size',
};

let lastMessageId = 0;

function newMessage(): HTMLElement {
  return element('p', { className: 'refusal', id: `refusal-${++lastMessageId}` });
}

function shapeAt(pointer: string, store: Store): JsonObject {
  const shape = valueAt(store.view.query.request, pointer);
  return isObject(shape) ? shape : {};
}

function typeRow({ pointer, title, kind }: Section, slot: Slot, store: Store): HTMLElement {
  const select = element('select', { name: `${pointer}/type`, ariaLabel: `${title} type` });
  select.append(...slot.kinds.map((type) => new Option(type)));
  select.value = slot.kinds.find((type) => type === shapeAt(pointer, store).type) ?? '';
  select.onchange = () => {
    const shape = shapeAt(pointer, store);
    const [own, all] = [ownBounds(shape, kind), boundsOf(store.view.figures)];
    const size = own.longerSide || all.longerSide / 4 || 2;
    const changes = new Changes();
    const next = retyped(shape, select.value as Shape['type'], (own.isEmpty ? all : own).center, size, changes);
    store.replace(pointer, next, changes.told);
  };
  return row('type', select);
}

function formRow({ pointer, title, form }: Section, store: Store): HTMLElement {
  const select = element('select', { name: `form ${pointer}`, ariaLabel: `${title} form` });
  select.append(...Object.entries(FORM_NAMES).map(([value, name]) => new Option(name, value, false, value === form)));
  select.onchange = () => {
    const changes = new Changes();
    const rect = reformed(shapeAt(pointer, store), select.value as RectForm, changes);
    if (rect) return store.replace(pointer, rect, changes.told);
    select.value = form ?? '';
    store.set({
      notice: 'The rect lacks a number, so it stays in this form until that is filled in.',
      isNoticeUndoable: false,
    });
  };
  return row('form', select);
}

function listBar(list: NonNullable<Section['list']>, slot: Slot, store: Store): HTMLElement {
  const { pointer, length, index, first, names } = list;
  const select = element('select', { name: pointer, ariaLabel: `${slot.item} shown`, hidden: length === 0 });
  select.append(
    ...names.map((name, offset) => new Option(name, String(first + offset), false, first + offset === index)),
  );
  if (first > 0) select.prepend(new Option(`… ${count(first, 'earlier one')}`, String(first - 1)));
  const end = first + names.length;
  if (end < length) select.append(new Option(`… ${count(length - end, 'later one')}`, String(end)));
  select.onchange = () => store.set({ selected: `${pointer}/${select.value}` });

  const add = (): void => {
    const { part, figures } = store.view;
    const item = newItem(slot, figures, isOnEarth(part.request));
    store.replace(part.pointer, withItem(part, slot, item), { selected: `${pointer}/${length}` });
  };
  const remove = (): void => {
    const { part } = store.view;
    const isUncounted = slot.isIgnorable && firstIndexOf(part, slot) === undefined;
    const notice = isUncounted ? 'The size of a map by id is not known here, so no "ignore" was renumbered.' : '';
    store.replace(part.pointer, withoutItem(part, slot, index), { selected: undefined, notice });
  };
  return element(
    'div',
    { className: 'list-bar' },
    select,
    button('Add', add, { name: `add ${pointer}`, ariaLabel: `Add ${slot.item}` }),
    button('Remove', remove, { name: `remove ${pointer}`, ariaLabel: `Remove ${slot.item}`, hidden: length === 0 }),
  );
}

export function buildSection(section: Section, store: Store): { node: HTMLElement; spots: Spot[] } {
  const { title, pointer, fields, slot, list } = section;
  const heading = element('h3', {}, title);
  if (slot) heading.dataset.ink = slot.ink;
  if (list) heading.append(element('small', {}, list.length.toLocaleString('en')));
  const node = element('section', { className: 'part' }, heading);
  if (list && slot) node.append(listBar(list, slot, store));
  if (slot?.holds === 'shape' && list?.length !== 0) node.append(typeRow(section, slot, store));
  if (section.form) node.append(formRow(section, store));

  const wholes = [...new Set([list?.pointer ?? pointer, pointer])];
  const spots = wholes.map((whole): Spot => ({ pointer: whole, message: newMessage(), inputs: [] }));
  node.append(...spots.map(({ message }) => message));
  for (const field of fields) {
    const { inputs, show } = makeControl(field, title, (value) => store.edit(field.pointer, value));
    // Only a changed value is shown, so that an answer's arrival does not wipe what is being typed.
    const spot = { pointer: field.pointer, message: newMessage(), inputs, show: memo(show) };
    for (const input of inputs) input.setAttribute('aria-describedby', spot.message.id);
    node.append(fieldRow(field, inputs, title, store), spot.message);
    spots.push(spot);
  }
  return { node, spots };
}
