import { refuse } from '../errors.js';
import { refine, refineByVector } from '../numeric/grid.js';
import { checkNumber, checkObject, checkSize, checkType, checkVector } from '../read/fields.js';
import type { Maybe, Rect, Vector } from '../types.js';
import { vector } from '../vector.js';

export const RECT_FORMS = '{min, max}, {center, width, height} or {x, y, width, height}';
export const NO_ANGLE_HERE = 'is not taken here: turned rects go to the shapes and scene routes';

/** An upright rect's bounds, rounded. `rect` keeps the fields as sent, for the exact path. */
export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
  /** Bounds every coordinate, and each is within 2u × size of the truth. */
  size: number;
  rect: Rect;
}

/** Checks a rect for a route that takes no angle. */
export function toUprightBox(rect: Rect & { angle?: Maybe<number> }, at: string): Box {
  if (rect == null || rect.angle != null || (rect.type ?? 'rect') !== 'rect') refuseKind(rect, at);
  return toBox(rect, at);
}

function refuseKind(rect: Rect, at: string): never {
  checkObject(rect, at);
  checkType(rect, 'rect', at);
  return refuse(`${at}/angle`, NO_ANGLE_HERE);
}

/** Checks a rect and finds its bounds. */
export function toBox(rect: Rect, at: string): Box {
  if (rect.min != null) return fromCorners(rect, at);
  return rect.center == null ? fromLeastCorner(rect, at) : fromCenter(rect, at);
}

function fromCorners(rect: Rect, at: string): Box {
  if (rect.max == null || (rect.center ?? rect.x ?? rect.y ?? rect.width ?? rect.height) != null) refuseForm(rect, at);
  const min = checkVector(rect.min, at, 'min');
  const max = checkVector(rect.max, at, 'max');
  return box(Math.min(min.x, max.x), Math.min(min.y, max.y), Math.max(min.x, max.x), Math.max(min.y, max.y), rect);
}

function fromCenter(rect: Rect, at: string): Box {
  if (rect.width == null || rect.height == null || (rect.max ?? rect.x ?? rect.y) != null) refuseForm(rect, at);
  const { x, y } = checkVector(rect.center, at, 'center');
  const across = checkSize(rect.width, at, 'width') / 2;
  const up = checkSize(rect.height, at, 'height') / 2;
  return box(x - across, y - up, x + across, y + up, rect);
}

function fromLeastCorner(rect: Rect, at: string): Box {
  if (rect.width == null || rect.height == null || rect.x == null || rect.y == null || rect.max != null)
    refuseForm(rect, at);
  const x = checkNumber(rect.x, at, 'x');
  const y = checkNumber(rect.y, at, 'y');
  return box(x, y, x + checkSize(rect.width, at, 'width'), y + checkSize(rect.height, at, 'height'), rect);
}

function box(minX: number, minY: number, maxX: number, maxY: number, rect: Rect): Box {
  return { minX, minY, maxX, maxY, size: Math.abs(minX) + Math.abs(minY) + Math.abs(maxX) + Math.abs(maxY), rect };
}

function refuseForm(rect: Rect, at: string): never {
  const fields = ['min', 'max', 'center', 'x', 'y', 'width', 'height'] as const;
  const sent = fields.filter((field) => rect[field] != null);
  return refuse(at, `must have the fields of one form, ${RECT_FORMS}, got {${sent.join(', ')}}`);
}

export function boxCenter({ minX, minY, maxX, maxY, rect }: Box): Vector {
  return rect.center == null ? vector((minX + maxX) / 2, (minY + maxY) / 2) : rect.center;
}

/** Refines a grid to hold a checked rect's corners. */
export function refineByRect(grid: number, rect: Rect): number {
  const { min, center } = rect;
  if (min != null) return refineByVector(refineByVector(grid, min), rect.max as Vector);
  const width = rect.width as number;
  const height = rect.height as number;
  if (center == null) return refine(refine(refineByVector(grid, rect as Vector), width), height);
  // A short decimal's half is again short. Only the least double's half rounds to a number that is, namely 0.
  if (width === Number.MIN_VALUE || height === Number.MIN_VALUE) return Number.POSITIVE_INFINITY;
  return refine(refine(refineByVector(grid, center), width / 2), height / 2);
}
