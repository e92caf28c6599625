import { Type } from '@sinclair/typebox';
import { sceneSimulate } from '../../solver/index.js';
import { MAX_COLLISIONS, MAX_ITEMS, MAX_MAGNITUDE } from '../../solver/limits.js';
import { defineOperation, type Operation } from '../operation.js';
import { Bits, Group, Id, memberFields, pairIds, steadyBodies } from '../schemas/bodies.js';
import {
  Count,
  Flag,
  field,
  list,
  Measure,
  MeasuredVector,
  oneOfWords,
  open,
  optional,
  Size,
  sometimes,
  Vector,
} from '../schemas/build.js';
import { shapeOrBody } from '../schemas/null-fields.js';
import { sceneAnswer, sceneRequest } from '../schemas/scene.js';
import { poseField, tagField } from '../schemas/shapes.js';
import { massFields, restitution } from './response.js';

export const Ball = shapeOrBody(
  'Ball',
  'A disc in a simulation. A fixed one passes through walls, pockets and other fixed ones.',
  {
    type: tagField('circle'),
    center: field(Vector, 'The centre.'),
    radius: field(Type.Number({ format: 'double', exclusiveMinimum: 0, maximum: MAX_MAGNITUDE }), 'Above 0.'),
    ...poseField,
    ...memberFields,
    ...massFields,
    pocketed: optional(Flag, 'A pocketed ball takes no part, and comes back at rest.', false),
  },
);

const SimulatedBall = open('SimulatedBall', 'A ball as it was sent, with its new centre and velocity.', {
  type: tagField('circle'),
  center: field(MeasuredVector, 'The centre at `time`, with any `pose` applied.'),
  radius: field(Measure, 'As sent.'),
  velocity: field(MeasuredVector, 'The velocity at `time`.'),
  mass: sometimes(Measure, 'As sent.'),
  fixed: sometimes(Flag, 'As sent.'),
  pocketed: sometimes(Flag, 'True if the ball is in a pocket, and otherwise as sent.'),
  id: sometimes(Id, 'As sent.'),
  category: sometimes(Bits, 'As sent.'),
  mask: sometimes(Bits, 'As sent.'),
  group: sometimes(Group, 'As sent.'),
});

const CollisionEvent = open('CollisionEvent', 'One contact of a collision, or a drop into a pocket.', {
  time: field(Measure, 'When.'),
  a: field(Count, 'The index into `bodies`. Of two balls, the lesser.'),
  kind: field(oneOfWords(['body', 'wall', 'pocket']), 'What `a` hits.'),
  b: field(Count, 'The index into `bodies` for a `body`, and otherwise into `walls`.'),
  ...pairIds,
  point: field(MeasuredVector, "Where, in world coordinates. At a pocket, the ball's centre."),
  normal: field(MeasuredVector, 'Length 1, from `a` to `b`.'),
  impulse: field(Measure, 'Acts on `b` along `normal`, and on `a` against it. Above 0, but 0 at a pocket.'),
});

export const simulateOperation: Operation = defineOperation({
  id: 'sceneSimulate',
  path: '/scene/simulate',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Simulate balls',
  description:
    'Goes from collision to collision with no time step, so nothing tunnels and elastic runs keep their energy. ' +
    'With `damping`, one call plays a whole shot to rest. Simultaneous collisions are resolved together, so the order ' +
    'of `bodies` has no say. Balls that start overlapping bounce if closing, else drift apart. So that a `restitution` ' +
    "below 1 cannot stall the clock, a ball's collisions turn elastic in a burst, where each is within 1e-6 of the " +
    "elapsed time of the last: after 10 of them once the closing speed is under 1% of the burst's fastest, and after " +
    '100 in any case. A jammed ball ends the run by `maxCollisions`. A moving fixed ball ends it by a `crush` if it leaves ' +
    'a ball no room, or would send it off at over 100 × the fastest speed in the request. This route works in plain doubles.',
  request: sceneRequest('SimulateRequest', 'Balls, walls, and how long to run.', 'walls', {
    bodies: list(Ball, 'Up to 100,000 balls. Events name them by index.', MAX_ITEMS),
    walls: optional(
      steadyBodies,
      'Up to 100,000 bodies of any shape, which stand still. Each may have its own `restitution`, or be a `pocket`.',
    ),
    duration: field(Size, 'How long to run. A collision at just this time is included.'),
    restitution,
    damping: optional(
      Size,
      'Every velocity decays as e^(−`damping` × t), so a free ball rolls its speed ÷ `damping` in all.',
      0,
    ),
    maxCollisions: optional(
      Type.Integer({ format: 'int32', minimum: 1, maximum: MAX_COLLISIONS }),
      'Stop after this many, once any joint collision is over. At most 100,000, or 1,000,000 when `recordEvents` is false.',
      10_000,
      '10,000',
    ),
    recordEvents: optional(Flag, 'If false, `events` is empty.', true),
  }),
  answer: sceneAnswer('Simulation', 'The end of a run, and the collisions on the way.', {
    time: field(Measure, 'When the run stopped: `duration`, or the time of the last collision allowed or of a crush.'),
    stoppedBy: field(oneOfWords(['duration', 'maxCollisions', 'crush']), 'What ended the run.'),
    crushed: sometimes(Type.Array(Count), 'After a crush, the indexes of the crushed balls, which come back at rest.'),
    collisions: field(Count, 'How many events there were, recorded or not.'),
    madeElastic: field(Count, 'How many of them were elastic in spite of `restitution`, so that a burst would end.'),
    bodies: list(SimulatedBall, 'The balls at `time`, ready to be sent again.'),
    events: list(
      CollisionEvent,
      'In time order. A joint collision has an event for each contact with an impulse: by `a`, bodies before walls, then `b`.',
    ),
  }),
  examples: {
    cradle: {
      summary: "Newton's cradle: the last ball leaves, and comes back off a wall",
      value: {
        bodies: [
          { type: 'circle', id: 'striker', center: { x: -4, y: 0 }, radius: 1, velocity: { x: 2, y: 0 } },
          { type: 'circle', center: { x: 0, y: 0 }, radius: 1 },
          { type: 'circle', center: { x: 2, y: 0 }, radius: 1 },
        ],
        walls: [{ type: 'segment', id: 'wall', from: { x: 7, y: -3 }, to: { x: 7, y: 3 } }],
        duration: 4,
      },
    },
    bankShot: {
      summary: 'A bank shot: one ball comes off a cushion into a pocket, and the other rolls to rest',
      value: {
        bodies: [
          { type: 'circle', id: 'cue', center: { x: 0, y: 0 }, radius: 1, velocity: { x: 8, y: 0 } },
          { type: 'circle', id: 'red', center: { x: 5, y: 1 }, radius: 1 },
        ],
        walls: [
          { type: 'segment', id: 'cushion', from: { x: 0, y: 4 }, to: { x: 18, y: 4 }, restitution: 0.75 },
          { type: 'circle', id: 'hole', center: { x: 15, y: 0 }, radius: 1.5, pocket: true },
        ],
        duration: 20,
        damping: 0.5,
      },
    },
    crush: {
      summary: 'A mallet pins a puck to a wall, which ends the run',
      value: {
        bodies: [
          { type: 'circle', id: 'mallet', center: { x: 0, y: 0 }, radius: 2, velocity: { x: 1, y: 0 }, fixed: true },
          { type: 'circle', id: 'puck', center: { x: 6, y: 0 }, radius: 1 },
        ],
        walls: [{ type: 'segment', from: { x: 7, y: -3 }, to: { x: 7, y: 3 } }],
        duration: 5,
        restitution: 0.5,
      },
    },
  },
  solve: sceneSimulate,
});
