import { checkpoint } from '../checkpoint.js';
import { MAX_RESULTS } from '../limits.js';
import { greatest } from '../lists.js';
import { unit } from '../numeric/unit.js';
import { IMMOVABLE } from '../response/bounce.js';
import { emptyBoxes } from '../spatial/boxes.js';
import { Bvh } from '../spatial/bvh.js';
import { SAME_NORMAL } from '../tolerances.js';
import { norm } from '../vector.js';
import type { Balls } from './balls.js';
import { paddedRadius } from './broad-phase.js';
import { DeadStop, sumOfProducts, type Touch } from './dead-stop.js';
import type { Walls } from './walls.js';

/** A contact with under this share of the greatest impulse carries no load. */
const LEAST_LOAD = 1e-6;

/** Where the balls are at one time, for finding those that are packed together. */
export class Packing {
  /** How many balls and contacts it has handled, as a measure of its cost. */
  work: number;
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly time: number;
  private readonly tree: Bvh;

  constructor(balls: Balls, walls: Walls, time: number) {
    this.balls = balls;
    this.walls = walls;
    this.time = time;
    this.work = balls.count;
    checkpoint(balls.count);
    const boxes = { ...emptyBoxes(balls.count), categories: balls.categories, masks: balls.masks };
    for (let ball = 0; ball < balls.count; ball++) boxes.bounds.set(this.boxOf(ball, 0), 4 * ball);
    this.tree = new Bvh(boxes);
  }

  /**
   * The contacts that lead from some free balls to others, across gaps up to `gap`. Each has a free ball as its `a`.
   * The search goes on only through balls that pass `isMember`.
   */
  contactsFrom(seeds: Iterable<number>, gap: number, isMember: (ball: number) => boolean): Touch[] {
    const { balls, time } = this;
    const contacts: Touch[] = [];
    const reached = new Set(seeds);
    const searched = new Set<number>();
    for (const a of reached) {
      searched.add(a);
      this.tree.some(...this.boxOf(a, gap), (b) => {
        this.work++;
        if (searched.has(b) || !balls.canCollide(a, b)) return false;
        const [dx, dy] = [balls.xAt(b, time) - balls.xAt(a, time), balls.yAt(b, time) - balls.yAt(a, time)];
        const distance = norm(dx, dy);
        if (distance === 0 || distance > balls.radius(a) + balls.radius(b) + gap) return false;
        const normal = unit(dx, dy);
        contacts.push({ a, b, normalX: normal.x, normalY: normal.y });
        if (isMember(b)) reached.add(b);
        return contacts.length > MAX_RESULTS;
      });
      if (contacts.length > MAX_RESULTS) break;
      this.walls.around(a, time, gap, (wall, { normal }) => {
        contacts.push({ a, b: ~wall, normalX: -normal.x, normalY: -normal.y });
      });
    }
    return contacts;
  }

  private boxOf(ball: number, gap: number): [number, number, number, number] {
    const { balls, time } = this;
    const [x, y, reach] = [balls.xAt(ball, time), balls.yAt(ball, time), paddedRadius(balls, ball, time) + gap];
    return [x - reach, y - reach, x + reach, y + reach];
  }
}

/**
 * The free balls that the moving fixed ones among some contacts have trapped, so that one of them would need over
 * `ratio` × the fastest one's speed to make way. Empty if there is a way out.
 *
 * Any impulses ≥ 0 prove a bound, by duality: to make way, the balls must take up the fixed ones' work against those
 * impulses, and each takes at most its speed times its net impulse. The impulses of a dead stop give a near-best bound.
 */
export function trappedBalls(contacts: readonly Touch[], balls: Balls, ratio: number): number[] {
  const holders = new Set(contacts.flatMap(({ a, b }) => [a, b]).filter((body) => !balls.isFree(body)));
  if (holders.size < 2) return [];
  const fastest = [...holders].reduce((most, body) => (body < 0 ? most : Math.max(most, balls.speed(body))), 0);
  if (fastest === 0) return [];
  const drive = (body: number, { normalX, normalY }: Touch): number =>
    body < 0 || balls.isFree(body) ? 0 : (balls.vx(body) / fastest) * normalX + (balls.vy(body) / fastest) * normalY;

  // Whether there is room doesn't depend on the masses, and equal ones are the easiest to solve for.
  const stop = new DeadStop(contacts, (body) => (balls.isFree(body) ? 1 : IMMOVABLE));
  const driven = contacts.map((touch, k) => (drive(touch.a, touch) - drive(touch.b, touch)) * stop.roots[k]);
  const impulses = stop.solve(driven);
  const kicks = stop.kicks(impulses);
  const total = stop.balls.reduce((sum, _, k) => sum + norm(kicks[2 * k], kicks[2 * k + 1]), 0);
  const heaviest = greatest(impulses);
  // The second term covers rounding, so that a fixed ball that only brushes past a packed one traps nothing.
  if (sumOfProducts(impulses, driven) <= ratio * total + SAME_NORMAL * heaviest) return [];
  const loads = stop.loads(impulses);
  return stop.balls.filter((_, k) => loads[k] > LEAST_LOAD * heaviest);
}
