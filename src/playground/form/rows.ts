// One row of the form: a label, its controls, and the buttons of a list or of its items.
import type { Figure } from '../model/figures.js';
import { asList, valueAt } from '../model/json.js';
import { itemAfter } from '../model/lists.js';
import { atFirstWaypoint, withFirstWaypoint } from '../model/reshape.js';
import type { Spec } from '../model/spec.js';
import type { Store } from '../state/store.js';
import { button, element } from '../ui/dom.js';
import type { Control } from './controls.js';
import { type Field, partsOf } from './fields.js';
import { signButton } from './inputs.js';

export function row(label: string, ...controls: HTMLElement[]): HTMLElement {
  return element('div', { className: 'row' }, element('span', { title: label }, label), ...controls);
}

function smallButton(sign: string, name: string, title: string, onclick: () => void, disabled = false): HTMLElement {
  return button(sign, onclick, { className: 'small', name, title, ariaLabel: title, disabled });
}

function listButtons({ pointer, label, control, spec, item }: Field, owner: string, store: Store): HTMLElement[] {
  const itemsAt = (list: string): readonly unknown[] => asList(valueAt(store.view.query.request, list));
  const insert = (list: string, after: number, itemSpec: Spec, isLoop: boolean): void =>
    store.replace(list, itemsAt(list).toSpliced(after + 1, 0, itemAfter(itemsAt(list), after, itemSpec, isLoop)));
  // A path places its body. So adding the first waypoint moves the body's position into it, and removing the only one
  // moves it back.
  const bodyOf = (list: string): Figure | undefined =>
    store.view.figures.find((figure) => list === `${figure.pointer}/path`);
  if (item === undefined) {
    const { items } = spec;
    if (control !== 'list' || items === undefined) return [];
    const append = (): void => {
      const body = bodyOf(pointer);
      if (!body || itemsAt(pointer).length > 0) insert(pointer, itemsAt(pointer).length - 1, items, label !== 'path');
      else store.replace(body.pointer, withFirstWaypoint(body.source, body.center, store.view.figures));
    };
    return [smallButton('+', `add ${pointer}`, `Add to ${owner} ${label}`, append)];
  }
  const { list, index, isLoop, canGo, takesList } = item;
  const remove = (): void => {
    const body = takesList && bodyOf(list);
    if (body) store.replace(body.pointer, atFirstWaypoint(body.source));
    else store.replace(takesList ? list : pointer, undefined);
  };
  return [
    smallButton('+', `add ${pointer}`, `Add after ${owner} ${label}`, () => insert(list, index, spec, isLoop)),
    smallButton('×', `remove ${pointer}`, `Remove ${owner} ${label}`, remove, !canGo),
  ];
}

export function fieldRow(field: Field, inputs: Control['inputs'], owner: string, store: Store): HTMLElement {
  const { label, control, spec, item } = field;
  const isBrief = item !== undefined && control !== 'list';
  const columns = control === 'list' && spec.items?.fields ? Object.keys(partsOf(spec.items) ?? {}) : [];
  const cells = isBrief || control === 'numbers' ? [element('div', { className: 'cells' }, ...inputs)] : inputs;
  const node = row(isBrief ? String(item.index) : label, ...cells);
  node.classList.toggle('item', isBrief);
  if (control === 'list') node.append(element('small', {}, columns.join(', ')));
  if (control === 'number' || control === 'numbers') node.append(signButton());
  node.append(...listButtons(field, owner, store));
  return node;
}
