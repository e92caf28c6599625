// Keeps the URL and the case in step, both ways. A case that is replaced stays behind in the browser's history.
import { PRESETS, presetOf } from '../presets/index.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { type Linked, readFragment, writeFragment } from '../text/link.js';
import { Unreadable } from '../text/parse.js';
import { copy } from './clipboard.js';
import { byId, setText } from './dom.js';
import { keepForReload, keptFragment, restoreDraft } from './reload.js';
import { toast } from './toast.js';
import { dropTyping, finishTyping } from './typing.js';

/** Browsers refuse a page that rewrites its URL on every step of a drag. */
const PAUSE_MS = 350;

export function addAddress(store: Store): void {
  const notice = byId('notice', HTMLElement);
  /** Cases too large for a link, by the state of their entry in the history. */
  const unlinked = new Map<unknown, Linked>();
  let entry = { id: 0, jumps: 0, linked: store.view as Linked };
  let isOpening = false;
  let pause: ReturnType<typeof setTimeout> | undefined;

  /** Says whether the case fitted. */
  function write(how: 'replaceState' | 'pushState' = 'replaceState'): boolean {
    const fragment = writeFragment(entry.linked);
    if (fragment === undefined) unlinked.set(entry.id, entry.linked);
    else unlinked.delete(entry.id);
    history[how](entry.id, '', fragment ?? location.pathname + location.search);
    return fragment !== undefined;
  }

  function open(fragment: string): void {
    dropTyping();
    entry.id = history.state ?? Math.random();
    isOpening = true;
    try {
      const linked = unlinked.get(entry.id) ?? (fragment === '' ? undefined : readFragment(fragment));
      if (linked) store.load(linked.query, { ...linked, preset: presetOf(linked.query) });
      else store.loadPreset(PRESETS[0]);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      store.loadPreset(PRESETS[0]);
      setText(notice, `${error.message} A preset is shown instead.`);
    } finally {
      isOpening = false;
    }
  }

  const changed = memo((jumps: number, ..._linked: unknown[]) => {
    const { query, batchIndex, unit, yUp } = store.view;
    const isNew = jumps !== entry.jumps && !isOpening;
    setText(notice, '');
    if (isNew && pause !== undefined) write();
    entry = { id: isNew ? Math.random() : entry.id, jumps, linked: { query, batchIndex, unit, yUp } };
    if (isNew) write('pushState');
    else if (pause === undefined || isOpening) write();
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = undefined;
      write();
    }, PAUSE_MS);
  });
  store.watch(({ jumps, query, batchIndex, unit, yUp }) => changed(jumps, query, batchIndex, unit, yUp));

  byId('share', HTMLButtonElement).onclick = () => {
    finishTyping();
    if (write()) void copy(location.href, 'the link');
    else toast('This request is too large for a link. Copy it as curl instead.');
  };
  window.addEventListener('popstate', () => open(location.hash));
  window.addEventListener('pagehide', () => {
    finishTyping();
    keepForReload(store.view);
  });
  open(keptFragment() ?? location.hash);
  restoreDraft();
}
