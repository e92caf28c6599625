import { greatest } from '../lists.js';
import type { Balls } from './balls.js';
import type { Collision, JointCollision } from './collision.js';
import { Packing, trappedBalls } from './packing.js';
import type { Resolver } from './resolver.js';
import type { Walls } from './walls.js';

/** A ball is crushed if it needs this × the fixed ball's speed to escape, or would get this × the request's fastest. */
const SPEED_RATIO = 100;
/** A fixed ball's blows on a ball are one squeeze while it moves under this × the ball's radius from each to the next. */
const SQUEEZE_STEP = 0.25;
/** The most blows between two searches for a way out. Until then, a squeeze is searched each time that it doubles. */
const MOST_BLOWS_UNCHECKED = 32;
// Those searches have a budget, in units of `Packing.work`, so that they cost no more than the collisions do.
const FIRST_SEARCHES = 10;
const LEAST_BUDGET = 5000;
const EARNED_A_COLLISION = 4;
/**
 * A gap shrinks ever more slowly as elastic blows speed a ball up, so the widest gap that counts as no room grows with
 * the squeeze. It is the ball's radius × (blows / `BLOWS_FOR_A_RADIUS`)², up to `WIDEST_GAP` × that radius.
 */
const BLOWS_FOR_A_RADIUS = 2048;
const WIDEST_GAP = 0.02;
/** A ball is in a tight spot if what holds it is within this × its radius. */
const TIGHT_GAP = 0.2;

/** Resolves the collisions of a run that has a moving fixed ball, unless they crush a ball. */
export class Crushes {
  readonly crushed = new Set<number>();
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly resolver: Resolver;
  private readonly end: number;
  private readonly speedLimit: number;
  /** For each ball: the blows in its squeeze, the count at which to look for a way out, and when the squeeze lapses. */
  private readonly blows: Int32Array;
  private readonly nextCheck: Int32Array;
  private readonly lapses: Float64Array;
  /** Each ball's speed when its squeeze began. */
  private readonly firstSpeeds: Float64Array;
  /** Until when each ball counts as driven by a squeeze, directly or through other balls. */
  private readonly drivenUntil: Float64Array;
  private budget: number;

  constructor(balls: Balls, walls: Walls, resolver: Resolver, end: number) {
    this.balls = balls;
    this.walls = walls;
    this.resolver = resolver;
    this.end = end;
    this.budget = FIRST_SEARCHES * balls.count + LEAST_BUDGET;
    let fastest = 0;
    for (let ball = 0; ball < balls.count; ball++) fastest = Math.max(fastest, balls.speed(ball));
    this.speedLimit = SPEED_RATIO * fastest;
    this.blows = new Int32Array(balls.count);
    this.nextCheck = new Int32Array(balls.count);
    this.firstSpeeds = new Float64Array(balls.count);
    this.lapses = new Float64Array(balls.count).fill(-1);
    this.drivenUntil = new Float64Array(balls.count).fill(-1);
  }

  static canOccur(balls: Balls): boolean {
    for (let ball = 0; ball < balls.count; ball++) if (isDriver(balls, ball)) return true;
    return false;
  }

  /** Resolves a joint collision and returns true, or adds to `crushed` and leaves the velocities as they were. */
  resolve(joint: JointCollision): boolean {
    const { balls, drivenUntil } = this;
    const { time } = joint[0];
    this.budget += EARNED_A_COLLISION * joint.length;
    const blows = joint.filter(({ a, b }) => isDriver(balls, a) || isDriver(balls, b));
    if (blows.length === 0 && joint.every(({ a, b }) => drivenUntil[a] < time && (b < 0 || drivenUntil[b] < time))) {
      this.resolver.resolve(joint);
      return true;
    }

    // No impulses can resolve a joint collision that has no way out, so that test must come first.
    if (blows.length > 0 && this.crush(trappedBalls(joint, balls, SPEED_RATIO))) return false;
    for (const blow of blows) if (this.crush(this.squeeze(blow))) return false;

    const free = [...new Set(joint.flatMap(({ a, b }) => [a, b]))].filter((body) => balls.isFree(body));
    const until = free.reduce((latest, ball) => Math.max(latest, drivenUntil[ball]), -1);
    for (const ball of free) drivenUntil[ball] = until;
    const before = free.map((ball) => ({ ball, vx: balls.vx(ball), vy: balls.vy(ball), speed: balls.speed(ball) }));
    this.resolver.resolve(joint);
    const shot = before
      .filter(({ ball, speed }) => balls.speed(ball) > Math.max(this.speedLimit, speed))
      .map(({ ball }) => ball);
    if (shot.length === 0) return true;
    for (const { ball, vx, vy } of before) balls.setVelocity(ball, vx, vy);
    this.crush(this.drivenWith(shot, time));
    return false;
  }

  private crush(victims: readonly number[]): boolean {
    for (const ball of victims) this.crushed.add(ball);
    return victims.length > 0;
  }

  /** Counts a fixed ball's blow, and now and then looks for a way out. Returns the balls that have none. */
  private squeeze(blow: Collision): number[] {
    const { balls, blows, nextCheck, firstSpeeds } = this;
    const { time } = blow;
    const [ball, driver] = balls.isFree(blow.a) ? [blow.a, blow.b] : [blow.b, blow.a];
    const [radius, speed] = [balls.radius(ball), balls.speed(driver)];
    const goesOn = time <= this.lapses[ball];
    this.lapses[ball] = time + (SQUEEZE_STEP * radius) / speed;
    blows[ball] = goesOn ? blows[ball] + 1 : 1;
    if (goesOn) this.drivenUntil[ball] = Math.max(this.drivenUntil[ball], this.lapses[ball]);
    else [nextCheck[ball], firstSpeeds[ball]] = [2, balls.speed(ball)];
    if (blows[ball] < nextCheck[ball] || this.budget < 0) return [];

    nextCheck[ball] = blows[ball] + Math.min(blows[ball], MOST_BLOWS_UNCHECKED);
    // An elastic blow adds twice the driver's speed. Blows that have added less were only pushing the ball along.
    const share = Math.min(blows[ball], balls.closingSpeed(blow) / speed / 2) / BLOWS_FOR_A_RADIUS;
    const closable = Math.min(radius * Math.min(share * share, WIDEST_GAP), speed * (this.end - time));
    const packing = new Packing(balls, this.walls, time);
    // A caller that goes tick by tick sends a squeezed ball back, which raises `speedLimit` each time. So a ball that
    // this squeeze has made very fast in a tight spot is crushed, even if the run ends before the gap is shut.
    if (balls.speed(ball) > Math.max(SPEED_RATIO * speed, 2 * firstSpeeds[ball])) {
      const around = packing.contactsFrom([ball], TIGHT_GAP * radius, () => false);
      if (trappedBalls(around, balls, SPEED_RATIO).includes(ball)) return [ball];
    }
    const contacts = packing.contactsFrom([ball], Math.max(blow.leeway(), closable), (other) => balls.isFree(other));
    this.budget -= packing.work + contacts.length;
    return trappedBalls(contacts, balls, SPEED_RATIO);
  }

  /** Some balls, and the driven ones that are packed with them. Those are nearly as fast, and must stop too. */
  private drivenWith(shot: readonly number[], time: number): number[] {
    const { balls, drivenUntil } = this;
    const isDriven = (body: number): boolean => body >= 0 && drivenUntil[body] >= time;
    const gap = 2 * greatest(shot.map((ball) => balls.radius(ball)));
    const contacts = new Packing(balls, this.walls, time).contactsFrom(shot, gap, isDriven);
    return [...shot, ...contacts.map(({ b }) => b).filter(isDriven)];
  }
}

/** Whether a ball or wall is a fixed ball that moves. */
function isDriver(balls: Balls, body: number): boolean {
  return body >= 0 && balls.isFixed(body) && balls.roughSpeed(body) > 0;
}
