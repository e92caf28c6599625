// Keeps the URL and the case in step, both ways.
import { PRESETS, presetOf } from '../presets/index.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { readFragment, writeFragment } from '../text/link.js';
import { Unreadable } from '../text/parse.js';
import { copy } from './clipboard.js';
import { byId, setText } from './dom.js';
import { toast } from './toast.js';

/** Browsers refuse a page that rewrites its URL on every step of a drag. */
const PAUSE_MS = 350;

export function addAddress(store: Store): void {
  const notice = byId('notice', HTMLElement);
  let pause: ReturnType<typeof setTimeout> | undefined;

  /** Says whether the case fitted. */
  function write(): boolean {
    const fragment = writeFragment(store.view);
    history.replaceState(null, '', fragment ?? location.pathname + location.search);
    return fragment !== undefined;
  }

  function open(): void {
    try {
      if (location.hash === '') store.loadPreset(PRESETS[0]);
      else {
        const linked = readFragment(location.hash);
        store.load(linked.query, { ...linked, preset: presetOf(linked.query) });
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      store.loadPreset(PRESETS[0]);
      setText(notice, `${error.message} A preset is shown instead.`);
    }
  }

  const changed = memo((..._linked: unknown[]) => {
    setText(notice, '');
    if (pause === undefined) write();
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = undefined;
      write();
    }, PAUSE_MS);
  });
  store.watch(({ query, batchIndex, unit, yUp }) => changed(query, batchIndex, unit, yUp));

  byId('share', HTMLButtonElement).onclick = () => {
    if (write()) void copy(location.href, 'the link');
    else toast('This request is too large for a link. Copy it as curl instead.');
  };
  window.addEventListener('hashchange', open);
  open();
}
