import { refuse } from '../errors.js';
import { turnOf } from '../numeric/angle.js';
import { type Box, boxOf } from '../shapes/box.js';
import { type Convex, convexOfBox, convexOfHull } from '../shapes/convex.js';
import { turnedRectHull } from '../shapes/polygon.js';
import type { Maybe, Rect, RectShape } from '../types.js';
import { checkAngle, checkNumber, checkObject, checkSize, checkType, checkUnposed, checkVector } from './fields.js';

export const RECT_FORMS = '{min, max}, {center, width, height} or {x, y, width, height}';
export const NO_ANGLE_HERE = 'is not taken here: turned rects go to the shapes and scene routes';

/** Checks a rect for a route that takes no angle. */
export function readUprightRect(rect: Rect & { angle?: Maybe<number> }, at: string): Box {
  if (rect == null || rect.angle != null || (rect.type ?? 'rect') !== 'rect') refuseKind(rect, at);
  checkUnposed(rect, at);
  return readRect(rect, at);
}

function refuseKind(rect: Rect, at: string): never {
  checkObject(rect, at);
  checkType(rect, 'rect', at);
  return refuse(`${at}/angle`, NO_ANGLE_HERE);
}

/** Checks a rect and finds its bounds. */
export function readRect(rect: Rect, at: string): Box {
  if (rect.min != null) return fromCorners(rect, at);
  return rect.center == null ? fromLeastCorner(rect, at) : fromCenter(rect, at);
}

function fromCorners(rect: Rect, at: string): Box {
  if (rect.max == null || (rect.center ?? rect.x ?? rect.y ?? rect.width ?? rect.height) != null) refuseForm(rect, at);
  const min = checkVector(rect.min, at, 'min');
  const max = checkVector(rect.max, at, 'max');
  return boxOf(Math.min(min.x, max.x), Math.min(min.y, max.y), Math.max(min.x, max.x), Math.max(min.y, max.y), rect);
}

function fromCenter(rect: Rect, at: string): Box {
  if (rect.width == null || rect.height == null || (rect.max ?? rect.x ?? rect.y) != null) refuseForm(rect, at);
  const { x, y } = checkVector(rect.center, at, 'center');
  const across = checkSize(rect.width, at, 'width') / 2;
  const up = checkSize(rect.height, at, 'height') / 2;
  return boxOf(x - across, y - up, x + across, y + up, rect);
}

function fromLeastCorner(rect: Rect, at: string): Box {
  if (rect.width == null || rect.height == null || rect.x == null || rect.y == null || rect.max != null)
    refuseForm(rect, at);
  const x = checkNumber(rect.x, at, 'x');
  const y = checkNumber(rect.y, at, 'y');
  return boxOf(x, y, x + checkSize(rect.width, at, 'width'), y + checkSize(rect.height, at, 'height'), rect);
}

function refuseForm(rect: Rect, at: string): never {
  const fields = ['min', 'max', 'center', 'x', 'y', 'width', 'height'] as const;
  const sent = fields.filter((field) => rect[field] != null);
  return refuse(at, `must have the fields of one form, ${RECT_FORMS}, got {${sent.join(', ')}}`);
}

/** Reads a rect that may have an `angle`. */
export function readTurnedRect(rect: RectShape, at: string): Convex {
  const upright = readRect(rect, at);
  if (rect.angle == null) return convexOfBox(upright);
  const angle = checkAngle(rect.angle, at);
  const { center, width, height } = rect;
  if (center == null || width == null || height == null) {
    refuse(`${at}/angle`, 'needs the form {center, width, height}, since a rect turns about its centre');
  }
  const { cos, sin } = turnOf(angle);
  if (sin === 0) return convexOfBox(upright);
  if (cos === 0) return convexOfBox(readRect({ center, width: height, height: width }, at));

  return convexOfHull(turnedRectHull(center, width, height, cos, sin));
}
