// Most calls take less time than the trip to a worker, so each small one is first tried where it was read.
import type { MapShelf } from '../api/maps.js';
import type { Operation } from '../api/operation.js';
import type { PreparedMap } from '../solver/scene-types.js';
import { Stop } from '../workers/job.js';
import type { MapCache, MapEvent } from '../workers/map-cache.js';
import { Backoff, withTimeLimit } from '../workers/trial.js';
import { turnIsSpent } from './turn.js';

/** A larger body would seldom be done in time, and the steps between its checkpoints could be long. */
const MOST_BYTES = 16 * 1024;
/** The trip to a worker costs about a sixth of this, so a longer call gains little by staying. */
const TRIAL_MS = 1;

/** A call that must go to a worker. `mapId` names its map, if the trial came that far. */
export class Unfinished {
  readonly mapId: string | undefined;

  constructor(mapId?: string) {
    this.mapId = mapId;
  }
}

export interface MainThreadOptions {
  maps: MapCache;
  onMapEvent: (event: MapEvent) => void;
  /** Hears of each trial that a call outlasts. */
  onSlowTrial: () => void;
}

export class MainThread {
  private readonly options: MainThreadOptions;
  private readonly slowOperations: Backoff<Operation> = new Backoff();
  /** The map of the call that is being tried, and what to count once that call is answered. */
  private mapId: string | undefined = undefined;
  private mapEvent: MapEvent | undefined = undefined;
  private lacksMap: boolean = false;

  private readonly shelf: MapShelf = {
    find: (id) => {
      const isHeld = this.options.maps.has(id);
      this.mapId = id;
      this.mapEvent = isHeld ? 'hits' : 'misses';
      return isHeld ? this.ownCopy(id) : undefined;
    },
    hold: (id) => ({ map: this.ownCopy(id), mapId: id }),
  };

  constructor(options: MainThreadOptions) {
    this.options = options;
  }

  /** When the thread has no time to spare, a call gets only as far as its first check, which is enough for simple shapes. */
  try<Result>(operation: Operation, bodyBytes: number, work: (shelf: MapShelf) => Result): Result | Unfinished {
    if (bodyBytes > MOST_BYTES) return new Unfinished();
    const limitMs = this.slowOperations.isPaused(operation) || turnIsSpent() ? 0 : TRIAL_MS;
    this.mapId = this.mapEvent = undefined;
    this.lacksMap = false;
    try {
      const result = withTimeLimit(limitMs, () => work(this.shelf));
      if (this.mapEvent !== undefined) this.options.onMapEvent(this.mapEvent);
      return result;
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      if (limitMs > 0 && !this.lacksMap) {
        this.slowOperations.pause(operation, limitMs);
        this.options.onSlowTrial();
      }
      return new Unfinished(this.mapId);
    }
  }

  private ownCopy(id: string): PreparedMap {
    const map = this.options.maps.prepared(id, !turnIsSpent());
    this.lacksMap = map === undefined;
    if (map === undefined) throw new Stop('trial_over');
    return map;
  }
}
