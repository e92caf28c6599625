import { BallTree } from './ball-tree.js';
import type { Balls } from './balls.js';
import type { BroadPhase, Query } from './broad-phase.js';
import type { Walls } from './walls.js';

// Costs are counted in nodes opened.
/** What a ball may spend on looking ahead, on average, before the horizon is halved. */
const LOOK_AHEAD = 3;
const BUILD_COST_A_BALL = 3;
const LEAST_BUILD_COST = 500;
/** The tree is rebuilt once searches have cost this many times as much as starting the epoch did. */
const REBUILD_RATIO = 4;
/** The shortest horizon, as a fraction of the current time. A shorter one might not advance the clock. */
const LEAST_HORIZON = 1e-14;

/**
 * The broad phase for any scene. Each epoch starts with a fresh tree and a search for every ball. It ends at a horizon
 * beyond which looking would cost too much, or when the tree has grown loose.
 */
export class Epochs implements BroadPhase {
  /** When this epoch ends. */
  end = 0;
  private readonly tree: BallTree;
  private readonly walls: Walls;
  private readonly lastTime: number;
  private horizon: number;
  private growth = 2;
  private rebuildAt = 0;
  private starting = false;

  constructor(balls: Balls, walls: Walls, lastTime: number) {
    this.tree = new BallTree(balls);
    this.walls = walls;
    this.lastTime = lastTime;
    this.horizon = lastTime;
  }

  /** Starts an epoch. `predict` is called for each ball, to predict its next collision. */
  start(now: number, predict: (ball: number) => void): void {
    const { tree } = this;
    const count = tree.order.length;
    if (now >= this.end) {
      // The growth is squared while looking stays cheap, so a scene that has flown apart needs few epochs.
      this.horizon = Math.min(this.horizon * this.growth, this.lastTime);
      this.growth = Math.min(this.growth * this.growth, 1e20);
    }
    this.look(now, this.horizon);
    tree.build(now);
    this.starting = true;
    let allowed = count;
    for (const ball of tree.order) {
      if (tree.reached > allowed) {
        // The predictions made so far stay valid for a nearer horizon.
        this.look(now, this.horizon / 2);
        this.growth = 2;
        allowed = tree.reached + count / 4;
      }
      predict(ball);
      allowed += LOOK_AHEAD;
    }
    this.starting = false;
    this.rebuildAt = tree.opened + REBUILD_RATIO * (tree.opened + BUILD_COST_A_BALL * count + LEAST_BUILD_COST);
  }

  needsRebuild(): boolean {
    return this.tree.opened > this.rebuildAt;
  }

  expiry(): number {
    return this.end;
  }

  search(ball: number, now: number, query: Query): void {
    this.tree.search(ball, now, query, this.starting);
    this.walls.search(ball, now, query);
  }

  follow(ball: number, now: number): void {
    this.tree.follow(ball, now);
  }

  /** Every search runs to the epoch's end, so when one expires the epoch is over. */
  expire(): void {
    this.rebuildAt = -1;
  }

  private look(now: number, horizon: number): void {
    this.horizon = Math.max(horizon, LEAST_HORIZON * now, Number.MIN_VALUE);
    this.end = Math.min(now + this.horizon, this.lastTime);
  }
}
