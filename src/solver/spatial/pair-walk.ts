import FlatQueue from 'flatqueue';
import { checkpoint } from '../checkpoint.js';
import { span } from './boxes.js';
import { FAN } from './layout.js';
/** The parts of a BVH that `PairWalk` reads. */
export interface Tree {
  readonly firstLeaf: number;
  readonly nodes: { readonly bounds: Float64Array; readonly categories: Int32Array };
  readonly itemAt: Int32Array;
}

const ALL = Int32Array.of(-1);
const FIRST = Int32Array.of(0);

export function treeOfOne(bounds: Float64Array): Tree {
  return { firstLeaf: 0, nodes: { bounds, categories: ALL }, itemAt: FIRST };
}

/**
 * A lower bound, at least 0, on the distance or time of any pair of items under two nodes. It is given the box of
 * displacements at which the first node's box meets the second's. Infinity prunes the pair of nodes.
 */
export type Measure = (minX: number, minY: number, maxX: number, maxY: number) => number;

/** Above every node's index, so that a double holds a pair. */
export const NODES = 4_194_304;

/**
 * A best-first traversal of two trees. It yields pairs of items, one from each tree, in rising order of a `Measure`.
 */
export class PairWalk {
  /** The pair that `next` found. */
  i = 0;
  j = 0;
  private readonly a: Tree;
  private readonly b: Tree;
  private readonly measure: Measure;
  private readonly queue = new FlatQueue<number>();
  /** Pairs of nodes whose measure is 0. They are taken depth first, which reaches leaves sooner. */
  private readonly stack: number[] = [];

  constructor(a: Tree, b: Tree, measure: Measure) {
    this.a = a;
    this.b = b;
    this.measure = measure;
    this.consider(0, 0);
  }

  /** Finds the next pair that measures at most `limit`, which must be at least 0. */
  next(limit: number): boolean {
    const { a, b, queue, stack } = this;
    while (stack.length > 0 || (queue.length > 0 && (queue.peekValue() as number) <= limit)) {
      checkpoint(1);
      const pair = (stack.pop() ?? queue.pop()) as number;
      const i = Math.floor(pair / NODES);
      const j = pair - i * NODES;
      if (i >= a.firstLeaf && j >= b.firstLeaf) {
        this.i = a.itemAt[i];
        this.j = b.itemAt[j];
        return true;
      }
      if (j >= b.firstLeaf || (i < a.firstLeaf && span(a.nodes.bounds, i) > span(b.nodes.bounds, j)))
        for (let child = FAN * i + 1; child <= FAN * i + FAN; child++) this.consider(child, j);
      else for (let child = FAN * j + 1; child <= FAN * j + FAN; child++) this.consider(i, child);
    }
    return false;
  }

  private consider(i: number, j: number): void {
    if (this.a.nodes.categories[i] === 0 || this.b.nodes.categories[j] === 0) return;
    const p = this.a.nodes.bounds;
    const q = this.b.nodes.bounds;
    const value = this.measure(
      q[4 * j] - p[4 * i + 2],
      q[4 * j + 1] - p[4 * i + 3],
      q[4 * j + 2] - p[4 * i],
      q[4 * j + 3] - p[4 * i + 1],
    );
    if (value === 0) this.stack.push(i * NODES + j);
    else if (value !== Number.POSITIVE_INFINITY) this.queue.push(i * NODES + j, value);
  }
}
