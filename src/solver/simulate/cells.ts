import type { Balls } from './balls.js';
import { type BroadPhase, paddedRadius, type Query } from './broad-phase.js';
import { NEVER } from './event-queue.js';
import type { Walls } from './walls.js';

const BALLS_A_CELL = 0.7;
/** A cell is this much wider than the widest ball, which leaves room for rounding. */
const ROOM = 1.001;
// The grid has a budget, counted in pairs tested. Each bounce adds about what a tree would have cost, and the grid is
// given up when the budget runs out.
const SEARCH_COST = 10;
const EARNED_A_BOUNCE = 300;
const CREDIT_A_BALL = 150;
const LEAST_CREDIT = 5000;
// What is known of the walls near a cell.
const UNKNOWN = 0;
const CLEAR = 1;
const WALLED = 2;
const NONE = -1;

/** The cells along one axis, from 1 to `count`. The first and the last reach outward without end. */
class Strips {
  readonly count: number;
  private readonly origin: number;
  private readonly size: number;

  constructor(low: number, high: number, size: number) {
    this.origin = low;
    this.size = size;
    this.count = Math.floor((high - low) / size) + 1;
  }

  cellAt(position: number): number {
    return Math.floor((position - this.origin) / this.size) + 1;
  }

  isInner(cell: number): boolean {
    return cell > 1 && cell < this.count;
  }

  middle(cell: number): number {
    return this.origin + (cell - 0.5) * this.size;
  }

  timeToLeave(cell: number, position: number, speed: number): number {
    if (speed > 0) return cell === this.count ? NEVER : (this.origin + cell * this.size - position) / speed;
    return speed === 0 || cell === 1 ? NEVER : (this.origin + (cell - 1) * this.size - position) / speed;
  }
}

/**
 * A uniform grid: the quick broad phase, for balls of similar sizes that are spread evenly. Until a ball leaves its
 * cell, it can hit only the balls in the nine cells round it. It gets costly if cells are crowded, or are crossed with
 * few hits.
 */
export class Cells implements BroadPhase {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly size: number;
  private readonly columns: Strips;
  private readonly rows: Strips;
  /** The number of cells in a row, including an empty one at each end. */
  private readonly width: number;
  /** Each cell's balls are a linked list. */
  private readonly heads: Int32Array;
  private readonly links: Int32Array;
  private readonly cellOf: Int32Array;
  /** For each ball, the cell that it enters next. */
  private readonly nextCell: Int32Array;
  private readonly wallsNear: Uint8Array;
  private readonly fullCredit: number;
  private credit: number;

  constructor(balls: Balls, walls: Walls) {
    this.balls = balls;
    this.walls = walls;
    const { minX, minY, maxX, maxY, radius } = extentOf(balls);
    const share = BALLS_A_CELL / Math.max(balls.count, 1);
    const spacing = Math.sqrt(maxX - minX) * Math.sqrt((maxY - minY) * share);
    this.size = Math.max(2 * radius * ROOM, spacing, (maxX - minX + (maxY - minY)) * share, 1e-300);
    this.columns = new Strips(minX, maxX, this.size);
    this.rows = new Strips(minY, maxY, this.size);
    this.width = this.columns.count + 2;
    this.heads = new Int32Array(this.width * (this.rows.count + 2)).fill(NONE);
    this.wallsNear = new Uint8Array(this.heads.length);
    this.links = new Int32Array(balls.count);
    this.cellOf = new Int32Array(balls.count);
    this.nextCell = new Int32Array(balls.count);
    this.fullCredit = this.credit = CREDIT_A_BALL * balls.count + LEAST_CREDIT;
    for (let ball = 0; ball < balls.count; ball++) {
      this.enter(ball, this.rows.cellAt(balls.yAt(ball, 0)) * this.width + this.columns.cellAt(balls.xAt(ball, 0)));
      this.follow(ball, 0);
    }
  }

  needsRebuild(): boolean {
    return this.credit < 0;
  }

  expiry(ball: number, now: number): number {
    const { balls, width } = this;
    const cell = this.cellOf[ball];
    const row = (cell / width) | 0;
    const column = cell - row * width;
    const across = this.columns.timeToLeave(column, balls.xAt(ball, now), balls.vx(ball));
    const along = this.rows.timeToLeave(row, balls.yAt(ball, now), balls.vy(ball));
    this.nextCell[ball] = cell + (across < along ? Math.sign(balls.vx(ball)) : Math.sign(balls.vy(ball)) * width);
    return now + Math.max(0, Math.min(across, along));
  }

  search(ball: number, now: number, query: Query): void {
    const { balls, heads, links, width } = this;
    const cell = this.cellOf[ball];
    let cost = SEARCH_COST;
    for (let middle = cell - width; middle <= cell + width; middle += width) {
      for (let near = middle - 1; near <= middle + 1; near++) {
        for (let other = heads[near]; other !== NONE; other = links[other], cost++) {
          if (other !== ball && !balls.missEachOther(ball, other) && balls.canCollide(ball, other))
            query.consider(other);
        }
      }
    }
    if (this.wallsNear[cell] === UNKNOWN) this.wallsNear[cell] = this.isClear(cell) ? CLEAR : WALLED;
    if (this.wallsNear[cell] === WALLED) this.walls.search(ball, now, query);
    this.credit -= cost;
  }

  follow(ball: number, now: number): void {
    const blurred = 2 * paddedRadius(this.balls, ball, now) > this.size;
    this.credit = blurred ? -NEVER : Math.min(this.credit + EARNED_A_BOUNCE, this.fullCredit);
  }

  expire(ball: number): void {
    const { heads, links } = this;
    const cell = this.cellOf[ball];
    if (heads[cell] === ball) heads[cell] = links[ball];
    else {
      let before = heads[cell];
      while (links[before] !== ball) before = links[before];
      links[before] = links[ball];
    }
    this.enter(ball, this.nextCell[ball]);
  }

  private enter(ball: number, cell: number): void {
    this.cellOf[ball] = cell;
    this.links[ball] = this.heads[cell];
    this.heads[cell] = ball;
  }

  private isClear(cell: number): boolean {
    const { columns, rows, width } = this;
    const row = (cell / width) | 0;
    const column = cell - row * width;
    if (!columns.isInner(column) || !rows.isInner(row)) return false;
    return !this.walls.anyNear(columns.middle(column), rows.middle(row), this.size * ROOM);
  }
}

/** The box round the centres, and the largest radius. */
function extentOf(balls: Balls): { minX: number; minY: number; maxX: number; maxY: number; radius: number } {
  const x = balls.count === 0 ? 0 : balls.xAt(0, 0);
  const y = balls.count === 0 ? 0 : balls.yAt(0, 0);
  const extent = { minX: x, minY: y, maxX: x, maxY: y, radius: 0 };
  for (let ball = 0; ball < balls.count; ball++) {
    extent.minX = Math.min(extent.minX, balls.xAt(ball, 0));
    extent.minY = Math.min(extent.minY, balls.yAt(ball, 0));
    extent.maxX = Math.max(extent.maxX, balls.xAt(ball, 0));
    extent.maxY = Math.max(extent.maxY, balls.yAt(ball, 0));
    extent.radius = Math.max(extent.radius, balls.radius(ball));
  }
  return extent;
}
