// Outlines of hundreds of vertices, whose trees are deep enough for a wrong bound to lose a side.

import { expect, test } from 'vitest';
import { containShapes, overlapShapes, sceneContain, sceneRaycast, sweepShapes } from '../../src/solver/index.js';
import { entersSolid, firstMeeting, outlineGap } from '../oracle/every-side.js';
import { type Dice, forAllDice } from '../support/dice.js';
import { circle, dot, xy } from '../support/shapes.js';

const ORIGIN = xy(0, 0);
const spot = (dice: Dice, spread = 110) => xy(dice.between(-spread, spread), dice.between(-spread, spread));

/** A ring whose vertices are up to `radius` from the centre, and up to the fraction `jag` nearer. */
function star(dice: Dice, center, radius: number, count: number, jag = dice.pick([0.02, 0.2, 0.6])) {
  const phase = dice.between(0, 2 * Math.PI);
  return Array.from({ length: count }, (_, index) => {
    const [angle, reach] = [phase + (2 * Math.PI * index) / count, radius * dice.between(1 - jag, 1)];
    return xy(center.x + reach * Math.cos(angle), center.y + reach * Math.sin(angle));
  });
}

/** An island with lakes, which may cut its coast and each other. */
function largeRegion(dice: Dice) {
  const lakes = Array.from({ length: dice.whole(0, 5) }, () => star(dice, spot(dice, 70), 15, dice.whole(3, 40)));
  return {
    type: 'region',
    rings: [star(dice, ORIGIN, 100, dice.whole(200, 500)), ...lakes],
    inverted: dice.next() < 0.3,
  };
}

function largeChain(dice: Dice) {
  const vertices = star(dice, ORIGIN, 100, dice.whole(300, 600)).slice(dice.whole(0, 100));
  return { type: 'chain', vertices, radius: dice.pick([0, dice.between(0, 3)]) };
}

function visitor(dice: Dice) {
  const [at, size] = [spot(dice), dice.between(0.5, 10)];
  return dice.pick([
    () => dot(at.x, at.y),
    () => circle(at.x, at.y, size),
    () => ({ type: 'polygon', vertices: star(dice, at, size, dice.whole(3, 8), 0), radius: dice.pick([0, 1]) }),
    () => ({ type: 'chain', vertices: star(dice, at, size, dice.whole(2, 30)), radius: dice.pick([0, 1]) }),
    () => ({ type: 'region', rings: [star(dice, at, size, dice.whole(3, 100))] }),
  ])();
}

const areApart = (a, b) => outlineGap(a, b) > 0 && !entersSolid(a, b) && !entersSolid(b, a);

/** Tries a property on `each` visitors to each of some large outlines. Over `least` of the tries must return true. */
function forAllVisits(each: number, least: number, property: (shape, outline, dice: Dice) => boolean) {
  let telling = 0;
  forAllDice(10, (dice) => {
    const outline = dice.pick([largeRegion, largeRegion, largeChain])(dice);
    for (let count = 0; count < each; count++) telling += Number(property(visitor(dice), outline, dice));
  });
  expect(telling).toBeGreaterThan(least);
}

test('a point’s clearance is the distance to the nearest of all sides', () => {
  forAllDice(10, (dice) => {
    const container = largeRegion(dice);
    const bodies = Array.from({ length: 150 }, () => ({ type: 'point', ...spot(dice) }));
    const held = bodies.flatMap((body, a) =>
      entersSolid(body, container) ? [{ a, clearance: expect.closeTo(outlineGap(body, container), 10) }] : [],
    );
    expect(held.length).toBeGreaterThan(10);
    expect(sceneContain({ bodies, containers: [container] }).pairs).toMatchObject(held);
  });
});

test('a shape’s clearance is its gap to the rest of the plane', () => {
  forAllVisits(15, 10, (shape, container) => {
    if (container.type === 'chain') return false;
    const contained = areApart(shape, { ...container, inverted: !container.inverted });
    const clearance = contained ? expect.closeTo(outlineGap(shape, container), 10) : null;
    expect(containShapes({ shape, container })).toMatchObject({ contained, clearance });
    return contained;
  });
});

test('the gap is the least of all sides', () => {
  forAllVisits(15, 30, (a, b, dice) => {
    if (!areApart(a, b)) return false;
    const answer = overlapShapes(dice.next() < 0.5 ? { a, b } : { a: b, b: a });
    expect(answer).toMatchObject({ status: 'apart', separation: expect.closeTo(outlineGap(a, b), 10) });
    return true;
  });
});

test('a sweep first meets the soonest of all sides', () => {
  forAllVisits(20, 20, (shape, outline, dice) => {
    if (!areApart(shape, outline)) return false;
    const velocity = spot(dice);
    const time = firstMeeting(shape, outline, velocity);
    const hit = { status: 'hit', contact: { time: expect.closeTo(time, 9) } };
    const answer = sweepShapes({ a: { ...shape, velocity }, b: outline, maxTime: 2 });
    expect(answer).toMatchObject(time <= 2 ? hit : { status: 'miss' });
    return time <= 2;
  });
});

test('a ray hits the nearest of all sides', () => {
  forAllDice(10, (dice) => {
    const outline = dice.pick([largeRegion, largeChain])(dice);
    const rays = Array.from({ length: 100 }, () => ({ origin: spot(dice), direction: spot(dice) }));
    const truths = rays.map(({ origin, direction }) => {
      const inside = !areApart(origin, outline);
      const distance = inside ? 0 : firstMeeting(origin, outline, direction) * Math.hypot(direction.x, direction.y);
      return { hits: Number.isFinite(distance) ? [{ inside, distance: expect.closeTo(distance, 8) }] : [] };
    });
    expect(sceneRaycast({ bodies: [outline], rays }).rays).toMatchObject(truths);
  });
});
