import { describeValue, QueryError, refuse } from '../errors.js';
import { type Convex, convexOfCircle, convexOfHull } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import { segmentHull } from '../shapes/hull.js';
import type { ConvexShape, Shape } from '../types.js';
import { checkCircle } from './circle.js';
import { SEND_A_REGION } from './convexity.js';
import { checkNumber, checkObject, checkSize, checkVector } from './fields.js';
import { readGeoJson } from './geojson.js';
import { adviceOnBareGeoJson } from './geojson-advice.js';
import { readChain, readRegion } from './outline.js';
import { readPolygon } from './polygon.js';
import { placed, readPose } from './pose.js';
import { readTurnedRect } from './rect.js';
import { SIGNS } from './space.js';
import type { Tally } from './tally.js';
import { readTiles } from './tiles.js';

const CONVEX_TYPES: readonly string[] = ['circle', 'rect', 'point', 'segment', 'capsule', 'polygon'];
const ALL_TYPES: readonly string[] = [...CONVEX_TYPES, 'region', 'chain', 'tiles', 'geojson'];

export function readGeometry(shape: Shape, at: string, tally: Tally, concaveAdvice: string = SEND_A_REGION): Geometry {
  checkObject(shape, at);
  const unposed = readUnposed(shape, at, tally, concaveAdvice);
  const spacing = shape.type === 'tiles' ? Math.min(shape.tileWidth, shape.tileHeight) : 0;
  const geometry = placed(unposed, readPose(shape.pose, at), at, spacing);
  geometry.written = unposed.written;
  if (geometry.radius > 0) tally.signs |= SIGNS.radius;
  return geometry;
}

function readUnposed(shape: Shape, at: string, tally: Tally, concaveAdvice: string): Geometry {
  if (shape.type === 'region') return readRegion(shape, at, tally);
  if (shape.type === 'chain') return readChain(shape, at, tally);
  if (shape.type === 'tiles') return readTiles(shape, at, tally);
  return shape.type === 'geojson'
    ? readGeoJson(shape, at, tally)
    : readUnposedConvex(shape, at, concaveAdvice, ALL_TYPES);
}

/** Refuses an empty shape, for which a pair route has no answer. */
export function checkNotEmpty(geometry: Geometry, shape: Shape, at: string): void {
  if (geometry.partCount > 0) return;
  const detail =
    shape.type === 'tiles'
      ? 'has no solid tile: no character of its rows is in "solid"'
      : 'is empty: its geometry is null, has no coordinates, or has only rings that enclose nothing';
  throw new QueryError('empty_shape', at, detail);
}

export function readConvex(shape: ConvexShape, at: string, concaveAdvice: string): Convex {
  checkObject(shape, at);
  const convex = readUnposedConvex(shape, at, concaveAdvice, CONVEX_TYPES);
  return placed(convex, readPose(shape.pose, at), at);
}

/** `types` are the shape types that an error should list as allowed. */
function readUnposedConvex(shape: ConvexShape, at: string, concaveAdvice: string, types: readonly string[]): Convex {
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
  const forGeoJson = adviceOnBareGeoJson(type);
  if (forGeoJson !== undefined && types.includes('geojson')) return `${rule}: ${forGeoJson}`;
  return forGeoJson !== undefined || ALL_TYPES.includes(type as string) ? `${rule}: only convex shapes go here` : rule;
}
