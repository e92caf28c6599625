// Holds answers to their definitions, using the reference alone.
import { expect } from 'vitest';
import { figure, gapOn, isAbout, scaleOf, separation, spot, swept } from './geometry.js';

const STATUS = ['overlapping', 'touching', 'apart'];

export function expectPlainNumbers(value) {
  if (typeof value === 'number') expect(Number.isFinite(value) && !Object.is(value, -0), `${value}`).toBe(true);
  else if (value !== null && typeof value === 'object') Object.values(value).forEach(expectPlainNumbers);
}

export function judgeOverlap(shapeA, shapeB, answer) {
  const [a, b] = [figure(shapeA), figure(shapeB)];
  const scale = scaleOf(a, b);
  const compare = separation(a, b);
  const { normal, pointA, pointB } = answer;
  expectPlainNumbers(answer);
  expect(answer).toMatchObject({ status: STATUS[compare() + 1], intersects: compare() <= 0 });
  expect(Math.sign(answer.separation)).toBe(compare());
  expect(compare(answer.separation, -1e-12 * scale)).toBeGreaterThanOrEqual(0);
  expect(compare(answer.separation, 1e-12 * scale)).toBeLessThanOrEqual(0);
  expect(Math.hypot(normal.x, normal.y)).toBeCloseTo(1, 9);
  expect(Math.abs(gapOn(a, b, normal) - answer.separation)).toBeLessThanOrEqual(1e-9 * scale);
  expect(isAbout(spot(pointA), a, 0, 1e-9 * scale), 'pointA is on a').toBe(true);
  expect(isAbout(spot(pointB), b, 0, 1e-9 * scale), 'pointB is on b').toBe(true);
  for (const axis of ['x', 'y']) {
    expect(Math.abs(pointB[axis] - pointA[axis] - answer.separation * normal[axis])).toBeLessThanOrEqual(2e-9 * scale);
  }
}

export function judgeSweep(request, answer) {
  const [a, b] = [figure(request.a, request.margin), figure(request.b)];
  const [va, vb] = [request.a.velocity, request.b.velocity];
  const during = (from: number, to: number) => separation(swept(a, va, vb, from, to), b)();
  const maxTime = request.maxTime ?? 1e40;
  const now = during(0, 0);
  expectPlainNumbers(answer);
  expect(answer.status).toBe(now <= 0 ? STATUS[now + 1] : during(0, maxTime) > 0 ? 'miss' : 'hit');
  if (answer.status === 'miss') return expect(answer.contact).toBeNull();

  const { time, exitTime, blocking, normal, points } = answer.contact;
  if (now > 0) {
    expect(time > 0 && time <= maxTime).toBe(true);
    expect(during(0, time * (1 - 1e-9)), 'apart until time').toBe(1);
    expect(during(0, time * (1 + 1e-9)), 'met by time').toBeLessThan(1);
  } else expect(time).toBe(0);
  if (exitTime === null) expect(va ?? { x: 0, y: 0 }).toEqual(vb ?? { x: 0, y: 0 });
  else {
    expect(exitTime).toBeGreaterThanOrEqual(time);
    expect(during(exitTime * (1 - 1e-9), 1e300), 'together until exitTime').toBeLessThan(1);
    expect(during(exitTime * (1 + 1e-9) || 1e-300, 1e300), 'apart after exitTime').toBe(1);
  }
  if (now < 0) return;

  if (during(0, 1e300) < 0 && !blocking) expect(canOverlap(a, b), 'entering blocks').toBe(false);
  if (during(0, 1e300) === 0 && blocking) expect(now > 0 && !canOverlap(a, b), 'a graze does not block').toBe(true);
  const [thenA, thenB] = [swept(a, va, undefined, time), swept(b, vb, undefined, time)];
  const tolerance = 3e-9 * scaleOf(a, b, thenA, thenB);
  expect(Math.abs(gapOn(thenA, thenB, normal)), 'the normal separates them').toBeLessThanOrEqual(tolerance);
  for (const at of points) expect([thenA, thenB].every((shape) => isAbout(spot(at), shape, 0, tolerance))).toBe(true);
}

/** Whether some placement makes them overlap: their sum has area. */
function canOverlap(a, b) {
  if (a.radius.n > 0n || b.radius.n > 0n) return true;
  const spans = [a, b].flatMap(({ points }) => points.map(([x, y]) => [x.minus(points[0][0]), y.minus(points[0][1])]));
  return spans.some((p) => spans.some((q) => p[0].times(q[1]).compare(p[1].times(q[0])) !== 0));
}
