import type { Bodies } from '../bodies/bodies.js';
import { roughMedian } from '../numeric/sample.js';
import type { Boxes } from '../spatial/boxes.js';
import { Bvh } from '../spatial/bvh.js';
import { joinTrees, type PairVisitor } from '../spatial/join.js';
import { firstIntegers } from '../spatial/layout.js';
import { BoxCast } from '../spatial/search.js';
import { BOX_SLACK, EARLY, LEAST_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';
import { taxicab, ZERO } from '../vector.js';
import { boxesAlong, commonAxis } from './common-axis.js';

/** A body that travels this many times the usual swept size is a bullet: a box round its path would be mostly empty. */
export const BULLET_RATIO = 8;
/** The most rounds of splitting off bullets. In the last round nothing counts as a bullet. */
export const ROUNDS = 5;
/** This × `BOX_SLACK` covers a subnormal number's rounding error. */
const LEAST_NORMAL = 1e-307;

/**
 * The broad phase of a sweep: visits, once, each pair whose paths may meet by `maxTime`. If `first` and `second` are
 * the same list, a pair may come in either order. It leaves out a list's `earlier` bodies, and numbers the rest from 0.
 */
export function joinSweptBoxes(
  first: Bodies,
  second: Bodies,
  maxTime: number,
  margin: number,
  visit: PairVisitor,
): void {
  if (second.members.length === 0) return;
  const axis = commonAxis(first.members.length >= second.members.length ? first : second);
  const seenA = boxesAlong(first, axis);
  const seenB = second === first ? seenA : boxesAlong(second, axis);
  let itemsA = firstIntegers(first.members.length);
  let itemsB = firstIntegers(second.members.length);
  // Relative to the median velocity, a convoy stands still and its boxes stay small. Bullets meet each other in the
  // next round, relative to their own median velocity, so the same holds for a volley.
  for (let round = 1; itemsA.length > 0 && itemsB.length > 0; round++) {
    const frame = itemsA.length >= itemsB.length ? usualVelocity(first, itemsA) : usualVelocity(second, itemsB);
    const a = new SweptBoxes(first, seenA, itemsA, frame, axis, maxTime, round < ROUNDS);
    const b = second === first ? a : new SweptBoxes(second, seenB, itemsB, frame, axis, maxTime, round < ROUNDS);
    joinTrees(a.ordinary, b.ordinary, margin, visit);
    a.shoot(b.ordinary, margin, visit);
    if (a !== b) b.shoot(a.ordinary, margin, (j, i) => visit(i, j));
    itemsA = a.bullets;
    itemsB = b.bullets;
  }
}

export function usualVelocity({ members }: Bodies, items: Int32Array): Vector {
  return {
    x: roughMedian(items.length, (rank) => members[items[rank]].velocity?.x ?? 0),
    y: roughMedian(items.length, (rank) => members[items[rank]].velocity?.y ?? 0),
  };
}

/** The boxes that bodies sweep out, with the bullets kept apart. */
class SweptBoxes {
  readonly ordinary: Bvh;
  readonly bullets: Int32Array;
  private readonly starts: Boxes;
  private readonly travels: Float64Array;

  constructor(
    { members }: Bodies,
    boxes: Boxes,
    items: Int32Array,
    frame: Vector,
    axis: Vector,
    maxTime: number,
    findBullets: boolean,
  ) {
    const starts = boxes.bounds.slice();
    const swept = boxes.bounds.slice();
    const travels = new Float64Array(2 * members.length);
    const follow = (index: number, along: number, travel: number, pad: number): void => {
      const at = 4 * index + along;
      travels[2 * index + along] = travel;
      starts[at] -= pad;
      starts[at + 2] += pad;
      swept[at] = starts[at] + Math.min(travel, 0);
      swept[at + 2] = starts[at + 2] + Math.max(travel, 0);
    };
    for (const index of items) {
      const { x, y } = members[index].velocity ?? ZERO;
      // The scale of each component's rounding error, which is 0 where the component equals the frame's.
      const doubtX = x === frame.x ? 0 : taxicab(x, frame.x) + LEAST_NORMAL;
      const doubtY = y === frame.y ? 0 : taxicab(y, frame.y) + LEAST_NORMAL;
      const [vx, vy, slack] = [x - frame.x, y - frame.y, (maxTime + LEAST_NORMAL) * BOX_SLACK];
      if (doubtX + doubtY === 0) continue;
      const padAlong = taxicab(doubtX * axis.x, doubtY * axis.y) * slack + LEAST_SLACK;
      const padAcross = taxicab(doubtX * axis.y, doubtY * axis.x) * slack + LEAST_SLACK;
      follow(index, 0, (vx * axis.x + vy * axis.y) * maxTime, padAlong);
      follow(index, 1, (vy * axis.x - vx * axis.y) * maxTime, padAcross);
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
    this.ordinary = new Bvh(
      { ...boxes, bounds: swept },
      items.filter((index) => !isBullet(index)),
    );
  }

  /** Casts each bullet's box through a tree. */
  shoot(tree: Bvh, margin: number, visit: PairVisitor): void {
    const { bounds, categories, masks } = this.starts;
    const cast = new BoxCast();
    for (const bullet of this.bullets) {
      cast.from(bounds, 4 * bullet, margin / EARLY).filter(categories[bullet], masks[bullet]);
      cast.aim(this.travels[2 * bullet], this.travels[2 * bullet + 1], 1).run(tree, (other) => visit(bullet, other));
    }
  }
}
