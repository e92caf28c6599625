import { QueryError, refuse } from '../errors.js';
import { MAX_ITEMS } from '../limits.js';
import { checkFlag } from '../read/fields.js';
import { type SpaceQuestion, settleSpace } from '../read/space.js';
import { Tally } from '../read/tally.js';
import type { Body, PreparedMap } from '../scene-types.js';
import type { InSpace, Maybe, Space } from '../types.js';
import { Bodies } from './bodies.js';
import { contentsOf, type MapContents } from './map.js';
import type { Pairing } from './pairs.js';
import { checkNoStrays, type ReadOptions, readGeometries } from './read.js';

type Sent = readonly Body[];

interface PairedLists extends InSpace {
  bodies: Sent;
  against?: Maybe<Sent>;
  mutual?: Maybe<boolean>;
}

/** The lists of a request that are to be paired, and the space that they are in. */
export interface Pairings {
  pairings: Pairing[];
  space: Space;
}

/** Reads the lists of one request, which share their limits with each other and with its map. */
export class ListReader {
  private readonly map: MapContents | undefined;
  private readonly tally: Tally;
  private readonly options: ReadOptions;

  constructor(request: object, options: ReadOptions = {}) {
    this.map = contentsOf((request as { map?: Maybe<PreparedMap> }).map);
    this.tally = new Tally(this.map?.tally);
    this.options = options;
  }

  read(sent: Sent, field: string, earlier?: Bodies): Bodies {
    return new Bodies(field, sent, readGeometries(sent, field, this.tally, this.options), earlier);
  }

  /** Pairs `bodies` with `against` and the map, and then with themselves if `mutual` is set or there is no other list. */
  readPairings(request: PairedLists, question: SpaceQuestion, mutualByDefault: boolean = false): Pairings {
    const { bodies, against, mutual } = request;
    const isMutual = checkFlag(mutual ?? mutualByDefault, '', 'mutual');
    const first = this.read(bodies, 'bodies');
    const second = this.map === undefined && against == null ? first : this.readAfterMap(against, 'against');
    const pairings = [{ first, second, isMutual: false }];
    if (isMutual && second !== first) pairings.push({ first, second: first, isMutual });
    return { pairings, space: this.settleSpace(request, question, first, second) };
  }

  /** Reads a list, and puts the map's bodies before it if there is a map. */
  readAfterMap(sent: Maybe<Sent>, field: string): Bodies {
    const { map } = this;
    if (sent == null) return map?.alone ?? refuse(`/${field}`, 'is required, unless a "map" is sent');
    const bodies = this.read(sent, field, map?.bodies);
    if (bodies.count > MAX_ITEMS) {
      const detail = `has ${bodies.count} items with the map's ${bodies.first}, over the limit of ${MAX_ITEMS}`;
      throw new QueryError('limit_exceeded', `/${field}`, `${detail}: split them among several requests`);
    }
    return bodies;
  }

  /** The request's space, once every list has been read. `solids` are the lists that are not containers. */
  settleSpace({ space }: InSpace, question: SpaceQuestion, ...solids: Bodies[]): Space {
    const settled = settleSpace(space, this.tally.signs, question);
    if (settled === 'plane') for (const bodies of solids) bodies.check(checkNoStrays);
    return settled;
  }
}
