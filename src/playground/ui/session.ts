// Saves the undo history in the tab's session storage, so that it survives a reload or a visit to another page.
import { PRESETS } from '../presets/index.js';
import type { Case, Store } from '../state/store.js';
import { readFragment, writeFragment } from '../text/link.js';

const NAME = 'playground-history';
/** Browsers store about 5 million characters. */
const MOST_KEPT = 4_000_000;

/** A case as a link's fragment, with its preset's name if it is unedited. */
type KeptCase = [fragment: string, preset?: string];

/** What a page saves when it is left. */
export interface Session {
  /** The URL's fragment as the page was left, which may lag behind `now`. */
  address: string;
  /** JSON that was half typed, and so no part of the case yet. */
  draft?: string;
  past: KeptCase[];
  /** The current case. Left out if it was too large. */
  now?: KeptCase;
  future: KeptCase[];
}

export function keepSession({ view, history }: Store, draft: string | undefined): void {
  let room = MOST_KEPT;
  /** Encodes steps for as long as there is room, starting from the last, which is nearest the present. */
  const written = (steps: readonly Case[]): KeptCase[] => {
    const kept: KeptCase[] = [];
    for (const step of steps.toReversed()) {
      // Base64 adds a third.
      const fragment = writeFragment({ ...view, ...step }, 0.75 * room);
      if (fragment === undefined) break;
      room -= fragment.length;
      kept.unshift([fragment, step.preset?.name]);
    }
    return kept;
  };
  const [[now], past, future] = [[view], history.past, history.future].map(written);
  try {
    sessionStorage.setItem(NAME, JSON.stringify({ address: location.hash, draft, past, now, future }));
  } catch {
    // Storage may be full or forbidden. Only the URL then keeps the case.
  }
}

/** Restores into `store` what the tab's last page saved, if there is anything and it can be read. */
export function resumeSession(store: Store): Session | undefined {
  const read = ([fragment, name]: KeptCase): Case => {
    const { query, batchIndex } = readFragment(fragment);
    return { query, batchIndex, preset: PRESETS.find((preset) => preset.name === name) };
  };
  try {
    const kept = sessionStorage.getItem(NAME);
    if (kept === null) return undefined;
    sessionStorage.removeItem(NAME);
    const session: Session = JSON.parse(kept);
    const { past, now, future } = session;
    store.resume(past.map(read), now && { ...readFragment(now[0]), ...read(now) }, future.map(read));
    return session;
  } catch {
    return undefined;
  }
}
