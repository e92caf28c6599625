import type { MovingPair } from '../convex/moving-pair.js';
import { readCircles, readShapes } from '../overlap/read.js';
import { checkFlag, checkMaxTime, checkSize, checkVelocity } from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import { readUprightRect } from '../read/rect.js';
import type { Box } from '../shapes/box.js';
import type { Geometry } from '../shapes/geometry.js';
import type { Circle, Rect, ShapesSweepRequest, SweepRequest } from '../types.js';

const FIELDS = ['a', 'b', 'maxTime', 'closest'] as const;
const SHAPES_FIELDS = ['a', 'b', 'maxTime', 'margin', 'closest', 'space'] as const;

export function readMovingCircles(request: SweepRequest<Circle>): MovingPair<Circle> {
  const { a, b } = readCircles(request, FIELDS);
  return withMotion(a, b, request, 0);
}

export function readMovingRects(request: SweepRequest<Rect>): MovingPair<Box> {
  checkKnownFields(request, FIELDS, '');
  return withMotion(readUprightRect(request.a, '/a'), readUprightRect(request.b, '/b'), request, 0);
}

export function readMovingShapes(request: ShapesSweepRequest): MovingPair<Geometry> {
  const { a, b } = readShapes(request, SHAPES_FIELDS);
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
