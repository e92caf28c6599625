import { checkpoint } from '../checkpoint.js';
import { greatest } from '../lists.js';
import { bounce, IMMOVABLE } from '../response/bounce.js';
import { LEAST_CLOSING, LEAST_REBOUND, SAME_NORMAL } from '../tolerances.js';
import type { Balls } from './balls.js';
import { Bursts } from './bursts.js';
import type { Clock } from './clock.js';
import type { Collision, JointCollision } from './collision.js';
import { DeadStop, sumOfProducts } from './dead-stop.js';
import { contactsByBall, LinkedSets } from './linked-sets.js';
import type { Walls } from './walls.js';
import { doubtOf } from './wave.js';

/** Applies each collision to the balls, and fills in its outcome. */
export class Resolver {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly restitution: number;
  private readonly bursts: Bursts;

  constructor(balls: Balls, walls: Walls, clock: Clock, restitution: number) {
    this.balls = balls;
    this.walls = walls;
    this.restitution = restitution;
    this.bursts = new Bursts(balls, clock);
  }

  resolve(joint: JointCollision): void {
    if (joint.length > 1) this.resolveTogether(joint);
    else if (this.walls.isPocket(joint[0].b)) this.drop(joint[0]);
    else this.resolveAlone(joint[0]);
  }

  private drop(collision: Collision): void {
    const { a, b, time, since, delay } = collision;
    this.balls.arrive(a, b, time, since, delay);
    this.balls.pocket(a);
    collision.impulse = 0;
    collision.isMadeElastic = false;
  }

  private resolveAlone(collision: Collision): void {
    const { balls } = this;
    const { a, b } = collision;
    const isSpentA = balls.isFree(a) && this.arrive(a, b, collision);
    const isSpentB = balls.isFree(b) && this.arrive(b, a, collision);
    const own = this.restitutionAt(collision);
    const restitution = isSpentA || isSpentB ? 1 : own;
    let impulse = this.push(collision, restitution);
    // Rounding may leave the balls still closing after an inelastic bounce, and they would slowly sink into each other.
    if (restitution < 1) {
      const speed = balls.roughSpeed(a) + (b < 0 ? 0 : balls.roughSpeed(b));
      if (balls.closingSpeed(collision) > LEAST_CLOSING * speed) impulse += this.push(collision, 1);
    }
    collision.impulse = Math.max(impulse, Number.MIN_VALUE);
    collision.isMadeElastic = restitution > own;
  }

  private resolveTogether(joint: JointCollision): void {
    const { balls } = this;
    checkpoint(10 * joint.length);
    // Summing in this order makes mirror images round alike, whatever their indexes, so they stay mirror images.
    const contacts = [...joint].sort((p, q) => balls.closingSpeed(q) - balls.closingSpeed(p));
    const byBall = contactsByBall(contacts, balls);
    const spent = new Set<number>();
    for (const [ball, [fastest]] of byBall) if (this.arrive(ball, ball, contacts[fastest])) spent.add(ball);

    const isSpent = ({ a, b }: Collision): boolean => spent.has(a) || spent.has(b);
    const own = this.restitutionAt(contacts[0]);
    const isUniform = contacts.every((contact) => this.restitutionAt(contact) === own && !isSpent(contact));
    for (const group of isUniform ? [contacts] : pressingGroups(contacts, byBall)) {
      const least = group.reduce((low, contact) => Math.min(low, this.restitutionAt(contact)), 1);
      const restitution = group.some(isSpent) ? 1 : least;
      this.pushTogether(group, restitution);
      for (const contact of group) contact.isMadeElastic = restitution > least;
    }
  }

  /** Moves a free ball to its collision. Returns whether its burst has lasted long enough to make that elastic. */
  private arrive(ball: number, partner: number, collision: Collision): boolean {
    const isSpent = this.bursts.add(ball, collision);
    this.balls.arrive(ball, partner, collision.time, collision.since, collision.delay);
    return isSpent;
  }

  private restitutionAt({ b }: Collision): number {
    return b < 0 ? (this.walls.memberOf(~b).restitution ?? this.restitution) : this.restitution;
  }

  private readonly massOf = (body: number): number => (body < 0 ? IMMOVABLE : this.balls.mass(body));

  private push(collision: Collision, restitution: number): number {
    const { balls } = this;
    const { a, b, normalX, normalY } = collision;
    const closing = balls.closingSpeed(collision);
    const { changeA, changeB, impulse } = bounce(balls.mass(a), this.massOf(b), closing, restitution);
    balls.setVelocity(a, balls.vx(a) - changeA * normalX, balls.vy(a) - changeA * normalY);
    if (b >= 0) balls.setVelocity(b, balls.vx(b) + changeB * normalX, balls.vy(b) + changeB * normalY);
    return impulse;
  }

  /** Gives the contacts the impulses of a dead stop, times 1 + restitution. */
  private pushTogether(contacts: readonly Collision[], restitution: number): void {
    const { balls } = this;
    const stop = new DeadStop(contacts, this.massOf);
    const speeds = contacts.map((contact) => balls.closingSpeed(contact));
    const fastest = greatest(speeds);
    const weighted = speeds.map((speed, k) => (speed / fastest) * stop.roots[k]);
    const unit = greatest(weighted);
    if (!(fastest > 0 && unit > 0)) return;
    const closing = weighted.map((speed) => speed / unit);
    // Solving more finely than the normals are known would let rounding decide which of two parallel contacts acts.
    const tolerance = greatest(contacts.map((contact) => contact.normalError())) / 10;
    const rebound = Math.max(LEAST_REBOUND, 4 * tolerance);
    const impulses = stop.solve(closing, tolerance);
    const [kicks, loads] = [stop.kicks(impulses), stop.loads(impulses)];
    // This factor is 1 for the exact solution. For any other it makes the impulses do just a dead stop's work, so that
    // the bounce creates no energy, and an elastic one loses none.
    const correction = sumOfProducts(impulses, closing) / sumOfProducts(kicks, kicks);
    const gain = (1 + Math.max(restitution, rebound)) * (Number.isFinite(correction) ? correction : 1);
    for (const [k, contact] of contacts.entries())
      if (impulses[k] > 0)
        contact.impulse = Math.max(gain * impulses[k] * (unit * stop.roots[k]) * fastest, Number.MIN_VALUE);
    for (const [k, ball] of stop.balls.entries()) {
      const factor = gain * (unit / Math.sqrt(balls.mass(ball))) * fastest;
      // A ball that should stop must stop exactly, or its leftover speed would set off more collisions.
      const noise = Math.min(2 * rebound * factor * loads[k], SAME_NORMAL * fastest);
      const [vx, vy] = [balls.vx(ball) + factor * kicks[2 * k], balls.vy(ball) + factor * kicks[2 * k + 1]];
      balls.setVelocity(ball, Math.abs(vx) <= noise ? 0 : vx, Math.abs(vy) <= noise ? 0 : vy);
    }
  }
}

/**
 * Splits a joint collision into the groups of contacts that press on each other: at a ball, and not at a right angle.
 * Impulses in one group don't change the closing speeds in another, so each can have its own restitution.
 */
function pressingGroups(contacts: readonly Collision[], byBall: Map<number, number[]>): Collision[][] {
  const links = new LinkedSets(contacts);
  for (const indexes of byBall.values()) {
    const first = contacts[indexes[0]];
    const alongAxis = (x: number, y: number): number[] =>
      indexes.filter((k) => Math.abs(contacts[k].normalX * y - contacts[k].normalY * x) <= doubtOf(contacts[k]));
    const [parallel, across] = [alongAxis(first.normalX, first.normalY), alongAxis(first.normalY, -first.normalX)];
    // A contact on neither axis presses on those on both.
    if (parallel.length + across.length < indexes.length) links.link(indexes);
    links.link(parallel);
    links.link(across);
  }
  return links.sets();
}
