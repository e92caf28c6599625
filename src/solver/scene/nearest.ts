import { mayMeet, withIds } from '../bodies/pairs.js';
import { checkResultCount } from '../bodies/result-count.js';
import { scratchDifference } from '../convex/difference.js';
import { type NarrowPhase, narrowPhase } from '../overlap/narrow-phase.js';
import type { NearestPair, SceneNearestRequest, WithMap } from '../scene-types.js';
import { NearestSearch } from '../spatial/search.js';
import { Shortlist } from '../spatial/shortlist.js';
import { DISTANCE_DOUBT } from '../tolerances.js';
import { NO_LIMIT, readSceneNearest } from './read.js';

/** Each body's nearest neighbours, sorted by a, distance, b. */
export function sceneNearest(request: WithMap<SceneNearestRequest, 'against'>): { pairs: NearestPair[] } {
  const { first, second, maxDistance, maxHits } = readSceneNearest(request);
  const search = new NearestSearch();
  const shortlist = new Shortlist<NearestPair>(search);
  const found = new Array<NearestPair[]>(first.count);
  let total = 0;
  // Going in the tree's order keeps the nodes that one search read in the CPU cache for the next.
  for (const a of first.index.all()[0]?.items() ?? []) {
    const geometry = first.geometry(a);
    const tryBody = (b: number): void => {
      // Bodies that meet `a` all tie at distance 0, and are ordered by index. A negative measure encodes that order.
      const ifMet = b - second.count;
      if (ifMet > shortlist.worst || (first === second && a === b) || !mayMeet(first, a, second, b)) return;
      const shapes = narrowPhase(geometry, second.geometry(b), scratchDifference());
      if (maxDistance !== NO_LIMIT && !shapes.isWithin(maxDistance)) return;
      const pair = measure(a, b, shapes, maxDistance);
      shortlist.add(pair, pair.distance || ifMet);
    };
    // The order is that of the reported distances, so the search allows for their rounding.
    first.searchFrom(a, search, DISTANCE_DOUBT * geometry.size).limit = maxDistance;
    shortlist.start(maxHits);
    for (const tree of second.index.all()) search.run(tree, tryBody);
    found[a] = shortlist.first((p, q) => p.distance - q.distance || p.b - q.b);
    for (const pair of found[a]) withIds(pair, first.member(a), second.member(pair.b));
    total += found[a].length;
    checkResultCount(total, 'pairs');
  }
  return { pairs: found.flat() };
}

function measure(a: number, b: number, shapes: NarrowPhase, maxDistance: number): NearestPair {
  const status = shapes.status();
  if (status !== 'apart') return { a, b, status, distance: 0, pointA: null, pointB: null };
  const { separation, pointA, pointB } = shapes.overlap();
  // The verdict is exact, so a distance that rounded past the limit is brought back to it.
  return { a, b, status, distance: Math.min(separation, maxDistance), pointA, pointB };
}
