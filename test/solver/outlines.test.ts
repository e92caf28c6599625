import { expect, test } from 'vitest';
import { containShapes, overlapShapes, sceneRaycast, sweepShapes } from '../../src/solver/index.js';
import { judgeContainment, judgeOverlap, judgeParting, judgeRay, judgeSweep } from '../oracle/judge-outlines.js';
import { type Dice, forAllDice } from '../support/dice.js';
import { scribble, someOutline, somePair, someRegion, someShape, someSweep, someTiles } from '../support/outlines.js';
import { xy } from '../support/shapes.js';

/** Puts the request and its answer in a failure's message. */
function check(request, solve, judge) {
  let answer: unknown;
  try {
    answer = solve(request);
    judge(request, answer);
  } catch (error) {
    throw new Error(`${error}\n${JSON.stringify(request)}\n${JSON.stringify(answer)}`, { cause: error });
  }
}

test('status, gap and points agree with the reference', () => {
  forAllDice(300, (dice) => check(somePair(dice), overlapShapes, judgeOverlap));
});

/** Half steps find tight fits. */
function movesToTry(dice: Dice, depth: number) {
  return Array.from({ length: 16 }, (_, index) => {
    const [angle, length] = [dice.between(0, 2 * Math.PI), depth * dice.between(0.6, 1)];
    const per = index % 2 === 0 ? 2 : 100_000;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(length * part * per) / per);
    return xy(x, y);
  });
}

test('the parting move frees the shape, and no shorter one does', () => {
  const property = (dice: Dice) =>
    check(somePair(dice), overlapShapes, (request, answer) => {
      if (answer.status !== 'overlapping') return;
      if (!request.a.inverted && !request.b.inverted) expect(answer.approximate).toBeUndefined();
      judgeParting(request, answer, movesToTry(dice, -answer.separation));
    });
  forAllDice(200, property, 'whole');
});

test('lines overlap just where no small move parts them, in a sweep too', () => {
  const property = (dice: Dice) => {
    const [a, b] = [2, 4].map((count) => ({ type: 'chain', vertices: scribble(dice, dice.whole(count, count + 1)) }));
    check({ a, b }, overlapShapes, (request, answer) => {
      judgeOverlap(request, answer);
      if (answer.status === 'overlapping') judgeParting(request, answer, movesToTry(dice, -answer.separation));
    });
    check({ a: { ...a, velocity: xy(dice.whole(-1, 1), dice.whole(-1, 1)) }, b }, sweepShapes, judgeSweep);
  };
  forAllDice(120, property, 'whole');
});

test('sweeps agree with the reference', () => {
  forAllDice(130, (dice) => check(someSweep(dice), sweepShapes, judgeSweep));
});

test('sweeps that start clear agree with the reference', () => {
  forAllDice(130, (dice) => {
    let request = someSweep(dice);
    const isDull = () => ['miss', 'overlapping'].includes(sweepShapes(request).status);
    while (isDull()) request = someSweep(dice);
    check(request, sweepShapes, judgeSweep);
  });
});

test('rays agree with the reference', () => {
  forAllDice(300, (dice) => {
    const direction = xy(dice.size(1, 3) * dice.pick([-1, 1]), dice.size(-2, 2));
    const ray = { origin: dice.point(), direction, maxHits: 3 };
    check({ bodies: [someOutline(dice)], rays: [ray] }, sceneRaycast, ({ bodies }, { rays }) =>
      judgeRay(ray, bodies[0], rays[0].hits),
    );
  });
});

test('containment agrees with the reference', () => {
  forAllDice(400, (dice) => {
    const container = dice.pick([
      someRegion(dice),
      someTiles(dice),
      { ...someRegion(dice), inverted: true },
      { type: 'rect', min: dice.at(-5, -4), max: dice.at(4, 6) },
      { type: 'circle', center: dice.point(), radius: dice.size(1, 10) },
      { ...dice.shape(dice.pick(['capsule', 'polygon'])), radius: dice.size(1, 8) },
    ]);
    check({ shape: someShape(dice), container }, containShapes, judgeContainment);
  });
});
