import { overlapCircleCircle, overlapCircleRect, overlapShapes } from '../../solver/index.js';
import { defineOperation, type Operation } from '../operation.js';
import { closed, Flag, field, Measure, MeasuredVector, oneOfWords, open, sometimes } from '../schemas/build.js';
import { Circle, IN_RECT_FORMS, Rect, Shape } from '../schemas/shapes.js';
import { flatSpace } from '../schemas/space.js';

export const Overlap = open('Overlap', 'How two shapes lie to each other.', {
  intersects: field(Flag, 'True for `touching` and `overlapping`.'),
  status: field(
    oneOfWords(['apart', 'touching', 'overlapping']),
    'Exact for the numbers as written. `touching` means that an arbitrarily small move parts the shapes.',
  ),
  separation: field(Measure, 'The gap, or minus the shortest distance that parts the shapes. 0 just when they touch.'),
  normal: field(
    MeasuredVector,
    'Length 1, from the first shape to the second. Moving the first by `separation` × `normal` leaves them touching.',
  ),
  pointA: field(MeasuredVector, "On the first shape's outline. Between parallel sides, the middle of what they share."),
  pointB: field(MeasuredVector, "On the second shape's outline: `pointA` + `separation` × `normal`."),
  approximate: sometimes(
    Flag,
    'Present and true only for an overlap with an outline, where the search for the parting move gave up or there is none. ' +
      '`status` is still exact, `separation` is only as deep as is certain, and `normal` and the points are hints.',
  ),
});

const circleRect = defineOperation({
  id: 'overlapCircleRect',
  path: '/overlap/circle-rect',
  tag: 'Main',
  kind: 'pair',
  summary: 'Circle–rect overlap',
  description: `Whether they are apart, touching or overlapping, by how much, and where. Send the rect ${IN_RECT_FORMS}`,
  request: closed('CircleRectRequest', 'A circle and an upright rect.', {
    circle: field(Circle, 'The first shape.'),
    rect: field(Rect, `The second shape, ${IN_RECT_FORMS}`),
  }),
  answer: open('CircleRectOverlap', 'How a circle and a rect lie to each other.', {
    ...Overlap.properties,
    closestPoint: field(
      MeasuredVector,
      'The point of the solid rect nearest the centre: the centre itself when inside.',
    ),
  }),
  examples: {
    corner: {
      summary: 'A circle over a corner',
      value: { circle: { center: { x: 7, y: 8 }, radius: 7.5 }, rect: { min: { x: 0, y: 0 }, max: { x: 4, y: 4 } } },
    },
    resting: {
      summary: 'A ball resting on a tile',
      value: { circle: { center: { x: 0.5, y: 0.4 }, radius: 0.1 }, rect: { x: 0, y: 0.1, width: 1, height: 0.2 } },
    },
  },
  solve: overlapCircleRect,
});

const circleCircle = defineOperation({
  id: 'overlapCircleCircle',
  path: '/overlap/circle-circle',
  tag: 'Main',
  kind: 'pair',
  summary: 'Circle–circle overlap',
  description: 'Whether they are apart, touching or overlapping, by how much, and where.',
  request: closed('CircleCircleRequest', 'Two circles.', {
    a: field(Circle, 'The first circle.'),
    b: field(Circle, 'The second circle.'),
  }),
  answer: Overlap,
  examples: {
    touching: {
      summary: 'Radii of 0.1 and 0.7 touch at a distance of 0.8',
      value: { a: { center: { x: 0, y: 0 }, radius: 0.1 }, b: { center: { x: 0.8, y: 0 }, radius: 0.7 } },
    },
    overlapping: {
      summary: 'Two circles overlap by 2.5',
      value: { a: { center: { x: 0, y: 0 }, radius: 5 }, b: { center: { x: 3, y: 4 }, radius: 2.5 } },
    },
  },
  solve: overlapCircleCircle,
});

const shapes = defineOperation({
  id: 'overlapShapes',
  path: '/overlap/shapes',
  tag: 'Pair',
  kind: 'pair',
  summary: 'Any-shape overlap',
  description:
    'Whether two shapes are apart, touching or overlapping. It takes circles, rects (turned too), points, segments, capsules, convex polygons, ' +
    'and outlines: regions, chains and tiles. A shape overlaps a region just when it reaches its interior.',
  request: closed('ShapesRequest', 'Any two shapes.', {
    a: field(Shape, 'The first shape.'),
    b: field(Shape, 'The second shape.'),
    space: flatSpace,
  }),
  answer: Overlap,
  examples: {
    pallet: {
      summary: 'A turned pallet near a wall',
      value: {
        a: { type: 'rect', center: { x: 1, y: 1 }, width: 1.2, height: 0.8, angle: 0.5 },
        b: { type: 'segment', from: { x: 2, y: 0 }, to: { x: 2, y: 5 } },
      },
    },
    corner: {
      summary: 'A disc sunk into an inner corner leaves it diagonally',
      value: {
        a: { type: 'circle', center: { x: 1.7, y: 1.6 }, radius: 1 },
        b: { type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, rows: ['####', '#', '#', '#'], solid: '#' },
      },
    },
    ramp: {
      summary: 'A capsule sunk into a ramp',
      value: {
        a: { type: 'capsule', from: { x: 2, y: 2 }, to: { x: 2, y: 3 }, radius: 0.5 },
        b: {
          type: 'polygon',
          vertices: [
            { x: 0, y: 0 },
            { x: 4, y: 0 },
            { x: 4, y: 3 },
          ],
        },
      },
    },
  },
  solve: overlapShapes,
});

export const overlapOperations: Operation[] = [circleRect, circleCircle, shapes];
