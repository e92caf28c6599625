// A tree that is split by the surface area heuristic, which in the plane goes by perimeter. It takes several times as
// long to build as a packed one, but keeps empty space out of its boxes, so that a ray visits far fewer.

import { type Boxes, emptyBoxes } from './boxes.js';
import { FAN, integersWhere, linkTo } from './layout.js';

/** What `BoxSearch` walks. Node 0 is the root. */
export interface SearchTree {
  readonly nodes: Boxes;
  /** A leaf's item, or for an inner node a `linkTo` its children, which is negative. */
  readonly itemAt: Int32Array;
}

/** How many places along an axis are tried for a split. */
const BINS = 8;

/** Another tree over the same items. */
export function surfaceTree({ nodes, itemAt }: SearchTree): SearchTree {
  const leaves = integersWhere(nodes.count, (node) => itemAt[node] >= 0 && nodes.categories[node] !== 0);
  return leaves.length <= FAN ? { nodes, itemAt } : new Builder(nodes, itemAt, leaves).build();
}

class Builder {
  private readonly source: Boxes;
  private readonly sourceItems: Int32Array;
  /** The source's leaves. Each node of the new tree takes a range of them. */
  private readonly leaves: Int32Array;
  private readonly nodes: Boxes;
  private readonly itemAt: Int32Array;
  private nodeCount = 1;
  private readonly binBoxes = new Float64Array(4 * BINS);
  private readonly binCounts = new Int32Array(BINS);
  private readonly costsAfter = new Float64Array(BINS);
  private readonly box = new Float64Array(4);

  constructor(source: Boxes, sourceItems: Int32Array, leaves: Int32Array) {
    this.source = source;
    this.sourceItems = sourceItems;
    this.leaves = leaves;
    this.nodes = emptyBoxes(2 * leaves.length);
    this.itemAt = new Int32Array(2 * leaves.length);
  }

  build(): SearchTree {
    this.fill(0, 0, this.leaves.length);
    const { nodeCount: count, nodes } = this;
    const [categories, masks] = [nodes.categories.slice(0, count), nodes.masks.slice(0, count)];
    return {
      nodes: { count, bounds: nodes.bounds.slice(0, 4 * count), categories, masks },
      itemAt: this.itemAt.slice(0, count),
    };
  }

  /** Makes a node of the leaves from `start` up to `end`. */
  private fill(node: number, start: number, end: number): void {
    clear(this.nodes.bounds, node);
    if (end - start === 1) {
      this.itemAt[node] = this.sourceItems[this.leaves[start]];
      this.enclose(node, this.source, this.leaves[start]);
      return;
    }
    const cuts = this.cutsOf(start, end);
    const first = this.nodeCount;
    this.nodeCount += cuts.length - 1;
    this.itemAt[node] = linkTo(first, cuts.length - 1);
    for (let child = 0; child < cuts.length - 1; child++) {
      this.fill(first + child, cuts[child], cuts[child + 1]);
      this.enclose(node, this.nodes, first + child);
    }
  }

  private enclose(node: number, boxes: Boxes, inner: number): void {
    grow(this.nodes.bounds, node, boxes.bounds, inner);
    this.nodes.categories[node] |= boxes.categories[inner];
    this.nodes.masks[node] |= boxes.masks[inner];
  }

  /** Cuts a range into at most `FAN`, by splitting the longest piece each time. */
  private cutsOf(start: number, end: number): number[] {
    if (end - start <= FAN) return Array.from({ length: end - start + 1 }, (_, index) => start + index);
    const cuts = [start, end];
    while (cuts.length <= FAN) {
      let longest = 1;
      for (let piece = 2; piece < cuts.length; piece++)
        if (cuts[piece] - cuts[piece - 1] > cuts[longest] - cuts[longest - 1]) longest = piece;
      cuts.splice(longest, 0, this.split(cuts[longest - 1], cuts[longest]));
    }
    return cuts;
  }

  /** Reorders a range into the two parts that cost a ray least, and gives where the second starts. */
  private split(start: number, end: number): number {
    const { leaves, binBoxes, binCounts, box } = this;
    const { bounds } = this.source;
    clear(box, 0);
    for (let rank = start; rank < end; rank++)
      for (let axis = 0; axis < 2; axis++) {
        const center = bounds[4 * leaves[rank] + axis] + bounds[4 * leaves[rank] + axis + 2];
        if (center < box[axis]) box[axis] = center;
        if (center > box[axis + 2]) box[axis + 2] = center;
      }
    const axis = box[2] - box[0] >= box[3] - box[1] ? 0 : 1;
    const [least, width] = [box[axis], box[axis + 2] - box[axis]];
    if (width === 0) return (start + end) >> 1;
    const binOf = (leaf: number): number =>
      Math.min(BINS - 1, (((bounds[4 * leaf + axis] + bounds[4 * leaf + axis + 2] - least) / width) * BINS) | 0);

    binCounts.fill(0);
    for (let bin = 0; bin < BINS; bin++) clear(binBoxes, bin);
    for (let rank = start; rank < end; rank++) {
      const bin = binOf(leaves[rank]);
      binCounts[bin]++;
      grow(binBoxes, bin, bounds, leaves[rank]);
    }
    const firstAfter = this.cheapestBin();
    let middle = start;
    for (let rank = start; rank < end; rank++) {
      const leaf = leaves[rank];
      if (binOf(leaf) >= firstAfter) continue;
      leaves[rank] = leaves[middle];
      leaves[middle++] = leaf;
    }
    return middle;
  }

  /** The first bin of the second part. Neither part is empty, since the first bin and the last both hold something. */
  private cheapestBin(): number {
    const { binBoxes, binCounts, costsAfter, box } = this;
    let count = 0;
    const costWith = (bin: number): number => {
      grow(box, 0, binBoxes, bin);
      count += binCounts[bin];
      return count * (box[2] - box[0] + (box[3] - box[1]));
    };
    clear(box, 0);
    for (let bin = BINS - 1; bin > 0; bin--) costsAfter[bin] = costWith(bin);
    clear(box, 0);
    count = 0;
    let [cheapest, least] = [1, Number.MAX_VALUE];
    for (let bin = 1; bin < BINS; bin++) {
      const cost = costWith(bin - 1) + costsAfter[bin];
      if (cost < least) [cheapest, least] = [bin, cost];
    }
    return cheapest;
  }
}

function clear(bounds: Float64Array, box: number): void {
  bounds[4 * box] = bounds[4 * box + 1] = Number.MAX_VALUE;
  bounds[4 * box + 2] = bounds[4 * box + 3] = -Number.MAX_VALUE;
}

/** Grows one box to hold another. */
function grow(bounds: Float64Array, box: number, others: Float64Array, other: number): void {
  for (let axis = 0; axis < 2; axis++) {
    if (others[4 * other + axis] < bounds[4 * box + axis]) bounds[4 * box + axis] = others[4 * other + axis];
    if (others[4 * other + axis + 2] > bounds[4 * box + axis + 2])
      bounds[4 * box + axis + 2] = others[4 * other + axis + 2];
  }
}
