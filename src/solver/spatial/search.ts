import { checkpoint } from '../checkpoint.js';
import { EARLY, SUBNORMAL_ROOT } from '../tolerances.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import { entryTime } from './entry-time.js';
import type { SearchTree } from './surface-tree.js';

/** Called for each item that a search reaches. It may lower the search's limit, or run the search on another tree. */
export type Visitor = (item: number, leaf: number) => void;

/** Looks through trees from one box, by branch and bound: the nearest branch first, and none beyond the limit. */
export abstract class BoxSearch {
  minX = 0;
  minY = 0;
  maxX = 0;
  maxY = 0;
  /** Boxes whose `measure` is above this are pruned. A negative limit ends the search. */
  limit = 0;
  private category = 0;
  private mask = -1;
  /** The stack of nodes still to visit, with the nearest on top, and their measures. */
  private readonly nodes: number[] = [];
  private readonly measures: number[] = [];
  private top = 0;

  /**
   * A lower bound on the distance or time to another box, given the displacements at which the search's box meets it.
   */
  abstract measure(minX: number, minY: number, maxX: number, maxY: number): number;

  /** Starts from the box at `at` in `bounds`, grown by `pad` and moved by `shift`. */
  from(bounds: ArrayLike<number>, at: number, pad: number, shift: Vector = ZERO): this {
    this.minX = bounds[at] + shift.x - pad;
    this.minY = bounds[at + 1] + shift.y - pad;
    this.maxX = bounds[at + 2] + shift.x + pad;
    this.maxY = bounds[at + 3] + shift.y + pad;
    return this;
  }

  fromPoint(x: number, y: number, pad: number): this {
    this.minX = x - pad;
    this.minY = y - pad;
    this.maxX = x + pad;
    this.maxY = y + pad;
    return this;
  }

  /** Sets the search's collision filter. A null `category` passes every box's mask. */
  filter(category: number | null, mask: number): this {
    this.category = category ?? 0;
    this.mask = category === 0 ? 0 : mask;
    return this;
  }

  /** The `measure` of one node's box, or Infinity if its filter keeps the search out. */
  measureNode({ nodes: { bounds, categories, masks } }: SearchTree, node: number): number {
    const { minX, minY, maxX, maxY, category, mask } = this;
    if ((categories[node] & mask) === 0 || (category !== 0 && (masks[node] & category) === 0))
      return Number.POSITIVE_INFINITY;
    const at = 4 * node;
    return this.measure(bounds[at] - maxX, bounds[at + 1] - maxY, bounds[at + 2] - minX, bounds[at + 3] - minY);
  }

  /** Visits the items that the box meets where it stands, in no order. That is quicker than `run`. A negative limit ends it. */
  visitMet(tree: SearchTree, visit: Visitor, link: number = tree.itemAt[0]): void {
    checkpoint(1);
    const { minX, minY, maxX, maxY, category, mask } = this;
    const { bounds, categories, masks } = tree.nodes;
    for (let child = ~link >> 2, last = child + (~link & 3); child <= last; child++) {
      const at = 4 * child;
      if (bounds[at] > maxX || bounds[at + 2] < minX || bounds[at + 1] > maxY || bounds[at + 3] < minY) continue;
      if ((categories[child] & mask) === 0 || (category !== 0 && (masks[child] & category) === 0)) continue;
      const next = tree.itemAt[child];
      if (next >= 0) visit(next, child);
      else this.visitMet(tree, visit, next);
      if (this.limit < 0) return;
    }
  }

  /** Visits the items within the limit. The tree's boxes count as grown by `pad`. */
  run(tree: SearchTree, visit: Visitor, pad: number = 0): void {
    const { nodes, measures, category, mask } = this;
    const { itemAt } = tree;
    const { bounds, categories, masks } = tree.nodes;
    const minX = this.minX - pad;
    const minY = this.minY - pad;
    const maxX = this.maxX + pad;
    const maxY = this.maxY + pad;
    const base = this.top;
    let top = base + 1;
    nodes[base] = measures[base] = 0;
    while (top > base) {
      const node = nodes[--top];
      if (measures[top] > this.limit) continue;
      const link = itemAt[node];
      if (link >= 0) {
        this.top = top;
        visit(link, node);
        continue;
      }
      checkpoint(1);
      const first = top;
      for (let child = ~link >> 2, last = child + (~link & 3); child <= last; child++) {
        if ((categories[child] & mask) === 0 || (category !== 0 && (masks[child] & category) === 0)) continue;
        const at = 4 * child;
        const value = this.measure(
          bounds[at] - maxX,
          bounds[at + 1] - maxY,
          bounds[at + 2] - minX,
          bounds[at + 3] - minY,
        );
        if (value > this.limit) continue;
        let slot = top++;
        for (; slot > first && measures[slot - 1] <= value; slot--) {
          nodes[slot] = nodes[slot - 1];
          measures[slot] = measures[slot - 1];
        }
        nodes[slot] = child;
        measures[slot] = value;
      }
    }
    this.top = base;
  }
}

/** Finds what a moving box meets. Its limit is a time. */
export class BoxCast extends BoxSearch {
  private vx = 0;
  private vy = 0;

  aim(vx: number, vy: number, limit: number): this {
    this.vx = vx;
    this.vy = vy;
    this.limit = limit;
    return this;
  }

  measure(minX: number, minY: number, maxX: number, maxY: number): number {
    return entryTime(minX, minY, maxX, maxY, this.vx, this.vy);
  }
}

/** Finds what is near a box. Its limit is a distance. */
export class NearestSearch extends BoxSearch {
  measure(minX: number, minY: number, maxX: number, maxY: number): number {
    const across = positivePart(minX) + positivePart(-maxX);
    const up = positivePart(minY) + positivePart(-maxY);
    return EARLY * Math.sqrt(across * across + up * up) - SUBNORMAL_ROOT;
  }
}

/** max(value, 0), without a branch, which would be unpredictable. */
export function positivePart(value: number): number {
  return (value + Math.abs(value)) / 2;
}
