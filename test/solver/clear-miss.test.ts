// The shortcuts that prove a miss in plain doubles must never claim one for shapes that only just meet.
import { describe, expect, test } from 'vitest';
import { clearlyMissHulls } from '../../src/solver/convex/clear-miss.js';
import { sweepCircleCircle } from '../../src/solver/index.js';
import { readConvex } from '../../src/solver/read/shape.js';
import { figure, separation, swept } from '../oracle/geometry.js';
import { Dice } from '../support/dice.js';
import { xy } from '../support/shapes.js';

const RUNS = Number(process.env.RUNS ?? 1);
const SEED = Number(process.env.SEED ?? 1);

/** Directions of whole length, so that a radius along one is again a decimal. */
const TRIPLES = [
  [1, 0, 1],
  [0, 1, 1],
  [3, 4, 5],
  [-12, 5, 13],
  [20, -21, 29],
];
const EXPONENTS = [-14, -14, -14, -8, -20, -40, -70, -76, -120, -170, -300, 0, 24];
const MEETINGS = ['graze', 'arrival', 'parting', 'rest'];

/**
 * Two shapes that touch and never overlap, in decimals of up to 15 digits. `a` ends at the line through the origin of
 * a frame (out, across), and `b` starts beyond it. `gap` parts them, in units of the last digit.
 */
function justMeeting(dice: Dice, meeting: string, kinds: string[], exponents: number[], gap = 0) {
  const [p, q, hypotenuse] = dice.pick(TRIPLES);
  const way = dice.pick([1, -1]);
  const lengthUnit = dice.pick(exponents);
  const speedUnit = Math.max(dice.pick([lengthUnit, dice.pick(exponents)]), lengthUnit - 30);
  const count = () => Math.ceil((dice.between(0.1, 1) * dice.pick([1e13, 1e13, 1e9, 1e4])) / hypotenuse);
  // In units of 1e-14, the second is just above a power of two.
  const offset = () =>
    dice.pick([xy(0, 0), xy(dice.whole(1e14, 1.05e14), 0), xy(dice.whole(-5e14, 5e14), dice.whole(-5e14, 5e14))]);
  const place = (base, out: number, across: number, unit: number) =>
    xy(
      Number(`${base.x + way * (p * out - q * across)}e${unit}`),
      Number(`${base.y + way * (q * out + p * across)}e${unit}`),
    );
  const length = (steps: number) => Number(`${steps * hypotenuse}e${lengthUnit}`);

  const origin = offset();
  const shape = (out: number, across: number, back: number, radius: number) => {
    const at = (behind: number, aside: number) => place(origin, out + back * behind, across + aside, lengthUnit);
    const fields = {
      circle: () => ({ center: at(0, 0) }),
      capsule: () => ({ from: at(0, -count()), to: at(0, count()) }),
      polygon: () => ({
        vertices: dice.pick([
          [at(0, -count()), at(0, count()), at(count(), 0)],
          [at(0, 0), at(count(), -count()), at(count(), count())],
        ]),
      }),
    };
    const type = dice.pick(kinds);
    return { type, ...fields[type](), radius: length(radius) };
  };

  const [radiusA, radiusB] = [0, 1].map(() => dice.pick([0, count()]));
  const margin = kinds.length > 1 ? dice.pick([0, 0, count()]) : 0;
  const [speed, time] = [count(), dice.whole(1, 9)];
  const [out, across] = { graze: [0, speed], arrival: [speed, 0], parting: [-speed, 0], rest: [0, 0] }[meeting];
  const travel = meeting === 'parting' ? 0 : time;
  const drift = offset();
  return {
    a: shape(0, 0, -1, radiusA),
    b: shape(radiusA + margin + radiusB + gap + out * travel, across * travel, 1, radiusB),
    va: place(drift, out, across, speedUnit),
    vb: place(drift, 0, 0, speedUnit),
    maxTime: Number(`${time}e${Math.max(lengthUnit - speedUnit, -300)}`),
    margin: length(margin),
  };
}

function isProvedMiss(pair) {
  const [a, b] = [pair.a, pair.b].map((shape) => readConvex(shape, '').hull);
  return clearlyMissHulls(a, b, pair);
}

const ALL = ['circle', 'capsule', 'polygon'];

describe.each(MEETINGS)('%s', (meeting) => {
  test('separating axes claim no miss, at any scale', () => {
    const dice = new Dice(SEED, 'free');
    for (let run = 0; run < 4000 * RUNS; run++) {
      const pair = justMeeting(dice, meeting, ALL, EXPONENTS);
      const { a, b, va, vb, maxTime, margin } = pair;
      if (run < 40) expect(separation(swept(figure(a, margin), va, vb, 0, maxTime), figure(b))()).toBeLessThan(1);
      if (isProvedMiss(pair)) expect.fail(JSON.stringify(pair));
    }
  });

  test('they do prove a miss by a clear gap', () => {
    const dice = new Dice(SEED, 'free');
    const pairs = Array.from({ length: 200 }, () => justMeeting(dice, meeting, ['capsule', 'capsule'], [-14], 1e13));
    expect(pairs.filter(isProvedMiss).length).toBeGreaterThan(150);
  });

  test('two circles meet, at any scale', () => {
    const dice = new Dice(SEED, 'free');
    for (let run = 0; run < 1500 * RUNS; run++) {
      const { a, b, va, vb, maxTime } = justMeeting(dice, meeting, ['circle'], EXPONENTS);
      const request = { a: { ...a, velocity: va }, b: { ...b, velocity: vb }, maxTime };
      if (sweepCircleCircle(request).status === 'miss') expect.fail(JSON.stringify(request));
    }
  });
});
