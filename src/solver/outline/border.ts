// Neighbouring regions on a map share long runs of sides. Whether both are solid on the same side of a run can change
// only where an unshared side meets it, and that point is tested anyway. A run that no such side meets is a whole
// connected piece, and is tested at its seed. So the contacts within a run can be skipped.

import type { Sides } from '../shapes/sides.js';
import { coincide } from '../vector.js';

/** The sides that two regions share, found lazily. */
export class Border {
  private readonly a: Sides;
  private readonly b: Sides;
  private readonly sharedOfA = new Map<number, boolean>();
  private readonly sharedOfB = new Map<number, boolean>();

  constructor(a: Sides, b: Sides) {
    this.a = a;
    this.b = b;
  }

  /** Whether side `i` of `a` and side `j` of `b` meet within a shared run, so that their contact needs no test. */
  runsThrough(i: number, j: number): boolean {
    const { a, b } = this;
    if (a.seeds[i]) return false;
    const sameStart = coincide(a.starts[i], b.starts[j]);
    const sameEnd = coincide(a.ends[i], b.ends[j]);
    if (sameStart && sameEnd) {
      this.sharedOfA.set(i, true);
      this.sharedOfB.set(j, true);
      return true;
    }
    const meet = sameStart || sameEnd || coincide(a.starts[i], b.ends[j]) || coincide(a.ends[i], b.starts[j]);
    return meet && isShared(a, i, b, this.sharedOfA) && isShared(b, j, a, this.sharedOfB);
  }
}

function isShared(own: Sides, side: number, other: Sides, known: Map<number, boolean>): boolean {
  let shared = known.get(side);
  if (shared === undefined) {
    const start = own.starts[side];
    const end = own.ends[side];
    const isTwin = (twin: number): boolean => coincide(other.starts[twin], start) && coincide(other.ends[twin], end);
    shared = other.tree.some(start.x, start.y, start.x, start.y, isTwin);
    known.set(side, shared);
  }
  return shared;
}
