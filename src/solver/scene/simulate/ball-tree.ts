import { taxicab } from '../../vector.js';
import { LEAST_SLACK } from '../bodies.js';
import { FAN, firstIntegers, TreeLayout } from '../spatial/layout.js';
import { sortAlongCurve } from '../spatial/order.js';
import { type Balls, RADIUS, STRIDE, VX, VY } from './balls.js';

/** Looks for a ball's next collision. It lowers `limit` as it finds earlier ones. */
export interface Seeker {
  readonly limit: number;
  consider(other: number): void;
}

/** Some hundreds of times what rounding can do to a position. */
const SLACK = 1e-13;

/** Holds the ball, whatever the rounding of its position and of the clock. */
export function paddedRadius(balls: Balls, ball: number, now: number): number {
  const radius = balls.state[STRIDE * ball + RADIUS];
  const travel = taxicab(balls.state[STRIDE * ball + VX], balls.state[STRIDE * ball + VY]) * now;
  return radius + SLACK * (radius + taxicab(balls.xAt(ball, now), balls.yAt(ball, now)) + travel) + LEAST_SLACK;
}

// A moving box is four sides, then their four speeds. Each is measured outward: -minX, -minY, maxX, maxY.
const SIDES = 4;
const BOX = 8;
// A node's integers.
const CATEGORY = 0;
const MASK = 1;
/** 1 if some ball in it is not fixed. */
const FREE = 2;
const BALL = 3;
const TAG = 4;

/**
 * A tree of boxes whose sides move, each as fast as the fastest ball behind it, so that they hold their balls from
 * now on. Unlike a grid it needs no bounds and no cell size. The boxes only grow, so it is built again now and then.
 */
export class BallTree {
  /** Nodes tested so far. */
  tested = 0;
  /** Nodes opened so far that the ball had yet to reach: the price of looking ahead. */
  reached = 0;
  /** The balls, with neighbours together. */
  readonly order: Int32Array;
  private readonly balls: Balls;
  private readonly layout: TreeLayout;
  private readonly firstLeaf: number;
  private readonly leafOf: Int32Array;
  private readonly centers: Float64Array;
  private readonly tags: Int32Array;
  /** For the inner nodes, as at `builtAt`. */
  private readonly boxes: Float64Array;
  private builtAt = 0;
  // The ball in hand.
  private readonly own = new Float64Array(BOX);
  private ownLeaf = 0;
  private now = 0;

  constructor(balls: Balls) {
    this.balls = balls;
    this.layout = new TreeLayout(balls.count);
    this.firstLeaf = this.layout.firstLeaf;
    this.order = firstIntegers(balls.count);
    this.leafOf = new Int32Array(balls.count);
    this.centers = new Float64Array(2 * balls.count);
    this.tags = new Int32Array(TAG * this.layout.nodeCount);
    this.boxes = new Float64Array(BOX * this.firstLeaf);
  }

  build(now: number): void {
    const { balls, centers, order, tags, boxes, own } = this;
    for (let ball = 0; ball < balls.count; ball++) {
      centers[2 * ball] = balls.xAt(ball, now);
      centers[2 * ball + 1] = balls.yAt(ball, now);
    }
    sortAlongCurve(order, centers);
    this.builtAt = now;
    tags.fill(0);
    boxes.fill(-Number.MAX_VALUE);
    for (let rank = 0; rank < order.length; rank++) {
      const ball = order[rank];
      const leaf = this.layout.leafAt(rank);
      this.leafOf[ball] = leaf;
      tags[TAG * leaf + CATEGORY] = balls.categories[ball];
      tags[TAG * leaf + MASK] = balls.masks[ball];
      tags[TAG * leaf + FREE] = balls.isFixed(ball) ? 0 : 1;
      tags[TAG * leaf + BALL] = ball;
      this.take(ball, now);
      this.addToParent(leaf, own, 0);
    }
    for (let node = this.firstLeaf - 1; node > 0; node--) this.addToParent(node, boxes, BOX * node);
  }

  /** Widens the boxes above a ball whose course has changed. */
  follow(ball: number, now: number): void {
    const { boxes, own } = this;
    const age = now - this.builtAt;
    this.take(ball, now);
    for (let node = parentOf(this.ownLeaf), grew = true; grew && node > 0; node = parentOf(node)) {
      grew = false;
      for (let side = 0; side < SIDES; side++) {
        const at = BOX * node + side;
        const position = boxes[at] + boxes[at + SIDES] * age;
        if (own[side] <= position && own[side + SIDES] <= boxes[at + SIDES]) continue;
        const outer = Math.max(own[side], position);
        const speed = Math.max(own[side + SIDES], boxes[at + SIDES]);
        boxes[at] = outer - speed * age + SLACK * taxicab(outer, speed * age);
        boxes[at + SIDES] = speed;
        grew = true;
      }
    }
  }

  /**
   * Shows the seeker each ball that `ball` may meet by its limit, near ones first. With `onlyLater`, it keeps to
   * those later in `order`, which is enough when every ball is searched for.
   */
  search(ball: number, now: number, seeker: Seeker, onlyLater: boolean): void {
    this.take(ball, now);
    for (let node = this.ownLeaf; node > 0; node = parentOf(node)) {
      const first = FAN * parentOf(node) + 1;
      for (let sibling = onlyLater ? node + 1 : first; sibling < first + FAN; sibling++) {
        if (sibling !== node) this.explore(sibling, seeker);
      }
    }
  }

  private take(ball: number, now: number): void {
    const { balls, own } = this;
    const x = balls.xAt(ball, now);
    const y = balls.yAt(ball, now);
    const radius = paddedRadius(balls, ball, now);
    own[0] = radius - x;
    own[1] = radius - y;
    own[2] = radius + x;
    own[3] = radius + y;
    own[6] = balls.state[STRIDE * ball + VX];
    own[7] = balls.state[STRIDE * ball + VY];
    own[4] = -own[6];
    own[5] = -own[7];
    this.ownLeaf = this.leafOf[ball];
    this.now = now;
  }

  private addToParent(node: number, source: Float64Array, at: number): void {
    const { tags, boxes } = this;
    const parent = parentOf(node);
    for (let tag = CATEGORY; tag <= FREE; tag++) tags[TAG * parent + tag] |= tags[TAG * node + tag];
    for (let k = 0; k < BOX; k++) boxes[BOX * parent + k] = Math.max(boxes[BOX * parent + k], source[at + k]);
  }

  private explore(node: number, seeker: Seeker): void {
    const { tags } = this;
    const theirs = TAG * node;
    const ours = TAG * this.ownLeaf;
    this.tested++;
    if (
      (tags[theirs + CATEGORY] & tags[ours + MASK]) === 0 ||
      (tags[theirs + MASK] & tags[ours + CATEGORY]) === 0 ||
      (tags[theirs + FREE] | tags[ours + FREE]) === 0
    )
      return;
    if (node >= this.firstLeaf) seeker.consider(tags[theirs + BALL]);
    else if (this.mayMeet(node, seeker)) {
      for (let child = FAN * node + 1; child <= FAN * node + FAN; child++) this.explore(child, seeker);
    }
  }

  private mayMeet(node: number, seeker: Seeker): boolean {
    const { boxes, own } = this;
    const at = BOX * node;
    const age = this.now - this.builtAt;
    let entry = 0;
    let exit = seeker.limit - this.now;
    let moving = false;
    for (let side = 0; side < SIDES; side++) {
      // How far a side reaches past the ball's opposite one, and how fast that grows.
      const overlap = boxes[at + side] + boxes[at + side + SIDES] * age + own[side ^ 2];
      const growth = boxes[at + side + SIDES] + own[(side ^ 2) + SIDES];
      if (overlap + growth * exit < 0) {
        if (overlap < 0) return false;
        exit = overlap / -growth;
      } else if (overlap < 0) entry = Math.max(entry, -overlap / growth);
      if (growth !== 0) moving = true;
    }
    if (!moving || entry > exit) return false;
    if (entry > 0) this.reached++;
    return true;
  }
}

function parentOf(node: number): number {
  return ((node - 1) / FAN) | 0;
}
