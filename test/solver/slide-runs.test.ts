// Long runs, in which each answer is the next request's start.

import { describe, expect, test } from 'vitest';
import { sceneSlide } from '../../src/solver/index.js';
import { Dice, forAllDice } from '../support/dice.js';
import {
  advanced,
  anyFrame,
  depthOf,
  FIGURES,
  heightAt,
  hills,
  MAKES,
  Player,
  STORES,
  sidesOf,
  TICK,
} from '../support/levels.js';
import { box, circle, going, xy } from '../support/shapes.js';

/** Stops a run at its first fault, with the request that shows it. */
function check(player: Player, faults: Record<string, boolean>) {
  const found = Object.keys(faults).filter((name) => faults[name]);
  if (found.length > 0) expect.fail(`${found}: ${JSON.stringify(player.request)} gave ${JSON.stringify(player.last)}`);
}

/** A pit with sheer ends, over a floor of cliffs, spikes and slopes of any steepness. */
function crags(dice: Dice, slopes: boolean) {
  const profile = [
    [-2, 30],
    [-1, 30],
    [-1, 0],
    [1, 0],
  ];
  for (let x = 1; x < 8; ) {
    const [width, y] = [dice.whole(1, 6) / 4, dice.whole(-4, 4) / 4];
    if (!(slopes && dice.next() < 0.6) && y !== profile.at(-1)[1]) profile.push([x, y]);
    x += width;
    profile.push([x, y]);
  }
  const [end] = profile.at(-1);
  return [...profile, [end, 30], [end + 1, 30]];
}

describe.each(Object.keys(STORES))('with positions stored as %s', (storage) => {
  const store = STORES[storage];
  const rounding = { doubles: 1e-7, float32: 1e-5, '3 decimals': 1.5e-3 }[storage];

  test.each(MAKES)('a character crosses hills of %s and returns, on the ground and at full speed', (make) => {
    forAllDice(3, (dice) => {
      const frame = anyFrame(dice, make);
      const profile = hills(dice, 6, make !== 'tiles');
      const [driftX, driftY] = dice.pick([
        [0, 0],
        [0, 0],
        [1.5, 0],
        [0, 2],
        [-1, -3],
      ]);
      let bodies = frame.ground(make, profile).map((body) => ({ ...body, velocity: frame.world(driftX, driftY) }));
      const player = new Player(
        frame,
        frame.figure(dice.pick(FIGURES)),
        { stepHeight: 0.25, snapDistance: 0.5 },
        store,
      );
      let pace = dice.pick([6, dice.between(4, 12)]);
      for (let tick = 0, x = 0; pace > 0 || x > 0; tick++) {
        if (x > profile.at(-1)[0] - 2) pace = -Math.abs(pace);
        const speed = dice.next() < 0.1 ? 0 : pace;
        const { ground, displacement, velocity } = player.tick(bodies, speed);
        check(player, {
          airborne: !ground,
          distance: Math.abs(frame.local(displacement).x - (speed + driftX) * TICK) > rounding,
          velocity: Math.hypot(frame.local(velocity).x - speed, player.rise) > 1e-9,
        });
        bodies = advanced(bodies);
        x = player.local.x - driftX * (tick + 1) * TICK;
      }
    });
  });

  test.each(MAKES)('nothing tunnels, freezes or falls through among crags of %s, platforms and lifts', (make) => {
    forAllDice(4, (dice) => {
      const frame = anyFrame(dice, make);
      const profile = crags(dice, make !== 'tiles');
      const kind = dice.pick(FIGURES);
      const character = dice.pick([
        undefined,
        {},
        { stepHeight: 0.25, snapDistance: 0.3 },
        { stepHeight: 0.5, maxSlope: 1 },
      ]);
      const player = new Player(frame, frame.figure(kind), character, store);
      const shelf = { x: dice.between(0, 4), y: 1.25 };
      const level = [
        ...frame.ground(make, profile),
        ...[0, 1].map((index) => frame.box(shelf.x + index, shelf.y - 0.1, 1, 0.1, { oneWay: frame.up })),
      ];
      const hoist = { x: dice.between(0, 6), y: -1, speed: dice.between(1, 4) };
      const ferry = { x: 2, speed: dice.between(-2, 2) };
      let speed = 0;
      for (let tick = 0; tick < 240; tick++) {
        if (tick % 20 === 0) speed = dice.pick([0, 6, 6, -6, dice.between(-40, 40)]);
        if (dice.next() < 0.04 && player.rise <= 0 && player.local.y < 6) player.rise = dice.between(4, 14);
        if (hoist.y > 3 || hoist.y < -1) hoist.speed = -hoist.speed;
        if (ferry.x > 4 || ferry.x < 1) ferry.speed = -ferry.speed;
        const bodies = [
          ...level,
          frame.box(hoist.x, hoist.y - 0.1, 1, 0.1, { oneWay: frame.up, velocity: frame.world(0, hoist.speed) }),
          frame.box(ferry.x, 5.5, 2, 0.25, { velocity: frame.world(ferry.speed, 0) }),
        ];
        const from = player.local;
        const { stuck, crushed, displacement } = player.tick(bodies, speed);
        const to = xy(from.x + frame.local(displacement).x, from.y + frame.local(displacement).y);
        const isOver = (left: number, width: number) =>
          [from, to].every(({ x }) => x > left && x < left + width) && Math.abs(speed) <= 6;
        const fellThrough = (top: number, rise: number) =>
          from.y > top - rounding && to.y < top + rise * TICK - 2 * rounding;
        const near = sidesOf(profile).filter(([p, q]) => p[0] < to.x + 0.5 && q[0] > to.x - 0.5);
        const ferryEnd = ferry.x + ferry.speed * TICK;
        const hull = [
          [ferryEnd, 5.5],
          [ferryEnd + 2, 5.5],
          [ferryEnd + 2, 5.75],
          [ferryEnd, 5.75],
        ];
        const isClear = near.every((side) => depthOf(kind, to, side) < -0.01);
        const isFalling = isClear && to.y < 3.5 && [shelf, hoist].every(({ y }) => Math.abs(to.y - y) > 0.6);
        check(player, {
          stuck,
          crushed: crushed === true && to.y < 3.5,
          sunk: [...near, hull].some((side) => depthOf(kind, to, side) > rounding),
          buried: to.x < -1 || to.x > profile.at(-2)[0] || to.y + 0.4 < heightAt(profile, to.x),
          shelf: isOver(shelf.x, 2) && fellThrough(shelf.y, 0),
          hoist: isOver(hoist.x, 1) && fellThrough(hoist.y, hoist.speed),
          frozen: isFalling && displacement.x === 0 && displacement.y === 0,
        });
        hoist.y += hoist.speed * TICK;
        ferry.x = ferryEnd;
      }
    });
  });

  test('a crowd of solid movers presses into a corner, with none stuck, and disperses', () => {
    const dice = new Dice(Number(process.env.SEED ?? 1));
    const bodies = [{ type: 'region', inverted: true, rings: [[xy(0, 0), xy(12, 0), xy(12, 12), xy(0, 12)]] }];
    let spots = Array.from({ length: 36 }, (_, index) => xy(1 + 1.5 * (index % 6), 1 + 1.5 * Math.floor(index / 6)));
    const shapeAt = ({ x, y }, index: number) => (index % 3 === 0 ? box(x - 0.5, y - 0.5, 1, 1) : circle(x, y, 0.5));
    for (let tick = 0; tick < 120; tick++) {
      const pull = tick < 70 ? -6 : 6;
      const movers = spots.map((spot, index) => ({
        ...shapeAt(spot, index),
        ...going(pull + dice.between(-4, 4), pull + dice.between(-4, 4)),
      }));
      const answers = sceneSlide({ bodies, movers, duration: 1 / 30, solidMovers: true }).movers;
      expect(answers.filter(({ stuck, crushed }) => stuck || crushed)).toEqual([]);
      spots = spots.map(({ x, y }, index) =>
        xy(store(x + answers[index].displacement.x), store(y + answers[index].displacement.y)),
      );
      const gaps = spots.flatMap((p, index) => spots.slice(0, index).map((q) => Math.hypot(p.x - q.x, p.y - q.y)));
      expect(Math.min(...gaps)).toBeGreaterThan(0.99);
      expect(Math.max(...spots.flatMap(({ x, y }) => [Math.abs(x - 6), Math.abs(y - 6)]))).toBeLessThan(5.51);
    }
    expect(spots.reduce((sum, { x, y }) => sum + x + y, 0) / 72).toBeGreaterThan(7);
  });
});
