import { refuse } from '../errors.js';
import { checkPlainCircle } from '../read/circle.js';
import { checkNoStray } from '../read/geojson.js';
import { checkKnownFields } from '../read/known-fields.js';
import { readUprightRect } from '../read/rect.js';
import { checkNotEmpty, readGeometry } from '../read/shape.js';
import { doubtOfLength, SIGNS, settleSpace } from '../read/space.js';
import { Tally } from '../read/tally.js';
import type { Box } from '../shapes/box.js';
import { type Geometry, isInverted } from '../shapes/geometry.js';
import type { Circle, CircleCircleRequest, CircleRectRequest, Maybe, OverlapRequest } from '../types.js';

const CIRCLE_RECT_FIELDS = ['circle', 'rect'] as const;
const PAIR_FIELDS = ['a', 'b'] as const;
const SHAPES_FIELDS = ['a', 'b', 'space'] as const;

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
  request: OverlapRequest & { margin?: Maybe<number> },
  fields: readonly string[] = SHAPES_FIELDS,
): { a: Geometry; b: Geometry } {
  checkKnownFields(request, fields, '');
  const tally = new Tally();
  const a = readGeometry(request.a, '/a', tally);
  const b = readGeometry(request.b, '/b', tally);
  if (tally.signs & SIGNS.positions || request.space != null) {
    settleSpace(request.space, tally.signs, { takesEarth: false, doubt: doubtOfLength('margin', request.margin ?? 0) });
    checkNoStray(a.written?.stray, '/a');
    checkNoStray(b.written?.stray, '/b');
  }
  checkNotEmpty(a, request.a, '/a');
  checkNotEmpty(b, request.b, '/b');
  if (isInverted(a) && isInverted(b))
    refuse('/b/inverted', 'is true, as is /a/inverted: two inverted regions always overlap, far away');
  return { a, b };
}
