import { checkResultCount } from '../bodies/result-count.js';
import { checkpoint } from '../checkpoint.js';
import { SAME_INSTANT } from '../tolerances.js';
import { taxicab } from '../vector.js';
import type { Balls } from './balls.js';
import type { BroadPhase, Query } from './broad-phase.js';
import { Cells } from './cells.js';
import { Collision, type JointCollision } from './collision.js';
import { Epochs } from './epochs.js';
import { EventQueue, NEVER } from './event-queue.js';
import { predictCollision } from './prediction.js';
import type { Walls } from './walls.js';
import { jointCollisions } from './wave.js';

/** A search that expires comes before any collision at the same time, so that no wave need look at its ball. */
const EXPIRY_RANK = 0;
const COLLISION_RANK = 1;

/**
 * Yields the collisions in order, by Lubachevsky's event-driven scheme. Each ball has one predicted event. If its
 * partner has changed course by the time that it is due, it is predicted again.
 */
export class Forecast implements Query {
  // The state of the current search: the earliest collision that it has found, when that one's instant ends, and the
  // time of the next earliest.
  limit = 0;
  private ball = 0;
  private found = 0;
  private earliest = 0;
  private instantEnd = 0;
  private runnerUp = 0;

  private now = 0;
  private readonly prediction = new Collision();
  /** The usual wave, which is the one collision in `prediction`. */
  private readonly loneWave = [[this.prediction]];
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly lastTime: number;
  private readonly queue: EventQueue;
  /** Two numbers for each ball: what it expects to hit (itself for nothing), and that partner's `turns` at the time. */
  private readonly expected: Int32Array;
  /** 1 for each ball that may have a second collision at the same instant as the one that it expects. */
  private readonly mayHaveRival: Uint8Array;
  private broadPhase: BroadPhase;
  /** The broad phase that replaces the grid for good, once the grid costs too much. */
  private epochs: Epochs | undefined = undefined;

  constructor(balls: Balls, walls: Walls, lastTime: number) {
    this.balls = balls;
    this.walls = walls;
    this.lastTime = lastTime;
    this.queue = new EventQueue(balls.count);
    this.expected = new Int32Array(2 * balls.count);
    this.mayHaveRival = new Uint8Array(balls.count);
    this.broadPhase = new Cells(balls, walls);
    for (let ball = 0; ball < balls.count && !this.broadPhase.needsRebuild(); ball++) this.predict(ball);
  }

  /** The joint collisions that come next, all at one instant, or undefined if the run has no more. */
  nextWave(): readonly JointCollision[] | undefined {
    const { queue, expected, prediction } = this;
    for (;;) {
      if (this.broadPhase.needsRebuild()) this.startEpoch();
      const ball = queue.first();
      if (queue.times[ball] === NEVER) return undefined;
      this.now = Math.max(this.now, queue.times[ball]);
      const other = expected[2 * ball];
      if (other === ball) this.broadPhase.expire(ball);
      else if (this.isCurrent(ball) && this.meet(ball, other, prediction)) {
        const end = prediction.time + prediction.window();
        const dueCount = queue.listDue(end);
        if (this.isAlone(ball, other, dueCount)) return this.loneWave;
        const collisions = this.gather(queue.due.subarray(0, dueCount), end);
        return collisions.length > 1
          ? jointCollisions(collisions, this.balls, this.walls, this.lastTime)
          : this.loneWave;
      }
      this.predict(ball);
    }
  }

  /** Call it once a wave has been resolved. */
  update(wave: readonly JointCollision[]): void {
    if (wave === this.loneWave) {
      const { a, b } = this.prediction;
      this.broadPhase.follow(a, this.now);
      if (b >= 0) {
        this.broadPhase.follow(b, this.now);
        this.predictAfterBounce(b);
      }
      this.predictAfterBounce(a);
      return;
    }
    const struck = new Set<number>();
    for (const joint of wave) {
      this.now = Math.max(this.now, joint[0].time);
      for (const { a, b } of joint) struck.add(a).add(b < 0 ? a : b);
    }
    for (const ball of struck) this.broadPhase.follow(ball, this.now);
    for (const ball of struck) this.predictAfterBounce(ball);
  }

  consider(other: number): void {
    checkpoint(1);
    const { prediction } = this;
    if (!this.meet(this.ball, other, prediction) || prediction.time > this.limit) return;
    this.runnerUp = Math.min(this.runnerUp, Math.max(this.earliest, prediction.time));
    if (prediction.time >= this.earliest) return;
    this.found = other;
    this.earliest = prediction.time;
    this.instantEnd = prediction.time + prediction.window();
    this.limit = Math.min(this.limit, this.instantEnd);
  }

  private meet(ball: number, other: number, collision: Collision): boolean {
    const a = other < 0 ? ball : Math.min(ball, other);
    const b = other < 0 ? other : Math.max(ball, other);
    if (!(b < 0 ? this.walls.meet(a, ~b, collision) : predictCollision(this.balls, a, b, collision))) return false;
    collision.a = a;
    collision.b = b;
    collision.time = Math.max(this.now, collision.since + collision.delay);
    return true;
  }

  /** Whether what the ball expects to hit has kept its course. */
  private isCurrent(ball: number): boolean {
    const other = this.expected[2 * ball];
    return other < 0 || this.expected[2 * ball + 1] === this.balls.turns[other];
  }

  /** Whether the collision of `ball` with `other` is all that the balls that are due can have at this instant. */
  private isAlone(ball: number, other: number, dueCount: number): boolean {
    if (this.mayHaveRival[ball] || dueCount > 2) return false;
    if (dueCount === 1) return true;
    return (
      this.queue.due[1] === other &&
      this.expected[2 * other] === ball &&
      this.isCurrent(other) &&
      !this.mayHaveRival[other]
    );
  }

  /**
   * The collisions from now until `end`. Each involves one of the balls in `due`, since the queue holds no ball past
   * the first collision that it is responsible for.
   */
  private gather(due: Int32Array, end: number): Collision[] {
    const { now } = this;
    const collisions: Collision[] = [];
    const searched = new Set<number>();
    let ball = 0;
    let next = new Collision();
    const query: Query = {
      limit: due.reduce((least, one) => Math.min(least, this.searchableUntil(one)), end),
      consider: (other) => {
        checkpoint(1);
        if (searched.has(other) || !this.meet(ball, other, next) || next.time > query.limit) return;
        checkResultCount(collisions.push(next), 'contacts');
        next = new Collision();
      },
    };
    for (ball of due) {
      checkpoint(4);
      this.broadPhase.search(ball, now, query);
      searched.add(ball);
    }
    return collisions;
  }

  /**
   * The window of two very slow balls is long. A wave must not reach so far that it passes over what a fast ball does
   * after its search expires.
   */
  private searchableUntil(ball: number): number {
    const { balls, now } = this;
    const scale = taxicab(balls.xAt(ball, now), balls.yAt(ball, now)) + balls.radius(ball);
    const expiry = this.broadPhase.expiry(ball, now);
    return Math.max(expiry, now + (SAME_INSTANT * scale) / balls.roughSpeed(ball), now * (1 + SAME_INSTANT));
  }

  /** A fixed ball's course is unchanged, so its prediction stands unless it is due now. */
  private predictAfterBounce(ball: number): void {
    if (!this.balls.isFixed(ball) || this.queue.times[ball] <= this.now) this.predict(ball);
  }

  private predict(ball: number): void {
    checkpoint(4);
    const expiry = Math.min(this.broadPhase.expiry(ball, this.now), this.lastTime);
    this.ball = this.found = ball;
    this.earliest = NEVER;
    // Nothing is known from the expiry on, so it counts as a rival.
    this.limit = this.runnerUp = expiry;
    this.broadPhase.search(ball, this.now, this);
    const { found } = this;
    this.expected[2 * ball] = found;
    if (found === ball) {
      this.queue.set(ball, expiry < this.lastTime ? expiry : NEVER, EXPIRY_RANK);
      return;
    }
    if (found >= 0) this.expected[2 * ball + 1] = this.balls.turns[found];
    this.mayHaveRival[ball] = +(this.runnerUp <= this.instantEnd);
    this.queue.set(ball, this.earliest, COLLISION_RANK);
  }

  private startEpoch(): void {
    this.epochs ??= new Epochs(this.balls, this.walls, this.lastTime);
    this.broadPhase = this.epochs;
    this.epochs.start(this.now, (ball) => this.predict(ball));
  }
}
