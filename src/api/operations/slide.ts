import { Type } from '@sinclair/typebox';
import { sceneSlide } from '../../solver/index.js';
import { MAX_ITEMS } from '../../solver/limits.js';
import { defineOperation, type Operation } from '../operation.js';
import { bodyNames, Id, ignore, memberFields, steadyBodies } from '../schemas/bodies.js';
import {
  closed,
  Flag,
  field,
  list,
  Measure,
  MeasuredVector,
  nullable,
  open,
  optional,
  Size,
  sometimes,
  Vector,
} from '../schemas/build.js';
import { sceneAnswer, sceneRequest } from '../schemas/scene.js';
import { CONVEX_KINDS, shapeUnion } from '../schemas/shapes.js';

const Character = closed('Character', 'How a mover walks.', {
  up: field(Vector, 'Against gravity, of any length but 0.'),
  maxSlope: optional(
    Size,
    'A floor is a surface that faces within this of `up`. Radians, under π/2.',
    Math.PI / 4,
    'π/4',
  ),
  stepHeight: optional(
    Size,
    'From a floor, and unless it jumps, it climbs steps up to this high at no loss of speed. Their faces may lean or be rounded.',
    0,
  ),
  snapDistance: optional(
    Size,
    'From a floor, and unless it jumps, it ends on any floor up to this far below. 0 turns that off. Left out, it is enough to follow any floor downhill: ' +
      'the speed across `up` × `duration` × tan `maxSlope`, that tangent being at most 3.',
  ),
});

const Mover = shapeUnion('Mover', 'A moving shape with area. A point or a segment is refused.', CONVEX_KINDS, {
  ...memberFields,
  ignore,
  character: optional(
    Character,
    'Makes it walk: it stands on floors, climbs steps, rides platforms and is told its `ground`.',
  ),
});

const touched = {
  ...bodyNames,
  body: field(bodyNames.body, 'The index into `bodies`, or with `isMover` into `movers`.'),
  isMover: sometimes(Flag, 'Present and true where it is another mover.'),
};

const Ground = open('Ground', 'The floor that a character ends on.', {
  ...touched,
  point: field(MeasuredVector, 'Where it stands, in world coordinates.'),
  surfaceNormal: field(MeasuredVector, 'Length 1, out of the floor.'),
  velocity: field(MeasuredVector, "The floor's own."),
});

const SlideContact = open('SlideContact', 'A body that a mover presses on.', {
  ...touched,
  time: field(Measure, 'When it first does.'),
  point: field(MeasuredVector, 'Where, in world coordinates.'),
  surfaceNormal: field(MeasuredVector, 'Length 1, out of the body.'),
});

const Slide = open('Slide', "One mover's move.", {
  id: sometimes(Id, "The mover's `id`, if it has one."),
  displacement: field(MeasuredVector, 'Add it to the position. It includes any push out of an overlap.'),
  velocity: field(
    MeasuredVector,
    "What is left of the velocity at the end. A character's is relative to any floor that it is at, with no fall if it has `ground`.",
  ),
  stuck: field(Flag, 'No short push frees it from what it overlaps, so it stays where it was sent, with no velocity.'),
  crushed: sometimes(
    Flag,
    'Present and true where a moving body has squeezed it against another. It stops there, with no velocity.',
  ),
  ground: Type.Optional(nullable(Ground, 'For a character: the floor that it ends on, or `null`.')),
  contacts: list(
    SlideContact,
    'In time order, each body once. The floor under a resting mover with gravity is listed.',
  ),
});

export const slideOperation: Operation = defineOperation({
  id: 'sceneSlide',
  path: '/scene/slide',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Move and slide',
  description:
    'Each mover travels for `duration`. At a contact it goes on with the nearest velocity that enters nothing it ' +
    'touches; after 256 it stops. It never tunnels or snags on a seam, and rides over lips of up to 1% of its width. One that starts overlapping is first pushed out. This route ' +
    'works in plain doubles: an overlap under 1e-10 of the scale counts as touching, so answers can be fed back.',
  request: sceneRequest('SlideRequest', 'A level, and shapes to move through it.', 'bodies', {
    bodies: field(
      steadyBodies,
      'Up to 100,000 bodies, with no `acceleration` or `braking`. One with a `velocity` goes its way, and pushes the movers that it meets.',
    ),
    movers: list(Mover, 'Up to 100,000 movers.', MAX_ITEMS),
    duration: field(Size, 'How long they travel.'),
    solidMovers: optional(
      Flag,
      'If true, movers meet each other. They move in order, each among the earlier ones where they ended, but a follower lets its leader move first.',
      false,
    ),
  }),
  answer: sceneAnswer('SceneSlide', 'Where the movers end up.', {
    movers: list(Slide, 'One for each mover, in order.'),
  }),
  examples: {
    seam: {
      summary: 'A player lands, crosses a seam and stops at a wall',
      value: {
        bodies: [
          { type: 'rect', x: 0, y: -1, width: 2, height: 1 },
          { type: 'rect', x: 2, y: -1, width: 2, height: 1 },
          { type: 'rect', id: 'wall', x: 4, y: -1, width: 1, height: 4 },
        ],
        movers: [{ type: 'rect', id: 'player', x: 0, y: 0.5, width: 1, height: 2, velocity: { x: 4, y: -3 } }],
        duration: 1,
      },
    },
    stairs: {
      summary: 'A character walks up two steps',
      value: {
        bodies: [
          { type: 'rect', id: 'floor', x: -2, y: -1, width: 9, height: 1 },
          { type: 'rect', x: 2, y: 0, width: 5, height: 0.25 },
          { type: 'rect', id: 'landing', x: 3.5, y: 0.25, width: 3.5, height: 0.25 },
        ],
        movers: [
          {
            type: 'rect',
            x: 0,
            y: 0,
            width: 1,
            height: 2,
            velocity: { x: 4, y: -1 },
            character: { up: { x: 0, y: 1 }, stepHeight: 0.25 },
          },
        ],
        duration: 1,
      },
    },
  },
  solve: sceneSlide,
});
