import type { Vector } from '../../solver/types.js';
import type { JsonObject } from '../model/json.js';
import { xy } from '../model/vector.js';
import type { Preset } from './preset.js';

/** A random multiple of 0.5 from `least` to `most`. */
function between(least: number, most: number): number {
  return Math.round((least + Math.random() * (most - least)) * 2) / 2;
}

function square(center: Vector, side: number, velocity: Vector): JsonObject {
  return { center, width: side, height: side, velocity };
}

export const PAIR_PRESETS: readonly Preset[] = [
  {
    name: 'Random circle and rect',
    path: '/overlap/circle-rect',
    note: 'Drag a shape or its handles, type its numbers, or paste a request.',
    random: true,
    request: () => ({
      circle: { center: xy(between(-5, 0), between(-4, 4)), radius: between(1.5, 3.5) },
      rect: { min: xy(between(-1, 2), between(-3, -1)), max: xy(between(4, 8), between(1, 3)) },
    }),
  },
  {
    name: '0.1 + 0.7 = 0.8',
    path: '/overlap/circle-circle',
    note: 'In doubles 0.1 + 0.7 is 0.7999999999999999, a gap. The service judges the numbers as written.',
    request: () => ({ a: { center: xy(0, 0), radius: 0.1 }, b: { center: xy(0.8, 0), radius: 0.7 } }),
  },
  {
    name: 'Polygon and capsule',
    path: '/overlap/shapes',
    note: 'Any two convex shapes. Drag a vertex inward to see a dent refused.',
    request: () => ({
      a: { type: 'polygon', vertices: [xy(0, 0), xy(4, -1), xy(6, 2), xy(3, 5), xy(-1, 3)] },
      b: { type: 'capsule', from: xy(7, 6), to: xy(11, 1), radius: 1 },
    }),
  },
  {
    name: 'Boxes crossing',
    path: '/sweep/aabb',
    note: 'Boxes are in contact while their extents meet on both axes at once.',
    request: () => ({ a: square(xy(50, 150), 30, xy(25, 0)), b: square(xy(150, 50), 30, xy(0, 25)) }),
  },
  {
    name: 'Boxes head on',
    path: '/sweep/aabb',
    note: 'They always share the y axis, so x alone decides.',
    request: () => ({ a: square(xy(10, 50), 20, xy(15, 0)), b: square(xy(190, 50), 20, xy(-15, 0)) }),
  },
  {
    name: 'Bullet and thin wall',
    path: '/sweep/shapes',
    note: 'The bullet is clear of the wall at both ends of the frame. A sweep still finds the hit.',
    request: () => ({
      a: { type: 'circle', center: xy(0, 1), radius: 0.1, velocity: xy(1000, 0) },
      b: { type: 'segment', from: xy(7.1, -2), to: xy(7.1, 4) },
      maxTime: 0.016,
    }),
  },
  {
    name: 'Near miss',
    path: '/sweep/circle-circle',
    note: 'Their paths cross, but not at the same time. Drag an arrow until they meet.',
    request: () => ({
      a: { center: xy(0, 0), radius: 1, velocity: xy(3, 1) },
      b: { center: xy(12, -1), radius: 1.5, velocity: xy(-0.5, 3) },
    }),
  },
  {
    name: 'Discs swap velocities',
    path: '/response/elastic',
    note: 'Equal masses trade the parts of their velocities that lie along the normal.',
    request: () => ({
      a: { center: xy(0, -10), radius: 1, velocity: xy(1, 2) },
      b: { center: xy(-10, 0), radius: 1, velocity: xy(2, 1) },
    }),
  },
  {
    name: 'Light hits heavy',
    path: '/response/elastic',
    note: 'Lower the restitution to see kinetic energy lost.',
    request: () => ({
      a: { center: xy(0, 0), radius: 1, velocity: xy(4, 0) },
      b: { center: xy(10, -1.5), radius: 1.5, mass: 3 },
      restitution: 1,
    }),
  },
  {
    name: 'Spinning ball grips',
    path: '/response/rigid',
    note: 'Friction turns its backspin round, until it rolls. The route takes no shapes: these only stand in for them.',
    request: () => ({
      a: { center: xy(0, 1), velocity: xy(5, -4), angularVelocity: 2, inertia: 0.4 },
      b: { center: xy(0, -0.6), fixed: true },
      point: xy(0, 0),
      normal: xy(0, -1),
      restitution: 0.75,
      friction: 0.5,
    }),
  },
];
