import { responseElastic } from '../../solver/index.js';
import { defineOperation, type Operation } from '../operation.js';
import {
  between,
  Coordinate,
  closed,
  Flag,
  field,
  Measure,
  MeasuredVector,
  nullable,
  oneOfWords,
  open,
  optional,
  Size,
  sometimes,
  Vector,
} from '../schemas/build.js';
import { shapeOrBody } from '../schemas/null-fields.js';
import { circleTag, velocityField } from '../schemas/shapes.js';
import { maxTime } from './sweep.js';

export const massFields = {
  mass: optional(Coordinate, 'Above 0. Only a fixed body may have 0 or `null`.', 1),
  fixed: optional(Flag, 'A fixed body has infinite mass and keeps its velocity: a wall, a paddle.', false),
};

export const restitution = optional(
  between(0, 1),
  'The speed of parting over the speed of closing, along the normal. At 1 the bounce is elastic. At 0 the bodies ' +
    'leave with one velocity along the normal, and each keeps its own across it.',
  1,
);

const ElasticBody = shapeOrBody('ElasticBody', 'A body about to collide.', {
  ...circleTag,
  center: optional(Vector, 'The centre. May be left out only when `normal` is sent.'),
  ...velocityField,
  radius: optional(Size, 'With both radii, the discs first travel to their contact. Send both or neither.'),
  ...massFields,
});

const BouncedBody = open('BouncedBody', 'A body as it was sent, with its new centre and velocity.', {
  type: sometimes(oneOfWords(['circle']), 'As sent.'),
  center: sometimes(MeasuredVector, 'The centre at `time`, if one was sent.'),
  velocity: field(MeasuredVector, 'The velocity after the collision.'),
  radius: sometimes(Measure, 'As sent.'),
  mass: sometimes(Measure, 'As sent.'),
  fixed: sometimes(Flag, 'As sent.'),
});

export const KineticEnergy = open('KineticEnergy', 'The kinetic energy of the bodies that are not fixed.', {
  before: field(Measure, 'Before the collision.'),
  after: field(Measure, 'After it. A moving fixed body may raise it.'),
});

const elastic = defineOperation({
  id: 'responseElastic',
  path: '/response/elastic',
  tag: 'Main',
  kind: 'pair',
  summary: 'Elastic bounce',
  description:
    'Velocities after a collision without friction or spin. With centres alone, the bodies are in contact now, along ' +
    'the line of centres. With both radii, the discs first travel to their contact. With `normal`, they are in ' +
    'contact now, along it.',
  request: closed('ElasticRequest', 'Two bodies about to collide.', {
    a: field(ElasticBody, 'The first body.'),
    b: field(ElasticBody, 'The second body.'),
    restitution,
    normal: optional(Vector, "From `a` to `b`, of any length but 0: a sweep's normal, say. Radii are then not used."),
    maxTime,
  }),
  answer: open('ElasticResponse', 'Two bodies after a collision.', {
    status: field(
      oneOfWords(['bounced', 'separating', 'miss']),
      '`separating`: in contact but not closing, a graze included, so the velocities stay. `miss`: nothing moves.',
    ),
    time: nullable(Measure, 'When the bodies are in contact; `null` on a miss.'),
    normal: nullable(MeasuredVector, 'Length 1, from `a` to `b`; `null` on a miss.'),
    impulse: field(Measure, 'Acts on `b` along `normal`, and on `a` against it. 0 unless `bounced`.'),
    a: field(BouncedBody, 'The first body, ready to be sent again.'),
    b: field(BouncedBody, 'The second body, ready to be sent again.'),
    kineticEnergy: field(KineticEnergy, 'The energy before and after.'),
  }),
  examples: {
    discs: {
      summary: 'A light disc travels to a heavy one and rebounds',
      value: {
        a: { center: { x: 0, y: 0 }, velocity: { x: 4, y: 0 }, radius: 1 },
        b: { center: { x: 10, y: 0 }, radius: 1, mass: 3 },
      },
    },
    floor: {
      summary: 'A ball bounces off the floor',
      value: { a: { velocity: { x: 2, y: -5 } }, b: { fixed: true }, normal: { x: 0, y: -1 }, restitution: 0.8 },
    },
  },
  solve: responseElastic,
});

export const responseOperations: Operation[] = [elastic];
