import { type List, scanStructure } from '../api/json/scan.js';
import { type FoundMap, type MapShelf, parseMap } from '../api/maps.js';
import { Problem } from '../api/problem.js';
import { heldBytes } from '../solver/bodies/map.js';
import type { PreparedMap } from '../solver/scene-types.js';
import type { MapBudget, MapReport } from './job.js';
import { countAsLive } from './memory.js';

/** A worker's prepared maps. They are always among those of the main thread's `MapCache`, which says what to drop. */
export class WorkerShelf implements MapShelf {
  private readonly budget: MapBudget;
  private readonly maps: Map<string, PreparedMap> = new Map();
  private report: MapReport | undefined = undefined;

  constructor(budget: MapBudget) {
    this.budget = budget;
  }

  /** The source was prepared once before, so it has no fault. */
  restore(id: string, source: Buffer): void {
    this.add(id, parseMap(source, (scanStructure(source) as List[])[0]) as PreparedMap);
  }

  /** What became of the map of the job that has just ended. */
  takeReport(): MapReport | undefined {
    const { report } = this;
    this.report = undefined;
    return report;
  }

  find(id: string): PreparedMap | undefined {
    const map = this.maps.get(id);
    this.report = { kind: map === undefined ? 'lacked' : 'found', id };
    return map;
  }

  hold(id: string, source: Buffer, prepare: () => PreparedMap | Problem): FoundMap | Problem {
    const map = this.maps.get(id) ?? prepare();
    if (map instanceof Problem) return map;
    if (this.maps.has(id)) this.report = { kind: 'sent', id };
    else {
      // Any worker may come to need it.
      const bytes = source.length + this.budget.workers * heldBytes(map);
      if (bytes > this.budget.bytes) return { map };
      this.add(id, map);
      this.report = { kind: 'sent', id, added: { source: new Uint8Array(source), bytes } };
    }
    return { map, mapId: id };
  }

  drop(id: string): void {
    const map = this.maps.get(id);
    if (map === undefined) return;
    this.maps.delete(id);
    countAsLive(-heldBytes(map));
  }

  private add(id: string, map: PreparedMap): void {
    this.maps.set(id, map);
    countAsLive(heldBytes(map));
  }
}
