import { checkpoint } from '../checkpoint.js';
import { MAX_VERTICES } from '../limits.js';
import { errorOf, productError } from '../numeric/bounds.js';
import { type Hull, pointHull, STRIDE, turnOfEdges } from '../shapes/hull.js';
import { ZERO } from '../vector.js';

const MAX_CORNERS = 2 * MAX_VERTICES;

/**
 * The corners and sides of the Minkowski difference b − a.
 *
 * The order of two nearly parallel edges is costly to find exactly, and matters only near the contact. So such a pair
 * is left "in doubt", as two sides that may be in the wrong order. Only the corner between them can be wrong. A caller
 * must `settle` the sides that its answer depends on, and search again if that changes them.
 */
export class MergedHull {
  a: Hull = pointHull(ZERO, 0);
  b: Hull = this.a;
  margin = 0;
  radius = 0;
  /** An upper bound on any coordinate's magnitude plus the radius. */
  size = 0;
  /** Bounds the error of any coordinate, slanted direction or radius. */
  error = 0;
  /** Bounds the error of any dot or cross product of directions and corners: a first test, cheap but loose. */
  coarseError = 0;
  /** The number of sides: 0 for a point, and 2 for a segment. */
  sides = 0;
  readonly x = new Float64Array(MAX_CORNERS);
  readonly y = new Float64Array(MAX_CORNERS);
  readonly dx = new Float64Array(MAX_CORNERS);
  readonly dy = new Float64Array(MAX_CORNERS);
  readonly cornerA = new Int32Array(MAX_CORNERS);
  readonly cornerB = new Int32Array(MAX_CORNERS);
  /** The first side of each pair that is in doubt. */
  readonly doubts: number[] = [];

  /** Merges the two hulls' edges by angle, in O(n + m). Parallel edges become one side. */
  load(a: Hull, b: Hull, margin: number): this {
    checkpoint(a.count + b.count);
    this.a = a;
    this.b = b;
    this.margin = margin;
    this.radius = a.radius + margin + b.radius;
    const size = a.size + margin + b.size;
    this.size = size;
    this.error = errorOf(size);
    this.coarseError = productError(4 * size, this.error, 4 * size, this.error) + this.error;
    if (this.doubts.length > 0) this.doubts.length = 0;
    this.sides = 0;
    if (a.count === 1 && b.count === 1) {
      this.cornerA[0] = 0;
      this.cornerB[0] = 0;
      this.x[0] = b.x(0) - a.x(0);
      this.y[0] = b.y(0) - a.y(0);
    } else {
      // Negating `a` swaps its lower chain with its upper one.
      this.mergeChains(a.top, a.count === 1 ? 0 : a.count, 0, b.top);
      this.mergeChains(0, a.top, b.top, b.count === 1 ? 0 : b.count);
    }
    return this;
  }

  private mergeChains(startA: number, endA: number, startB: number, endB: number): void {
    const { a, b, coarseError } = this;
    const { ring: ringA } = a;
    const { ring: ringB } = b;
    let side = this.sides;
    for (let i = startA, j = startB; i < endA || j < endB; ) {
      let order = i === endA ? 1 : j === endB ? -1 : roughTurn(ringA, i, ringB, j);
      if (i < endA && j < endB && Math.abs(order) < coarseError) {
        const alone =
          (i + 1 === endA || roughTurn(ringA, i + 1, ringB, j) > coarseError) &&
          (j + 1 === endB || roughTurn(ringA, i, ringB, j + 1) < -coarseError);
        if (alone && a.count > 2 && b.count > 2 && a.isSlanted(i) && b.isSlanted(j)) {
          this.doubts.push(side);
          this.setSide(side++, i, j++, true);
          order = -1;
        } else order = turnOfEdges(a, i, b, j);
      }
      this.setSide(side++, i, j, order >= 0);
      if (order >= 0) j++;
      if (order <= 0) i++;
    }
    this.sides = side;
  }

  /** Starts a side at corner j of `b` less corner i of `a`, along the edge of one of them. */
  private setSide(side: number, i: number, j: number, alongB: boolean): void {
    const { ring: ringA, count: countA } = this.a;
    const { ring: ringB, count: countB } = this.b;
    const cornerA = i === countA ? 0 : i;
    const cornerB = j === countB ? 0 : j;
    this.cornerA[side] = cornerA;
    this.cornerB[side] = cornerB;
    this.x[side] = ringB[STRIDE * cornerB] - ringA[STRIDE * cornerA];
    this.y[side] = ringB[STRIDE * cornerB + 1] - ringA[STRIDE * cornerA + 1];
    this.dx[side] = alongB ? ringB[STRIDE * cornerB + 2] : -ringA[STRIDE * cornerA + 2];
    this.dy[side] = alongB ? ringB[STRIDE * cornerB + 3] : -ringA[STRIDE * cornerA + 3];
  }

  /** Finds the exact order of each pair in doubt whose first side passes the test. Returns whether any side changed. */
  settle(matters: (side: number) => boolean): boolean {
    const { doubts } = this;
    let changed = false;
    for (let rank = doubts.length - 1; rank >= 0; rank--) {
      const side = doubts[rank];
      if (!matters(side)) continue;
      const i = this.cornerA[side];
      const j = this.cornerB[side];
      const order = turnOfEdges(this.a, i, this.b, j);
      const last = doubts.pop() as number;
      if (rank < doubts.length) doubts[rank] = last;
      if (order < 0) {
        this.setSide(side, i, j, false);
        this.setSide(side + 1, i + 1, j, true);
      } else if (order === 0) this.dropCorner(side + 1);
      changed ||= order <= 0;
    }
    return changed;
  }

  /** Settles the pairs in doubt that a side or a corner depends on. Returns whether any side changed. */
  settleAround({ kind, index }: Feature): boolean {
    if (this.doubts.length === 0) return false;
    const before = kind === 'side' ? index : this.previous(index);
    return this.settle((side) => side === index || side + 1 === index || side === before || side + 1 === before);
  }

  private dropCorner(corner: number): void {
    for (const list of [this.x, this.y, this.dx, this.dy, this.cornerA, this.cornerB])
      list.copyWithin(corner, corner + 1, this.sides);
    this.sides--;
    for (const [rank, side] of this.doubts.entries()) if (side > corner) this.doubts[rank]--;
  }

  next(corner: number): number {
    return corner + 1 >= this.sides ? 0 : corner + 1;
  }

  previous(corner: number): number {
    return (corner === 0 ? this.sides : corner) - 1;
  }
}

/**
 * A side or a vertex of a Minkowski difference. A vertex is a `corner` if it is met on its rounding arc or seen from a
 * distance, and an `apex` if it is met exactly at the vertex or only grazed.
 */
export interface Feature {
  kind: 'side' | 'corner' | 'apex';
  index: number;
}

function roughTurn(ringA: readonly number[], i: number, ringB: readonly number[], j: number): number {
  return ringA[STRIDE * i + 2] * ringB[STRIDE * j + 3] - ringA[STRIDE * i + 3] * ringB[STRIDE * j + 2];
}
