import { expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/index.js';
import { checkpoint, watched } from '../../src/solver/checkpoint.js';
import { prepareMap, QueryError } from '../../src/solver/index.js';
import { type Dice, forAllDice } from '../support/dice.js';
import { someOutline } from '../support/outlines.js';
import { REQUESTS } from '../support/requests.js';

const QUERIES = OPERATIONS.filter(({ kind }) => kind !== 'batch');
const STOP = Symbol('stop');

/** A call on any route, with the map if the route takes one. It gives its answer or its refusal. */
function someCall(dice: Dice) {
  const { path, kind, solve } = dice.pick(QUERIES);
  const request = REQUESTS[path](dice);
  return (map) => {
    try {
      return solve(kind === 'scene' ? { ...request, map } : request);
    } catch (error) {
      if (error instanceof QueryError) return error.message;
      throw error;
    }
  };
}

function someLevel(dice: Dice) {
  const outlines = Array.from({ length: 3 }, () => someOutline(dice, false));
  return [...outlines, dice.shape('circle'), dice.shape('rect')];
}

/** Calls `interrupt` at every checkpoint of the work, from a random one on. */
function interrupting(dice: Dice, interrupt: () => void, work) {
  let toSkip = Math.floor(2 ** dice.between(0, 11));
  const check = () => {
    if (toSkip-- <= 0) interrupt();
    // Spends the steps that would otherwise pass before the next check.
    checkpoint(255);
  };
  return watched(check, () => {
    checkpoint(255);
    return work();
  });
}

test('a query that is stopped at any checkpoint changes no later answer on its map', () => {
  let stops = 0;
  const stop = () => {
    stops++;
    throw STOP;
  };
  const property = (dice: Dice) => {
    const level = someLevel(dice);
    const [shared, untouched] = [prepareMap(level), prepareMap(level)];
    for (const call of Array.from({ length: 8 }, () => someCall(dice))) {
      const expected = call(untouched);
      for (let tries = 0; tries < 4; tries++) {
        try {
          interrupting(dice, stop, () => call(shared));
        } catch (error) {
          if (error !== STOP) throw error;
        }
      }
      expect(call(shared)).toEqual(expected);
    }
  };
  forAllDice(40, property, 'tenths');
  expect(stops).toBeGreaterThan(300);
});

test("a query that runs at another's checkpoints changes neither answer", () => {
  let nested = 0;
  const property = (dice: Dice) => {
    const level = someLevel(dice);
    const [shared, untouched] = [prepareMap(level), prepareMap(level)];
    const outer = someCall(dice);
    let left = 6;
    const runAnother = () => {
      if (left-- <= 0) return;
      const inner = someCall(dice);
      const [answer, expected] = [shared, untouched].map((map) => watched(Boolean, () => inner(map)));
      expect(answer).toEqual(expected);
      nested++;
    };
    expect(interrupting(dice, runAnother, () => outer(shared))).toEqual(outer(untouched));
  };
  forAllDice(120, property, 'tenths');
  expect(nested).toBeGreaterThan(200);
});
