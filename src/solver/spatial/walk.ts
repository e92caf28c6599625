import FlatQueue from 'flatqueue';
import { FAN } from './layout.js';
import type { BoxTree } from './tree.js';

/**
 * Shrinks each time of entry, so that no box is lost to rounding. The boxes' slack covers absolute errors, which leaves
 * relative ones: a few u from the heading, the subtraction and the division, and 1e-9 in a limit that is a reported
 * distance. This is four times their sum.
 */
export const EARLY = 1 - 4e-9;

/** Moves a box through a tree, and gives the boxes that it meets, soonest first. One serves many walks. */
export class TreeWalk {
  /** The moving box at time 0: minX, minY, maxX, maxY. Set it before `start`. */
  readonly box = new Float64Array(4);
  private readonly tree: BoxTree;
  private readonly queue = new FlatQueue<number>();
  private vx = 0;
  private vy = 0;
  private category = 0;
  private mask = 0;

  constructor(tree: BoxTree) {
    this.tree = tree;
  }

  /** A null `category` is seen by every box, whatever its mask. */
  start(vx: number, vy: number, category: number | null, mask: number): void {
    this.vx = vx;
    this.vy = vy;
    this.category = category ?? 0;
    this.mask = category === 0 ? 0 : mask;
    this.queue.clear();
    this.queue.push(0, 0);
  }

  /** Has a walk that has just started look only at these leaves, which an earlier one with its filters gave. */
  confine(leaves: readonly number[]): void {
    this.queue.clear();
    for (const leaf of leaves) this.consider(leaf, Number.MAX_VALUE);
  }

  /** The leaves of the boxes that are met at time 0, unless there are over `most`. */
  leaves(most: number): number[] | undefined {
    const leaves: number[] = [];
    for (let leaf = this.nextLeaf(0); leaf >= 0; leaf = this.nextLeaf(0))
      if (leaves.push(leaf) > most) return undefined;
    return leaves;
  }

  /** The next box that may be met by the time `limit`, or -1. The limit must not grow during a walk. */
  next(limit: number): number {
    const leaf = this.nextLeaf(limit);
    return leaf < 0 ? -1 : this.tree.itemAt[leaf];
  }

  private nextLeaf(limit: number): number {
    const { queue } = this;
    const { firstLeaf } = this.tree;
    const { categories, masks } = this.tree.nodes;
    while (queue.length > 0 && (queue.peekValue() as number) <= limit) {
      const node = queue.pop() as number;
      if (node >= firstLeaf) return node;
      for (let child = FAN * node + 1; child <= FAN * node + FAN; child++) {
        const seen =
          (categories[child] & this.mask) !== 0 && (this.category === 0 || (masks[child] & this.category) !== 0);
        if (seen) this.consider(child, limit);
      }
    }
    return -1;
  }

  private consider(node: number, limit: number): void {
    const { box, vx, vy } = this;
    const { bounds } = this.tree.nodes;
    const lowX = bounds[4 * node] - box[2];
    const highX = bounds[4 * node + 2] - box[0];
    const lowY = bounds[4 * node + 1] - box[3];
    const highY = bounds[4 * node + 3] - box[1];
    if ((lowX > 0 && vx <= 0) || (highX < 0 && vx >= 0) || (lowY > 0 && vy <= 0) || (highY < 0 && vy >= 0)) return;
    let entry = 0;
    let exit = limit;
    if (vx !== 0) {
      entry = Math.max(entry, ((vx > 0 ? lowX : highX) / vx) * EARLY);
      exit = Math.min(exit, (vx > 0 ? highX : lowX) / vx);
    }
    if (vy !== 0) {
      entry = Math.max(entry, ((vy > 0 ? lowY : highY) / vy) * EARLY);
      exit = Math.min(exit, (vy > 0 ? highY : lowY) / vy);
    }
    if (entry <= exit) this.queue.push(node, entry);
  }
}
