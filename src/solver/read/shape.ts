import { describeValue, QueryError, refuse } from '../errors.js';
import { type Convex, convexOfCircle, convexOfHull } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import { segmentHull } from '../shapes/hull.js';
import type { AnyShape, Shape } from '../types.js';
import { checkCircle } from './circle.js';
import { SEND_A_REGION } from './convexity.js';
import { checkNumber, checkObject, checkSize, checkVector } from './fields.js';
import { type OutlineTally, readChain, readRegion, readTiles } from './outline.js';
import { readPolygon } from './polygon.js';
import { readTurnedRect } from './rect.js';

const CONVEX_TYPES: readonly string[] = ['circle', 'rect', 'point', 'segment', 'capsule', 'polygon'];
const ALL_TYPES: readonly string[] = [...CONVEX_TYPES, 'region', 'chain', 'tiles'];

export function readGeometry(
  shape: AnyShape,
  at: string,
  tally: OutlineTally,
  concaveAdvice: string = SEND_A_REGION,
): Geometry {
  checkObject(shape, at);
  if (shape.type === 'region') return readRegion(shape, at, tally);
  if (shape.type === 'chain') return readChain(shape, at, tally);
  return shape.type === 'tiles' ? readTiles(shape, at, tally) : readConvex(shape, at, concaveAdvice, ALL_TYPES);
}

/** For a pair route, where tiles with nothing solid have no answer. */
export function readLoneGeometry(shape: AnyShape, at: string, tally: OutlineTally): Geometry {
  const geometry = readGeometry(shape, at, tally);
  if (geometry.partCount === 0)
    throw new QueryError('empty_shape', at, 'has no solid tile: no character of its rows is in "solid"');
  return geometry;
}

/** `types` are those that a refusal should list. */
export function readConvex(
  shape: Shape,
  at: string,
  concaveAdvice: string,
  types: readonly string[] = CONVEX_TYPES,
): Convex {
  checkObject(shape, at);
  switch (shape.type) {
    case 'circle':
      checkCircle(shape, at);
      return convexOfCircle(shape);
    case 'rect':
      return readTurnedRect(shape, at);
    case 'point':
      return convexOfCircle({
        center: { x: checkNumber(shape.x, at, 'x'), y: checkNumber(shape.y, at, 'y') },
        radius: 0,
      });
    case 'segment':
    case 'capsule': {
      const radius = shape.type === 'capsule' ? checkSize(shape.radius, at, 'radius') : 0;
      return convexOfHull(segmentHull(checkVector(shape.from, at, 'from'), checkVector(shape.to, at, 'to'), radius));
    }
    case 'polygon':
      return convexOfHull(readPolygon(shape, at, concaveAdvice));
    default:
      return refuse(`${at}/type`, explainShapeType((shape as { type?: unknown }).type, types));
  }
}

export function explainShapeType(type: unknown, types: readonly string[]): string {
  const rule = `must be one of ${types.map((name) => `"${name}"`).join(', ')}, got ${describeValue(type)}`;
  return ALL_TYPES.includes(type as string) ? `${rule}: only convex shapes go here` : rule;
}
