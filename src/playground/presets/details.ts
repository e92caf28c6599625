// Cases for the parts of an answer that only some requests bring out.
import type { Vector } from '../../solver/types.js';
import type { JsonObject } from '../model/json.js';
import { xy } from '../model/vector.js';
import type { Preset } from './preset.js';
import { block } from './shapes.js';

const ring = (...corners: [x: number, y: number][]): Vector[] => corners.map(([x, y]) => xy(x, y));
const character = (): JsonObject => ({ up: xy(0, 1), stepHeight: 0.5, snapDistance: 0.5 });

export const DETAIL_PRESETS: readonly Preset[] = [
  {
    name: 'Closest approach',
    path: '/sweep/circle-circle',
    note: 'With closest, a miss says when the gap is least, and how wide it is then.',
    request: () => ({
      a: { center: xy(0, 0), radius: 1, velocity: xy(3, 0) },
      b: { center: xy(10.25, -7), radius: 1.5, velocity: xy(0, 4) },
      maxTime: 3.5,
      closest: true,
    }),
  },
  {
    name: 'Floor, then wall',
    path: '/sweep/shapes',
    note: "Gliding on the region's floor does not block, so nextBlocking gives the contact that does.",
    request: () => ({
      a: { type: 'rect', x: 1, y: 0, width: 2, height: 2, velocity: xy(3, 0) },
      b: { type: 'region', rings: [ring([0, -1], [13, -1], [13, 5], [12, 5], [12, 0], [0, 0])] },
      maxTime: 3.5,
    }),
  },
  {
    name: 'No way out',
    path: '/overlap/shapes',
    note: 'The disc is too wide for the room, so no move frees it. The verdict is exact, and the depth approximate.',
    request: () => ({
      a: { type: 'circle', center: xy(4, 2.5), radius: 3 },
      b: { type: 'region', rings: [ring([0, 0], [9, 0], [9, 4], [0, 4])], inverted: true },
    }),
  },
  {
    name: 'Stairs and a lift',
    path: '/scene/slide',
    note: 'A character climbs steps up to its stepHeight, and rides the floor that it starts on. Press play.',
    request: () => ({
      movers: [
        { id: 'walker', ...block(0.5, 0, 1, 1.8), velocity: xy(3.5, -2), character: character() },
        { id: 'rider', ...block(10.5, 0, 1, 1.8), velocity: xy(0, -2), character: character() },
      ],
      bodies: [
        { id: 'floor', ...block(0, -0.5, 9.5, 0.5) },
        {
          id: 'stairs',
          type: 'region',
          rings: [ring([3, 0], [3, 0.5], [4.5, 0.5], [4.5, 1], [6, 1], [6, 1.5], [9.5, 1.5], [9.5, 0])],
        },
        { id: 'lift', ...block(9.75, -0.5, 2.5, 0.5), velocity: xy(0, 1.5) },
      ],
      duration: 2,
    }),
  },
  {
    name: 'One way',
    path: '/scene/slide',
    note: 'A body with oneWay stops only what comes from the side that its arrows point to. Press play.',
    request: () => ({
      movers: [
        { id: 'jumper', ...block(1, 0, 1, 1.8), velocity: xy(1, 2.5) },
        { id: 'faller', ...block(6, 5.5, 1, 1.8), velocity: xy(1, -2.5) },
      ],
      bodies: [{ id: 'platform', ...block(0, 3, 10, 0.5), oneWay: xy(0, 1) }],
      duration: 2,
    }),
  },
  {
    name: 'Crushed',
    path: '/scene/slide',
    note: 'A body with a velocity pushes what it meets, and goes its way whatever happens. Press play.',
    request: () => ({
      movers: [{ id: 'crate', ...block(4, 0, 2, 2) }],
      bodies: [
        { id: 'piston', ...block(0, 0, 1, 3), velocity: xy(3, 0) },
        { id: 'wall', ...block(10, 0, 1, 4) },
        { id: 'floor', ...block(0, -1, 11, 1) },
      ],
      duration: 2.5,
    }),
  },
  {
    name: 'Solid movers',
    path: '/scene/slide',
    note: 'With solidMovers they take turns: the barrel meets the cart where that ended.',
    request: () => ({
      movers: [
        { id: 'cart', ...block(2, 0, 2, 2), velocity: xy(4, 0) },
        { id: 'barrel', type: 'circle', center: xy(0, 4), radius: 0.8, velocity: xy(5, -1.8) },
      ],
      bodies: [
        { id: 'wall', ...block(9, 0, 1, 5) },
        { id: 'floor', ...block(-1, -1, 11, 1) },
      ],
      duration: 2,
      solidMovers: true,
    }),
  },
];
