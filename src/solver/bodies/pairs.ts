import { INDEXES } from '../limits.js';
import type { Member, MutualPairNames, PairNames } from '../scene-types.js';
import { isInverted } from '../shapes/geometry.js';
import { joinTrees, type PairVisitor } from '../spatial/join.js';
import { BoxCast } from '../spatial/search.js';
import { EARLY } from '../tolerances.js';
import type { Bodies } from './bodies.js';
import { idOf, shareGroup } from './member.js';
import { checkResultCount } from './result-count.js';

/** Two lists whose bodies are to be paired. They may be the same list. */
export interface Pairing {
  first: Bodies;
  second: Bodies;
  /** Whether this pairs `bodies` with themselves, in a request that also has a second list. */
  isMutual: boolean;
}

/** A pair's rank takes 35 bits and its slot in a list 18, so a double holds both as one sort key. */
const SLOTS = 262_144;

/** Up to this many bodies are quicker to look up one by one than to put in a tree. */
const FEW_BODIES = 16;

/**
 * Whether two bodies may pair, given that the trees have checked their masks. Two inverted regions never pair, since
 * they always overlap far away.
 */
export function mayMeet(first: Bodies, a: number, second: Bodies, b: number): boolean {
  return (
    !shareGroup(first.member(a), second.member(b)) && !(isInverted(first.geometry(a)) && isInverted(second.geometry(b)))
  );
}

/** Wraps `visit` so that it sees only the pairs that may meet. Within one list, each pair is ordered so that a < b. */
export function candidates({ first, second }: Pairing, visit: PairVisitor): PairVisitor {
  return (i, j) => {
    if (!mayMeet(first, i, second, j)) return;
    if (first === second && j < i) visit(j, i);
    else visit(i, j);
  };
}

/** The broad phase: visits each pair that may be within `margin` (≥ 0) at time 0. */
export function forEachNearPair(pairing: Pairing, margin: number, visit: PairVisitor): void {
  const { first, second } = pairing;
  const tryPair = candidates(pairing, visit);
  if (first !== second && first.count <= FEW_BODIES) {
    const search = new BoxCast();
    for (let a = 0; a < first.count; a++) {
      first.searchFrom(a, search, margin / EARLY);
      for (const tree of second.index.searched()) search.visitMet(tree, (b) => tryPair(a, b));
    }
  } else {
    for (const tree of first.index.all())
      for (const other of second.index.all()) joinTrees(tree, other, margin, tryPair);
  }
}

/** A pair's place in an answer: by `a`, then `b`, with mutual pairs after the others of their `a`. */
export function rankOf(a: number, b: number, isMutual: boolean = false): number {
  return (2 * a + Number(isMutual)) * INDEXES + b;
}

/** Gathers pairs in any order, up to the limit. */
export class PairList<Pair extends PairNames> {
  private readonly pairs: Pair[] = [];
  private readonly keys: number[] = [];

  add(pair: Pair, pairing: Pairing): void {
    checkResultCount(this.pairs.length + 1, 'pairs');
    this.keys.push(rankOf(pair.a, pair.b, pairing.isMutual) * SLOTS + this.pairs.length);
    this.pairs.push(labelled(pair, pairing));
  }

  /** The pairs in the order of `rankOf`. */
  sorted(): Pair[] {
    if (this.pairs.length < 2) return this.pairs;
    const keys = new Float64Array(this.keys).sort();
    return this.pairs.map((_, rank) => this.pairs[keys[rank] - Math.floor(keys[rank] / SLOTS) * SLOTS]);
  }
}

/** Adds the bodies' ids to a pair, and marks it if it is mutual. */
export function labelled<Pair extends MutualPairNames>(pair: Pair, { first, second, isMutual }: Pairing): Pair {
  withIds(pair, first.member(pair.a), second.member(pair.b));
  if (isMutual) pair.mutual = true;
  return pair;
}

export function withIds<Pair extends PairNames>(pair: Pair, a: Member, b: Member): Pair {
  if (a.id != null) pair.idA = idOf(a);
  if (b.id != null) pair.idB = idOf(b);
  return pair;
}
