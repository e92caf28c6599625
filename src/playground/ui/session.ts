// The tab's session storage holds the case, any unfinished text and the undo history. Every playground page in the tab
// takes them from there, however the browser came to show it.
import { PRESETS, queryOf } from '../presets/index.js';
import type { Case, Store } from '../state/store.js';
import { readFragment, writeFragment } from '../text/link.js';

const NAME = 'playground-history';
/** Browsers store about 5 million characters. */
const MOST_KEPT = 4_000_000;
/** Matches text that may be the start of JSON. Other text is not stored, since a curl command may hold a key. */
const MAY_BE_JSON = /^\s*(?:[{["]|$)/;

/** A case as a link's fragment, with what a link leaves out. JSON turns a missing member of a list into `null`. */
type KeptCase = [fragment: string, preset?: string | null, links?: number, draft?: string | null];

interface Kept {
  past: KeptCase[];
  /** The current case. Left out if it was too large. */
  now?: KeptCase;
  future: KeptCase[];
}

function readCase([fragment, name, links = 0, draft]: KeptCase): Case {
  const preset = PRESETS.find((known) => known.name === name);
  return { ...readFragment(fragment), preset, links, draft: draft ?? undefined };
}

/** Copies the store's case and undo history to the tab's session storage, and back. */
export class Session {
  private readonly store: Store;
  /** What this page last stored or took up. If the storage holds something else, another page has changed it. */
  private known: string | undefined;
  /** Each step is encoded once, since the whole history is stored after every change. */
  private readonly fragments = new WeakMap<Case, string | undefined>();

  constructor(store: Store) {
    this.store = store;
  }

  keep(): void {
    const { view, history } = this.store;
    let room = MOST_KEPT;
    /** Encodes steps for as long as there is room, starting from the last, which is nearest the present. */
    const written = (steps: readonly Case[]): KeptCase[] => {
      const kept: KeptCase[] = [];
      for (const step of steps.toReversed()) {
        const fragment = this.fragmentOf(step);
        const draft = MAY_BE_JSON.test(step.draft ?? '') ? step.draft : undefined;
        const size = (fragment?.length ?? Infinity) + (draft?.length ?? 0);
        if (fragment === undefined || size > room) break;
        room -= size;
        kept.unshift([fragment, step.preset?.name, step.links, draft]);
      }
      return kept;
    };
    const [[now], past, future] = [[view], history.past, history.future].map(written);
    this.known = JSON.stringify({ past, now, future } satisfies Kept);
    try {
      // If the new session doesn't fit, the old one must not stand in for it.
      sessionStorage.removeItem(NAME);
      sessionStorage.setItem(NAME, this.known);
    } catch {
      // Storage may be full or forbidden. Only the URL then keeps the case.
    }
  }

  /** Takes up what another page in this tab stored, if there is anything and it can be read. */
  resume(): void {
    try {
      const text = sessionStorage.getItem(NAME);
      if (text === null || text === this.known) return;
      const { past, now, future }: Kept = JSON.parse(text);
      const [before, after] = [past.map(readCase), future.map(readCase)];
      const { unit, yUp, links } = before.at(-1) ?? this.store.view;
      const standIn = { query: queryOf(PRESETS[0]), preset: PRESETS[0], batchIndex: 0, unit, yUp, links };
      this.store.resume(before, now ? readCase(now) : standIn, after);
      if (!now) this.store.set({ notice: 'The last case was too large to be kept. A preset is shown instead.' });
      this.known = text;
    } catch {
      // Storage may be forbidden, or hold what this release can't read. The page then starts from its URL.
    }
  }

  private fragmentOf(step: Case): string | undefined {
    // Base64 adds a third.
    if (!this.fragments.has(step)) this.fragments.set(step, writeFragment(step, 0.75 * MOST_KEPT));
    return this.fragments.get(step);
  }
}
