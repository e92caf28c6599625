import type { Boxes } from '../spatial/boxes.js';
import { joinTrees, type PairVisitor } from '../spatial/join.js';
import { firstIntegers } from '../spatial/layout.js';
import { BOX_SLACK, LEAST_SLACK } from '../spatial/slack.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import type { Vector } from '../types.js';
import { taxicab, ZERO } from '../vector.js';
import type { Bodies } from './bodies.js';

/** A body that travels this many times the usual swept size is a bullet: a box round its path would be mostly empty. */
const BULLET_RATIO = 8;
/** In the last round nothing is a bullet. */
const ROUNDS = 5;
const SAMPLES = 63;
/** Times BOX_SLACK, it covers a subnormal number's rounding. */
const LEAST_NORMAL = 1e-307;

/** Visits each pair whose paths may meet by `maxTime`, once. Given the same bodies twice, in either order. */
export function joinSweptBoxes(first: Bodies, second: Bodies, maxTime: number, visit: PairVisitor): void {
  let itemsA = firstIntegers(first.sent.length);
  let itemsB = firstIntegers(second.sent.length);
  // Seen from the usual velocity, a convoy stands still. The bullets meet each other in the next round, seen from
  // their own usual velocity, so a volley does too.
  for (let round = 1; itemsA.length > 0 && itemsB.length > 0; round++) {
    const frame = itemsA.length >= itemsB.length ? usualVelocity(first, itemsA) : usualVelocity(second, itemsB);
    const a = new SweptBoxes(first, itemsA, frame, maxTime, round < ROUNDS);
    const b = second === first ? a : new SweptBoxes(second, itemsB, frame, maxTime, round < ROUNDS);
    joinTrees(a.ordinary, b.ordinary, visit);
    a.shoot(b.ordinary, visit);
    if (a !== b) b.shoot(a.ordinary, (j, i) => visit(i, j));
    itemsA = a.bullets;
    itemsB = b.bullets;
  }
}

function usualVelocity({ sent }: Bodies, items: Int32Array): Vector {
  return {
    x: roughMedian(items.length, (rank) => sent[items[rank]].velocity?.x ?? 0),
    y: roughMedian(items.length, (rank) => sent[items[rank]].velocity?.y ?? 0),
  };
}

function roughMedian(count: number, valueAt: (index: number) => number): number {
  const taken = Math.min(count, SAMPLES);
  const values = Float64Array.from({ length: taken }, (_, sample) => valueAt(Math.floor((sample * count) / taken)));
  return values.sort()[taken >> 1] ?? 0;
}

/** The boxes that bodies sweep out, with the bullets kept apart. */
class SweptBoxes {
  readonly ordinary: BoxTree;
  readonly bullets: Int32Array;
  private readonly starts: Boxes;
  private readonly travels: Float64Array;

  constructor({ sent, boxes }: Bodies, items: Int32Array, frame: Vector, maxTime: number, findBullets: boolean) {
    const starts = boxes.bounds.slice();
    const swept = boxes.bounds.slice();
    const travels = new Float64Array(2 * sent.length);
    const follow = (index: number, axis: number, speed: number, frameSpeed: number): void => {
      if (speed === frameSpeed) return;
      const travel = (speed - frameSpeed) * maxTime;
      const pad = (taxicab(speed, frameSpeed) + LEAST_NORMAL) * (maxTime + LEAST_NORMAL) * BOX_SLACK + LEAST_SLACK;
      const at = 4 * index + axis;
      travels[2 * index + axis] = travel;
      starts[at] -= pad;
      starts[at + 2] += pad;
      swept[at] = starts[at] + Math.min(travel, 0);
      swept[at + 2] = starts[at + 2] + Math.max(travel, 0);
    };
    for (const index of items) {
      const { x, y } = sent[index].velocity ?? ZERO;
      follow(index, 0, x, frame.x);
      follow(index, 1, y, frame.y);
    }

    const usual = roughMedian(items.length, (rank) => {
      const at = 4 * items[rank];
      return taxicab(swept[at + 2] - swept[at], swept[at + 3] - swept[at + 1]);
    });
    const isBullet = (index: number): boolean =>
      findBullets && taxicab(travels[2 * index], travels[2 * index + 1]) > BULLET_RATIO * usual;
    this.starts = { ...boxes, bounds: starts };
    this.travels = travels;
    this.bullets = items.filter(isBullet);
    this.ordinary = new BoxTree(
      { ...boxes, bounds: swept },
      items.filter((index) => !isBullet(index)),
    );
  }

  /** Walks each bullet's path through a tree. */
  shoot(tree: BoxTree, visit: PairVisitor): void {
    const { bounds, categories, masks } = this.starts;
    const walk = new TreeWalk(tree);
    for (const bullet of this.bullets) {
      walk.box.set(bounds.subarray(4 * bullet, 4 * bullet + 4));
      walk.start(this.travels[2 * bullet], this.travels[2 * bullet + 1], categories[bullet], masks[bullet]);
      for (let other = walk.next(1); other >= 0; other = walk.next(1)) visit(bullet, other);
    }
  }
}
