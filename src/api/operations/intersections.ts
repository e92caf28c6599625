import { sceneIntersections } from '../../solver/index.js';
import { defineOperation, type Operation } from '../operation.js';
import { bodies } from '../schemas/bodies.js';
import { list, open, optional, Size } from '../schemas/build.js';
import { sceneAnswer, sceneRequest } from '../schemas/scene.js';
import { space } from '../schemas/space.js';
import { Overlap } from './overlap.js';
import { against, mutual, pairNames } from './scene-pairs.js';

export const intersectionsOperation: Operation = defineOperation({
  id: 'sceneIntersections',
  path: '/scene/intersections',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Intersection tests',
  description:
    'The pairs of `/scene/overlaps`, with their exact `status` and no depth, normal or point. It is much quicker where ' +
    'outlines overlap, since no parting move is searched for.',
  request: sceneRequest('SceneIntersectionsRequest', 'A scene at one moment.', 'against', {
    bodies,
    against,
    mutual,
    margin: optional(
      Size,
      'Also lists the pairs whose gap is at most this. For a negative one, use `/scene/overlaps`.',
      0,
    ),
    space,
  }),
  answer: sceneAnswer('SceneIntersections', 'The pairs that meet or come near.', {
    pairs: list(
      open('IntersectionPair', 'Two bodies that meet or come near.', {
        ...pairNames,
        status: Overlap.properties.status,
      }),
      'Sorted by `a`, then `b`. At most 250,000.',
    ),
  }),
  examples: {
    poses: {
      summary: "Which of a robot's poses are blocked?",
      value: {
        bodies: [
          { type: 'rect', id: 'free', center: { x: 2, y: 1.5 }, width: 1.2, height: 0.6 },
          { type: 'rect', id: 'blocked', center: { x: 3, y: 1.5 }, width: 1.2, height: 0.6, angle: 0.8 },
        ],
        against: [
          { type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows: ['#####', '#....', '#####'], solid: '#' },
        ],
      },
    },
  },
  solve: sceneIntersections,
});
