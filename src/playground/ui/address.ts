// The URL names the current case, and adds nothing to the browser's history. Opening a link is one more step to undo.
import { PRESETS, presetOf, queryOf } from '../presets/index.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { readFragment, writeFragment } from '../text/link.js';
import { Unreadable } from '../text/parse.js';
import { copy } from './clipboard.js';
import { byId } from './dom.js';
import { keepSession, resumeSession } from './session.js';
import { toast } from './toast.js';
import { finishTyping } from './typing.js';

/** Browsers refuse a page that rewrites its URL on every step of a drag. */
const PAUSE_MS = 350;

export function addAddress(store: Store): void {
  const box = byId('request', HTMLTextAreaElement);
  let pause: ReturnType<typeof setTimeout> | undefined;

  /** Writes the case into the URL. Returns whether it was small enough. */
  function write(): boolean {
    const fragment = writeFragment(store.view);
    history.replaceState(null, '', fragment ?? location.pathname + location.search);
    return fragment !== undefined;
  }

  function showPreset(why?: string): void {
    store.load(queryOf(PRESETS[0]), { preset: PRESETS[0], notice: why && `${why} A preset is shown instead.` });
  }

  function open(fragment: string): void {
    finishTyping();
    try {
      const linked = readFragment(fragment);
      store.load(linked.query, { ...linked, preset: presetOf(linked.query) });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      showPreset(error.message);
    }
  }

  function start(): void {
    const { hash } = location;
    const session = resumeSession(store);
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const isReturn = session?.now && (hash === '' || hash === session.address || navigation?.type === 'reload');
    if (hash !== '' && !isReturn) open(hash);
    else if (store.view.loads === 0) showPreset(session && 'The last case was too large to be kept.');
    else if (session?.draft !== undefined) {
      box.value = session.draft;
      box.dispatchEvent(new Event('input'));
    }
  }

  const changed = memo((..._linked: unknown[]) => {
    if (pause === undefined) write();
    clearTimeout(pause);
    pause = setTimeout(() => {
      pause = undefined;
      write();
    }, PAUSE_MS);
  });
  store.watch(({ query, batchIndex, unit, yUp }) => changed(query, batchIndex, unit, yUp));

  byId('share', HTMLButtonElement).onclick = () => {
    finishTyping();
    if (write()) void copy(location.href, 'the link');
    else toast('This request is too large for a link. Copy it as curl instead.');
  };
  window.addEventListener('hashchange', ({ newURL }) => {
    const { hash } = new URL(newURL);
    if (hash === '') write();
    else open(hash);
  });
  window.addEventListener('pagehide', () => {
    finishTyping();
    // A curl command may hold a key, so it is not stored.
    keepSession(store, box.ariaInvalid && box.value.trimStart().startsWith('{') ? box.value : undefined);
  });
  // While this page was in the back-forward cache, a later page in the tab may have added to the undo history.
  window.addEventListener('pageshow', ({ persisted }) => persisted && resumeSession(store));
  start();
}
