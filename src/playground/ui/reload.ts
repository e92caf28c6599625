// The URL lags behind typing and can't hold a large case, so the case crosses a reload in the tab's own storage.
import { type Linked, writeFragment } from '../text/link.js';

const NAME = 'playground-case';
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

export function keepForReload(linked: Linked): void {
  const fragment = writeFragment(linked, LONGEST_KEPT_JSON);
  if (fragment !== undefined) withStorage((storage) => storage.setItem(NAME, fragment));
}

/** The fragment of the case that was left, if this page is a reload. */
export function takeKept(): string | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = withStorage((storage) => storage.getItem(NAME));
  withStorage((storage) => storage.removeItem(NAME));
  return (navigation?.type === 'reload' && kept) || undefined;
}
