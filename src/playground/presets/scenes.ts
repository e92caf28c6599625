import { xy } from '../model/vector.js';
import type { Preset } from './preset.js';
import { ball, block, range } from './shapes.js';

export const SCENE_PRESETS: readonly Preset[] = [
  {
    name: 'Tile seams',
    path: '/scene/slide',
    note: 'Pressed onto a floor of separate tiles, the box glides over every seam.',
    request: () => ({
      movers: [{ id: 'box', type: 'rect', center: xy(0.5, 2.4), width: 0.8, height: 0.8, velocity: xy(4, -4) }],
      bodies: [...range(10).map((x) => block(x, -1, 1, 1)), block(9, 0, 1, 1), block(9, 1, 1, 1)],
      duration: 1.8,
    }),
  },
  {
    name: 'Rays',
    path: '/scene/raycast',
    note: 'Each ray stops at its first hit. Raise maxHits to pierce.',
    request: () => ({
      rays: [-4, -2, 0, 2, 4].map((y) => ({ origin: xy(0, 0), direction: xy(10, y), maxDistance: 18 })),
      bodies: [
        { id: 'pillar', ...ball(xy(8, 4), 1.5) },
        { id: 'crate', type: 'rect', center: xy(12, -0.5), width: 2.5, height: 2.5, angle: 0.5 },
        { id: 'rock', type: 'polygon', vertices: [xy(6, -5), xy(9, -5), xy(9.5, -3), xy(7.5, -2.4)] },
        { id: 'log', type: 'capsule', from: xy(14, 5), to: xy(16, 2), radius: 0.6 },
      ],
    }),
  },
  {
    name: 'All overlaps',
    path: '/scene/overlaps',
    note: 'Every pair that touches or overlaps, in one call.',
    request: () => ({
      bodies: [
        ball(xy(0, 0), 2),
        ball(xy(3, 4), 3),
        block(5, 0, 5, 3),
        { type: 'capsule', from: xy(9, 3.5), to: xy(13, 6), radius: 1 },
        { type: 'polygon', vertices: [xy(12, -2), xy(16, -1), xy(14, 2)] },
      ],
    }),
  },
  {
    name: 'Blocked poses',
    path: '/scene/intersections',
    note: 'Only yes or no for each pose, with no depth worked out. A cross marks each one that is blocked.',
    request: () => ({
      bodies: [0, 0.3, 0.9, 1.4].map((angle, index) => ({
        id: `pose ${index}`,
        type: 'rect',
        center: xy(2 + 3 * index, 2),
        width: 2.4,
        height: 1,
        angle,
      })),
      against: [
        {
          id: 'aisle',
          type: 'tiles',
          x: 0,
          y: 0,
          tileWidth: 1,
          tileHeight: 1,
          rows: ['#############', '', '', '#############'],
          solid: '#',
        },
      ],
    }),
  },
  {
    name: 'Nearest zone',
    path: '/scene/nearest',
    note: 'Each drone finds its nearest zone, with no distance to guess. Raise maxHits for more.',
    request: () => ({
      bodies: [
        { id: 'drone 1', ...ball(xy(0, 0), 0.3) },
        { id: 'drone 2', ...ball(xy(9, 6), 0.3) },
      ],
      against: [
        { id: 'stadium', ...ball(xy(-3, 4), 2) },
        { id: 'airfield', ...block(6, -2, 8, 4) },
      ],
    }),
  },
  {
    name: 'All contacts',
    path: '/scene/sweep',
    note: 'Every pair that meets within maxTime, soonest first. Nothing bounces.',
    request: () => ({
      bodies: [
        { id: 'ferry', type: 'capsule', from: xy(0, 0), to: xy(2, 0), radius: 0.8, velocity: xy(4, 0) },
        { id: 'tug', ...ball(xy(9, -5), 1), velocity: xy(0, 2.5) },
        { id: 'yacht', ...ball(xy(2, 5), 0.8), velocity: xy(4, -0.5) },
        { id: 'pier', ...block(15, 2, 3, 4) },
      ],
      maxTime: 3.5,
    }),
  },
  {
    name: 'First hits',
    path: '/scene/sweep',
    note: 'With maxHits 1, each shot stops at the first target that blocks it. Clear maxHits to see all that lie in its way.',
    request: () => ({
      bodies: [4, 2, 0].map((y, index) => ({ id: `shot ${index}`, ...ball(xy(0, y), 0.25), velocity: xy(10, 0) })),
      against: [
        { id: 'barrel', ...ball(xy(5, 4), 0.75) },
        { id: 'crate', ...block(7, 1.25, 1.5, 3.5) },
        { id: 'wall', ...block(11, -1, 0.5, 6.5) },
      ],
      maxTime: 1.2,
      maxHits: 1,
    }),
  },
  {
    name: 'Mutual pairs',
    path: '/scene/overlaps',
    note: 'With against, bodies meet only its obstacles. mutual adds the pairs among bodies: clear it to see one go.',
    request: () => ({
      bodies: [
        { id: 'knight', ...ball(xy(2, 2), 1) },
        { id: 'troll', ...ball(xy(4, 2), 1.5) },
        { id: 'archer', ...ball(xy(8.25, 2), 1) },
      ],
      against: [
        { id: 'wall', ...block(9, 0, 1, 5) },
        { id: 'gate', ...block(-1, 0, 1, 5) },
      ],
      mutual: true,
    }),
  },
  {
    name: 'Level as a map',
    path: '/scene/raycast',
    note: "A map's bodies count first, so the guard is body 2, which its own ray ignores. Later calls may send just the mapId.",
    request: () => ({
      rays: [
        { origin: xy(1, 2), direction: xy(1, 0), ignore: [2] },
        { origin: xy(1, 2), direction: xy(4, 1), ignore: [2] },
      ],
      map: { bodies: [block(10, 0, 1, 6), block(5, 1, 1, 1.5)] },
      bodies: [{ id: 'guard', ...ball(xy(1, 2), 0.6) }],
    }),
  },
];
