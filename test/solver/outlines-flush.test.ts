// Outlines whose sides lie along each other's, so that no crossing shows where the solid is.

import { describe, expect, test } from 'vitest';
import { overlapShapes } from '../../src/solver/index.js';
import { chain, region, square, tiles } from '../support/outlines.js';
import { line, xy } from '../support/shapes.js';

test.each([
  ['a square', region(square(0, 3)), 3],
  ['a triangle', region([0, 0, 4, 0, 0, 3]), 2.4],
  ['a row of tiles', tiles(['###']), 1],
])('%s parts from its twin by its least width', (_name, shape, width) => {
  const { status, separation, approximate } = overlapShapes({ a: shape, b: shape });
  expect([status, approximate]).toEqual(['overlapping', undefined]);
  expect(separation).toBeCloseTo(-width, 9);
});

describe('at the bottom of a slot of its own width, the normal is the one along which it can back out', () => {
  const slot = region([0, 0, 6, 0, 6, 4, 4, 4, 4, 1, 2, 1, 2, 4, 0, 4]);

  test.each([
    ['a line', line(2, 1, 4, 1)],
    ['a chain', chain(2, 3, 2, 1, 4, 1, 4, 3)],
    ['a region', region([2, 1, 4, 1, 4, 5, 2, 5])],
  ])('%s', (_name, peg) => {
    expect(overlapShapes({ a: peg, b: slot })).toMatchObject({ status: 'touching', normal: xy(0, -1) });
    expect(overlapShapes({ a: slot, b: peg })).toMatchObject({ status: 'touching', normal: xy(0, 1) });
  });
});
