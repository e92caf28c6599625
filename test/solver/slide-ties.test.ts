import { expect, test } from 'vitest';
import { sceneSlide } from '../../src/solver/index.js';
import { forAllDice, many } from '../support/dice.js';
import { box, circle, xy } from '../support/shapes.js';

test('bodies that a mover never nears change nothing, though round numbers make ties', () => {
  forAllDice(12, (dice) => {
    const near = many(60, () => box(dice.whole(-9, 9), dice.whole(-9, 9), dice.whole(1, 2), dice.whole(1, 2)));
    const far = many(37, () => box(dice.between(-900, 900), dice.pick([-1, 1]) * dice.between(100, 900), 1, 1));
    const movers = many(100, () => {
      const [x, y] = [dice.whole(-18, 18) / 2, dice.whole(-18, 18) / 2];
      const character = dice.pick([undefined, { up: xy(0, 1), stepHeight: 1 }]);
      const velocity = xy(dice.whole(-3, 3), dice.whole(-3, 3));
      return { ...dice.pick([box(x, y, 1, 1), circle(x, y, 0.5)]), velocity, character };
    });
    const request = { movers, duration: 1, solidMovers: dice.next() < 0.3 };
    expect(sceneSlide({ ...request, bodies: [...near, ...far, circle(1e13, 0, 1)] })).toEqual(
      sceneSlide({ ...request, bodies: near }),
    );
  });
});

test('nor does one with vast coordinates change what a character stands on', () => {
  const bodies = [{ type: 'chain', vertices: [xy(2.24, 0.15), xy(3.24, 0.24)] }, circle(3.56, 0.16, 0.38)];
  const movers = [box(2.04, 0.37, 1, 2, { velocity: xy(0.09, -0.21), character: { up: xy(0, 1) } })];
  const [alone, amid] = [bodies, [...bodies, circle(1e12, 0, 1)]].map((level) =>
    sceneSlide({ bodies: level, movers, duration: 1 }),
  );
  expect(amid).toEqual(alone);
});
