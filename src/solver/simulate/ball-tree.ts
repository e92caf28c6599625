import { FAN, firstIntegers, TreeLayout } from '../spatial/layout.js';
import { sortAlongCurve } from '../spatial/order.js';
import { BALL_SLACK } from '../tolerances.js';
import type { Balls } from './balls.js';
import { paddedRadius, type Query } from './broad-phase.js';

// A moving box is four sides, then their four speeds. Each is measured outward: -minX, -minY, maxX, maxY.
const SIDES = 4;
const BOX = 8;
// The offsets of a node's integers in `tags`. `TAG` is the stride.
const CATEGORY = 0;
const MASK = 1;
/** 1 if some ball under the node is not fixed. */
const FREE = 2;
const BALL = 3;
const TAG = 4;
/** A local copy of `FAN`, since V8 folds a local constant but not an imported one. */
const CHILDREN = FAN;
/** Enough for a tree of 100,000 balls, 9 levels deep. */
const STACK = 64;

/**
 * A kinetic BVH, like a TPR-tree. Each side of a box moves as fast as the fastest ball behind it, so that the box keeps
 * covering its balls. Unlike a grid it needs no bounds and no cell size. The boxes only grow, so it is rebuilt now and
 * then.
 */
export class BallTree {
  /** How many nodes searches have opened since the tree was built. */
  opened = 0;
  /** How many of the opened nodes the ball would reach only later: the cost of looking ahead. */
  reached = 0;
  /** The balls, with neighbours together. */
  readonly order: Int32Array;
  private readonly balls: Balls;
  private readonly layout: TreeLayout;
  private readonly leafOf: Int32Array;
  private readonly centers: Float64Array;
  private readonly tags: Int32Array;
  /** Each node's moving box, as it was at the time `builtAt`. */
  private readonly boxes: Float64Array;
  private builtAt = 0;
  private readonly stack = new Int32Array(STACK);

  constructor(balls: Balls) {
    this.balls = balls;
    this.layout = new TreeLayout(balls.count);
    this.order = firstIntegers(balls.count);
    this.leafOf = new Int32Array(balls.count);
    this.centers = new Float64Array(2 * balls.count);
    this.tags = new Int32Array(TAG * this.layout.nodeCount);
    this.boxes = new Float64Array(BOX * this.layout.nodeCount).fill(-Number.MAX_VALUE);
  }

  build(now: number): void {
    const { balls, centers, order, tags } = this;
    for (let ball = 0; ball < balls.count; ball++) {
      centers[2 * ball] = balls.xAt(ball, now);
      centers[2 * ball + 1] = balls.yAt(ball, now);
    }
    sortAlongCurve(order, centers);
    this.builtAt = now;
    this.opened = this.reached = 0;
    for (let rank = 0; rank < order.length; rank++) {
      const ball = order[rank];
      const leaf = this.layout.leafAt(rank);
      this.leafOf[ball] = leaf;
      tags[TAG * leaf + MASK] = balls.masks[ball];
      tags[TAG * leaf + FREE] = balls.isFixed(ball) ? 0 : 1;
      tags[TAG * leaf + BALL] = ball;
      this.fitLeaf(ball, now);
    }
    for (let node = this.layout.firstLeaf - 1; node > 0; node--) this.enclose(node);
  }

  /** Widens the boxes above a ball whose course has changed. */
  follow(ball: number, now: number): void {
    const { boxes } = this;
    const age = now - this.builtAt;
    const leaf = this.leafOf[ball];
    this.fitLeaf(ball, now);
    for (let side = 0; side < SIDES; side++) {
      const speed = boxes[BOX * leaf + side + SIDES];
      const position = boxes[BOX * leaf + side] + speed * age;
      for (let node = parentOf(leaf); node > 0; node = parentOf(node)) {
        const at = BOX * node + side;
        const outer = boxes[at] + boxes[at + SIDES] * age;
        if (speed <= boxes[at + SIDES] && position <= outer) break;
        if (speed > boxes[at + SIDES]) boxes[at + SIDES] = speed;
        const farthest = Math.max(position, outer);
        const travel = boxes[at + SIDES] * age;
        boxes[at] = farthest - travel + BALL_SLACK * (Math.abs(farthest) + Math.abs(travel));
      }
    }
  }

  /**
   * Passes to the query each ball that `ball` may meet by the query's limit. It climbs from the ball's leaf, so near
   * balls come first. `onlyLater` keeps to balls later in `order`, which is enough when every ball is searched for.
   */
  search(ball: number, now: number, query: Query, onlyLater: boolean): void {
    const { boxes, stack } = this;
    const { firstLeaf } = this.layout;
    const leaf = this.leafOf[ball];
    const age = now - this.builtAt;
    const vx = boxes[BOX * leaf + 6];
    const vy = boxes[BOX * leaf + 7];
    // How far out each side of a box must be to reach the ball.
    const left = vx * -age - boxes[BOX * leaf + 2];
    const down = vy * -age - boxes[BOX * leaf + 3];
    const right = vx * age - boxes[BOX * leaf];
    const up = vy * age - boxes[BOX * leaf + 1];
    let span = query.limit - now;
    let climbed = leaf;
    let top = 0;
    while (top > 0 || climbed > 0) {
      let node: number;
      let first = 0;
      let skipped = 0;
      if (top === 0) {
        skipped = climbed;
        node = climbed = parentOf(climbed);
        if (onlyLater) first = skipped;
      } else {
        node = stack[--top];
        if (!this.canCollide(leaf, node)) continue;
        if (node >= firstLeaf) {
          query.consider(this.tags[TAG * node + BALL]);
          span = query.limit - now;
          continue;
        }
        if (!this.meetsOnAllSides(leaf, node, age, span)) continue;
      }
      this.opened++;
      for (let child = first > 0 ? first + 1 : CHILDREN * node + 1; child <= CHILDREN * node + CHILDREN; child++) {
        const at = BOX * child;
        const o0 = boxes[at] + boxes[at + 4] * age - left;
        const o1 = boxes[at + 1] + boxes[at + 5] * age - down;
        const o2 = boxes[at + 2] + boxes[at + 6] * age - right;
        const o3 = boxes[at + 3] + boxes[at + 7] * age - up;
        stack[top] = child;
        // Keep the child if each side reaches the ball now or by the limit. Bitwise operators avoid unpredictable
        // branches.
        top +=
          (+(o0 >= 0) | +(o0 + (boxes[at + 4] + vx) * span >= 0)) &
          (+(o1 >= 0) | +(o1 + (boxes[at + 5] + vy) * span >= 0)) &
          (+(o2 >= 0) | +(o2 + (boxes[at + 6] - vx) * span >= 0)) &
          (+(o3 >= 0) | +(o3 + (boxes[at + 7] - vy) * span >= 0)) &
          +(child !== skipped);
      }
    }
  }

  /**
   * Whether a ball may hit one under `node`: their filters agree, they are not all fixed, and their velocities differ.
   */
  private canCollide(leaf: number, node: number): boolean {
    const { tags, boxes } = this;
    if (
      (tags[TAG * node + CATEGORY] & tags[TAG * leaf + MASK]) === 0 ||
      (tags[TAG * node + MASK] & tags[TAG * leaf + CATEGORY]) === 0 ||
      (tags[TAG * node + FREE] | tags[TAG * leaf + FREE]) === 0
    )
      return false;
    for (let k = SIDES; k < BOX; k++) if (boxes[BOX * node + k] !== boxes[BOX * leaf + k]) return true;
    return false;
  }

  /**
   * Whether the ball overlaps a node's box on all four sides at the same moment. This prunes most of a long diagonal
   * path.
   */
  private meetsOnAllSides(leaf: number, node: number, age: number, span: number): boolean {
    const { boxes } = this;
    let entry = 0;
    let exit = span;
    for (let side = 0; side < SIDES; side++) {
      const theirs = BOX * node + side;
      const opposite = BOX * leaf + (side ^ 2);
      const growth = boxes[theirs + SIDES] + boxes[opposite + SIDES];
      const overlap = boxes[theirs] + boxes[opposite] + growth * age;
      if (overlap < 0) {
        if (overlap + growth * entry < 0) entry = overlap / -growth;
      } else if (overlap + growth * exit < 0) exit = overlap / -growth;
    }
    if (entry > exit) return false;
    if (entry > 0) this.reached++;
    return true;
  }

  private fitLeaf(ball: number, now: number): void {
    const { balls, boxes } = this;
    const at = BOX * this.leafOf[ball];
    this.tags[TAG * this.leafOf[ball] + CATEGORY] = balls.categories[ball];
    const x = balls.xAt(ball, this.builtAt);
    const y = balls.yAt(ball, this.builtAt);
    const radius = paddedRadius(balls, ball, now);
    boxes[at] = radius - x;
    boxes[at + 1] = radius - y;
    boxes[at + 2] = radius + x;
    boxes[at + 3] = radius + y;
    boxes[at + 4] = -balls.vx(ball);
    boxes[at + 5] = -balls.vy(ball);
    boxes[at + 6] = balls.vx(ball);
    boxes[at + 7] = balls.vy(ball);
  }

  private enclose(node: number): void {
    const { tags, boxes } = this;
    const first = CHILDREN * node + 1;
    for (let tag = CATEGORY; tag <= FREE; tag++) {
      let union = 0;
      for (let child = first; child < first + CHILDREN; child++) union |= tags[TAG * child + tag];
      tags[TAG * node + tag] = union;
    }
    for (let k = 0; k < BOX; k++) {
      let most = boxes[BOX * first + k];
      for (let child = first + 1; child < first + CHILDREN; child++) most = Math.max(most, boxes[BOX * child + k]);
      boxes[BOX * node + k] = most;
    }
  }
}

function parentOf(node: number): number {
  return ((node - 1) / CHILDREN) | 0;
}
