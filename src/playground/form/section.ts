import type { Shape } from '../../solver/types.js';
import { boundsOf } from '../model/figures.js';
import { asList, isObject, valueAt } from '../model/json.js';
import { SHAPE_TYPES } from '../model/outline.js';
import { newItem, retyped } from '../model/reshape.js';
import type { Slot } from '../model/routes.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { button, element } from '../ui/dom.js';
import { makeControl } from './controls.js';
import type { Section } from './layout.js';

/** A place in the form that shows a value of the request, and any refusal that points at it or into it. */
export interface Spot {
  pointer: string;
  message: HTMLElement;
  inputs: HTMLInputElement[];
  show?(value: unknown): void;
}

let lastMessageId = 0;

function newMessage(): HTMLElement {
  return element('p', { className: 'refusal', id: `refusal-${++lastMessageId}` });
}

function row(label: string, ...controls: HTMLElement[]): HTMLElement {
  return element('div', { className: 'row' }, element('span', { title: label }, label), ...controls);
}

function typeRow({ pointer, title }: Section, store: Store): HTMLElement {
  const shape = valueAt(store.view.query.request, pointer);
  const select = element('select', { name: `${pointer}/type`, ariaLabel: `${title} type` });
  select.append(...SHAPE_TYPES.map((type) => new Option(type)));
  select.value = isObject(shape) && typeof shape.type === 'string' ? shape.type : '';
  select.onchange = () => {
    const { figures, query } = store.view;
    const [current, all] = [valueAt(query.request, pointer), boundsOf(figures)];
    const figure = figures.find((candidate) => candidate.pointer === pointer);
    const size = figure?.size || all.longerSide / 4 || 2;
    store.edit(
      pointer,
      retyped(isObject(current) ? current : {}, select.value as Shape['type'], figure?.center ?? all.center, size),
    );
  };
  return row('type', select);
}

function listBar(list: NonNullable<Section['list']>, slot: Slot, store: Store): HTMLElement {
  const { pointer, length, index, first, names } = list;
  const items = (): readonly unknown[] => asList(valueAt(store.view.query.request, pointer));
  const select = element('select', { name: pointer, ariaLabel: `${slot.item} shown`, hidden: length === 0 });
  select.append(
    ...names.map((name, offset) => new Option(name, String(first + offset), false, first + offset === index)),
  );
  select.onchange = () => store.set({ selected: `${pointer}/${select.value}` });

  const add = (): void => {
    const bounds = boundsOf(store.view.figures);
    const item = newItem(slot, bounds.center, bounds.longerSide / 10 || 2);
    store.edit(pointer, [...items(), item], { selected: `${pointer}/${length}` });
  };
  // An empty `against` would mean "against nothing", so an optional list goes with its last item.
  const remove = (): void =>
    store.edit(pointer, slot.optional && length === 1 ? undefined : items().toSpliced(index, 1), {
      selected: undefined,
    });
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
  if (slot?.holds === 'shape' && list?.length !== 0) node.append(typeRow(section, store));

  const wholes = [...new Set([list?.pointer ?? pointer, pointer])];
  const spots = wholes.map((whole): Spot => ({ pointer: whole, message: newMessage(), inputs: [] }));
  node.append(...spots.map(({ message }) => message));
  for (const field of fields) {
    const { inputs, show } = makeControl(field, title, (value) => store.edit(field.pointer, value));
    // Only a changed value is shown, so that an answer's arrival does not wipe what is being typed.
    const spot = { pointer: field.pointer, message: newMessage(), inputs, show: memo(show) };
    for (const input of inputs) input.setAttribute('aria-describedby', spot.message.id);
    node.append(row(field.label, ...inputs), spot.message);
    spots.push(spot);
  }
  return { node, spots };
}
