import { sweepAabb, sweepCircleCircle, sweepShapes } from '../../solver/index.js';
import { defineOperation, type Operation } from '../operation.js';
import {
  closed,
  Flag,
  field,
  list,
  Measure,
  MeasuredVector,
  nullable,
  oneOfWords,
  open,
  optional,
  Size,
  sometimes,
} from '../schemas/build.js';
import { IN_RECT_FORMS, MovingCircle, MovingRect, MovingShape } from '../schemas/shapes.js';
import { flatSpace } from '../schemas/space.js';
import { Overlap } from './overlap.js';

export const maxTime = optional(Size, 'Time runs from 0 to this, inclusive.', 1e40, '1e40: in effect for ever');

const contactFields = {
  time: field(Measure, 'When they first meet: 0 if they already do.'),
  exitTime: nullable(
    Measure,
    'When they would part if they passed through each other, whatever `maxTime` is. `null` for never.',
  ),
  blocking: field(Flag, 'The shapes are closing along `normal`. False for a graze, a slide and a parting.'),
  normal: field(
    MeasuredVector,
    'Length 1, from `a` to `b`. Where corner meets corner, that of the separating side that opposes the motion least.',
  ),
  separation: field(Measure, 'Minus the depth if they already overlap, else 0.'),
  point: field(MeasuredVector, 'The middle of `points`.'),
  points: list(
    MeasuredVector,
    'Where they meet at `time`, in world coordinates: one point, or the two ends of a shared stretch sorted by x, then y.',
  ),
  approximate: Overlap.properties.approximate,
};

export const Contact = open('Contact', 'The first contact of two moving shapes.', {
  ...contactFields,
  velocityA: sometimes(
    MeasuredVector,
    'The velocity of `a` at `time`, if either shape has `acceleration` or `braking`.',
  ),
  velocityB: sometimes(MeasuredVector, 'The same for `b`.'),
});

export const nextBlocking = sometimes(
  Contact,
  "With an outline or an arc, where `contact` doesn't block: the first contact within `maxTime` that does, if there is one. After an overlap, that is one from `exitTime` on.",
);

const CenteredContact = open('CenteredContact', 'The first contact of two moving shapes, with their centres.', {
  ...contactFields,
  centerA: field(MeasuredVector, 'The centre of `a` at `time`.'),
  centerB: field(MeasuredVector, 'The centre of `b` at `time`.'),
});

const status = field(
  oneOfWords(['hit', 'touching', 'overlapping', 'miss']),
  '`hit`: apart now, and they meet within `maxTime`, a graze included. `touching`, `overlapping`: they already do. ' +
    'Exact for the numbers as written.',
);
const NULL_ON_MISS = 'The first contact; `null` on a miss.';

const wantsClosest = optional(Flag, 'If true, a miss says how near it comes.', false);

const closest = sometimes(
  open('Closest', 'How near a miss comes.', {
    time: field(Measure, 'When. Where the gap stays the same for a while, the earliest.'),
    separation: field(Measure, 'The least gap from time 0 to `maxTime`, less any `margin`. Above 0.'),
  }),
  'On a miss, if it was asked for.',
);

const Axis = open('Axis', "When the rects' extents meet on one axis.", {
  overlap: field(oneOfWords(['never', 'always', 'interval']), '`interval` means from `entry` to `exit`.'),
  entry: nullable(Measure, 'When the extents first meet, negative if in the past. `null` unless `interval`.'),
  exit: nullable(Measure, 'When they last meet. `null` unless `interval`.'),
});

const Axes = open('Axes', "When the rects' extents meet on each axis.", {
  x: field(Axis, 'Along x.'),
  y: field(Axis, 'Along y.'),
});

const aabb = defineOperation({
  id: 'sweepAabb',
  path: '/sweep/aabb',
  tag: 'Main',
  kind: 'pair',
  summary: 'Swept boxes (AABB)',
  description: `When two moving boxes first meet, where, and when they would part; also for each axis alone. Send each rect ${IN_RECT_FORMS}`,
  request: closed('AabbSweepRequest', 'Two moving upright rects.', {
    a: field(MovingRect, `The first rect, ${IN_RECT_FORMS}`),
    b: field(MovingRect, `The second rect, ${IN_RECT_FORMS}`),
    maxTime,
    closest: wantsClosest,
  }),
  answer: open('AabbSweep', 'When two moving rects meet.', {
    status,
    contact: nullable(CenteredContact, NULL_ON_MISS),
    closest,
    axes: field(Axes, 'Each axis alone, on a miss too.'),
  }),
  examples: {
    wall: {
      summary: 'A box runs into a wall',
      value: {
        a: { center: { x: 0, y: 0 }, width: 2, height: 2, velocity: { x: 2, y: 0 } },
        b: { min: { x: 5, y: 0 }, max: { x: 7, y: 4 } },
      },
    },
    seam: {
      summary: 'A box glides onto the next floor tile, and is not blocked',
      value: {
        a: { x: 0, y: 0, width: 1, height: 1, velocity: { x: 3, y: 0 } },
        b: { x: 2, y: -1, width: 1, height: 1 },
        maxTime: 1,
      },
    },
  },
  solve: sweepAabb,
});

const circleCircle = defineOperation({
  id: 'sweepCircleCircle',
  path: '/sweep/circle-circle',
  tag: 'Pair',
  kind: 'pair',
  summary: 'Swept circles',
  description: 'When two moving circles first meet, where, and when they would part.',
  request: closed('CircleSweepRequest', 'Two moving circles.', {
    a: field(MovingCircle, 'The first circle.'),
    b: field(MovingCircle, 'The second circle.'),
    maxTime,
    closest: wantsClosest,
  }),
  answer: open('CircleSweep', 'When two moving circles meet.', {
    status,
    contact: nullable(CenteredContact, NULL_ON_MISS),
    closest,
  }),
  examples: {
    crossing: {
      summary: 'Two discs on crossing paths',
      value: {
        a: { center: { x: 0, y: -10 }, radius: 1, velocity: { x: 1, y: 2 } },
        b: { center: { x: -10, y: 0 }, radius: 1, velocity: { x: 2, y: 1 } },
      },
    },
    nearMiss: {
      summary: 'How near a miss comes',
      value: {
        a: { center: { x: 0, y: 0 }, radius: 1, velocity: { x: 2, y: 0 } },
        b: { center: { x: 10, y: 3 }, radius: 1 },
        closest: true,
      },
    },
  },
  solve: sweepCircleCircle,
});

export const margin = optional(
  Size,
  'Grows `a` all round, so that `time` and `exitTime` bound a breach of that clearance.',
  0,
);

const shapes = defineOperation({
  id: 'sweepShapes',
  path: '/sweep/shapes',
  tag: 'Pair',
  kind: 'pair',
  summary: 'Any-shape sweep',
  description:
    "When two moving shapes first meet, where, and when they would part. Shapes may fall, speed up or brake, but they don't turn as they move.",
  request: closed('ShapesSweepRequest', 'Any two moving shapes.', {
    a: field(MovingShape, 'The first shape.'),
    b: field(MovingShape, 'The second shape.'),
    maxTime,
    margin,
    closest: wantsClosest,
    space: flatSpace,
  }),
  answer: open('Sweep', 'When two moving shapes meet.', {
    status,
    contact: nullable(Contact, NULL_ON_MISS),
    closest,
    nextBlocking,
  }),
  examples: {
    bullet: {
      summary: 'A bullet stops at a wall of no thickness',
      value: {
        a: { type: 'point', x: 0, y: 0, velocity: { x: 1000, y: 0 } },
        b: { type: 'segment', from: { x: 5, y: -1 }, to: { x: 5, y: 1 } },
        maxTime: 0.016,
      },
    },
    room: {
      summary: "A box slides along a room's floor, and meets its wall later",
      value: {
        a: { type: 'rect', x: 1, y: 0, width: 1, height: 1, velocity: { x: 2, y: 0 } },
        b: {
          type: 'region',
          inverted: true,
          rings: [
            [
              { x: 0, y: 0 },
              { x: 6, y: 0 },
              { x: 6, y: 3 },
              { x: 0, y: 3 },
            ],
          ],
        },
      },
    },
    jump: {
      summary: 'A box jumps from a floor, and `nextBlocking` is its landing',
      value: {
        a: { type: 'rect', x: 0, y: 0, width: 1, height: 1, velocity: { x: 3, y: 10 }, acceleration: { x: 0, y: -10 } },
        b: { type: 'rect', x: -5, y: -1, width: 20, height: 1 },
      },
    },
    braking: {
      summary: 'A car brakes after a second, and stops short',
      value: {
        a: { type: 'rect', x: -4, y: -1, width: 4, height: 2, velocity: { x: 20, y: 0 }, braking: 5, delay: 1 },
        b: { type: 'rect', x: 62, y: -1, width: 4, height: 2 },
        closest: true,
      },
    },
    clearance: {
      summary: 'When a robot is within 0.5 of a shelf',
      value: {
        a: { type: 'circle', center: { x: 0, y: 0 }, radius: 0.3, velocity: { x: 1, y: 0 } },
        b: { type: 'rect', x: 4, y: 0.6, width: 3, height: 1 },
        margin: 0.5,
      },
    },
  },
  solve: sweepShapes,
});

export const sweepOperations: Operation[] = [aabb, circleCircle, shapes];
