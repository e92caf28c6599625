// The URL names the current case, and adds nothing to the browser's history. The page marks each entry of that history
// that it has seen. Only an unmarked entry is a link to open, so Back, Forward and a reload never change the case.
import { PRESETS, queryOf } from '../presets/index.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { readFragment, writeFragment } from '../text/link.js';
import { Unreadable } from '../text/parse.js';
import { copyCase } from './clipboard.js';
import { byId } from './dom.js';
import { Session } from './session.js';
import { toast } from './toast.js';
import { finishTyping } from './typing.js';

/** Browsers refuse a page that rewrites its URL on every step of a drag. */
const PAUSE_MS = 350;
/** The `history.state` of an entry that the page has seen. A new entry has none. */
const SEEN = 'seen';

export function addAddress(store: Store): void {
  const session = new Session(store);
  /** Set while there are changes that have not been stored. */
  let pause: ReturnType<typeof setTimeout> | undefined;

  /** Writes the case into the URL, and marks the entry. Returns whether the case was small enough. */
  function write(): boolean {
    const fragment = writeFragment(store.view);
    history.replaceState(SEEN, '', fragment ?? location.pathname + location.search);
    return fragment !== undefined;
  }

  function flush(): void {
    if (pause === undefined) return;
    clearTimeout(pause);
    pause = undefined;
    session.keep();
  }

  function showPreset(why?: string): void {
    store.load(queryOf(PRESETS[0]), { preset: PRESETS[0], notice: why && `${why} A preset is shown instead.` });
  }

  function open(fragment: string): void {
    try {
      store.openLink(readFragment(fragment));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      showPreset(error.message);
    }
  }

  /** Runs whenever the browser comes to an entry of this page. */
  function arrive(isReload = false): void {
    const [{ hash }, isNew] = [location, history.state !== SEEN && !isReload];
    finishTyping();
    if (pause === undefined) session.resume();
    const hasCase = store.view.loads > 0;
    if (hash !== '' && (!hasCase || (isNew && hash !== writeFragment(store.view)))) open(hash);
    else if (!hasCase) showPreset();
    write();
  }

  const changed = memo((..._kept: unknown[]) => {
    if (pause === undefined) write();
    clearTimeout(pause);
    pause = setTimeout(() => {
      write();
      flush();
    }, PAUSE_MS);
  });
  store.watch(({ query, batchIndex, unit, yUp, draft }) => changed(query, batchIndex, unit, yUp, draft));

  byId('share', HTMLButtonElement).onclick = () => {
    finishTyping();
    if (write()) copyCase(store.view, location.href, 'the link');
    else toast('This request is too large for a link. Copy it as curl instead.');
  };
  // `popstate` also comes when a link changes only the fragment.
  window.addEventListener('popstate', () => arrive());
  window.addEventListener('pageshow', ({ persisted }) => persisted && arrive());
  // The next page may start before this one's `pagehide`, and a phone may send no `beforeunload`.
  for (const type of ['beforeunload', 'pagehide', 'visibilitychange'])
    window.addEventListener(type, () => {
      finishTyping();
      flush();
    });
  // An entry loses its mark if its URL is rewritten while it reloads.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  arrive(navigation?.type === 'reload');
}
