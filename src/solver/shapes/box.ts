import { checkNumber, checkObject, checkSize, checkType, checkVector } from '../check.js';
import { refuse } from '../errors.js';
import { refine, refineByVector } from '../filter/grid.js';
import type { Maybe, Rect, Vector } from '../types.js';
import { magnitude, vector } from '../vector.js';

export const RECT_FORMS = '{min, max}, {center, width, height} or {x, y, width, height}';

/** An upright rect's bounds, rounded. `rect` keeps the fields as sent, for the exact path. */
export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
  rect: Rect;
}

/** Checks a rect for a route that takes no angle. */
export function checkUprightRect(rect: Rect & { angle?: Maybe<number> }, at: string): void {
  checkObject(rect, at);
  checkType(rect, 'rect', at);
  if (rect.angle != null) refuse(`${at}/angle`, 'is not taken here: turned rects go to the shapes and scene routes');
  checkRect(rect, at);
}

export function checkRect(rect: Rect, at: string): void {
  const { min, max, center, x, y, width, height } = rect;
  if (min != null || max != null) {
    if (min == null || max == null || (center ?? x ?? y ?? width ?? height) != null) refuseForm(rect, at);
    checkVector(min, at, 'min');
    checkVector(max, at, 'max');
    return;
  }
  if (width == null || height == null || (center == null ? x == null || y == null : (x ?? y) != null)) {
    refuseForm(rect, at);
  }
  checkSize(width, at, 'width');
  checkSize(height, at, 'height');
  if (center == null) {
    checkNumber(x, at, 'x');
    checkNumber(y, at, 'y');
  } else {
    checkVector(center, at, 'center');
  }
}

function refuseForm(rect: Rect, at: string): never {
  const fields = ['min', 'max', 'center', 'x', 'y', 'width', 'height'] as const;
  const sent = fields.filter((field) => rect[field] != null);
  return refuse(at, `must have the fields of one form, ${RECT_FORMS}, got {${sent.join(', ')}}`);
}

/** The bounds of a checked rect. */
export function toBox(rect: Rect): Box {
  const { min, center } = rect;
  let minX: number;
  let minY: number;
  let maxX: number;
  let maxY: number;
  if (min != null) {
    const max = rect.max as Vector;
    minX = Math.min(min.x, max.x);
    maxX = Math.max(min.x, max.x);
    minY = Math.min(min.y, max.y);
    maxY = Math.max(min.y, max.y);
  } else if (center != null) {
    const halfWidth = (rect.width as number) / 2;
    const halfHeight = (rect.height as number) / 2;
    minX = center.x - halfWidth;
    maxX = center.x + halfWidth;
    minY = center.y - halfHeight;
    maxY = center.y + halfHeight;
  } else {
    minX = rect.x as number;
    minY = rect.y as number;
    maxX = minX + (rect.width as number);
    maxY = minY + (rect.height as number);
  }
  return { minX, minY, maxX, maxY, rect };
}

/** Half of it covers every coordinate, and each is within 2u × this of the truth. */
export function boxSize(box: Box): number {
  return 2 * magnitude(magnitude(box.minX, box.maxX), magnitude(box.minY, box.maxY));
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
  // Halving is exact, and a short decimal's half is again short.
  return refine(refine(refineByVector(grid, center), width / 2), height / 2);
}
