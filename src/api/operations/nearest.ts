import { sceneNearest } from '../../solver/index.js';
import { defineOperation, type Operation } from '../operation.js';
import { bodies, HitCount, pairIds } from '../schemas/bodies.js';
import { Count, field, list, Measure, MeasuredVector, nullable, open, optional, Size } from '../schemas/build.js';
import { sceneAnswer, sceneRequest } from '../schemas/scene.js';
import { space } from '../schemas/space.js';
import { Overlap } from './overlap.js';
import { against } from './scene-pairs.js';

const NearestPair = open('NearestPair', 'A body and one of its nearest.', {
  a: field(Count, 'The index into `bodies`.'),
  b: field(Count, 'The index into `against`, or without it into `bodies`.'),
  ...pairIds,
  status: Overlap.properties.status,
  distance: field(Measure, 'The gap between them, or 0 if they meet.'),
  pointA: nullable(MeasuredVector, 'The point of `a` that is nearest `b`, or `null` if they meet.'),
  pointB: nullable(MeasuredVector, 'The point of `b` that is nearest `a`, or `null` if they meet.'),
});

export const nearestOperation: Operation = defineOperation({
  id: 'sceneNearest',
  path: '/scene/nearest',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Nearest bodies',
  description:
    'The nearest others of each of `bodies`, however far away. With no `against` they are any others of `bodies`, so a ' +
    'pair may come both ways round.',
  request: sceneRequest('SceneNearestRequest', 'A scene at one moment.', 'against', {
    bodies,
    against,
    maxDistance: optional(Size, 'The greatest distance to list, inclusive. Left out, there is no limit.'),
    maxHits: optional(HitCount, 'How many to list for each body.', 1),
    space,
  }),
  answer: sceneAnswer('SceneNearest', "Each body's nearest others.", {
    pairs: list(NearestPair, 'Sorted by `a`, then `distance`, then `b`. At most 250,000.'),
  }),
  examples: {
    zone: {
      summary: 'Which no-fly zone is nearest the drone, and how far?',
      value: {
        bodies: [{ type: 'point', id: 'drone', x: 0, y: 0 }],
        against: [
          { type: 'rect', id: 'airfield', x: 6, y: -2, width: 8, height: 4 },
          { type: 'circle', id: 'stadium', center: { x: -3, y: 4 }, radius: 2 },
        ],
      },
    },
    earth: {
      summary: 'The nearest depot within 500 m of a scooter',
      value: {
        space: 'earth',
        bodies: [{ type: 'point', id: 'scooter', x: 13.405, y: 52.52 }],
        against: [
          { type: 'geojson', id: 'north', geometry: { type: 'Point', coordinates: [13.405, 52.523] } },
          { type: 'geojson', id: 'east', geometry: { type: 'Point', coordinates: [13.409, 52.52] } },
        ],
        maxDistance: 500,
      },
    },
  },
  solve: sceneNearest,
});
