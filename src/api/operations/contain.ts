import { containShapes, sceneContain } from '../../solver/index.js';
import { defineOperation, type Operation } from '../operation.js';
import { bodies, pairIds } from '../schemas/bodies.js';
import { Count, closed, Flag, field, list, Measure, nullable, oneOfWords, open } from '../schemas/build.js';
import { sceneAnswer, sceneRequest } from '../schemas/scene.js';
import { Shape } from '../schemas/shapes.js';
import { space } from '../schemas/space.js';

const Containment = open('Containment', 'How a shape lies to a container.', {
  contained: field(Flag, 'True for `inside` and `flush`.'),
  status: field(
    oneOfWords(['inside', 'flush', 'crossing', 'outside']),
    "Exact for the numbers as written. `flush`: inside and touching the outline, or wholly on it. `crossing`: partly in the container's " +
      'interior and partly out of the container, as over a hole. `outside` includes touching from outside.',
  ),
  clearance: nullable(
    Measure,
    "The distance to the container's outline if it is contained, else `null`. It is also `null` in the whole globe.",
  ),
});

const FLOOR = {
  type: 'region' as const,
  rings: [
    [
      [0, 0],
      [8, 0],
      [8, 3],
      [3, 3],
      [3, 8],
      [0, 8],
    ].map(([x, y]) => ({ x, y })),
  ],
};

export const containOperation: Operation = defineOperation({
  id: 'containShapes',
  path: '/contain/shapes',
  tag: 'Pair',
  kind: 'pair',
  summary: 'Shape in container',
  description:
    'Whether a shape is inside a container, flush with its outline, crossing it or outside, and with how much room.',
  request: closed('ContainRequest', 'A shape and a container.', {
    shape: field(Shape, 'Any shape but an inverted region.'),
    container: field(Shape, 'Any shape with area but a chain.'),
    space,
  }),
  answer: Containment,
  examples: {
    pallet: {
      summary: 'A pallet on an L-shaped floor',
      value: { shape: { type: 'rect', x: 0.5, y: 4, width: 1.2, height: 0.8 }, container: FLOOR },
    },
    posed: {
      summary: 'A footprint that is drawn about its own origin, and placed by a pose',
      value: {
        shape: { type: 'rect', x: -0.2, y: -0.3, width: 1, height: 0.6, pose: { x: 1, y: 3, angle: 1.2 } },
        container: FLOOR,
      },
    },
  },
  solve: containShapes,
});

export const sceneContainOperation: Operation = defineOperation({
  id: 'sceneContain',
  path: '/scene/contain',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Bodies in containers',
  description:
    'Every body and container that it is not `outside`: the same as trying each pair at `/contain/shapes`. For a geofence, it finds the zones that hold a position on the Earth.',
  request: sceneRequest('SceneContainRequest', 'Bodies, and what may hold them.', 'containers', {
    bodies,
    containers: field(
      bodies,
      'Up to 100,000 bodies with area. GeoJSON points and open lines may be among them, and hold nothing.',
    ),
    space,
  }),
  answer: sceneAnswer('SceneContain', 'The bodies that are in a container, wholly or partly.', {
    pairs: list(
      open('ContainPair', 'A body, and a container that it is not outside.', {
        a: field(Count, 'The index into `bodies`.'),
        b: field(Count, 'The index into `containers`.'),
        ...pairIds,
        ...Containment.properties,
      }),
      'Sorted by `a`, then `b`. At most 250,000.',
    ),
  }),
  examples: {
    zones: {
      summary: 'Which zones hold each robot?',
      value: {
        bodies: [
          { type: 'circle', id: 'r1', center: { x: 1, y: 1 }, radius: 0.5 },
          { type: 'circle', id: 'r2', center: { x: 5, y: 3 }, radius: 0.5 },
        ],
        containers: [
          { ...FLOOR, id: 'floor' },
          { type: 'rect', id: 'dock', x: 0.5, y: 0, width: 2, height: 2 },
        ],
      },
    },
    geojson: {
      summary: 'A position in a zone from a GeoJSON file, and its metres from the edge',
      value: {
        space: 'earth',
        bodies: [{ type: 'point', id: 'van', x: 13.41, y: 52.52 }],
        containers: [
          {
            type: 'geojson',
            id: 'centre',
            geometry: {
              type: 'Polygon',
              coordinates: [
                [
                  [13.36, 52.5],
                  [13.43, 52.5],
                  [13.43, 52.54],
                  [13.36, 52.54],
                  [13.36, 52.5],
                ],
              ],
            },
          },
        ],
      },
    },
  },
  solve: sceneContain,
});
