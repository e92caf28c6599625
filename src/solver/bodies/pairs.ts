import { INDEXES } from '../limits.js';
import type { Member, PairNames } from '../scene-types.js';
import { isInverted } from '../shapes/geometry.js';
import { joinTrees, type PairVisitor } from '../spatial/join.js';
import { BoxCast } from '../spatial/search.js';
import { EARLY } from '../tolerances.js';
import { type Bodies, idOf, shareGroup } from './bodies.js';
import { checkResultCount } from './result-count.js';

/** Indexes take 17 bits each and a slot 18, so a double holds a pair's whole sort key. */
const SLOTS = 262_144;

/** So few are quicker to look up one by one than to put in a tree. */
const FEW_BODIES = 16;

/** The trees have judged their masks. Two inverted regions always overlap, far away, and so are no pair. */
export function mayMeet(first: Bodies, a: number, second: Bodies, b: number): boolean {
  return (
    !shareGroup(first.member(a), second.member(b)) && !(isInverted(first.geometry(a)) && isInverted(second.geometry(b)))
  );
}

/** Passes on the pairs that may meet. Within one list, a pair is named with a < b, whichever way round it was found. */
export function candidates(first: Bodies, second: Bodies, visit: PairVisitor): PairVisitor {
  return (i, j) => {
    if (!mayMeet(first, i, second, j)) return;
    if (first === second && j < i) visit(j, i);
    else visit(i, j);
  };
}

/** The broad phase: visits each pair that may be within `margin` (≥ 0), as they stand. */
export function forEachNearPair(first: Bodies, second: Bodies, margin: number, visit: PairVisitor): void {
  const tryPair = candidates(first, second, visit);
  if (first !== second && first.count <= FEW_BODIES) {
    const search = new BoxCast();
    for (let a = 0; a < first.count; a++) {
      first.searchFrom(a, search, margin / EARLY);
      for (const tree of second.index.all()) search.run(tree, (b) => tryPair(a, b));
    }
  } else {
    for (const tree of first.index.all())
      for (const other of second.index.all()) joinTrees(tree, other, margin, tryPair);
  }
}

/** Gathers pairs in any order, up to the limit. */
export class PairList<Pair extends PairNames> {
  private readonly pairs: Pair[] = [];
  private readonly keys: number[] = [];

  add(pair: Pair, first: Bodies, second: Bodies): void {
    checkResultCount(this.pairs.length + 1, 'pairs');
    this.keys.push((pair.a * INDEXES + pair.b) * SLOTS + this.pairs.length);
    this.pairs.push(withIds(pair, first.member(pair.a), second.member(pair.b)));
  }

  /** By a, then b. */
  sorted(): Pair[] {
    if (this.pairs.length < 2) return this.pairs;
    const keys = new Float64Array(this.keys).sort();
    return this.pairs.map((_, rank) => this.pairs[keys[rank] - Math.floor(keys[rank] / SLOTS) * SLOTS]);
  }
}

export function withIds<Pair extends PairNames>(pair: Pair, a: Member, b: Member): Pair {
  if (a.id != null) pair.idA = idOf(a);
  if (b.id != null) pair.idB = idOf(b);
  return pair;
}
