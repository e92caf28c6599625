import { expect, test } from 'vitest';
import { execute } from '../../src/api/execute.js';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { box, circle, xy } from '../support/shapes.js';

const ask = (path, request) =>
  execute(
    OPERATIONS.find((operation) => operation.path === path),
    Buffer.from(JSON.stringify(request)),
  );
const FLOOR = box(-9, -2, 18, 1);

test.each([
  ['/sweep/aabb', '/a', (arc) => ({ a: box(0, 0, 1, 1, arc), b: FLOOR })],
  ['/sweep/circle-circle', '/b', (arc) => ({ a: circle(0, 0, 1), b: circle(5, 0, 1, arc) })],
  ['/response/elastic', '/a', (arc) => ({ a: circle(0, 0, 1, arc), b: circle(5, 0, 1) })],
  ['/scene/slide', '/movers/0', (arc) => ({ bodies: [], movers: [circle(0, 0, 1, arc)], duration: 1 })],
  ['/scene/slide', '/bodies/0', (arc) => ({ bodies: [{ ...FLOOR, ...arc }], movers: [], duration: 1 })],
  ['/scene/simulate', '/walls/0', (arc) => ({ bodies: [], walls: [{ ...FLOOR, ...arc }], duration: 1 })],
  ['/scene/paths', '/bodies/0', (arc) => ({ bodies: [{ ...FLOOR, ...arc }] })],
  ['/scene/sweep', '/map/bodies/0', (arc) => ({ bodies: [], map: { bodies: [{ ...FLOOR, ...arc }] }, maxTime: 1 })],
])('%s refuses an arc at %s, and names the route that takes it', (path, at, requestWith) => {
  expect(ask(path, requestWith({ acceleration: null, braking: null, delay: null }))).not.toHaveProperty('code');
  for (const [name, value] of Object.entries({ acceleration: xy(0, -10), braking: 1, delay: 1 }))
    expect(ask(path, requestWith({ [name]: value })).errors).toEqual([
      { pointer: `${at}/${name}`, detail: expect.stringContaining('/sweep/shapes') },
    ]);
});

test('a route that passes over a velocity passes over an arc', () => {
  const bodies = [circle(0, -1, 1, { acceleration: xy(0, -10), delay: 1 }), FLOOR];
  expect(ask('/scene/intersections', { bodies }).pairs).toHaveLength(1);
});
