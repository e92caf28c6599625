import { describeValue, refuse } from '../errors.js';
import { segmentHull } from '../shapes/hull.js';
import { circleSolid, hullSolid, type Solid } from '../shapes/solid.js';
import type { Shape } from '../types.js';
import { checkCircle } from './circle.js';
import { checkNumber, checkObject, checkSize, checkVector } from './fields.js';
import { readPolygon } from './polygon.js';
import { readTurnedRect } from './rect.js';
export const SHAPE_TYPES = ['circle', 'rect', 'point', 'segment', 'capsule', 'polygon'] as const;

export function readConvex(shape: Shape, at: string): Solid {
  checkObject(shape, at);
  switch (shape.type) {
    case 'circle':
      checkCircle(shape, at);
      return circleSolid(shape);
    case 'rect':
      return readTurnedRect(shape, at);
    case 'point':
      return circleSolid({ center: { x: checkNumber(shape.x, at, 'x'), y: checkNumber(shape.y, at, 'y') }, radius: 0 });
    case 'segment':
    case 'capsule': {
      const radius = shape.type === 'capsule' ? checkSize(shape.radius, at, 'radius') : 0;
      return hullSolid(segmentHull(checkVector(shape.from, at, 'from'), checkVector(shape.to, at, 'to'), radius));
    }
    case 'polygon':
      return hullSolid(readPolygon(shape, at));
    default:
      return refuse(`${at}/type`, explainShapeType((shape as { type?: unknown }).type));
  }
}

export function explainShapeType(type: unknown): string {
  return `must be one of ${SHAPE_TYPES.map((name) => `"${name}"`).join(', ')}, got ${describeValue(type)}`;
}
