import { LRUCache } from 'lru-cache';
import { restoreMap } from '../api/maps.js';
import type { PreparedMap } from '../solver/scene-types.js';
import { type MapReport, Stop } from './job.js';
import { chargeFor, isSmallMap } from './map-size.js';
import { asBuffer, free } from './memory.js';
import { Backoff, withTimeLimit } from './trial.js';

export type MapEvent = 'hits' | 'misses' | 'evictions' | 'restores';

export interface MapCacheOptions {
  mapCacheBytes: number;
  workers: number;
  onMapEvent: (event: MapEvent) => void;
}

/** The longest that the main thread spends on preparing a small map. */
const PREPARE_MS = 8;

interface Entry {
  /** The JSON of its bodies. */
  source: Uint8Array;
  isSmall: boolean;
  /** How often the main thread has run out of time to prepare it. Cold code needs a few tries, and each lengthens the pause before the next. */
  failures: number;
  /** The main thread's own copy. */
  prepared?: PreparedMap;
}

/**
 * The JSON of each map that the replica holds. It is on the main thread, so that a worker's death loses none. A map is
 * charged for a prepared copy in every thread too, so no thread ever has to drop one that is still here.
 */
export class MapCache {
  private readonly options: MapCacheOptions;
  private readonly entries: LRUCache<string, Entry>;
  private readonly slowToPrepare: Backoff<string> = new Backoff();

  constructor(options: MapCacheOptions, onEviction: (id: string) => void) {
    this.options = options;
    this.entries = new LRUCache({
      // It must be positive, and no map fits in a byte.
      maxSize: Math.max(1, options.mapCacheBytes),
      dispose: ({ source }, id) => {
        free([source]);
        this.slowToPrepare.forget(id);
        onEviction(id);
        options.onMapEvent('evictions');
      },
    });
  }

  get size(): number {
    return this.entries.size;
  }

  get bytes(): number {
    return this.entries.calculatedSize;
  }

  has(id: string): boolean {
    return this.entries.has(id);
  }

  /** A copy of a map's JSON, for a worker that lacks the map. */
  sourceOf(id: string): Uint8Array | undefined {
    return this.entries.get(id)?.source.slice();
  }

  /** The main thread's copy of a small map. With `mayPrepare`, it spends a moment on making one if there is none. */
  prepared(id: string, mayPrepare: boolean): PreparedMap | undefined {
    const entry = this.entries.get(id);
    if (entry?.prepared !== undefined) return entry.prepared;
    if (!entry?.isSmall || !mayPrepare || this.slowToPrepare.isPaused(id)) return undefined;
    try {
      entry.prepared = withTimeLimit(PREPARE_MS, () => restoreMap(asBuffer(entry.source)));
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      this.slowToPrepare.pause(id, PREPARE_MS * 1.25 ** entry.failures++);
    }
    return entry.prepared;
  }

  /** Takes in a worker's report on a map, which counts as a use of it. */
  hear({ id, added }: MapReport): void {
    const isHeld = this.entries.get(id) !== undefined;
    if (added === undefined) return;
    const { source, heldBytes } = added;
    if (isHeld) free([source]);
    else {
      const size = chargeFor(source.length, heldBytes, this.options);
      this.entries.set(id, { source, isSmall: isSmallMap(source.length, heldBytes), failures: 0 }, { size });
    }
  }
}
