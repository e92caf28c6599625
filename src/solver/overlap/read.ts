import { refuse } from '../errors.js';
import { checkCircle } from '../read/circle.js';
import { checkObject } from '../read/fields.js';
import { OutlineTally } from '../read/outline.js';
import { readUprightRect } from '../read/rect.js';
import { readLoneGeometry } from '../read/shape.js';
import type { Box } from '../shapes/box.js';
import { type Geometry, isInverted } from '../shapes/geometry.js';
import type { AnyShape, Circle, CircleRectRequest, OverlapRequest } from '../types.js';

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

export function readShapes(request: OverlapRequest<AnyShape>): OverlapRequest<Geometry> {
  checkObject(request, '');
  const tally = new OutlineTally();
  const a = readLoneGeometry(request.a, '/a', tally);
  const b = readLoneGeometry(request.b, '/b', tally);
  if (isInverted(a) && isInverted(b))
    refuse('/b/inverted', 'is true, as is /a/inverted: two inverted regions always overlap, far away');
  return { a, b };
}
