// The reference for simulations: it replays the events with no index and no queue, and tries every pair between them.
import { expect } from 'vitest';
import { figure, isAbout, separation, spot, swept } from './geometry.js';

const SLACK = 1e-8;
const STILL = { x: 0, y: 0 };
const dot = (p, q) => p.x * q.x + p.y * q.y;
const along = (p, v, k: number) => ({ x: p.x + v.x * k, y: p.y + v.y * k });
const apart = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);
const sees = (p, q) => !p.pocketed && ((p.category ?? 1) & (q.mask ?? -1)) !== 0;
const meets = (p, q) => sees(p, q) && sees(q, p) && !(p.group && p.group === q.group);
const give = (ball) => (ball.fixed ? 0 : 1 / (ball.mass ?? 1));

function least(a, b, span: number) {
  const gap = along(b.center, a.center, -1);
  const closing = along(a.velocity, b.velocity, -1);
  const when = Math.min(Math.max(dot(gap, closing) / (dot(closing, closing) || 1), 0), span);
  return apart(along(gap, closing, -when), STILL) - a.radius - b.radius;
}

/** For scenes of ordinary size in which nothing starts overlapping. It runs by the clock on which nothing slows down. */
export function expectTrueRun({ bodies, walls = [], restitution = 1, damping = 0 }, answer) {
  const clock = (time: number) => (damping ? -Math.expm1(-damping * time) / damping : time);
  const balls = bodies.map((ball) => ({ velocity: STILL, ...ball, ...(ball.pocketed && { velocity: STILL }) }));
  const outlines = walls.map((wall) => figure(wall));
  /** Where and when each ball last turned. */
  const legs = balls.map((ball) => ({ from: figure(ball), since: 0 }));
  let now = 0;

  const endLeg = (index: number) => {
    const ball = balls[index];
    const path = swept(legs[index].from, ball.velocity, STILL, 0, now - legs[index].since);
    const track = { ...path, radius: spot(STILL).radius };
    for (const [k, outline] of outlines.entries()) {
      if (ball.fixed || !meets(ball, walls[k]) || now === legs[index].since) continue;
      expect(separation(walls[k].pocket ? track : path, outline)(-SLACK)).toBe(1);
    }
    legs[index] = { from: figure(ball), since: now };
  };
  const advance = (until: number) => {
    expect(until).toBeGreaterThanOrEqual(now);
    const gaps = balls.flatMap((a, i) =>
      balls.slice(0, i).map((b) => (meets(a, b) && give(a) + give(b) > 0 ? least(a, b, until - now) : 0)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(-SLACK);
    for (const ball of balls) ball.center = along(ball.center, ball.velocity, until - now);
    now = until;
  };

  for (const [index, { time, a, kind, b, point, normal, impulse: damped }] of answer.events.entries()) {
    advance(clock(time));
    const first = balls[a];
    const second = kind === 'body' ? balls[b] : { ...walls[b], velocity: STILL, fixed: true };
    expect(meets(first, second)).toBe(true);
    expect(kind === 'pocket').toBe(second.pocket === true);
    if (kind === 'pocket') {
      expect(apart(first.center, point) + damped).toBeLessThan(SLACK);
      expect(separation(spot(point), figure(second))(SLACK)).toBe(-1);
      endLeg(a);
      Object.assign(first, { pocketed: true, velocity: STILL });
      continue;
    }
    const impulse = damped * Math.exp(damping * time);
    expect(apart(along(first.center, normal, first.radius), point)).toBeLessThan(SLACK);
    expect(isAbout(spot(point), figure(second), 0, SLACK)).toBe(true);
    const elastic = (2 * dot(along(first.velocity, second.velocity, -1), normal)) / (give(first) + give(second));
    const inelastic = (elastic * (1 + (second.restitution ?? restitution))) / 2;
    const errors = [elastic, inelastic].map((expected) => Math.abs(impulse - expected));
    // Only a collision hard on the heels of another may be made elastic. Joint collisions have a reference of their own.
    const quick = [a, ...(kind === 'body' ? [b] : [])].some((k) => now - legs[k].since <= 1e-6 * now);
    const mayBeJoint = [index - 1, index + 1].some((k) => answer.events[k]?.time === time);
    if (!mayBeJoint) expect(quick ? Math.min(...errors) : errors[1]).toBeLessThan(SLACK * (1 + impulse));
    expect(impulse).toBeGreaterThan(0);
    endLeg(a);
    if (kind === 'body') endLeg(b);
    first.velocity = along(first.velocity, normal, -impulse * give(first));
    second.velocity = along(second.velocity, normal, impulse * give(second));
  }
  advance(clock(answer.time));
  for (const [index, ball] of balls.entries()) {
    endLeg(index);
    const end = answer.bodies[index];
    const left = answer.crushed?.includes(index) ? 0 : Math.exp(-damping * answer.time);
    expect(apart(ball.center, end.center) + apart(along(STILL, ball.velocity, left), end.velocity)).toBeLessThan(SLACK);
    expect(end.pocketed).toBe(ball.pocketed);
  }
}
