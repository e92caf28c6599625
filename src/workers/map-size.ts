import type { MapBudget } from './job.js';

/** Any index over a map this small is built in a few milliseconds, which no checkpoint could cut short. */
const MOST_SMALL_BYTES = 2 * 1024 * 1024;
/** The same goes for parsing this much JSON. */
const MOST_SMALL_SOURCE_BYTES = 128 * 1024;

/** Whether the main thread may keep a prepared copy of a map too, and so answer quick calls on it with no worker. */
export function isSmallMap(sourceBytes: number, heldBytes: number): boolean {
  return sourceBytes <= MOST_SMALL_SOURCE_BYTES && heldBytes <= MOST_SMALL_BYTES;
}

/** What a map counts against the budget: its JSON, and a prepared copy in each thread that may come to need one. */
export function chargeFor(sourceBytes: number, heldBytes: number, { workers }: Pick<MapBudget, 'workers'>): number {
  return sourceBytes + (isSmallMap(sourceBytes, heldBytes) ? workers + 1 : workers) * heldBytes;
}
