// Holds answers about outlines to their definitions, using the references alone.
import { expect } from 'vitest';
import { figure, separation } from './geometry.js';
import { expectPlainNumbers } from './judge.js';
import { isAfter, numberOf, pathsOf, type Ratio, Reference, ratioOf, type Stage } from './outlines.js';

const STATUS = ['overlapping', 'touching', 'apart'];
const STILL = { x: 0, y: 0 };
const along = (p, way, length: number) => ({ x: p.x + way.x * length, y: p.y + way.y * length });

function expectNear(value: number, truth: number, tolerance: number, what: string) {
  expect(Math.abs(value - truth), `${what}: ${value} for ${truth}`).toBeLessThanOrEqual(tolerance + 1e-322);
}

function expectTime(value: number, truth: Ratio, what: string) {
  const time = Math.min(numberOf(truth), Number.MAX_VALUE);
  expectNear(value, time, 1e-9 * time, what);
}

function expectOn(point, shape, tolerance: number, what: string, margin = 0) {
  expectNear(new Reference(point, shape, margin).gap(), 0, tolerance, what);
}

export function judgeOverlap({ a, b }, answer) {
  const truth = new Reference(a, b);
  const sign = truth.sign();
  const { normal, pointA, pointB } = answer;
  const tolerance = 2e-9 * truth.scale;
  expectPlainNumbers(answer);
  expect(answer).toMatchObject({ status: STATUS[sign + 1], intersects: sign <= 0 });
  expect(Math.sign(answer.separation)).toBe(sign);
  expect(Math.hypot(normal.x, normal.y)).toBeCloseTo(1, 9);
  if (sign >= 0) expect(answer.approximate).toBeUndefined();
  if (sign > 0) expectNear(answer.separation, truth.gap(), 1e-12 * truth.scale, 'separation');
  if (answer.approximate) return;
  const end = along(pointA, normal, answer.separation);
  expectNear(Math.hypot(end.x - pointB.x, end.y - pointB.y), 0, tolerance, 'the points span the separation');
  expectOn(pointA, a, tolerance, 'pointA');
  expectOn(pointB, b, tolerance, 'pointB');
}

/** The simplest fraction within 1e-9, by continued fractions. */
function simplest(value: number): Ratio {
  let [n, per, lastN, lastPer] = [Math.floor(value), 1, 1, 0];
  for (let rest = value - n; Math.abs(n / per - value) > 1e-9; rest = 1 / rest - Math.floor(1 / rest)) {
    const term = Math.floor(1 / rest);
    [n, per, lastN, lastPer] = [term * n + lastN, term * per + lastPer, n, per];
  }
  return [BigInt(n), BigInt(per)];
}

/** For shapes in small whole numbers: the move leaves them touching, and none of `others` that is shorter frees `a`. */
export function judgeParting({ a, b }, answer, others) {
  const truth = new Reference(a, b);
  for (const { x, y } of others)
    if (Math.hypot(x, y) < -answer.separation - 1e-8)
      expect(truth.signMoved(ratioOf(x), ratioOf(y)), `a move of ${x}, ${y} is shorter`).toBe(-1);
  if (answer.approximate) return;
  const move = along(STILL, answer.normal, answer.separation);
  const signs =
    truth.reach === 0n
      ? [truth.signMoved(simplest(move.x), simplest(move.y))]
      : [-1e-8, 1e-8].map((margin) => new Reference(a, b, margin).signMoved(ratioOf(move.x), ratioOf(move.y)));
  expect(signs, 'the move leaves them touching').toEqual(truth.reach === 0n ? [0] : [1, -1]);
}

export function judgeSweep(request, answer) {
  const { a, b, margin = 0, maxTime = 1e40 } = request;
  const truth = new Reference(a, b, margin);
  const stages = [...truth.stages()];
  const first = stages.findIndex(({ at }) => at <= 0);
  const now = stages[0].at;
  expectPlainNumbers(answer);
  if (first < 0 || isAfter(stages[first].time, maxTime))
    return expect(answer).toEqual({ status: 'miss', contact: null });
  expect(answer.status).toBe(now > 0 ? 'hit' : STATUS[now + 1]);

  const blocks = ({ at, after, cuts }: Stage, rank: number) =>
    truth.areLines
      ? rank > 0 && (cuts || (at <= 0 && stages[rank - 1].after > 0) || (after < 0 && stages[rank - 1].after === 0))
      : after < 0;
  const [va, vb] = [a.velocity ?? STILL, b.velocity ?? STILL];
  const judgeContact = (contact, rank: number) => {
    const { time, normal } = contact;
    const exit = stages.slice(rank).find(({ after }) => after > 0);
    expectTime(time, stages[rank].time, 'time');
    expect(time <= maxTime && time > 0 === rank > 0).toBe(true);
    if (exit === undefined) expect(contact.exitTime).toBeNull();
    else expectTime(contact.exitTime ?? Number.NaN, exit.time, 'exitTime');
    expect(Math.hypot(normal.x, normal.y)).toBeCloseTo(1, 9);
    if (now < 0 && rank === 0) return;
    expect(contact).toMatchObject({ blocking: blocks(stages[rank], rank), separation: 0 });
    const velocity = along(va, vb, -1);
    const speed = Math.hypot(velocity.x, velocity.y);
    const closing = normal.x * (velocity.x / speed) + normal.y * (velocity.y / speed);
    if (contact.blocking) expect(closing, 'a block closes along its normal').toBeGreaterThan(-1e-9);
    else if (speed > 0 && !truth.areLines) expect(closing, 'a graze does not close').toBeLessThan(1e-9);
    const tolerance = 4e-9 * Math.max(truth.scale, ...[va, vb].map(({ x, y }) => Math.hypot(x, y) * time));
    for (const point of rank > 0 && time < 1e-300 ? [] : contact.points) {
      expectOn(along(point, va, -time), a, tolerance, 'a point on a', margin);
      expectOn(along(point, vb, -time), b, tolerance, 'a point on b');
    }
  };
  judgeContact(answer.contact, first);
  // Shapes that start out overlapping must part before they can block again.
  const parting = now < 0 ? stages.findIndex(({ after }) => after > 0) : 0;
  const block = stages.findIndex(
    (stage, rank) => parting >= 0 && rank >= parting && blocks(stage, rank) && (now >= 0 || rank > parting),
  );
  const isNext = !answer.contact.blocking && block > first && !isAfter(stages[block].time, maxTime);
  expect(answer.nextBlocking !== undefined, 'nextBlocking').toBe(isNext);
  if (isNext) judgeContact(answer.nextBlocking, block);
}

export function judgeRay({ origin, direction }, body, hits) {
  const truth = new Reference({ ...origin, velocity: direction }, body);
  const stage = [...truth.stages()].find(({ at }) => at <= 0);
  expectPlainNumbers(hits);
  expect(hits).toHaveLength(stage ? 1 : 0);
  if (stage === undefined) return;
  const [{ distance, point, surfaceNormal, inside }] = hits;
  const speed = Math.hypot(direction.x, direction.y);
  const length = numberOf(stage.time) * speed;
  expectNear(distance, length, 1e-9 * length, 'distance');
  expect(inside).toBe(truth.sign() < 0);
  const end = along(origin, direction, numberOf(stage.time));
  expectNear(Math.hypot(end.x - point.x, end.y - point.y), 0, 2e-9 * truth.scale, 'point');
  const facing = surfaceNormal.x * (direction.x / speed) + surfaceNormal.y * (direction.y / speed);
  if (distance === 0) expect(facing).toBeCloseTo(-1, 9);
  else expect(facing).toBeLessThan(1e-9);
}

export function judgeContainment({ shape, container }, answer) {
  const truth = new Reference(shape, container);
  const radius = shape.radius ?? 0;
  let room: number;
  if (container.radius > 0) {
    // A convex container holds a shape if it holds a disc at each corner.
    const corners = shape.rings ? [] : pathsOf(shape).flat();
    const discs = [...corners, ...(shape.rings ? outlineCorners(shape) : [])];
    room = -Math.max(...discs.map((at) => separation({ ...figure(STILL), points: [at] }, figure(container))(-radius)));
  } else {
    truth.b.inverted = !truth.b.inverted;
    room = truth.sign();
    truth.b.inverted = !truth.b.inverted;
    if (room > 0) expectNear(answer.clearance, truth.gap(), 1e-12 * truth.scale, 'clearance');
  }
  expectPlainNumbers(answer);
  const status = room > 0 ? 'inside' : room === 0 ? 'flush' : truth.sign() < 0 ? 'crossing' : 'outside';
  expect(answer).toMatchObject({ status, contained: room >= 0 });
  expect(answer.clearance === null ? -1 : Math.sign(answer.clearance)).toBe(room + 0);
}

/** The vertices of a region that are on its outline: not the tip of a spike. */
function outlineCorners(shape) {
  const vertices = shape.rings.flat().filter((vertex) => new Reference(vertex, shape).sign() === 0);
  return figure({ vertices }).points;
}
