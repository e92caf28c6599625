// The mode tabs, the presets, the route and the query of a batch: what picks the case.

import { carriedOver } from '../model/carry.js';
import { Changes } from '../model/changes.js';
import { asList } from '../model/json.js';
import { isBatch, type Query } from '../model/query.js';
import { findRoute, MODES, type Mode, ROUTES } from '../model/routes.js';
import { PRESETS, routeOf } from '../presets/index.js';
import type { Preset } from '../presets/preset.js';
import { memo } from '../state/memo.js';
import type { Offer } from '../state/offers.js';
import type { View } from '../state/state.js';
import type { Store } from '../state/store.js';
import { button, byId, element, setText } from './dom.js';

const MODE_NAMES: Record<Mode, string> = {
  overlap: 'Overlap',
  contain: 'Contain',
  sweep: 'Sweep',
  bounce: 'Bounce',
  scene: 'Scene',
  plan: 'Plan',
};

const presetsOf = (mode: Mode): Preset[] => PRESETS.filter((preset) => routeOf(preset).mode === mode);

export function addModes(store: Store): void {
  const tabs = MODES.map((mode) =>
    button(MODE_NAMES[mode], () => {
      if (mode !== store.view.query.route.mode) store.loadPreset(presetsOf(mode)[0]);
    }),
  );
  byId('modes', HTMLElement).append(...tabs);
  store.watch(({ query }) => {
    for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(MODES[index] === query.route.mode);
  });
}

export function addPresets(store: Store): void {
  const another = byId('another', HTMLButtonElement);
  const buttons = PRESETS.map((preset) => button(preset.name, () => store.loadPreset(preset), { className: 'chip' }));
  byId('presets', HTMLElement).append(...buttons);
  another.onclick = () => store.view.preset && store.loadPreset(store.view.preset);
  store.watch(({ query, preset }) => {
    for (const [index, chip] of buttons.entries()) {
      chip.hidden = routeOf(PRESETS[index]).mode !== query.route.mode;
      chip.ariaPressed = String(PRESETS[index] === preset);
    }
    another.hidden = !preset?.random;
    setText(
      byId('note', HTMLElement),
      preset?.note ?? 'Drag a shape or its handles, type its numbers, or paste a request.',
    );
  });
}

export function addRoutes(store: Store): void {
  const select = byId('route', HTMLSelectElement);
  for (const mode of MODES) {
    const options = ROUTES.filter((route) => route.mode === mode).map(({ path }) => new Option(path));
    select.append(element('optgroup', { label: MODE_NAMES[mode] }, ...options));
  }
  /**
   * Arrow keys stop at every route on the way. So while the list keeps the focus, each choice is made from the case as
   * it was before the first, and all are one step to undo.
   */
  let run: { from: View; to: Query } | undefined;
  select.onblur = () => {
    run = undefined;
  };
  select.onchange = () => {
    const [route, changes] = [findRoute(select.value), new Changes()];
    if (route === undefined) return;
    const from = run?.to === store.view.query ? run.from : store.view;
    if (from === store.view) store.history.endStep();
    const { query, batchIndex } = from;
    const to = { route, request: carriedOver(query, batchIndex, route, changes) };
    store.load(to, { batchIndex, ...changes.told }, 'route');
    run = document.activeElement === select ? { from, to } : undefined;
  };
  const show = memo((path: string) => {
    select.value = path;
  });
  store.watch(({ query }) => show(query.route.path));
}

export function addOffers(store: Store): void {
  const offer = ({ label, query }: Offer): HTMLElement =>
    button(label, () => store.load(query, { batchIndex: store.view.batchIndex }));
  const show = memo((offers: readonly Offer[]) => byId('offers', HTMLElement).replaceChildren(...offers.map(offer)));
  store.watch(({ offers }) => show(offers));
}

export function addBatch(store: Store): void {
  const input = byId('batch-index', HTMLInputElement);
  input.oninput = () => input.validity.valid && store.showQuery(input.valueAsNumber);
  const show = memo((index: number, length: number) => {
    input.max = String(length - 1);
    input.valueAsNumber = index;
    setText(byId('batch-size', HTMLElement), `0 to ${Math.max(length - 1, 0).toLocaleString('en')}`);
  });
  store.watch(({ query, batchIndex }) => {
    byId('batch', HTMLElement).hidden = !isBatch(query);
    show(batchIndex, asList(query.request.queries).length);
  });
}
