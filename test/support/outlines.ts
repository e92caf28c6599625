import type { Dice } from './dice.js';
import { xy } from './shapes.js';

const points = (numbers: number[]) => numbers.flatMap((x, at) => (at % 2 === 0 ? [xy(x, numbers[at + 1])] : []));

/** Each ring is x, y, x, y and so on. */
export const region = (...rings: number[][]) => ({ type: 'region' as const, rings: rings.map(points) });
export const room = (...rings: number[][]) => ({ ...region(...rings), inverted: true });
export const chain = (...numbers: number[]) => ({ type: 'chain' as const, vertices: points(numbers) });
export const square = (low: number, high: number) => [low, low, high, low, high, high, low, high];

export function tiles(rows: string[], more = {}) {
  return { type: 'tiles' as const, x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows, solid: '#', ...more };
}

/** An L, a slot, a frame, a bow tie, two squares that pinch, a notch, and a square with a spike. */
const DRAWINGS = [
  [[-4, -4, 4, -4, 4, -1, -1, -1, -1, 4, -4, 4]],
  [[-3, -3, 3, -3, 3, 3, 1, 3, 1, -1, -1, -1, -1, 3, -3, 3]],
  [square(-5, 5), square(-2, 2)],
  [[-3, -3, 3, 3, 3, -3, -3, 3]],
  [square(-3, 0), square(0, 3)],
  [[-4, -3, 4, -3, 4, 3, 0, -1, -4, 3]],
  [[-2, -2, 2, -2, 2, 0, 5, 0, 2, 0, 2, 2, -2, 2]],
  [square(-6, 6)],
];

/** A few points on a small lattice, so that repeats, crossings and shared lines are common. */
export function scribble(dice: Dice, count: number) {
  const [x, y, pitch] = [dice.whole(-3, 3), dice.whole(-3, 3), dice.whole(1, 2)];
  return Array.from({ length: count }, () => dice.at(x + pitch * dice.whole(-2, 2), y + pitch * dice.whole(-2, 2)));
}

export function someRegion(dice: Dice) {
  const [x, y, flip] = [dice.whole(-2, 2), dice.whole(-2, 2), dice.pick([-1, 1])];
  const rings = dice.pick(DRAWINGS).map((ring) => points(ring).map((at) => dice.at(x + at.x, y + flip * at.y)));
  if (dice.next() < 0.5) return { type: 'region', rings };
  // The triangle keeps it from being empty.
  const triangle = [dice.at(x, y), dice.at(x + 5, y + 1), dice.at(x + flip, y + 3)];
  return { type: 'region', rings: [triangle, scribble(dice, dice.whole(3, 6))] };
}

export function someTiles(dice: Dice) {
  const row = () => Array.from({ length: dice.whole(0, 4) }, () => dice.pick(['#', '#', '🧱', '.', '🌊'])).join('');
  const corner = dice.at(dice.whole(-5, 1), dice.whole(-5, 1));
  const sizes = { tileWidth: dice.size(1, 2), tileHeight: dice.size(1, 3) };
  return tiles([row(), `${row()}#`, row()], { ...corner, ...sizes, solid: '#🧱' });
}

export function someChain(dice: Dice) {
  return { type: 'chain', vertices: scribble(dice, dice.whole(2, 5)), radius: dice.pick([0, 0, dice.size(0, 2)]) };
}

export function someOutline(dice: Dice, mayInvert = true) {
  const outline = dice.pick([someRegion, someRegion, someTiles, someChain])(dice);
  return mayInvert && outline.type === 'region' && dice.next() < 0.3 ? { ...outline, inverted: true } : outline;
}

/** Any bounded shape, often one with no thickness. */
export function someShape(dice: Dice) {
  const flat = () => ({ type: 'rect', ...dice.point(), width: dice.size(0, 6), height: 0 });
  const convex = () => dice.shape();
  return dice.pick([convex, convex, convex, flat, () => someChain(dice), () => someOutline(dice, false)])();
}

/** A bow tie or two squares that pinch at the origin, and something thin that passes through there. */
function atPinch(dice: Dice) {
  const [p, q] = [xy(dice.whole(1, 3), dice.whole(-1, 1)), xy(dice.whole(0, 1), dice.whole(2, 3))];
  const [x, y] = [dice.whole(-2, 2), dice.whole(-2, 2)];
  const place = (numbers: number[]) => points(numbers).map((at) => dice.at(at.x, at.y));
  const bowTie = [place([p.x, p.y, -p.x, -p.y, -q.x, -q.y, q.x, q.y])];
  const rings = dice.pick([bowTie, [place(square(-3, 0)), place(square(0, 3))]]);
  const [from, to, last] = place([x, y, -x, -y, dice.whole(-4, 4), dice.whole(-4, 4)]);
  const thin = dice.pick([
    { type: 'segment', from, to },
    { type: 'chain', vertices: [from, to, last] },
    { type: 'region', rings: [place([p.x, p.y, -p.x, -p.y, q.x, q.y, -q.x, -q.y])] },
  ]);
  return [thin, { type: 'region', rings, inverted: dice.next() < 0.3 }];
}

export function somePair(dice: Dice) {
  const [a, b] = dice.next() < 0.1 ? atPinch(dice) : [someShape(dice), someOutline(dice)];
  return dice.next() < 0.7 ? { a, b } : { a: b, b: a };
}

export function someSweep(dice: Dice) {
  const { a, b } = somePair(dice);
  return {
    a: { ...a, velocity: dice.pick([dice.velocity(), xy(dice.size(-2, 2), 0), xy(0, dice.size(-2, 2))]) },
    b: { ...b, ...(dice.next() < 0.3 && { velocity: dice.velocity() }) },
    ...(dice.next() < 0.4 && { maxTime: dice.pick([0, 0.5, 1, 2, 3]) }),
    ...(dice.next() < 0.2 && { margin: dice.size(0, 2) }),
  };
}
