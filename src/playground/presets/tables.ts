import type { JsonObject } from '../model/json.js';
import { snap } from '../model/rounding.js';
import { xy } from '../model/vector.js';
import type { Preset } from './preset.js';
import { ball, block, range } from './shapes.js';

/** Rows are √3 radii apart, rounded up so that no two balls overlap. */
function rack(): JsonObject[] {
  return range(5).flatMap((row) =>
    range(row + 1).map((place) => ball(xy(snap(34 + row * 1.74, 0.01), 12 - row + 2 * place), 1)),
  );
}

/** They have letters, since their indexes would read as the numbers of balls. */
function pockets(): JsonObject[] {
  const centers = [0, 24, 48].flatMap((x) => [xy(x, 0), xy(x, 24)]);
  return centers.map((center, index) => ({ id: 'ABCDEF'[index], ...ball(center, 2), pocket: true }));
}

export const TABLE_PRESETS: readonly Preset[] = [
  {
    name: "Newton's cradle",
    path: '/scene/simulate',
    note: 'The blow passes down the row in one instant, and only the last ball leaves. Press play.',
    request: () => ({
      bodies: [
        { ...ball(xy(-9, 0), 1), velocity: xy(4, 0) },
        ...range(4).map((index) => ball(xy(2 * index - 3, 0), 1)),
      ],
      walls: [block(-13, -3, 1, 6), block(12, -3, 1, 6)],
      duration: 9.5,
    }),
  },
  {
    name: 'Pool shot',
    path: '/scene/simulate',
    note: 'With damping, one call plays the whole shot to rest. A ball drops when its centre reaches a pocket. Press play.',
    request: () => ({
      bodies: [{ id: 'cue', ...ball(xy(12, 11.5), 1), velocity: xy(140, 1) }, ...rack()],
      walls: [
        { type: 'region', rings: [[xy(0, 0), xy(48, 0), xy(48, 24), xy(0, 24)]], inverted: true, restitution: 0.8 },
        ...pockets(),
      ],
      duration: 60,
      restitution: 0.95,
      damping: 0.8,
    }),
  },
  {
    name: 'Pinned puck',
    path: '/scene/simulate',
    note: 'The fixed mallet leaves the puck no room, so a crush ends the run. Aim to one side, and the puck escapes.',
    request: () => ({
      bodies: [
        { id: 'mallet', ...ball(xy(0, 0), 1.5), velocity: xy(2, 0), fixed: true },
        { id: 'puck', ...ball(xy(5, 0), 1) },
      ],
      walls: [block(9, -4, 1, 8)],
      duration: 4,
      restitution: 0.5,
    }),
  },
  {
    name: 'Made elastic',
    path: '/scene/simulate',
    note: 'Inelastic balls in a row would collide endlessly in one instant. madeElastic counts the way out.',
    request: () => ({
      bodies: [{ ...ball(xy(-6, 0), 1), velocity: xy(4, 0) }, ...[0, 2, 4].map((x) => ball(xy(x, 0), 1))],
      duration: 4,
      restitution: 0.1,
    }),
  },
];
