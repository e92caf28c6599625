import { type FoundMap, type MapShelf, restoreMap } from '../api/maps.js';
import { Problem } from '../api/problem.js';
import { heldBytes } from '../solver/bodies/map.js';
import { prepareForEarth } from '../solver/earth/bodies.js';
import type { PreparedMap } from '../solver/scene-types.js';
import type { MapBudget, MapReport } from './job.js';
import { chargeFor } from './map-size.js';
import { countAsLive } from './memory.js';

/** A worker's prepared maps. They are always among those of the main thread's `MapCache`, which says what to drop. */
export class WorkerMaps {
  private readonly budget: MapBudget;
  private readonly maps: Map<string, PreparedMap> = new Map();

  constructor(budget: MapBudget) {
    this.budget = budget;
  }

  restore(id: string, source: Buffer): void {
    this.add(id, restoreMap(source));
  }

  /** The maps as one job sees them. `report` hears what became of that job's map. */
  shelf(report: (event: MapReport) => void): MapShelf {
    const find = (id: string): PreparedMap | undefined => {
      const map = this.maps.get(id);
      report({ kind: map === undefined ? 'lacked' : 'found', id });
      return map;
    };
    const hold = (id: string, source: Buffer, prepare: () => PreparedMap | Problem): FoundMap | Problem => {
      const map = this.maps.get(id) ?? prepare();
      if (map instanceof Problem) return map;
      if (this.maps.has(id)) report({ kind: 'sent', id });
      else {
        const bytes = heldBytes(map);
        if (chargeFor(source.length, bytes, this.budget) > this.budget.bytes) return { map };
        prepareForEarth(map);
        this.add(id, map);
        report({ kind: 'sent', id, added: { source: new Uint8Array(source), heldBytes: bytes } });
      }
      return { map, mapId: id };
    };
    return { find, hold };
  }

  drop(id: string): void {
    const map = this.maps.get(id);
    if (map === undefined) return;
    this.maps.delete(id);
    countAsLive(-heldBytes(map));
  }

  private add(id: string, map: PreparedMap): void {
    this.drop(id);
    this.maps.set(id, map);
    countAsLive(heldBytes(map));
  }
}
