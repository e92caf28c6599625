import { xy } from '../model/vector.js';
import type { Preset } from './preset.js';
import { block } from './shapes.js';

export const ARC_PRESETS: readonly Preset[] = [
  {
    name: 'Thrown grenade',
    path: '/sweep/shapes',
    note: 'With an acceleration it flies along a curve, over the wall. Drag its arrow to aim, and press play.',
    request: () => ({
      a: { type: 'circle', center: xy(0, 1.5), radius: 0.25, velocity: xy(6, 9), acceleration: xy(0, -10) },
      b: {
        type: 'region',
        rings: [[xy(-1, -1), xy(15, -1), xy(15, 0), xy(6.5, 0), xy(6.5, 4), xy(6, 4), xy(6, 0), xy(-1, 0)]],
      },
      maxTime: 2,
    }),
  },
  {
    name: 'Braking car',
    path: '/sweep/shapes',
    note: 'It coasts for its delay, then brakes, and stops just short. With a delay over 1.1, it hits. Press play.',
    request: () => ({
      a: { ...block(-4, 0, 4, 1.5), velocity: xy(10, 0), braking: 5, delay: 1 },
      b: block(21, 0, 1, 2.5),
      closest: true,
    }),
  },
];
