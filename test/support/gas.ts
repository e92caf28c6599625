import { Dice } from './dice.js';
import { circle, going, line } from './shapes.js';

export function pen(low: number, high: number) {
  return [
    line(low, low, high, low),
    line(high, low, high, high),
    line(high, high, low, high),
    line(low, high, low, low),
  ];
}

/** Discs of radius 0.5 on a lattice in a box, at speed 1 in random directions. */
export function gas(perRow: number, spacing: number, seed = 1) {
  const dice = new Dice(seed, 'free');
  const bodies = Array.from({ length: perRow * perRow }, (_, k) => {
    const [x, y] = [dice.between(-1, 1), dice.between(-1, 1)];
    const length = Math.sqrt(x * x + y * y);
    return circle((k % perRow) * spacing, Math.floor(k / perRow) * spacing, 0.5, going(x / length, y / length));
  });
  return { bodies, walls: pen(-spacing / 2, (perRow - 0.5) * spacing) };
}

export function total(bodies, quantity) {
  return bodies.reduce((sum, { mass = 1, velocity = { x: 0, y: 0 } }) => sum + mass * quantity(velocity), 0);
}

export const energy = (bodies) => total(bodies, (v) => (v.x * v.x + v.y * v.y) / 2);
