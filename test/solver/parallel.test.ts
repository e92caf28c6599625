// Sides that are parallel but for rounding, whose order the solver leaves open until it matters.
import { test } from 'vitest';
import { overlapShapes, sweepShapes } from '../../src/solver/index.js';
import { judgeOverlap, judgeSweep } from '../oracle/judge.js';
import { type Dice, forAllDice } from '../support/dice.js';
import { xy } from '../support/shapes.js';

/** Convex outlines in a box from -1 to 1, each with a side on the box's right or left. */
const OUTLINES = [
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ],
  [
    [-1, -1],
    [1, -1],
    [1, 1],
  ],
  [
    [-1, -1],
    [1, 1],
    [-1, 1],
  ],
  [
    [-1, -1],
    [1, -1e-7],
    [1, 1e-7],
    [-1, 1],
  ],
  [
    [-1, -1e-7],
    [1, -1],
    [1, 1],
    [-1, 1e-7],
  ],
  [
    [-1, -1],
    [1, -1],
    [1 + 1e-15, 0],
    [1, 1],
    [-1, 1],
  ],
];

/** Two bodies on a slanted road: flush, corner to corner, all but so, sunk in or apart. */
function onASlant(dice: Dice) {
  const angle = dice.pick([dice.between(0, 7), dice.between(0, 7), Math.PI / 4, Math.atan2(3, 4), 1e-15, 1e-8]);
  const scale = dice.pick([1, 1, 1, 1e-9, 1e20]);
  const origin = dice.pick([0, 0, 100, 5e6]);
  const turned = (x: number, y: number, tilt = 0) =>
    xy(
      x * Math.cos(angle + tilt) - y * Math.sin(angle + tilt),
      x * Math.sin(angle + tilt) + y * Math.cos(angle + tilt),
    );
  const body = (x: number, y: number, width: number, radius: number) => {
    const center = turned(x, y);
    const tilt = dice.pick([0, 0, 0, 1e-15, -1e-14, 1e-9]);
    const vertices = dice.pick(OUTLINES).map(([along, across]) => {
      const corner = turned(along * width, across, tilt);
      return xy((origin + center.x + corner.x) * scale, (origin + center.y + corner.y) * scale);
    });
    return { type: 'polygon' as const, vertices, radius: radius * scale };
  };
  const radius = dice.pick([0, 0, 0.5]);
  const width = dice.pick([1, 2]);
  const nudge = () => dice.pick([0, 0, 0, 1e-15, -1e-15, 1e-9, -1e-9]);
  const x = dice.pick([0, 1, 1 + width, 1 + width + radius, 1 + width + radius, 6]) + nudge();
  const y = dice.pick([0, 0, 1, -1, 2, 2 + radius, -2 - radius, dice.between(-3, 3)]) + nudge();
  const a = body(0, 0, 1, radius);
  const [from, to] = a.vertices;
  const velocity = dice.pick([
    turned(1, 0),
    turned(0, 1),
    turned(x || 1, y),
    turned(-1, 0),
    turned(1, 1),
    xy(to.x - from.x, to.y - from.y),
  ]);
  return { a, b: body(x, y, width, 0), velocity };
}

test('overlaps agree with the reference', () => {
  forAllDice(300, (dice) => {
    const { a, b } = onASlant(dice);
    judgeOverlap(a, b, overlapShapes({ a, b }));
  });
});

test('sweeps agree with the reference', () => {
  forAllDice(120, (dice) => {
    const { a, b, velocity } = onASlant(dice);
    const request = { a: { ...a, velocity }, b, maxTime: dice.pick([undefined, 1, 3, 4]) };
    judgeSweep(request, sweepShapes(request));
  });
});
