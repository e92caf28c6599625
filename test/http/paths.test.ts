import { expect, test } from 'vitest';
import { scenePaths } from '../../src/solver/index.js';
import { listen } from '../support/app.js';
import { along } from '../support/plans.js';
import { circle, dot, thrown } from '../support/shapes.js';

const { post } = await listen();
const walker = (count) =>
  circle(0, 0, 1, { path: Array.from({ length: count }, (_, time) => ({ time, x: time, y: 0 })) });

test('a path may have 100,000 waypoints, and no more', async () => {
  const { json } = await post('/scene/paths', { bodies: [walker(100_000), dot(99_990, 0)] });
  expect(json.conflicts).toMatchObject([{ time: expect.closeTo(99_989, 4), exitTime: expect.closeTo(99_991, 4) }]);
  const over = await post('/scene/paths', { bodies: [walker(100_001)] });
  expect(over.json).toMatchObject({ status: 422, code: 'limit_exceeded', errors: [{ pointer: '/bodies/0/path' }] });
});

test('a request may have 1,000,000 waypoints in its two lists, and no more', () => {
  const bodies = Array(10).fill(circle(0, 0, 1, { path: Array(100_000).fill({ time: 0, x: 0, y: 0 }) }));
  expect(thrown(() => scenePaths({ bodies, against: [walker(1)] }))).toMatchObject({
    code: 'limit_exceeded',
    pointer: '/against/0/path',
  });
});

test('the work stops at 250,000 conflicts, long before all 50 million', async () => {
  const { json } = await post('/scene/paths', { bodies: Array(10_000).fill(walker(1)) });
  expect(json).toMatchObject({ code: 'limit_exceeded', detail: expect.stringContaining('250000 conflicts') });
});

test('a bad plan names its waypoint', async () => {
  const { json } = await post('/scene/paths', { bodies: [circle(0, 0, 1, along([1, 0, 0], [0, 0, 0]))] });
  expect(json).toMatchObject({ status: 400, errors: [{ pointer: '/bodies/0/path/1/time' }] });
});
