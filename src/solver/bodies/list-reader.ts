import { QueryError, refuse } from '../errors.js';
import { MAX_ITEMS } from '../limits.js';
import { checkFlag } from '../read/fields.js';
import { OutlineTally } from '../read/outline.js';
import type { Body, PreparedMap } from '../scene-types.js';
import type { Maybe } from '../types.js';
import { Bodies } from './bodies.js';
import { contentsOf, MAP_FIELD, type MapContents } from './map.js';
import type { Pairing } from './pairs.js';
import { type ReadOptions, readGeometries } from './read.js';

type Sent = readonly Body[];

interface PairedLists {
  bodies: Sent;
  against?: Maybe<Sent>;
  mutual?: Maybe<boolean>;
}

/**
 * A route's extra check on a list of bodies. A map remembers a passed check by the function's identity, so don't make
 * one per call.
 */
export type ListCheck = (bodies: Bodies, field: string) => void;

/** Reads the lists of one request, which share their limits with each other and with its map. */
export class ListReader {
  private readonly map: MapContents | undefined;
  private readonly tally: OutlineTally;
  private readonly options: ReadOptions;

  constructor(request: object, options: ReadOptions = {}) {
    this.map = contentsOf((request as { map?: Maybe<PreparedMap> }).map);
    this.tally = new OutlineTally(this.map?.tally);
    this.options = options;
  }

  read(sent: Sent, field: string, earlier?: Bodies): Bodies {
    return new Bodies(sent, readGeometries(sent, field, this.tally, this.options), earlier);
  }

  /** Pairs `bodies` with `against` and the map, and then with themselves if `mutual` is set or there is no other list. */
  readPairings({ bodies, against, mutual }: PairedLists, mutualByDefault: boolean = false): Pairing[] {
    const isMutual = checkFlag(mutual ?? mutualByDefault, '', 'mutual');
    const first = this.read(bodies, 'bodies');
    if (this.map === undefined && against == null) return [{ first, second: first, isMutual: false }];
    const pairing = { first, second: this.readAfterMap(against, 'against'), isMutual: false };
    return isMutual ? [pairing, { first, second: first, isMutual }] : [pairing];
  }

  /** Reads a list, and puts the map's bodies before it if there is a map. */
  readAfterMap(sent: Maybe<Sent>, field: string, check?: ListCheck): Bodies {
    const { map } = this;
    if (map !== undefined && check !== undefined && !map.passed.has(check)) {
      check(map.bodies, MAP_FIELD);
      map.passed.add(check);
    }
    if (sent == null) return map?.alone ?? refuse(`/${field}`, 'is required, unless a "map" is sent');
    const bodies = this.read(sent, field, map?.bodies);
    if (bodies.count > MAX_ITEMS) {
      const detail = `has ${bodies.count} items with the map's ${bodies.first}, over the limit of ${MAX_ITEMS}`;
      throw new QueryError('limit_exceeded', `/${field}`, `${detail}: split them among several requests`);
    }
    check?.(bodies, field);
    return bodies;
  }
}
