// The URL lags behind typing and can't hold a large case, so the case crosses a reload in the tab's own storage.
import { type Linked, writeFragment } from '../text/link.js';
import { byId } from './dom.js';

const CASE = 'playground-case';
const DRAFT = 'playground-draft';
/** Browsers store about 5 million characters, and the encoding adds a third. */
const LONGEST_KEPT_JSON = 3_000_000;

/** Storage may be full or forbidden. The URL then serves alone. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** What the last page left under `name`, if this one is a reload of it. */
function take(name: string): string | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = withStorage((storage) => storage.getItem(name));
  withStorage((storage) => storage.removeItem(name));
  return (navigation?.type === 'reload' && kept) || undefined;
}

export function keepForReload(linked: Linked): void {
  const fragment = writeFragment(linked, LONGEST_KEPT_JSON);
  const box = byId('request', HTMLTextAreaElement);
  if (fragment !== undefined) withStorage((storage) => storage.setItem(CASE, fragment));
  // JSON that is half typed is no part of the case yet. A curl command may hold a key, so it is not stored.
  if (box.ariaInvalid && box.value.trimStart().startsWith('{'))
    withStorage((storage) => storage.setItem(DRAFT, box.value));
}

export const keptFragment = (): string | undefined => take(CASE);

export function restoreDraft(): void {
  const [box, draft] = [byId('request', HTMLTextAreaElement), take(DRAFT)];
  if (draft === undefined) return;
  box.value = draft;
  box.dispatchEvent(new Event('input'));
}
