import { checkpoint } from '../checkpoint.js';
import { type Boxes, emptyBoxes } from './boxes.js';
import { FAN, firstIntegers, linkTo, TreeLayout } from './layout.js';
import { sortAlongCurve } from './order.js';
import { type SearchTree, surfaceTree } from './surface-tree.js';

/**
 * A bounding volume hierarchy, packed into arrays and never changed. A node's filters are the union of its children's,
 * so bodies that can't meet cost nothing.
 */
export class Bvh {
  readonly firstLeaf: number;
  /** The box and filter of each node. An empty leaf has category 0, so nothing meets it. */
  readonly nodes: Boxes;
  /** The item in each leaf, indexed by node. An inner node has a `linkTo` its children. */
  readonly itemAt: Int32Array;
  private knownRefined: SearchTree | undefined = undefined;

  /**
   * `items` are the indexes of the boxes to hold, and are reordered in place. `nameOf` maps each to the number that
   * searches report.
   */
  constructor(boxes: Boxes, items: Int32Array = firstIntegers(boxes.count), nameOf?: (item: number) => number) {
    const layout = new TreeLayout(items.length);
    this.firstLeaf = layout.firstLeaf;
    this.nodes = emptyBoxes(layout.nodeCount);
    this.itemAt = new Int32Array(layout.nodeCount);
    sortAlongCurve(items, centersOf(boxes));
    const { bounds, categories, masks } = this.nodes;
    for (let rank = 0; rank < items.length; rank++) {
      const leaf = layout.leafAt(rank);
      const item = items[rank];
      this.itemAt[leaf] = nameOf === undefined ? item : nameOf(item);
      categories[leaf] = boxes.categories[item];
      masks[leaf] = boxes.masks[item];
      for (let side = 0; side < 4; side++) bounds[4 * leaf + side] = boxes.bounds[4 * item + side];
    }
    for (let node = this.firstLeaf - 1; node >= 0; node--) {
      this.itemAt[node] = linkTo(FAN * node + 1, FAN);
      this.enclose(node);
    }
  }

  /** A tree of the same items that is quicker to search, but repays its building only if it is kept, as in a map. */
  get refined(): SearchTree {
    this.knownRefined ??= surfaceTree(this);
    return this.knownRefined;
  }

  /** Whether `test` holds for some item whose box meets the given one. */
  some(
    minX: number,
    minY: number,
    maxX: number,
    maxY: number,
    test: (item: number) => boolean,
    node: number = 0,
  ): boolean {
    checkpoint(1);
    const { bounds, categories } = this.nodes;
    for (let child = FAN * node + 1; child <= FAN * node + FAN; child++) {
      const at = 4 * child;
      if (
        bounds[at + 1] > maxY ||
        bounds[at + 3] < minY ||
        bounds[at] > maxX ||
        bounds[at + 2] < minX ||
        categories[child] === 0
      )
        continue;
      if (child >= this.firstLeaf ? test(this.itemAt[child]) : this.some(minX, minY, maxX, maxY, test, child))
        return true;
    }
    return false;
  }

  protected enclose(node: number): void {
    const { bounds, categories, masks } = this.nodes;
    let minX = Number.MAX_VALUE;
    let minY = Number.MAX_VALUE;
    let maxX = -Number.MAX_VALUE;
    let maxY = -Number.MAX_VALUE;
    for (let child = FAN * node + 1; child <= FAN * node + FAN; child++) {
      if (categories[child] === 0) continue;
      minX = Math.min(minX, bounds[4 * child]);
      minY = Math.min(minY, bounds[4 * child + 1]);
      maxX = Math.max(maxX, bounds[4 * child + 2]);
      maxY = Math.max(maxY, bounds[4 * child + 3]);
      categories[node] |= categories[child];
      masks[node] |= masks[child];
    }
    bounds[4 * node] = minX;
    bounds[4 * node + 1] = minY;
    bounds[4 * node + 2] = maxX;
    bounds[4 * node + 3] = maxY;
  }
}

/** The indexes of some boxes, in the order in which a tree would hold them. */
export function alongCurve(boxes: Boxes): Int32Array {
  const items = firstIntegers(boxes.count);
  sortAlongCurve(items, centersOf(boxes));
  return items;
}

/** Twice the centre of each box. Halving would not change their order. */
function centersOf({ count, bounds }: Boxes): Float64Array {
  const centers = new Float64Array(2 * count);
  for (let index = 0; index < count; index++) {
    centers[2 * index] = bounds[4 * index] + bounds[4 * index + 2];
    centers[2 * index + 1] = bounds[4 * index + 1] + bounds[4 * index + 3];
  }
  return centers;
}
