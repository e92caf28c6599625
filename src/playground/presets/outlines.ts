import type { JsonObject } from '../model/json.js';
import { xy } from '../model/vector.js';
import type { Preset } from './preset.js';
import { positionsOfBox as box, geojson } from './shapes.js';

const L_SHAPE = [xy(0, 0), xy(8, 0), xy(8, 2.5), xy(4.5, 2.5), xy(4.5, 6), xy(0, 6)];
const ROOM = { type: 'region', rings: [L_SHAPE, [xy(1.2, 2.5), xy(2, 2.5), xy(2, 3.3), xy(1.2, 3.3)]] };

const pallet = (x: number, y: number): JsonObject => ({ type: 'rect', center: xy(x, y), width: 1.2, height: 0.8 });

export const OUTLINE_PRESETS: readonly Preset[] = [
  {
    name: 'Disc in a corner',
    path: '/overlap/shapes',
    note: 'The disc is sunk in two walls of one region. The answer is the one shortest move that frees it from both.',
    request: () => ({
      a: { type: 'circle', center: xy(3.2, 2.9), radius: 1.5 },
      b: { type: 'region', rings: [[xy(0, 0), xy(9, 0), xy(9, 2), xy(2.5, 2), xy(2.5, 7), xy(0, 7)]] },
    }),
  },
  {
    name: 'Pallet in a room',
    path: '/contain/shapes',
    note: 'Drag the pallet 0.5 to the right and it is flush with the wall. Any farther, or over the pillar, it is crossing.',
    request: () => ({ shape: pallet(3.4, 4.4), container: ROOM }),
  },
  {
    name: 'Pallets and zones',
    path: '/scene/contain',
    note: 'Every body against every container. The pillar is a hole in the room.',
    request: () => ({
      bodies: [pallet(3.5, 1), pallet(7.4, 1.2), pallet(2.2, 3.4), pallet(5.8, 3.2), pallet(7.2, 5)],
      containers: [
        { id: 'room', ...ROOM },
        { id: 'dock', type: 'region', rings: [[xy(5.2, 4.2), xy(8.2, 4.2), xy(8.2, 6), xy(5.2, 6)]] },
      ],
    }),
  },
  {
    name: 'Ball and terrain',
    path: '/sweep/shapes',
    note: 'A chain is one body with no inside. Drag its vertices.',
    request: () => ({
      a: { type: 'circle', center: xy(1, 6), radius: 0.5, velocity: xy(4, -2) },
      b: { type: 'chain', vertices: [xy(0, 2), xy(3, 0), xy(6, 1), xy(8, 0), xy(11, 4), xy(14, 3)], radius: 0.15 },
    }),
  },
  {
    name: 'Tile map',
    path: '/scene/raycast',
    note: 'Click the tiles to choose them, then click or drag within their grid to paint and erase.',
    request: () => ({
      rays: [xy(4, 1), xy(4, -1), xy(1, 2), xy(-1, 1)].map((direction) => ({ origin: xy(3.5, 3.25), direction })),
      bodies: [
        {
          id: 'level',
          type: 'tiles',
          x: 0,
          y: 0,
          tileWidth: 1,
          tileHeight: 1,
          rows: [
            '##############',
            '#.......##...#',
            '#.......##...#',
            '#............#',
            '#............#',
            '#.....##.....#',
            '#..........###',
            '##############',
          ],
          solid: '#',
        },
      ],
    }),
  },
  {
    name: 'Ball in a room',
    path: '/scene/simulate',
    note: 'An inverted region is solid outside, so one body makes all the walls.',
    request: () => ({
      bodies: [{ type: 'circle', center: xy(6.5, 1), radius: 0.3, velocity: xy(-4, 2.5) }],
      walls: [{ id: 'room', ...ROOM, inverted: true }],
      duration: 6,
    }),
  },
  {
    name: 'GeoJSON zones',
    path: '/scene/contain',
    note: 'Geometries go in as they are. The side that the two polygons share is no outline, so the route stays inside.',
    request: () => ({
      bodies: [
        geojson('van', 'Point', [2, 4.5]),
        geojson('route', 'LineString', [
          [1, 1],
          [6, 1],
          [9, 3],
        ]),
        geojson('boat', 'Point', [3, 3]),
      ],
      containers: [geojson('town', 'MultiPolygon', [[box(0, 0, 5, 6), box(2, 2, 4, 3.5)], [box(5, 0, 10, 4)]])],
      space: 'plane',
    }),
  },
  {
    name: 'Parts that overlap',
    path: '/contain/shapes',
    note: 'A GeoJSON shape is the union of its parts. So the overlap is solid, and the sides within it are no outline.',
    request: () => ({
      shape: {
        type: 'geojson',
        geometry: {
          type: 'MultiPoint',
          coordinates: [
            [4.5, 1.5],
            [5, 3],
            [8, 4],
          ],
        },
      },
      container: {
        type: 'geojson',
        geometry: {
          type: 'GeometryCollection',
          geometries: [box(0, 0, 6, 4), box(4, 2, 10, 6)].map((ring) => ({ type: 'Polygon', coordinates: [ring] })),
        },
      },
      space: 'plane',
    }),
  },
  {
    name: 'Posed parts',
    path: '/overlap/shapes',
    note: 'Both have the same rings, and only their poses differ. Drag or turn one, and only its pose changes.',
    request: () => ({
      a: { type: 'region', rings: [L_SHAPE], pose: { x: 0, y: 0, angle: 0 } },
      b: { type: 'region', rings: [L_SHAPE], pose: { x: 13.5, y: 9.5, angle: 3.14 } },
    }),
  },
  {
    name: 'Mirrored part',
    path: '/overlap/shapes',
    note: "Both have the same rings, but b's pose mirrors them. Clear its mirror, and it faces the same way as a.",
    request: () => ({
      a: { type: 'region', rings: [L_SHAPE] },
      b: { type: 'region', rings: [L_SHAPE], pose: { x: 13.5, y: 3.25, mirror: true } },
    }),
  },
];
