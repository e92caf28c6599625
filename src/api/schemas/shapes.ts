import { RECT_FORMS } from '../../solver/shapes/box.js';
import { Coordinate, closed, field, oneOfWords, optional, Size, Vector } from './build.js';

const circleFields = {
  center: field(Vector, 'The centre.'),
  radius: field(Size, 'The radius. 0 makes a point.'),
};

// One flat schema: a union of the three forms would give a dozen errors for one mistake.
const rectFields = {
  min: optional(Vector, 'A corner. Goes with `max`.'),
  max: optional(Vector, 'The opposite corner. The two may come in any order.'),
  center: optional(Vector, 'The centre. Goes with `width` and `height`.'),
  x: optional(Coordinate, 'The least x. Goes with `y`, `width` and `height`.'),
  y: optional(Coordinate, 'The least y.'),
  width: optional(Size, 'The size along x.'),
  height: optional(Size, 'The size along y.'),
};

export const velocityField = { velocity: optional(Vector, 'Distance a unit of time. By default zero.') };

const MAY_BE_TAGGED = 'May be left out. It lets one object serve on every route.';
export const circleTag = { type: optional(oneOfWords(['circle']), MAY_BE_TAGGED) };
const rectTag = { type: optional(oneOfWords(['rect']), MAY_BE_TAGGED) };

const RECT = `in one of three forms: ${RECT_FORMS}.`;

export const Circle = closed('Circle', 'A solid circle.', { ...circleTag, ...circleFields });
export const Rect = closed('Rect', `A solid upright rect, ${RECT}`, { ...rectTag, ...rectFields });
export const MovingCircle = closed('MovingCircle', 'A circle with a velocity.', {
  ...Circle.properties,
  ...velocityField,
});
export const MovingRect = closed('MovingRect', `An upright rect with a velocity, ${RECT}`, {
  ...Rect.properties,
  ...velocityField,
});
