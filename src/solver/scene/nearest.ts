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
import type { SearchTree } from '../spatial/surface-tree.js';
import { DISTANCE_DOUBT } from '../tolerances.js';
import { areTwins, type Branch, Crowd } from './crowd-search.js';
import { type NearestQuery, NO_LIMIT, readSceneNearest } from './read.js';

/** How neighbours are found and measured in one space. */
interface Neighbours {
  readonly search: BoxSearch;
  readonly trees: readonly SearchTree[];
  /** Starts the search from body `a`. */
  aim(a: number): void;
  /** Undefined if they never meet, or are over `maxDistance` apart. It may also be if they are past the search's limit. */
  measure(a: number, b: number): NearestPair | undefined;
}

/** Each body's nearest neighbours, sorted by a, distance, b. */
export function sceneNearest(request: WithMap<SceneNearestRequest, 'against'>): { pairs: NearestPair[] } {
  const query = readSceneNearest(request);
  const { pairing, space, maxDistance } = query;
  const { first, second } = pairing;
  const neighbours = space === 'earth' ? onEarth(pairingOnEarth(pairing), maxDistance) : onPlane(pairing, maxDistance);
  const finder = new Finder(query, neighbours);
  const found = new Array<NearestPair[]>(first.count);
  let total = 0;
  // Going in the tree's order keeps the nodes that one search read in the CPU cache for the next.
  for (const a of first.index.inOrder()) {
    found[a] = finder.nearestTo(a);
    for (const pair of found[a]) withIds(pair, first.member(a), second.member(pair.b));
    total += found[a].length;
    checkResultCount(total, 'pairs');
  }
  return { pairs: found.flat() };
}

/** A search that tries so many more bodies than it wants has met a crowd. */
const CROWD = 64;
/** Bodies come in order of place, so this many more are taken to be in that crowd. Its search is slower elsewhere. */
const CROWD_LASTS = 32;

class Finder {
  private readonly query: NearestQuery;
  private readonly neighbours: Neighbours;
  private readonly shortlist: Shortlist<NearestPair>;
  private crowds: Crowd[] | undefined = undefined;
  private a = 0;
  private triesLeft = 0;
  private crowdedLeft = 0;

  constructor(query: NearestQuery, neighbours: Neighbours) {
    this.query = query;
    this.neighbours = neighbours;
    this.shortlist = new Shortlist(neighbours.search);
  }

  nearestTo(a: number): NearestPair[] {
    const { query, neighbours, shortlist } = this;
    const { search, trees } = neighbours;
    this.a = a;
    neighbours.aim(a);
    search.limit = query.maxDistance;
    shortlist.start(query.maxHits);
    if (this.crowdedLeft-- > 0) this.searchCrowds();
    else {
      this.triesLeft = CROWD + 4 * query.maxHits;
      for (const tree of trees) search.run(tree, this.tryUntilCrowded);
      if (this.triesLeft < 0) {
        this.crowdedLeft = CROWD_LASTS;
        return this.nearestTo(a);
      }
    }
    return shortlist.first((p, q) => p.distance - q.distance || p.b - q.b);
  }

  private readonly tryUntilCrowded = (b: number): void => {
    if (--this.triesLeft < 0) this.neighbours.search.limit = -1;
    else this.tryBody(b);
  };

  private searchCrowds(): void {
    const { first, second } = this.query.pairing;
    this.crowds ??= this.neighbours.trees.map((tree) => new Crowd(tree, second));
    const { group } = first.member(this.a);
    // The latest run of twins that were listed. Once it is as long as wanted, no later twin of theirs could be.
    let twins: number[] = [];
    let lastTwin = Number.POSITIVE_INFINITY;
    const isHopeless = (branch: Branch): boolean =>
      this.rankIfMet(branch.leastBody) > this.shortlist.worst ||
      (branch.group !== 0 && branch.group === group) ||
      (branch.areTwins && branch.leastBody > lastTwin && areTwins(second, branch.leastBody, lastTwin));
    const visit = (b: number): void => {
      if (!this.tryBody(b)) return;
      if (twins.length > 0 && !areTwins(second, b, twins[0])) twins = [];
      if (twins.push(b) < this.query.maxHits) return;
      twins = twins.sort((p, q) => p - q).slice(0, this.query.maxHits);
      lastTwin = twins[twins.length - 1];
    };
    for (const crowd of this.crowds) crowd.run(this.neighbours.search, isHopeless, visit);
  }

  /** Bodies that meet `a` all tie at distance 0, and are ordered by index. A negative measure encodes that order. */
  private rankIfMet(b: number): number {
    return b - this.query.pairing.second.count;
  }

  /** Returns whether the body was offered to the shortlist. */
  private tryBody(b: number): boolean {
    const { a, shortlist } = this;
    const { first, second } = this.query.pairing;
    if (this.rankIfMet(b) > shortlist.worst || (first === second && a === b)) return false;
    const pair = this.neighbours.measure(a, b);
    if (pair !== undefined) shortlist.add(pair, pair.distance || this.rankIfMet(b));
    return pair !== undefined;
  }
}

function onPlane({ first, second }: Pairing, maxDistance: number): Neighbours {
  const search = new NearestSearch();
  return {
    search,
    trees: second.index.searched(),
    // The order is that of the reported distances, so the search allows for their rounding.
    aim: (a) => first.searchFrom(a, search, DISTANCE_DOUBT * first.geometry(a).size),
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
    trees: second.trees,
    aim: (a) => first.searchFrom(a, search),
    measure: (a, b) => {
      if (!first.mayMeet(a, second, b)) return undefined;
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
