import { checkpoint } from '../checkpoint.js';
import { BOX_SLACK } from '../tolerances.js';
import { span } from './boxes.js';
import type { Bvh } from './bvh.js';
import { FAN } from './layout.js';

/** Called with the two items of each pair that a broad phase finds. */
export type PairVisitor = (a: number, b: number) => void;

/** Visits each pair of boxes, one from each tree, within `margin` (≥ 0) along both axes. Given one tree twice, it visits each pair once. */
export function joinTrees(a: Bvh, b: Bvh, margin: number, visit: PairVisitor): void {
  const { bounds: boundsA, categories: categoriesA, masks: masksA } = a.nodes;
  const { bounds: boundsB, categories: categoriesB, masks: masksB } = b.nodes;
  const reach = margin * (1 + BOX_SLACK);

  const meet = (i: number, j: number): boolean =>
    // The four tests use & and not &&, whose branches would be unpredictable.
    (+(boundsA[4 * i] - boundsB[4 * j + 2] <= reach) &
      +(boundsB[4 * j] - boundsA[4 * i + 2] <= reach) &
      +(boundsA[4 * i + 1] - boundsB[4 * j + 3] <= reach) &
      +(boundsB[4 * j + 1] - boundsA[4 * i + 3] <= reach)) !==
      0 &&
    (categoriesA[i] & masksB[j]) !== 0 &&
    (categoriesB[j] & masksA[i]) !== 0;

  const descend = (i: number, j: number): void => {
    checkpoint(1);
    const leafA = i >= a.firstLeaf;
    const leafB = j >= b.firstLeaf;
    if (leafA && leafB) {
      visit(a.itemAt[i], b.itemAt[j]);
    } else if (leafB || (!leafA && span(boundsA, i) > span(boundsB, j))) {
      // Opening the larger box first soon isolates a huge body.
      for (let child = FAN * i + 1; child <= FAN * i + FAN; child++) if (meet(child, j)) descend(child, j);
    } else {
      for (let child = FAN * j + 1; child <= FAN * j + FAN; child++) if (meet(i, child)) descend(i, child);
    }
  };

  if (a !== b) {
    if (meet(0, 0)) descend(0, 0);
    return;
  }
  for (let node = a.firstLeaf - 1; node >= 0; node--) {
    checkpoint(1);
    const last = FAN * node + FAN;
    for (let i = FAN * node + 1; i < last; i++) for (let j = i + 1; j <= last; j++) if (meet(i, j)) descend(i, j);
  }
}
