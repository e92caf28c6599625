// Turns the collisions that are due at about one time into a wave, after Smith et al., "Reflections on Simultaneous
// Impact". Contacts that are left out stay in the forecast, and come up again if they are still closing.

import { checkpoint } from '../checkpoint.js';
import { append, greatest } from '../lists.js';
import { SAME_NORMAL } from '../tolerances.js';
import type { Balls } from './balls.js';
import type { Collision, JointCollision } from './collision.js';
import { contactsByBall, LinkedSets } from './linked-sets.js';
import type { Walls } from './walls.js';

/** The wave's joint collisions in time order, each with its contacts in the order of their events. */
export function jointCollisions(due: Collision[], balls: Balls, walls: Walls, lastTime: number): JointCollision[] {
  checkpoint(5 * due.length);
  const contacts = firstInstant(due.sort((p, q) => p.time - q.time || inEventOrder(p, q)));
  const drops = new Map<number, Collision>();
  for (const contact of contacts) {
    const first = drops.get(contact.a);
    if (walls.isPocket(contact.b) && (first === undefined || inEventOrder(contact, first) < 0))
      drops.set(contact.a, contact);
  }
  const bounces = contacts.filter(({ a, b }) => !drops.has(a) && !drops.has(b));
  const closing = withoutRepeats(clearlyClosing(bounces, balls), walls);
  const links = new LinkedSets(closing);
  for (const indexes of contactsByBall(closing, balls).values()) links.link(indexes);
  const wave = [...links.sets(), ...Array.from(drops.values(), (drop) => [drop])];
  for (const joint of wave) {
    const { time, since, delay } = joint[0];
    for (const contact of joint) {
      contact.time = Math.min(time, lastTime);
      contact.since = since;
      contact.delay = delay;
    }
    joint.sort(inEventOrder);
  }
  return wave.sort((p, q) => p[0].time - q[0].time || inEventOrder(p[0], q[0]));
}

/** By `a`, then balls before walls, then `b`. */
function inEventOrder(p: Collision, q: Collision): number {
  return p.a - q.a || (p.b < 0 || q.b < 0 ? q.b - p.b : p.b - q.b);
}

/** Of collisions in time order, those that are simultaneous with the first. */
function firstInstant(collisions: Collision[]): Collision[] {
  let window = Number.POSITIVE_INFINITY;
  const count = collisions.findIndex((collision) => {
    window = Math.min(window, collision.window());
    return collision.time > collisions[0].time + window;
  });
  return count < 0 ? collisions : collisions.slice(0, count);
}

/**
 * Balls that move side by side may seem to close, by rounding. Such a contact would hold them together through the
 * wave, so it waits until no faster one is left.
 */
function clearlyClosing(contacts: Collision[], balls: Balls): Collision[] {
  const speeds = contacts.map((contact) => balls.closingSpeed(contact));
  const fastest = greatest(speeds);
  return contacts.filter((contact, k) => speeds[k] >= fastest * doubtOf(contact));
}

/** Normals that differ by this angle may be the same but for rounding. */
export function doubtOf(contact: Collision): number {
  return Math.max(SAME_NORMAL, contact.normalError());
}

/** Drops the contacts that only repeat another of the same ball with the walls. */
function withoutRepeats(contacts: Collision[], walls: Walls): Collision[] {
  const keptByBall = new Map<number, Collision[]>();
  const repeated = new Set<Collision>();
  const onWalls = contacts.filter(({ b }) => b < 0);
  for (const contact of onWalls.sort((p, q) => +q.isOnSide - +p.isOnSide)) {
    const kept = keptByBall.get(contact.a) ?? [];
    checkpoint(1 + (kept.length >> 3));
    if (kept.some((other) => repeats(contact, other, walls))) repeated.add(contact);
    else append(keptByBall, contact.a, contact);
  }
  return contacts.filter((contact) => !repeated.has(contact));
}

/**
 * An outline has one contact for each normal, though two of its sides meet at a corner. And a ball that hits a side
 * just beside a seam all but touches the next wall's corner too, whose slightly turned normal would deflect it.
 */
function repeats(contact: Collision, other: Collision, walls: Walls): boolean {
  const [dx, dy] = [contact.normalX - other.normalX, contact.normalY - other.normalY];
  const squaredAngle = dx * dx + dy * dy;
  const doubt = doubtOf(contact);
  if (squaredAngle <= doubt * doubt) return walls.bodyOf(~contact.b) === walls.bodyOf(~other.b);
  return other.isOnSide && !contact.isOnSide && squaredAngle * contact.reach <= 4 * contact.leeway();
}
