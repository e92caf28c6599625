import { INDEXES } from '../../limits.js';
import { Agenda, NEVER } from './agenda.js';
import type { Balls } from './balls.js';
import { Cells } from './cells.js';
import { Epochs } from './epochs.js';
import type { Lookout, Seeker } from './lookout.js';
import { Meeting, meetBalls } from './meeting.js';
import type { Walls } from './walls.js';

/**
 * Gives the collisions in order, by Lubachevsky's scheme: each ball has one forecast, and one whose partner has
 * turned since is made again when its time comes.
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
  private readonly agenda: Agenda;
  /** For each ball, what it expects to hit (itself for nothing), and how many turns that had made by then. */
  private readonly expected: Int32Array;
  private lookout: Lookout;
  /** Takes over for good when the cells wear out. */
  private epochs: Epochs | undefined = undefined;

  constructor(balls: Balls, walls: Walls, duration: number) {
    this.balls = balls;
    this.walls = walls;
    this.duration = duration;
    this.agenda = new Agenda(balls.count);
    this.expected = new Int32Array(2 * this.agenda.times.length);
    this.lookout = new Cells(balls, walls);
    for (let ball = 0; ball < balls.count && !this.lookout.isWorn(); ball++) this.foresee(ball);
  }

  /** Moves `now` to the next collision. If there is none, moves it to the run's end and gives false. */
  advance(): boolean {
    const { agenda, expected } = this;
    for (;;) {
      if (this.lookout.isWorn()) this.startEpoch();
      const ball = agenda.first();
      const other = expected[2 * ball];
      this.now = Math.min(agenda.times[ball], this.duration);
      if (other === ball) {
        if (this.now === this.duration) return false;
        this.lookout.lapse(ball);
      } else if (other < 0 || expected[2 * ball + 1] === this.balls.turns[other]) {
        this.a = other < 0 ? ball : Math.min(ball, other);
        this.b = other < 0 ? other : Math.max(ball, other);
        return this.meet(this.a, this.b);
      }
      this.foresee(ball);
    }
  }

  /** Call it once `a` and `b` have bounced. */
  update(): void {
    const { a, b, lookout, now } = this;
    lookout.follow(a, now);
    if (b >= 0) {
      lookout.follow(b, now);
      this.foreseeAfterBounce(b);
    }
    this.foreseeAfterBounce(a);
  }

  consider(other: number): void {
    const a = other < 0 ? this.ball : Math.min(this.ball, other);
    const b = other < 0 ? other : Math.max(this.ball, other);
    if (!this.meet(a, b)) return;
    const time = Math.max(this.now, this.meeting.since + this.meeting.delay);
    // At one time: by a, bodies before walls, then b. Searches that lapse come last.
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
    if (!this.balls.isFixed(ball) || this.agenda.times[ball] === this.now) this.foresee(ball);
  }

  private foresee(ball: number): void {
    this.ball = ball;
    this.found = ball;
    this.limit = this.duration;
    this.rank = NEVER;
    this.lookout.search(ball, this.now, this);
    const { found } = this;
    this.expected[2 * ball] = found;
    if (found >= 0) this.expected[2 * ball + 1] = this.balls.turns[found];
    this.agenda.set(ball, this.limit, this.rank);
  }

  private startEpoch(): void {
    this.epochs ??= new Epochs(this.balls, this.walls, this.duration);
    this.lookout = this.epochs;
    this.epochs.start(this.now, (ball) => this.foresee(ball));
  }
}
