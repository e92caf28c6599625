import type { Vector } from '../types.js';
import type { Boxes } from './boxes.js';
import { Bvh } from './bvh.js';
import { FAN } from './layout.js';

/** A BVH whose boxes can be moved. It refits their ancestors and never reorders, so it suits only short moves. */
export class MovableBvh extends Bvh {
  private readonly leafOf = new Map<number, number>();

  constructor(boxes: Boxes, nameOf: (item: number) => number) {
    super(boxes, undefined, nameOf);
    for (let leaf = this.firstLeaf; leaf < this.itemAt.length; leaf++)
      if (this.nodes.categories[leaf] !== 0) this.leafOf.set(this.itemAt[leaf], leaf);
  }

  move(item: number, { x, y }: Vector): void {
    const leaf = this.leafOf.get(item);
    if (leaf === undefined) return;
    for (let side = 0; side < 4; side++) this.nodes.bounds[4 * leaf + side] += side % 2 === 0 ? x : y;
    for (let node = leaf; node > 0; ) {
      node = Math.floor((node - 1) / FAN);
      this.enclose(node);
    }
  }
}
