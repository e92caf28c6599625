import { LRUCache } from 'lru-cache';
import type { HeldMap, MapReport } from './job.js';
import { free } from './memory.js';

export type MapEvent = 'hits' | 'misses' | 'evictions';

export interface MapCacheOptions {
  mapCacheBytes: number;
  onMapEvent: (event: MapEvent) => void;
}

/**
 * The JSON of each map that the replica holds. It is on the main thread, so that a stopped worker loses none. A map is
 * charged for a prepared copy in every worker too, so no worker ever has to drop one that is still here.
 */
export class MapCache {
  private readonly sources: LRUCache<string, Uint8Array>;
  private readonly count: (event: MapEvent) => void;

  constructor({ mapCacheBytes, onMapEvent }: MapCacheOptions, onEviction: (id: string) => void) {
    this.count = onMapEvent;
    this.sources = new LRUCache({
      // It must be positive, and no map fits in a byte.
      maxSize: Math.max(1, mapCacheBytes),
      dispose: (source, id) => {
        free([source]);
        onEviction(id);
        onMapEvent('evictions');
      },
    });
  }

  get size(): number {
    return this.sources.size;
  }

  get bytes(): number {
    return this.sources.calculatedSize;
  }

  /** Takes in a worker's report. If the worker lacked a map that is here, it gives a copy. */
  hear(report: MapReport): HeldMap | undefined {
    const source = this.sources.get(report.id);
    if (report.kind === 'found') this.count('hits');
    else if (report.kind === 'lacked') {
      if (source === undefined) this.count('misses');
      return source && { id: report.id, source: source.slice() };
    } else if (report.added !== undefined) {
      if (source === undefined) this.sources.set(report.id, report.added.source, { size: report.added.bytes });
      else free([report.added.source]);
    }
    return undefined;
  }
}
