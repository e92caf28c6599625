import { mayMeet, type Pairing, withIds } from '../bodies/pairs.js';
import { checkResultCount } from '../bodies/result-count.js';
import { scratchDifference } from '../convex/difference.js';
import { type EarthPairing, pairingOnEarth } from '../earth/bodies.js';
import { placeToward } from '../earth/ellipsoid.js';
import { proximityOf } from '../earth/proximity.js';
import { EarthSearch } from '../earth/search.js';
import { narrowPhase } from '../overlap/narrow-phase.js';
import type { NearestPair, SceneNearestRequest, WithMap } from '../scene-types.js';
import { type BoxSearch, NearestSearch } from '../spatial/search.js';
import { Shortlist } from '../spatial/shortlist.js';
import { DISTANCE_DOUBT } from '../tolerances.js';
import { NO_LIMIT, readSceneNearest } from './read.js';

/** How neighbours are found and measured in one space. */
interface Neighbours {
  readonly search: BoxSearch;
  /** Visits the bodies that `a` may meet, nearest first, as far as the search's limit. */
  around(a: number, visit: (b: number) => void): void;
  /** Undefined if they are over `maxDistance` apart. It may also be if they are past the search's limit. */
  measure(a: number, b: number): NearestPair | undefined;
}

/** Each body's nearest neighbours, sorted by a, distance, b. */
export function sceneNearest(request: WithMap<SceneNearestRequest, 'against'>): { pairs: NearestPair[] } {
  const { pairing, space, maxDistance, maxHits } = readSceneNearest(request);
  const { first, second } = pairing;
  const neighbours = space === 'earth' ? onEarth(pairingOnEarth(pairing), maxDistance) : onPlane(pairing, maxDistance);
  const shortlist = new Shortlist<NearestPair>(neighbours.search);
  const found = new Array<NearestPair[]>(first.count);
  let total = 0;
  // Going in the tree's order keeps the nodes that one search read in the CPU cache for the next.
  for (const a of first.index.inOrder()) {
    neighbours.search.limit = maxDistance;
    shortlist.start(maxHits);
    neighbours.around(a, (b) => {
      // Bodies that meet `a` all tie at distance 0, and are ordered by index. A negative measure encodes that order.
      const ifMet = b - second.count;
      if (ifMet > shortlist.worst || (first === second && a === b)) return;
      const pair = neighbours.measure(a, b);
      if (pair !== undefined) shortlist.add(pair, pair.distance || ifMet);
    });
    found[a] = shortlist.first((p, q) => p.distance - q.distance || p.b - q.b);
    for (const pair of found[a]) withIds(pair, first.member(a), second.member(pair.b));
    total += found[a].length;
    checkResultCount(total, 'pairs');
  }
  return { pairs: found.flat() };
}

function onPlane({ first, second }: Pairing, maxDistance: number): Neighbours {
  const search = new NearestSearch();
  return {
    search,
    around: (a, visit) => {
      // The order is that of the reported distances, so the search allows for their rounding.
      first.searchFrom(a, search, DISTANCE_DOUBT * first.geometry(a).size);
      for (const tree of second.index.all()) search.run(tree, visit);
    },
    measure: (a, b) => {
      if (!mayMeet(first, a, second, b)) return undefined;
      const shapes = narrowPhase(first.geometry(a), second.geometry(b), scratchDifference());
      if (maxDistance !== NO_LIMIT && !shapes.isWithin(maxDistance)) return undefined;
      const status = shapes.status();
      if (status !== 'apart') return { a, b, status, distance: 0, pointA: null, pointB: null };
      const { separation, pointA, pointB } = shapes.overlap();
      // The verdict is exact, so a distance that rounded past the limit is brought back to it.
      return { a, b, status, distance: Math.min(separation, maxDistance), pointA, pointB };
    },
  };
}

function onEarth({ first, second }: EarthPairing, maxDistance: number): Neighbours {
  const search = new EarthSearch();
  return {
    search,
    around: (a, visit) => first.searchAmong(a, second, search, visit),
    measure: (a, b) => {
      const [shapeA, shapeB] = [first.shape(a), second.shape(b)];
      const proximity = proximityOf(shapeA, shapeB, Math.min(search.limit, maxDistance));
      if (proximity === undefined) return undefined;
      const { status, distance, gap } = proximity;
      if (gap === undefined) return { a, b, status, distance, pointA: null, pointB: null };
      const pointA = placeToward(gap.onA, gap.onB, shapeA.radius).toVector();
      return { a, b, status, distance, pointA, pointB: placeToward(gap.onB, gap.onA, shapeB.radius).toVector() };
    },
  };
}
