import { INDEXES } from '../limits.js';
import { checkResultCount } from '../read/result-count.js';
import { isInverted } from '../shapes/outline.js';
import type { PairVisitor } from '../spatial/join.js';
import { type Bodies, idOf, shareGroup } from './bodies.js';
import type { Member, PairNames } from './types.js';

/** Indexes take 17 bits each and a slot 18, so a double holds a pair's whole sort key. */
const SLOTS = 262_144;

/** Passes on the pairs that may meet. Within one list, a pair is named with a < b, whichever way round it was found. */
export function candidates(first: Bodies, second: Bodies, visit: PairVisitor): PairVisitor {
  return (i, j) => {
    if (shareGroup(first.sent[i], second.sent[j]) || (isInverted(first.figures[i]) && isInverted(second.figures[j])))
      return;
    if (first === second && j < i) visit(j, i);
    else visit(i, j);
  };
}

/** Gathers pairs in any order, up to the limit. */
export class PairList<Pair extends PairNames> {
  private readonly pairs: Pair[] = [];
  private readonly keys: number[] = [];

  add(pair: Pair, first: Bodies, second: Bodies): void {
    checkResultCount(this.pairs.length + 1, 'pairs');
    this.keys.push((pair.a * INDEXES + pair.b) * SLOTS + this.pairs.length);
    this.pairs.push(withIds(pair, first.sent[pair.a], second.sent[pair.b]));
  }

  /** By a, then b. */
  sorted(): Pair[] {
    const keys = new Float64Array(this.keys).sort();
    return this.pairs.map((_, rank) => this.pairs[keys[rank] - Math.floor(keys[rank] / SLOTS) * SLOTS]);
  }
}

export function withIds<Pair extends PairNames>(pair: Pair, a: Member, b: Member): Pair {
  if (a.id != null) pair.idA = idOf(a);
  if (b.id != null) pair.idB = idOf(b);
  return pair;
}
