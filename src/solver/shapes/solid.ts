import { describeValue, refuse } from '../errors.js';
import { MAX_ANGLE } from '../limits.js';
import { turnOf } from '../numeric/angle.js';
import { checkNumber, checkObject, checkSize, checkVector } from '../read/fields.js';
import type { Circle, RectShape, Shape, Vector } from '../types.js';
import { type Box, toBox } from './box.js';
import { checkCircle } from './circle.js';
import { boxHull, type Hull, pointHull, segmentHull } from './hull.js';
import { polygonHull, roundedCornersHull } from './polygon.js';

export const SHAPE_TYPES = ['circle', 'rect', 'point', 'segment', 'capsule', 'polygon'] as const;

/** A checked shape. Circles and upright rects keep their own forms, which have closed forms, and get a hull on need. */
export interface Solid {
  readonly circle: Circle | undefined;
  readonly box: Box | undefined;
  hull: Hull | undefined;
}

export function toSolid(shape: Shape, at: string): Solid {
  checkObject(shape, at);
  switch (shape.type) {
    case 'circle':
      checkCircle(shape, at);
      return ofCircle(shape);
    case 'rect':
      return shape.angle == null ? ofBox(toBox(shape, at)) : turnedRect(shape, at);
    case 'point':
      return ofCircle({ center: { x: checkNumber(shape.x, at, 'x'), y: checkNumber(shape.y, at, 'y') }, radius: 0 });
    case 'segment':
    case 'capsule': {
      const radius = shape.type === 'capsule' ? checkSize(shape.radius, at, 'radius') : 0;
      return ofHull(segmentHull(checkVector(shape.from, at, 'from'), checkVector(shape.to, at, 'to'), radius));
    }
    case 'polygon':
      return ofHull(polygonHull(shape, at));
    default:
      return refuse(`${at}/type`, explainShapeType((shape as { type?: unknown }).type));
  }
}

export function explainShapeType(type: unknown): string {
  return `must be one of ${SHAPE_TYPES.map((name) => `"${name}"`).join(', ')}, got ${describeValue(type)}`;
}

export function hullOf(solid: Solid): Hull {
  solid.hull ??= solid.circle ? pointHull(solid.circle.center, solid.circle.radius) : boxHull(solid.box as Box);
  return solid.hull;
}

function ofCircle(circle: Circle): Solid {
  return { circle, box: undefined, hull: undefined };
}

function ofBox(box: Box): Solid {
  return { circle: undefined, box, hull: undefined };
}

function ofHull(hull: Hull): Solid {
  return { circle: undefined, box: undefined, hull };
}

function turnedRect(rect: RectShape, at: string): Solid {
  const upright = toBox(rect, at);
  const angle = checkNumber(rect.angle, at, 'angle');
  if (Math.abs(angle) > MAX_ANGLE) refuse(`${at}/angle`, `must be at most 1e6 in magnitude, got ${angle}`);
  const { center, width, height } = rect;
  if (center == null || width == null || height == null) {
    refuse(`${at}/angle`, 'needs the form {center, width, height}, since a rect turns about its centre');
  }
  const { cos, sin } = turnOf(angle);
  if (sin === 0) return ofBox(upright);
  if (cos === 0) return ofBox(toBox({ center, width: height, height: width }, at));

  const corner = (across: number, up: number): Vector => ({
    x: center.x + (across * cos - up * sin) / 2,
    y: center.y + (across * sin + up * cos) / 2,
  });
  return ofHull(
    roundedCornersHull([
      corner(-width, -height),
      corner(width, -height),
      corner(width, height),
      corner(-width, height),
    ]),
  );
}
