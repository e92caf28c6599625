import { describe, expect, test } from 'vitest';
import {
  containShapes,
  overlapShapes,
  sceneContain,
  sceneOverlaps,
  sceneRaycast,
  sceneSimulate,
  sceneSlide,
  sweepShapes,
} from '../../src/solver/index.js';
import { chain, region, room, square, tiles } from '../support/outlines.js';
import { box, circle, dot, going, line, thrown, xy } from '../support/shapes.js';

const SLOT = region([0, 0, 6, 0, 6, 4, 4, 4, 4, 1, 2, 1, 2, 4, 0, 4]);
const FRAME = region(square(0, 10), square(4, 6));
const PINCH = region(square(-2, 0), square(0, 2));
const ELL = region([0, 0, 10, 0, 10, 5, 8, 5, 8, 1, 0, 1]);

describe('overlap', () => {
  test.each([
    ['a peg in a slot of its own width', box(2, 2, 2, 5), SLOT, 'touching'],
    ['a disc in a hole', circle(5, 5, 0.5), FRAME, 'apart'],
    ['a line through a pinch', line(-1, 1, 1, -1), PINCH, 'touching'],
    ['a line along the solid diagonal of a pinch', line(-1, -1, 1, 1), PINCH, 'overlapping'],
    [
      'a point on a side that two rings share',
      dot(1, 0.5),
      region(square(0, 1), [1, 0, 2, 0, 2, 1, 1, 1]),
      'overlapping',
    ],
    ['a point on a spike', dot(3, 0), region([0, 0, 5, 0, 1, 0, 1, 1, 0, 1]), 'apart'],
    ['a region and its twin', FRAME, FRAME, 'overlapping'],
    ['a region and its inverse', FRAME, { ...FRAME, inverted: true }, 'touching'],
    ['a point in a closed chain', dot(1, 1), chain(...square(0, 2), 0, 0), 'apart'],
    ['a line through a vertex of a chain', line(1, -1, 1, 1), chain(0, 0, 1, 0, 2, 0), 'overlapping'],
    ['a line through a bend of a chain', line(-9, 0, 9, 0), chain(0, -1, 0, 0, 1, 2), 'overlapping'],
    [
      'a chain that crosses a line after running along it',
      line(-9, 0, 9, 0),
      chain(0, -2, 0, 0, 3, 0, 3, 1),
      'overlapping',
    ],
    ['a chain that turns back from a line', line(-9, 0, 9, 0), chain(0, 1, 1, 0, 3, 0, 4, 1), 'touching'],
    ["a chain that goes round a line's end", line(-9, 0, 9, 0), chain(0, -1, 0, 0, 9, 0, 9, 1), 'touching'],
    ['a line through a link of a chain', line(1, -1, 1, 1), chain(0, 0, 2, 0), 'overlapping'],
    ['a point at 3 × 1.2', dot(3.6, 0.5), tiles(['###'], { tileWidth: 1.2 }), 'touching'],
    ['a point on a tile after an emoji', dot(1.5, 1.5), tiles(['', '🌊🧱'], { solid: '🧱' }), 'overlapping'],
  ])('%s', (_name, a, b, status) => {
    expect([overlapShapes({ a, b }).status, overlapShapes({ a: b, b: a }).status]).toEqual([status, status]);
  });

  test('no depth ends where a line crosses a chain at a vertex', () => {
    const answer = overlapShapes({ a: line(-9, 0, 9, 0), b: chain(0, -3, 0, 0.5, 1, 2) });
    expect(answer).toMatchObject({ separation: -2, normal: xy(0, -1) });
  });

  test('the shortest way out of a region may put a line through a pinch', () => {
    const [a, b] = [line(-0.9, 3, 3.1, -1), region(square(0, 1), square(1, 2))];
    const separation = expect.closeTo(-0.1 / Math.SQRT2, 12);
    expect(overlapShapes({ a, b })).toMatchObject({ separation, pointB: xy(1, 1) });
    expect(overlapShapes({ a: b, b: a })).toMatchObject({
      separation,
      pointA: xy(expect.closeTo(1), expect.closeTo(1)),
    });
  });

  test('the normal of a line that lies on a side and ends at a pinch leads into the solid', () => {
    const fan = region([2, 0, 4, 2, 2, 2], [4, -2, 4, 0, 2, 0], [0, -2, 2, 0, 0, 0]);
    expect(overlapShapes({ a: line(0, -2, 2, 0), b: fan })).toMatchObject({
      status: 'touching',
      normal: xy(expect.closeTo(-Math.SQRT1_2), expect.closeTo(Math.SQRT1_2)),
    });
  });

  test('a small box far from the origin does not fit through a pinch', () => {
    const far = { pose: { x: 5e6, y: 5e6 } };
    const [a, b] = [box(0.96, 0.96, 0.1, 0.1, far), { ...region(square(0, 1), square(1, 2)), ...far }];
    expect(overlapShapes({ a, b }).separation).toBeCloseTo(-Math.hypot(0.04, 0.06), 6);
  });

  test('a shape that starts a hair inside one wall is told of the next', () => {
    const a = circle(4.000001, 0.5, 1, going(-100, 0));
    expect(sweepShapes({ a, b: tiles(['#.....#'], { x: -1 }) })).toMatchObject({
      status: 'overlapping',
      contact: { blocking: false },
      nextBlocking: { time: expect.closeTo(0.03000001, 12), normal: xy(-1, 0) },
    });
  });

  test.each([
    ['rolls along the floor into a wall', circle(2, 1.2999999999999998, 0.3, going(10, 0)), 0.27, xy(1, 0)],
    ['leaves a wall for the floor', circle(4.700000000000001, 1.3, 0.3, going(-1, -1)), 0, xy(0, -1)],
  ])('a ball that rounding has left inside is stopped as it %s', (_name, a, time, normal) => {
    expect(sweepShapes({ a, b: tiles(['######', '#....#', '#....#']) })).toMatchObject({
      status: 'overlapping',
      nextBlocking: { time: expect.closeTo(time, 12), normal, blocking: true },
    });
  });

  test('a line through the waist of a bow tie touches it there', () => {
    const [a, b] = [line(1, 5, 1, 1), region([-2, 5, 4, -1, 4, 5, -2, -1])];
    const waist = xy(1, 2);
    expect(overlapShapes({ a, b })).toMatchObject({ status: 'touching', pointA: waist, pointB: waist });
    for (const [motion, blocking] of [
      [going(0, 1), false],
      [going(1, 0), true],
    ]) {
      const { contact } = sweepShapes({ a: { ...a, ...motion }, b });
      expect(contact).toMatchObject({ blocking, separation: 0, points: [waist] });
    }
  });

  test('the shortest move may be into a tight slot', () => {
    expect(overlapShapes({ a: box(2.25, 2, 2, 5), b: SLOT })).toMatchObject({ separation: -0.25, normal: xy(1, 0) });
  });

  test('a peg that is too wide must leave the slot', () => {
    expect(overlapShapes({ a: box(1.75, 2, 2.5, 5), b: SLOT })).toMatchObject({ separation: -2, normal: xy(0, -1) });
  });

  test('an overlap too shallow to search has the normal of the touch', () => {
    const answer = overlapShapes({ a: box(2.5, 1 - 1e-13, 1, 1), b: SLOT });
    expect(answer).toMatchObject({ status: 'overlapping', normal: xy(0, -1) });
    expect(answer.separation).toBeCloseTo(-1e-13, 14);
  });

  test('where no move parts them the answer is approximate, and no margin drops it', () => {
    const [a, b] = [circle(1, 1, 2), room(square(0, 2))];
    expect(overlapShapes({ a, b })).toMatchObject({ status: 'overlapping', approximate: true });
    expect(sweepShapes({ a, b }).contact).toMatchObject({ approximate: true, exitTime: null });
    expect(sceneOverlaps({ bodies: [a, b], margin: -1000 }).pairs).toMatchObject([{ a: 0, b: 1, approximate: true }]);
  });

  test('a scene passes over empty tiles, and pairs no two inverted regions', () => {
    const bodies = [tiles(['..']), room(square(0, 1)), room(square(5, 6))];
    expect(sceneOverlaps({ bodies, margin: 100 }).pairs).toEqual([]);
    expect(sceneContain({ bodies: [dot(0, 0)], containers: [bodies[0]] }).pairs).toEqual([]);
  });
});

describe('sweep', () => {
  test('a box slides along the floor, and meets the wall later', () => {
    const request = { a: box(1, 1, 1, 1, going(2, 0)), b: ELL };
    expect(sweepShapes(request)).toMatchObject({
      status: 'touching',
      contact: { time: 0, blocking: false, normal: xy(0, -1), exitTime: 4.5 },
      nextBlocking: { time: 3, blocking: true, normal: xy(1, 0), points: [xy(8, 1), xy(8, 2)] },
    });
    expect(sweepShapes({ ...request, maxTime: 3 }).nextBlocking?.time).toBe(3);
    expect(sweepShapes({ ...request, maxTime: 2.9999999999999996 })).not.toHaveProperty('nextBlocking');
  });

  test('tiles have no seams', () => {
    const answer = sweepShapes({ a: box(0, 1, 0.5, 1, going(1, 0)), b: tiles(['#####']) });
    expect(answer).toEqual({ status: 'touching', contact: expect.objectContaining({ blocking: false, exitTime: 5 }) });
  });

  test('the exit is the first time that they are apart again, and a room has none', () => {
    expect(sweepShapes({ a: dot(-1, 5, going(1, 0)), b: FRAME }).contact).toMatchObject({ time: 1, exitTime: 5 });
    const { contact } = sweepShapes({ a: circle(2, 2, 1, going(1, 0)), b: room(square(0, 4)) });
    expect(contact).toMatchObject({ time: 1, exitTime: null, blocking: true });
  });

  test('a point passes through a pinch', () => {
    const answer = sweepShapes({ a: dot(-3, 3, going(1, -1)), b: PINCH });
    expect(answer).toEqual({
      status: 'hit',
      contact: expect.objectContaining({ time: 3, exitTime: 3, blocking: false }),
    });
  });

  test('a line that glides through a pinch does not close along its normal', () => {
    for (const way of [-1, 1]) {
      const request = { a: { ...PINCH, inverted: true, ...going(way, way) }, b: line(-1, -1, 1, 1) };
      const { blocking, normal } = sweepShapes(request).contact;
      expect(blocking).toBe(false);
      expect(way * (normal.x + normal.y)).toBeLessThanOrEqual(0);
    }
  });

  test('between lines a hit blocks, and a touch does not', () => {
    const b = chain(0, 0, 0, 4, 3, 4, 3, 0);
    expect(sweepShapes({ a: dot(0, 1, going(1, 0)), b })).toMatchObject({
      contact: { blocking: false, exitTime: 0 },
      nextBlocking: { time: 3, blocking: true },
    });
  });

  test('a line that passes through from a touch is not blocked when it leaves a link', () => {
    const answer = sweepShapes({ a: line(0, 0, 0, 4, going(1, 0)), b: chain(1, 1, 0, 2, 5, 3) });
    expect(answer).toEqual({ status: 'touching', contact: expect.objectContaining({ blocking: false, exitTime: 5 }) });
  });

  test('a line that passes through from a touch is blocked by the next link that it meets', () => {
    const answer = sweepShapes({ a: line(0, 0, 0, 4, going(1, 0)), b: chain(0, 1, 5, 1, 5, 3, 2, 3) });
    expect(answer.nextBlocking).toMatchObject({ time: 2, blocking: true, point: xy(2, 3) });
  });
});

test.each([
  ['a vertex on a straight stretch is no corner', chain(0, 0, 1, 0, 2, 0), xy(0, 1)],
  ['a seam between tiles is no corner', tiles(['##'], { y: -1 }), xy(0, 1)],
  ['a corner faces the ray', region([1, 0, 0, -3, 2, -3]), xy(-0.6, 0.8)],
  ['so does a crossing', chain(0, 0, 2, 0, 1, -1, 1, 1), xy(-0.6, 0.8)],
])('for a ray, %s', (_name, body, { x, y }) => {
  const { hits } = sceneRaycast({ bodies: [body], rays: [{ origin: xy(-2, 4), direction: xy(3, -4), maxHits: 5 }] })
    .rays[0];
  expect(hits).toMatchObject([{ distance: 5, surfaceNormal: xy(expect.closeTo(x, 9), expect.closeTo(y, 9)) }]);
});

test.each([
  ['clear of the outline', box(1, 0.5, 2, 2), 'inside', 0.5],
  ['against a wall', box(0, 1, 2, 2), 'flush', 0],
  ['wholly on the outline', line(4, 4, 6, 4), 'flush', 0],
  ['the container itself', FRAME, 'flush', 0],
  ['over a hole', box(3, 3, 4, 4), 'crossing', null],
  ['filling a hole', box(4, 4, 2, 2), 'outside', null],
  ['round a hole', chain(...square(3, 7), 3, 3), 'inside', 1],
  ['round the container', region(square(-2, 12), square(-1, 11)), 'outside', null],
  ['touching from outside', circle(-1, 5, 1), 'outside', null],
])('containment: %s', (_name, shape, status, clearance) => {
  expect(containShapes({ shape, container: FRAME })).toEqual({ contained: clearance !== null, status, clearance });
});

test.each([
  [3, 3, false],
  [3, 4, true],
  [0, 0, true],
])('groups %i and %i, on balls, walls and movers', (own, other, meet) => {
  const ball = circle(0, 0, 1, { ...going(1, 0), group: own });
  const wall = { ...chain(3, -5, 3, 5), group: other };
  const bounces = (more) => sceneSimulate({ bodies: [ball], duration: 5, ...more }).collisions > 0;
  expect(bounces({ walls: [wall] })).toBe(meet);
  expect(bounces({ bodies: [ball, circle(4, 0, 1, { ...going(0, 0), group: other })] })).toBe(meet);
  expect(sceneSlide({ bodies: [wall], movers: [ball], duration: 5 }).movers[0].displacement.x).toBeCloseTo(
    meet ? 2 : 5,
  );
});

describe('refusals', () => {
  const zigzag = (count: number) => Array.from({ length: count }, (_, index) => xy(index, index % 2));
  const checkers = Array.from({ length: 1002 }, (_, row) => (row % 2 === 0 ? '#.' : '.#').repeat(501));

  test.each([
    ['no rings', region(), 'empty_shape', '/b'],
    ['a ring drawn twice', region(square(0, 1), square(0, 1)), 'empty_shape', '/b'],
    ['a ring on one line', region([0, 0, 0.1, 0.3, 0.3, 0.9]), 'empty_shape', '/b'],
    ['no solid tile', tiles(['..']), 'empty_shape', '/b'],
    ['a ring of two vertices', region([0, 0, 1, 1]), 'invalid_request', '/b/rings/0'],
    ['a vertex that is no number', region([0, 0, 1, Number.NaN, 2, 0]), 'invalid_request', '/b/rings/0/1/y'],
    ['a flag that is no boolean', { ...FRAME, inverted: 1 }, 'invalid_request', '/b/inverted'],
    ['a chain of one vertex', chain(0, 0), 'invalid_request', '/b/vertices'],
    ['a negative radius', { ...chain(0, 0, 1, 1), radius: -1 }, 'invalid_request', '/b/radius'],
    ['tiles of no width', tiles(['#'], { tileWidth: 0 }), 'invalid_request', '/b/tileWidth'],
    ['tiles past 1e40', tiles(['##'], { tileWidth: 1e40 }), 'invalid_request', '/b/tileWidth'],
    ['tiles too small to tell apart', tiles(['#'], { y: 1e20 }), 'invalid_request', '/b/tileHeight'],
    ['a row that is no string', tiles(['#', 5]), 'invalid_request', '/b/rows/1'],
    ['too long a chain', { type: 'chain', vertices: zigzag(100_001) }, 'limit_exceeded', '/b/vertices'],
    [
      'too many vertices in all',
      { type: 'region', rings: [zigzag(50_000), zigzag(50_001)] },
      'limit_exceeded',
      '/b/rings',
    ],
    ['too many tiles', tiles(['#', '.'.repeat(16_000_000)]), 'limit_exceeded', '/b/rows'],
    ['too many corners', tiles(checkers), 'limit_exceeded', '/b/rows'],
  ])('%s', (_name, b, code, pointer) => {
    expect(thrown(() => overlapShapes({ a: dot(0, 0), b }))).toMatchObject({ code, pointer });
  });

  test('the longest legal chain is taken', () => {
    expect(overlapShapes({ a: dot(99_999, 3), b: { type: 'chain', vertices: zigzag(100_000) } }).separation).toBe(2);
  });

  test('the limit on tiles is for the whole request', () => {
    const half = tiles(['.'.repeat(8_000_001)]);
    const error = thrown(() => sceneOverlaps({ bodies: [half], against: [half] }));
    expect(error).toMatchObject({ code: 'limit_exceeded', pointer: '/against/0/rows' });
  });

  const inverted = room(square(0, 1));
  test.each([
    ['two inverted regions in an overlap', () => overlapShapes({ a: inverted, b: inverted })],
    ['two inverted regions in a sweep', () => sweepShapes({ a: inverted, b: inverted })],
    ['an inverted shape to contain', () => containShapes({ shape: inverted, container: FRAME })],
    ['a chain as container', () => containShapes({ shape: dot(0, 0), container: { ...chain(0, 0, 1, 1), radius: 1 } })],
    ['a container with no area', () => sceneContain({ bodies: [], containers: [box(0, 0, 1, 0)] })],
    ['an outline as mover', () => sceneSlide({ bodies: [], movers: [FRAME], duration: 1 })],
    ['a group past 32 bits', () => sceneOverlaps({ bodies: [dot(0, 0, { group: 2 ** 31 })] })],
  ])('%s', (_name, call) => {
    expect(thrown(call)).toMatchObject({ code: 'invalid_request' });
  });
});
