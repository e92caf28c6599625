import { checkpoint } from '../checkpoint.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import { Bvh } from '../spatial/bvh.js';
import type { SearchTree } from '../spatial/surface-tree.js';
import type { Vector } from '../types.js';
import { coincide, precedes } from '../vector.js';
import { CellGrid } from './cell-grid.js';

/** Straight sides between points as written. Each start precedes its end, or in a chain may be the same point. */
export class Sides {
  readonly starts: Vector[] = [];
  readonly ends: Vector[] = [];
  /** Marks at least one side of every connected piece. Point-in-region tests start from these seed sides. */
  readonly seeds: boolean[] = [];
  minX = Number.MAX_VALUE;
  minY = Number.MAX_VALUE;
  maxX = -Number.MAX_VALUE;
  maxY = -Number.MAX_VALUE;
  /** The sums of the sides' extents along x and along y. */
  totalWidth = 0;
  totalHeight = 0;
  /** Whether they belong to a map, and so will serve many queries. */
  isKept = false;
  private index: Bvh | undefined = undefined;
  private knownGrid: CellGrid | undefined = undefined;

  get count(): number {
    return this.starts.length;
  }

  /** Bounds every |x| + |y|. */
  get size(): number {
    return this.count === 0 ? 0 : Math.max(-this.minX, this.maxX) + Math.max(-this.minY, this.maxY);
  }

  add(p: Vector, q: Vector, isSeed: boolean): void {
    checkpoint(1);
    const forward = precedes(p, q);
    this.starts.push(forward ? p : q);
    this.ends.push(forward ? q : p);
    this.seeds.push(isSeed);
    this.totalWidth += Math.abs(q.x - p.x);
    this.totalHeight += Math.abs(q.y - p.y);
    this.minX = Math.min(this.minX, p.x, q.x);
    this.minY = Math.min(this.minY, p.y, q.y);
    this.maxX = Math.max(this.maxX, p.x, q.x);
    this.maxY = Math.max(this.maxY, p.y, q.y);
  }

  /** Adds a side from each vertex to the next that differs, in order. A ring also goes from its last back to its first. */
  addPath(vertices: readonly Vector[], isRing: boolean): this {
    const first = this.count;
    for (let index = 0; index < vertices.length - (isRing ? 0 : 1); index++) {
      const next = vertices[index + 1 === vertices.length ? 0 : index + 1];
      if (!coincide(vertices[index], next)) this.add(vertices[index], next, this.count === first);
    }
    return this;
  }

  /** The sides that pass a test. If all do, it returns this same object. */
  where(test: (start: Vector, end: Vector) => boolean): Sides {
    const { starts, ends, seeds } = this;
    if (starts.every((start, side) => test(start, ends[side]))) return this;
    const kept = new Sides();
    for (const [side, start] of starts.entries()) if (test(start, ends[side])) kept.add(start, ends[side], seeds[side]);
    return kept;
  }

  /** The BVH of the sides, built on first use. Its boxes are exact, with no padding. */
  get tree(): Bvh {
    this.index ??= new Bvh(this.boxes());
    return this.index;
  }

  /** The tree for a `BoxSearch` whose result doesn't depend on the order of its visits. */
  get searchTree(): SearchTree {
    return this.isKept ? this.tree.refined : this.tree;
  }

  /** A region's grid of cells, built on first use. */
  get grid(): CellGrid {
    this.knownGrid ??= new CellGrid(this);
    return this.knownGrid;
  }

  private boxes(): Boxes {
    const { starts, ends, count } = this;
    const boxes = emptyBoxes(count);
    const { bounds } = boxes;
    for (let side = 0; side < count; side++) {
      bounds[4 * side] = starts[side].x;
      bounds[4 * side + 1] = Math.min(starts[side].y, ends[side].y);
      bounds[4 * side + 2] = ends[side].x;
      bounds[4 * side + 3] = Math.max(starts[side].y, ends[side].y);
    }
    boxes.categories.fill(-1);
    boxes.masks.fill(-1);
    return boxes;
  }
}
