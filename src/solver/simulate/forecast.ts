import { checkpoint } from '../checkpoint.js';
import { INDEXES, MAX_OUTLINE_CORNERS } from '../limits.js';
import type { Balls } from './balls.js';
import type { BroadPhase, Query } from './broad-phase.js';
import { Cells } from './cells.js';
import { Epochs } from './epochs.js';
import { EventQueue, NEVER } from './event-queue.js';
import { Prediction, predictCollision } from './prediction.js';
import type { Walls } from './walls.js';

/** Above the count of balls and walls together: outlines have up to two sides a corner. */
const RANKS = 2 * INDEXES + 2 * MAX_OUTLINE_CORNERS;

/**
 * Yields the collisions in order, by Lubachevsky's event-driven scheme. Each ball has one predicted event. If its
 * partner has changed course by the time that it is due, it is predicted again.
 */
export class Forecast implements Query {
  now = 0;
  /** The next collision. `a` is a ball, and `b` is a ball of higher index or the complement (~) of a wall. */
  a = 0;
  b = 0;
  readonly prediction = new Prediction();

  // The state of the current search, and the earliest collision that it has found.
  limit = 0;
  private ball = 0;
  private rank = 0;
  private found = 0;

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly duration: number;
  private readonly queue: EventQueue;
  /** Two numbers for each ball: what it expects to hit (itself for nothing), and that partner's `turns` at the time. */
  private readonly expected: Int32Array;
  private broadPhase: BroadPhase;
  /** The broad phase that replaces the grid for good, once the grid costs too much. */
  private epochs: Epochs | undefined = undefined;

  constructor(balls: Balls, walls: Walls, duration: number) {
    this.balls = balls;
    this.walls = walls;
    this.duration = duration;
    this.queue = new EventQueue(balls.count);
    this.expected = new Int32Array(2 * this.queue.times.length);
    this.broadPhase = new Cells(balls, walls);
    for (let ball = 0; ball < balls.count && !this.broadPhase.needsRebuild(); ball++) this.predict(ball);
  }

  /** Moves `now` to the next collision. If there is none, moves it to the run's end and gives false. */
  advance(): boolean {
    const { queue, expected } = this;
    for (;;) {
      if (this.broadPhase.needsRebuild()) this.startEpoch();
      const ball = queue.first();
      const other = expected[2 * ball];
      this.now = Math.min(queue.times[ball], this.duration);
      if (other === ball) {
        if (this.now === this.duration) return false;
        this.broadPhase.expire(ball);
      } else if (other < 0 || expected[2 * ball + 1] === this.balls.turns[other]) {
        this.a = other < 0 ? ball : Math.min(ball, other);
        this.b = other < 0 ? other : Math.max(ball, other);
        return this.meet(this.a, this.b);
      }
      this.predict(ball);
    }
  }

  /** Call it once `a` and `b` have bounced. */
  update(): void {
    const { a, b, broadPhase, now } = this;
    broadPhase.follow(a, now);
    if (b >= 0) {
      broadPhase.follow(b, now);
      this.predictAfterBounce(b);
    }
    this.predictAfterBounce(a);
  }

  consider(other: number): void {
    checkpoint(1);
    const a = other < 0 ? this.ball : Math.min(this.ball, other);
    const b = other < 0 ? other : Math.max(this.ball, other);
    if (!this.meet(a, b)) return;
    const time = Math.max(this.now, this.prediction.since + this.prediction.delay);
    // Simultaneous collisions are ordered by a, then balls before walls, then b. Searches that expire come last.
    const rank = RANKS * a + (b < 0 ? INDEXES + ~b : b);
    if (time > this.limit || (time === this.limit && rank >= this.rank)) return;
    this.limit = time;
    this.rank = rank;
    this.found = other;
  }

  private meet(a: number, b: number): boolean {
    return b < 0 ? this.walls.meet(a, ~b, this.prediction) : predictCollision(this.balls, a, b, this.prediction);
  }

  /** A fixed ball's course is unchanged, so its prediction stands unless it is due now. */
  private predictAfterBounce(ball: number): void {
    if (!this.balls.isFixed(ball) || this.queue.times[ball] === this.now) this.predict(ball);
  }

  private predict(ball: number): void {
    checkpoint(4);
    this.ball = ball;
    this.found = ball;
    this.limit = this.duration;
    this.rank = NEVER;
    this.broadPhase.search(ball, this.now, this);
    const { found } = this;
    this.expected[2 * ball] = found;
    if (found >= 0) this.expected[2 * ball + 1] = this.balls.turns[found];
    this.queue.set(ball, this.limit, this.rank);
  }

  private startEpoch(): void {
    this.epochs ??= new Epochs(this.balls, this.walls, this.duration);
    this.broadPhase = this.epochs;
    this.epochs.start(this.now, (ball) => this.predict(ball));
  }
}
