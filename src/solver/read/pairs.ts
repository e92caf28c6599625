// Requests about two shapes.

import { refuse } from '../errors.js';
import type { Box } from '../shapes/box.js';
import { type Figure, isInverted } from '../shapes/outline.js';
import type { MovingPair } from '../sweep/pair.js';
import type {
  AnyShape,
  Circle,
  CircleRectRequest,
  OverlapRequest,
  Rect,
  ShapesSweepRequest,
  SweepRequest,
} from '../types.js';
import { checkCircle } from './circle.js';
import { checkFlag, checkMaxTime, checkObject, checkSize, checkVelocity } from './fields.js';
import { OutlineTally } from './outline.js';
import { readUprightRect } from './rect.js';
import { readLoneFigure } from './shape.js';
export function readCircleAndRect(request: CircleRectRequest): { circle: Circle; box: Box } {
  checkObject(request, '');
  const { circle, rect } = request;
  checkCircle(circle, '/circle');
  return { circle, box: readUprightRect(rect, '/rect') };
}

export function readCircles(request: OverlapRequest<Circle>): OverlapRequest<Circle> {
  checkObject(request, '');
  checkCircle(request.a, '/a');
  checkCircle(request.b, '/b');
  return request;
}

export function readShapes(request: OverlapRequest<AnyShape>): OverlapRequest<Figure> {
  checkObject(request, '');
  const tally = new OutlineTally();
  const a = readLoneFigure(request.a, '/a', tally);
  const b = readLoneFigure(request.b, '/b', tally);
  if (isInverted(a) && isInverted(b))
    refuse('/b/inverted', 'is true, as is /a/inverted: two inverted regions always overlap, far away');
  return { a, b };
}

export function readMovingCircles(request: SweepRequest<Circle>): MovingPair<Circle> {
  const { a, b } = readCircles(request);
  return withMotion(a, b, request, 0);
}

export function readMovingRects(request: SweepRequest<Rect>): MovingPair<Box> {
  checkObject(request, '');
  return withMotion(readUprightRect(request.a, '/a'), readUprightRect(request.b, '/b'), request, 0);
}

export function readMovingShapes(request: ShapesSweepRequest<AnyShape>): MovingPair<Figure> {
  const { a, b } = readShapes(request);
  return withMotion(a, b, request, checkSize(request.margin ?? 0, '', 'margin'));
}

function withMotion<Form>(a: Form, b: Form, request: SweepRequest<object>, margin: number): MovingPair<Form> {
  const va = checkVelocity(request.a, '/a');
  const vb = checkVelocity(request.b, '/b');
  return {
    a,
    b,
    va,
    vb,
    maxTime: checkMaxTime(request),
    margin,
    closest: checkFlag(request.closest ?? false, '', 'closest'),
  };
}
