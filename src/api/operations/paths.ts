import { Type } from '@sinclair/typebox';
import { scenePaths } from '../../solver/index.js';
import { MAX_ANGLE, MAX_ITEMS } from '../../solver/limits.js';
import { defineOperation, type Operation } from '../operation.js';
import { memberFields, wallFields } from '../schemas/bodies.js';
import {
  between,
  Coordinate,
  closed,
  Flag,
  field,
  list,
  Measure,
  MeasuredVector,
  oneOfWords,
  open,
  optional,
  Size,
} from '../schemas/build.js';
import { sceneAnswer, sceneRequest } from '../schemas/scene.js';
import { ALL_KINDS, shapeUnion } from '../schemas/shapes.js';
import { flatSpace } from '../schemas/space.js';
import { pairNames } from './scene-pairs.js';

const Waypoint = closed('Waypoint', "A body's pose at one time: it is turned about its origin, then moved.", {
  time: field(Coordinate, 'Times rise. One may repeat only with the same pose.'),
  x: field(Coordinate, 'Where its origin is.'),
  y: field(Coordinate, 'Where its origin is.'),
  angle: optional(
    between(-MAX_ANGLE, MAX_ANGLE),
    'Radians, from +x toward +y. By default the previous one, at first 0.',
  ),
});

const { velocity: _velocity, ...names } = memberFields;
const Presence = oneOfWords(['stay', 'absent']);

const PathBody = shapeUnion(
  'PathBody',
  'A body in a plan. With a `path` it is convex, has area, and is drawn in its own frame.',
  ALL_KINDS,
  {
    ...names,
    path: optional(
      Type.Array(Waypoint, { minItems: 1, maxItems: MAX_ITEMS }),
      'Up to 100,000 waypoints, and 1,000,000 a request. Between two, the origin goes straight and the body turns the shorter way, ' +
        'both at a steady rate. A half turn goes the way that it is written. With no path, the body stands still as drawn.',
    ),
    before: optional(
      Presence,
      'Until its path starts, it waits at its first pose (`stay`) or is not there (`absent`).',
      'stay',
    ),
    after: optional(Presence, 'The same for after its path ends.', 'stay'),
    ...wallFields,
  },
);

const bodies = list(PathBody, 'Up to 100,000 bodies. Answers name them by index.', MAX_ITEMS);

const Conflict = open('Conflict', "One unbroken stretch of time in which two bodies' separation is under `margin`.", {
  ...pairNames,
  time: field(Measure, 'When it starts.'),
  exitTime: field(Measure, 'When it ends.'),
  point: field(MeasuredVector, 'Midway between them at `time`, or in or near both if they already overlap.'),
  collides: field(Flag, 'They overlap at some time in it.'),
  clearance: field(Measure, 'The least gap in it: 0 if they meet.'),
  closestTime: field(Measure, 'When the gap is that small.'),
});

export const pathsOperation: Operation = defineOperation({
  id: 'scenePaths',
  path: '/scene/paths',
  tag: 'Scene',
  kind: 'scene',
  summary: 'Conflicts on paths',
  description:
    'Checks bodies that follow timed waypoints, and turn, against each other and against still bodies, from the earliest waypoint ' +
    'to the latest. No breach is missed: every moment at which a separation is under `margin` − `tolerance` lies in a conflict. ' +
    'A touch, or a margin just kept, is none. This route works in plain doubles.',
  request: sceneRequest('PathsRequest', 'A plan.', 'against', {
    bodies,
    against: optional(
      bodies,
      "A second list, such as a site's walls. Its bodies are paired with each of `bodies`, and not with each other.",
    ),
    mutual: optional(
      Flag,
      "With `against` or a `map`, whether `bodies` are checked against each other too. Send false for one robot's candidate paths.",
      true,
    ),
    margin: optional(Size, 'The clearance to keep.', 0),
    tolerance: optional(
      Size,
      'How finely separations are judged. By default 1e-6 × (`margin` + how far a moving body reaches from its origin). It is ' +
        "taken as at most a tenth of a moving body's least width, and at least 1e-14 of the largest coordinate or size. A body too thin for both is refused.",
    ),
    space: flatSpace,
  }),
  answer: sceneAnswer('ScenePaths', "A plan's conflicts.", {
    conflicts: list(Conflict, 'Sorted by `time`, then `a`, then `b`. At most 250,000.'),
  }),
  examples: {
    turn: {
      summary: 'A forklift clips a post as it turns, though it is clear at both waypoints',
      value: {
        bodies: [
          {
            type: 'rect',
            id: 'forklift',
            x: -0.5,
            y: -0.5,
            width: 3,
            height: 1,
            path: [
              { time: 0, x: 0, y: 0, angle: 0 },
              { time: 2, x: 0, y: 0, angle: 1.5 },
            ],
          },
          { type: 'circle', id: 'post', center: { x: 1.7, y: 1.7 }, radius: 0.1 },
        ],
      },
    },
  },
  solve: scenePaths,
});
