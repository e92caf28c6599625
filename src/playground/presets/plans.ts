import type { JsonObject } from '../model/json.js';
import { xy } from '../model/vector.js';
import type { Preset } from './preset.js';

const at = (time: number, x: number, y: number, angle: number): JsonObject => ({ time, x, y, angle });
const cart = (id: string, ...path: JsonObject[]): JsonObject => ({
  id,
  type: 'polygon',
  vertices: [xy(-0.8, -0.5), xy(0.5, -0.5), xy(0.9, 0), xy(0.5, 0.5), xy(-0.8, 0.5)],
  path,
});

export const PLAN_PRESETS: readonly Preset[] = [
  {
    name: 'Forklift turns',
    path: '/scene/paths',
    note: 'Clear at every waypoint, it clips the post as it turns. Drag a waypoint, or click the forklift to turn one.',
    request: () => ({
      bodies: [
        {
          id: 'forklift',
          type: 'rect',
          x: -0.5,
          y: -0.5,
          width: 3,
          height: 1,
          path: [at(0, -7, 0, 0), at(3, 0, 0, 0), at(5, 0, 0, 1.57), at(7, 0, 3.5, 1.57)],
        },
      ],
      against: [{ id: 'post', type: 'circle', center: xy(1.8, 1.8), radius: 0.3 }],
    }),
  },
  {
    name: 'Robots at a crossing',
    path: '/scene/paths',
    note: 'Two collide, and two only breach the margin. Change the time of a waypoint to let one wait.',
    request: () => ({
      bodies: [
        cart('east', at(0, -8, 0, 0), at(8, 8, 0, 0)),
        cart('north', at(0, -2, -4, 1.57), at(6, -2, 4, 1.57)),
        cart('west', at(0, 9, 4, 3.14), at(3, 6, 4, 3.14), at(5.5, 5, 1.3, 3.14), at(8, 1, 1.3, 3.14)),
      ],
      margin: 0.5,
    }),
  },
];
