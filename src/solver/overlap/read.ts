import { refuse } from '../errors.js';
import { checkPlainCircle } from '../read/circle.js';
import { checkKnownFields } from '../read/known-fields.js';
import { OutlineTally } from '../read/outline.js';
import { readUprightRect } from '../read/rect.js';
import { readLoneGeometry } from '../read/shape.js';
import type { Box } from '../shapes/box.js';
import { type Geometry, isInverted } from '../shapes/geometry.js';
import type { Circle, CircleCircleRequest, CircleRectRequest, OverlapRequest } from '../types.js';

const CIRCLE_RECT_FIELDS = ['circle', 'rect'] as const;
const PAIR_FIELDS = ['a', 'b'] as const;

export function readCircleAndRect(request: CircleRectRequest): { circle: Circle; box: Box } {
  checkKnownFields(request, CIRCLE_RECT_FIELDS, '');
  const { circle, rect } = request;
  checkPlainCircle(circle, '/circle');
  return { circle, box: readUprightRect(rect, '/rect') };
}

export function readCircles(
  request: CircleCircleRequest,
  fields: readonly string[] = PAIR_FIELDS,
): CircleCircleRequest {
  checkKnownFields(request, fields, '');
  checkPlainCircle(request.a, '/a');
  checkPlainCircle(request.b, '/b');
  return request;
}

export function readShapes(
  request: OverlapRequest,
  fields: readonly string[] = PAIR_FIELDS,
): { a: Geometry; b: Geometry } {
  checkKnownFields(request, fields, '');
  const tally = new OutlineTally();
  const a = readLoneGeometry(request.a, '/a', tally);
  const b = readLoneGeometry(request.b, '/b', tally);
  if (isInverted(a) && isInverted(b))
    refuse('/b/inverted', 'is true, as is /a/inverted: two inverted regions always overlap, far away');
  return { a, b };
}
