// Reads a shape's fields into something to draw. It is lenient: judging a request is the service's job.

import type { Shape, Vector } from '../../solver/types.js';
import { drawingOf, type Geometry, readGeometry } from './geojson.js';
import { asList, asNumber, asVector, isGiven, isObject, type JsonObject, valueAt } from './json.js';
import { closed, type Lines, type VertexList, wallsOf } from './rings.js';
import type { Slot } from './routes.js';
import { GEOMETRY } from './specs.generated.js';
import { type Grid, gridPoint, readGrid, tileRings } from './tiles.js';
import { plus, turned, xy } from './vector.js';

/** What a figure is: a type of shape, or a ray. */
export type Kind = Shape['type'] | 'ray';

/**
 * The drawable geometry of a shape: corners in order, grown all round by `radius`. A circle has one corner, a capsule
 * two.
 */
export interface Contour {
  corners: readonly Vector[];
  radius: number;
  /**
   * The polylines of a shape that need not be convex: a chain, or the boundary of a region or tiles. `corners` then
   * only bound the shape.
   */
  lines?: Lines;
  /** The points of a GeoJSON shape that has several parts. */
  dots?: readonly Vector[];
  /** How many times wider than high the `radius` of `lines` is drawn. On the Earth it grows toward the poles. */
  stretch?: number;
  /** The closed rings to fill, by the even-odd rule. A chain has none. */
  rings?: Lines;
  /** The parts of a zone, each a list of rings. Its name is drawn within the largest. */
  polygons?: readonly Lines[];
  /** Whether the shape is solid outside its rings. */
  isInverted?: boolean;
  vertexLists?: readonly VertexList[];
  grid?: Grid;
}

export function kindOf(shape: JsonObject, slot: Slot): Kind | undefined {
  if (slot.holds === 'body') return 'circle';
  return slot.holds === 'shape' ? typeOf(shape) : slot.holds;
}

/** A shape's `type`, or undefined if that is missing or misspelt. */
export function typeOf(shape: JsonObject): Kind | undefined {
  return Object.keys(GEOMETRY).find((type): type is Kind => type === shape.type);
}

export function rectForm(rect: JsonObject): 'corners' | 'centered' | 'origin' {
  if (isGiven(rect.min) || isGiven(rect.max)) return 'corners';
  return isGiven(rect.x) || isGiven(rect.y) ? 'origin' : 'centered';
}

function boxCorners(from: Vector, to: Vector): Vector[] {
  return [from, xy(to.x, from.y), to, xy(from.x, to.y)];
}

function rectCorners(rect: JsonObject): Vector[] {
  if (rectForm(rect) === 'corners') {
    const [min, max] = [asVector(rect.min), asVector(rect.max)];
    return min && max ? boxCorners(min, max) : [];
  }
  const size = asVector({ x: rect.width, y: rect.height });
  const [origin, center] = [asVector(rect), asVector(rect.center)];
  if (size && origin) return boxCorners(origin, plus(origin, size));
  if (!size || !center) return [];
  const corners = boxCorners(xy(-size.x / 2, -size.y / 2), xy(size.x / 2, size.y / 2));
  return corners.map((corner) => plus(center, turned(corner, asNumber(rect.angle) ?? 0)));
}

export const radiusOf = (shape: JsonObject): number => Math.max(0, asNumber(shape.radius) ?? 0);

function readConvex(shape: JsonObject, points: readonly unknown[]): Contour | undefined {
  const corners = points.map(asVector);
  const isWhole = corners.length > 0 && corners.every((corner) => corner !== undefined);
  return isWhole ? { corners, radius: radiusOf(shape) } : undefined;
}

/**
 * The vertex lists that are nested `depth` arrays deep in `value`, which is at `pointer`. A list with a malformed point
 * gets no points.
 */
function listsIn(shape: JsonObject, value: unknown, pointer: string, depth: number): VertexList[] {
  const items = asList(value);
  if (depth > 0) return items.flatMap((item, index) => listsIn(shape, item, `${pointer}/${index}`, depth - 1));
  return items.length > 0 ? [{ pointer, points: readConvex(shape, items)?.corners ?? [] }] : [];
}

function readListed(shape: JsonObject, at: string, depth: number, as: 'chain' | 'region'): Contour | undefined {
  const vertexLists = listsIn(shape, valueAt(shape, at), at, depth);
  const lines = vertexLists.map(({ points }) => points);
  if (lines.length === 0 || lines.some((line) => line.length === 0)) return undefined;
  const contour = { corners: lines.flat(), radius: radiusOf(shape), lines, vertexLists };
  if (as === 'chain') return contour;
  const rings = lines.map(closed);
  return { ...contour, rings, polygons: [rings], lines: wallsOf(rings), isInverted: shape.inverted === true };
}

/** A drag changes only a GeoJSON shape's pose, so its geometry is traced once. */
const traceGeometry = remembered((written: JsonObject): Omit<Contour, 'radius'> | undefined => {
  const geometry = readGeometry(written);
  return geometry && contourOf(geometry);
});

/** The contour of a GeoJSON geometry. A lone point is drawn as any other point is. */
export function contourOf({ parts, vertexLists }: Geometry): Omit<Contour, 'radius'> {
  const drawing = drawingOf(parts);
  return drawing.corners.length === 1 ? { corners: drawing.corners } : { ...drawing, vertexLists };
}

function readGeoJson(shape: JsonObject): Contour | undefined {
  const contour = isObject(shape.geometry) ? traceGeometry(shape.geometry) : undefined;
  return contour && { ...contour, radius: radiusOf(shape), isInverted: contour.rings && shape.inverted === true };
}

function readTiles(shape: JsonObject): Contour | undefined {
  const grid = readGrid(shape);
  if (grid === undefined) return undefined;
  const rings = tileRings(grid).map(closed);
  return { corners: boxCorners(grid.origin, gridPoint(grid, grid.extent)), radius: 0, lines: rings, rings, grid };
}

/**
 * Caches a reader by the shape's identity. An edit keeps the other shapes' objects, so a large map is not traced again
 * during a drag.
 */
export function remembered<T, Shape extends object = JsonObject>(read: (shape: Shape) => T): typeof read {
  const traced = new WeakMap<Shape, T>();
  return (shape) => {
    if (!traced.has(shape)) traced.set(shape, read(shape));
    return traced.get(shape) as T;
  };
}

const READERS: Record<Kind, (shape: JsonObject) => Contour | undefined> = {
  circle: (shape) => readConvex(shape, [shape.center]),
  rect: (shape) => readConvex(shape, rectCorners(shape)),
  point: (shape) => readConvex(shape, [shape]),
  segment: (shape) => readConvex(shape, [shape.from, shape.to]),
  capsule: (shape) => readConvex(shape, [shape.from, shape.to]),
  polygon: (shape) => readConvex(shape, asList(shape.vertices)),
  chain: (shape) => readListed(shape, '/vertices', 0, 'chain'),
  region: remembered((shape) => readListed(shape, '/rings', 1, 'region')),
  tiles: remembered(readTiles),
  geojson: readGeoJson,
  ray: (ray) => readConvex(ray, [ray.origin]),
};

/**
 * A shape's contour in its own frame, before any `pose` or `path` places it. Undefined if it is too malformed to draw.
 */
export function readContour(shape: JsonObject, kind: Kind): Contour | undefined {
  return READERS[kind](shape);
}
