import { sceneRaycast } from '../../solver/index.js';
import { MAX_ITEMS } from '../../solver/limits.js';
import { defineOperation, type Operation } from '../operation.js';
import { Bits, bodies, bodyNames, Group, HitCount, ignore } from '../schemas/bodies.js';
import { closed, Flag, field, list, Measure, MeasuredVector, open, optional, Size, Vector } from '../schemas/build.js';
import { sceneAnswer, sceneRequest } from '../schemas/scene.js';
import { flatSpace } from '../schemas/space.js';

const Ray = closed('Ray', 'A half-line.', {
  origin: field(Vector, 'Where it starts.'),
  direction: field(Vector, 'Of any length but 0.'),
  maxDistance: optional(Size, 'How far it reaches, inclusive.', 1e40),
  maxHits: optional(HitCount, 'How many of the nearest hits to list.', 1),
  mask: optional(Bits, 'It meets bodies whose `category` shares a bit with this.', -1, 'all bits'),
  group: optional(Group, 'It passes through the bodies of this group.', 0, '0, which is none'),
  ignore,
});

const RayHit = open('RayHit', 'Where a ray first meets a body. A graze is a hit.', {
  ...bodyNames,
  distance: field(Measure, 'From the origin. 0 if the ray starts in or on the body.'),
  point: field(MeasuredVector, 'Where it meets the body.'),
  surfaceNormal: field(
    MeasuredVector,
    "Length 1, out of the body. Opposite to `direction` at distance 0, and on a sharp corner, a point or a segment's end.",
  ),
  inside: field(Flag, 'The ray starts strictly within the body.'),
});

export const raycastOperation: Operation = defineOperation({
  id: 'sceneRaycast',
  path: '/scene/raycast',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Ray casts',
  description: 'The nearest bodies along each ray, where the bodies are now. An answer holds at most 250,000 hits.',
  request: sceneRequest('RaycastRequest', 'A scene, and rays to cast in it.', 'bodies', {
    bodies,
    rays: list(Ray, 'Up to 100,000 rays.', MAX_ITEMS),
    space: flatSpace,
  }),
  answer: sceneAnswer('Raycast', 'What each ray hits.', {
    rays: list(
      open('RayHits', 'What one ray hits.', { hits: list(RayHit, 'By `distance`, then index.') }),
      'One for each ray, in order.',
    ),
  }),
  examples: {
    shot: {
      summary: 'A shot that passes its shooter, and pierces one target',
      value: {
        bodies: [
          { type: 'circle', id: 'shooter', center: { x: 0, y: 0 }, radius: 0.5 },
          { type: 'circle', id: 'target', center: { x: 5, y: 0.3 }, radius: 0.5 },
          { type: 'segment', id: 'wall', from: { x: 9, y: -5 }, to: { x: 9, y: 5 } },
        ],
        rays: [{ origin: { x: 0, y: 0 }, direction: { x: 1, y: 0 }, maxHits: 2, ignore: [0] }],
      },
    },
  },
  solve: sceneRaycast,
});
