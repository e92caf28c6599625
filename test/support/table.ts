import type { Dice } from './dice.js';
import { circle, going, line, xy } from './shapes.js';

/** The centres of a triangle of touching balls of radius 1, with its apex at the origin and pointing toward −x. */
export function rack(rows: number) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: row + 1 }, (_, seat) => xy(Math.sqrt(3) * row, 2 * seat - row)),
  ).flat();
}

export function shuffled<Item>(dice: Dice, items: Item[]) {
  return items
    .map((item) => ({ item, key: dice.next() }))
    .sort((p, q) => p.key - q.key)
    .map(({ item }) => item);
}

/** Draws a scene turned, moved and scaled at random. `local` brings a velocity back. Times are unchanged. */
export function someFrame(dice: Dice, angle = dice.between(0, 7)) {
  const [unit, far] = [dice.pick([1, 0.028575, 1e-150, 1e25]), dice.pick([0, 30, 1e4])];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = (x: number, y: number) => xy(unit * (cos * x - sin * y), unit * (sin * x + cos * y));
  const at = (x: number, y: number) => xy(turned(x, y).x + unit * far, turned(x, y).y - unit * far);
  return {
    at,
    ball: (x: number, y: number, radius: number, vx = 0, vy = 0, more = {}) =>
      circle(at(x, y).x, at(x, y).y, unit * radius, { ...going(turned(vx, vy).x, turned(vx, vy).y), ...more }),
    line: (x0: number, y0: number, x1: number, y1: number, more = {}) =>
      line(at(x0, y0).x, at(x0, y0).y, at(x1, y1).x, at(x1, y1).y, more),
    local: ({ x, y }) => xy((cos * x + sin * y) / unit, (cos * y - sin * x) / unit),
  };
}

export const velocitiesOf = ({ bodies }) => bodies.map(({ velocity }) => velocity);
