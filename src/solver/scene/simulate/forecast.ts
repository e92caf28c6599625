import { Agenda, NEVER } from './agenda.js';
import { BallTree, type Seeker } from './ball-tree.js';
import type { Balls } from './balls.js';
import { Meeting, meetBalls } from './meeting.js';
import type { Walls } from './walls.js';

/** Indexes take 17 bits. */
const INDEXES = 131_072;
/** Nodes that a ball may open by looking ahead, on average, before the horizon is halved. */
const LOOK_AHEAD = 3;
/** Building the tree, for each ball and once, in node tests. */
const BUILD_COST = 10;
const FIXED_COST = 2000;
/** The tree is built again when searches have cost this many times what its last building did. */
const WEAR = 4;
/** As a fraction of the time, the least horizon that still moves the clock. */
const LEAST_HORIZON = 1e-14;

/**
 * Gives the collisions in order. Time passes in epochs: each starts with a fresh tree and a forecast for every ball,
 * and ends at a horizon beyond which looking would cost too much, or when the tree has worn loose.
 */
export class Forecast implements Seeker {
  now = 0;
  /** The next collision: a ball, a later ball or the complement (~) of a wall, and how they meet. */
  a = 0;
  b = 0;
  readonly meeting = new Meeting();

  // The search in hand, and the first collision that it has found.
  limit = 0;
  private ball = 0;
  private rank = 0;
  private found = 0;

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly duration: number;
  private readonly tree: BallTree;
  private readonly agenda: Agenda;
  /** For each ball, what it expects to hit, and how many turns that had made by then. */
  private readonly expected: Int32Array;
  private horizon: number;
  private growth = 2;
  private epochEnd = 0;
  private wornAt = 0;

  constructor(balls: Balls, walls: Walls, duration: number) {
    this.balls = balls;
    this.walls = walls;
    this.duration = duration;
    this.horizon = duration;
    this.tree = new BallTree(balls);
    this.agenda = new Agenda(balls.count);
    this.expected = new Int32Array(2 * balls.count);
    this.startEpoch();
  }

  /** Moves `now` to the next collision. If there is none, moves it to the run's end and gives false. */
  advance(): boolean {
    const { agenda, expected } = this;
    for (;;) {
      if (this.tree.tested > this.wornAt) this.startEpoch();
      const ball = agenda.first();
      if (agenda.times[ball] > this.epochEnd) {
        this.now = this.epochEnd;
        if (this.now === this.duration) return false;
        this.lookFurther();
        continue;
      }
      this.now = agenda.times[ball];
      const other = expected[2 * ball];
      if (other < 0 || expected[2 * ball + 1] === this.balls.turns[other]) {
        this.a = other < 0 ? ball : Math.min(ball, other);
        this.b = other < 0 ? other : Math.max(ball, other);
        return this.meet(this.a, this.b);
      }
      this.foresee(ball, false);
    }
  }

  /** Call it once `a` and `b` have bounced. */
  update(): void {
    const { a, b, tree, now } = this;
    tree.follow(a, now);
    if (b >= 0) {
      tree.follow(b, now);
      this.foreseeAfterBounce(b);
    }
    this.foreseeAfterBounce(a);
  }

  consider(other: number): void {
    const a = other < 0 ? this.ball : Math.min(this.ball, other);
    const b = other < 0 ? other : Math.max(this.ball, other);
    if (!this.meet(a, b)) return;
    const time = Math.max(this.now, this.meeting.since + this.meeting.delay);
    // At one time: by a, bodies before walls, then b.
    const rank = 2 * INDEXES * a + (b < 0 ? INDEXES + ~b : b);
    if (time > this.limit || (time === this.limit && rank >= this.rank)) return;
    this.limit = time;
    this.rank = rank;
    this.found = other;
  }

  private meet(a: number, b: number): boolean {
    return b < 0 ? this.walls.meet(a, ~b, this.meeting) : meetBalls(this.balls, a, b, this.meeting);
  }

  /** A fixed ball's course is unchanged, so its forecast stands unless that was the one just used. */
  private foreseeAfterBounce(ball: number): void {
    if (!this.balls.isFixed(ball) || this.agenda.times[ball] === this.now) this.foresee(ball, false);
  }

  private foresee(ball: number, onlyLater: boolean): void {
    this.ball = ball;
    this.found = ball;
    this.limit = this.epochEnd;
    this.rank = NEVER;
    this.tree.search(ball, this.now, this, onlyLater);
    this.walls.search(ball, this.now, this);
    const { found } = this;
    this.expected[2 * ball] = found;
    if (found >= 0) this.expected[2 * ball + 1] = this.balls.turns[found];
    this.agenda.set(ball, found === ball ? NEVER : this.limit, this.rank);
  }

  /** The growth is squared while looking stays cheap, so a scene that has flown apart needs few epochs. */
  private lookFurther(): void {
    const { growth } = this;
    this.growth = Math.min(growth * growth, 1e20);
    this.setHorizon(Math.min(this.horizon * growth, this.duration));
    this.startEpoch();
  }

  private setHorizon(horizon: number): void {
    this.horizon = Math.max(horizon, LEAST_HORIZON * this.now, Number.MIN_VALUE);
    this.epochEnd = Math.min(this.now + this.horizon, this.duration);
  }

  private startEpoch(): void {
    const { tree } = this;
    const { count } = this.balls;
    this.setHorizon(this.horizon);
    tree.build(this.now);
    tree.tested = 0;
    tree.reached = 0;
    let allowed = count;
    for (let rank = 0; rank < count; rank++) {
      this.foresee(tree.order[rank], true);
      allowed += LOOK_AHEAD;
      if (tree.reached <= allowed) continue;
      // The forecasts made so far hold for any nearer horizon.
      this.setHorizon(this.horizon / 2);
      this.growth = 2;
      allowed = tree.reached + count / 4;
    }
    this.wornAt = tree.tested + WEAR * (tree.tested + BUILD_COST * count + FIXED_COST);
  }
}
