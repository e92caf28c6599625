import { sceneSlide } from '../../solver/index.js';
import { MAX_ITEMS } from '../../solver/limits.js';
import { defineOperation, type Operation } from '../operation.js';
import { bodies, bodyNames, Id, ignore, memberFields } from '../schemas/bodies.js';
import { closed, Flag, field, list, Measure, MeasuredVector, open, Size, sometimes } from '../schemas/build.js';
import { CONVEX_KINDS, shapeUnion } from '../schemas/shapes.js';

const Mover = shapeUnion('Mover', 'A moving shape with area. A point or a segment is refused.', CONVEX_KINDS, {
  ...memberFields,
  ignore,
});

const SlideContact = open('SlideContact', 'A body that a mover presses on.', {
  ...bodyNames,
  time: field(Measure, 'When it first does.'),
  point: field(MeasuredVector, 'Where, in world coordinates.'),
  surfaceNormal: field(MeasuredVector, 'Length 1, out of the body.'),
});

const Slide = open('Slide', "One mover's move.", {
  id: sometimes(Id, "The mover's `id`, if it has one."),
  displacement: field(MeasuredVector, 'Add it to the position. It includes any push out of an overlap.'),
  velocity: field(MeasuredVector, 'What is left of the velocity at the end.'),
  stuck: field(Flag, 'No short push frees it from what it overlaps, so it stays where it was sent, with no velocity.'),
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
    "touches; after 256 it stops. It never tunnels or snags on a seam. Movers don't meet each other. This route " +
    'works in plain doubles: an overlap under 1e-10 of the scale counts as touching, so answers can be fed back.',
  request: closed('SlideRequest', 'A level, and shapes to move through it.', {
    bodies: field(bodies, 'Up to 100,000 bodies, which stand still.'),
    movers: list(Mover, 'Up to 100,000 movers.', MAX_ITEMS),
    duration: field(Size, 'How long they travel.'),
  }),
  answer: open('SceneSlide', 'Where the movers end up.', { movers: list(Slide, 'One for each mover, in order.') }),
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
  },
  solve: sceneSlide,
});
