// RFC 7946 geometries, as other programs write them. Only their type and each position's x and y are looked at.

import { describeValue, quote, refuse } from '../errors.js';
import { convexOfCircle } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import { chainOutline, regionOutline } from '../shapes/outline.js';
import type { GeoJsonGeometry, GeoJsonShape, Vector } from '../types.js';
import { checkArray, checkFlag, checkNumber, checkSize } from './fields.js';
import { adviceOnGeometryType, GEOMETRY_DEPTHS } from './geojson-advice.js';
import { checkVertexCount, type OutlineTally } from './outline.js';

export function readGeoJson(shape: GeoJsonShape, at: string, tally: OutlineTally): Geometry {
  const inverted = checkFlag(shape.inverted ?? false, at, 'inverted');
  const radius = checkSize(shape.radius ?? 0, at, 'radius');
  const { geometry } = shape;
  if (geometry === null) return regionOutline([], false);
  const lines = linesOf(geometry, `${at}/geometry`);
  const { type } = geometry;
  const isArea = type === 'Polygon' || type === 'MultiPolygon';
  if (isArea && radius > 0)
    refuse(`${at}/radius`, `is only for a point or a line, not a ${type}: for a clearance, send a "margin"`);
  if (!isArea && inverted) refuse(`${at}/inverted`, `is only for a Polygon or a MultiPolygon: a ${type} has no inside`);
  if (lines.length === 0) return regionOutline([], false);
  if (type === 'Point') return convexOfCircle({ center: lines[0][0], radius });

  const outline = isArea ? regionOutline(lines, inverted) : chainOutline(lines, radius);
  tally.addCorners(outline.partCount, at);
  return outline.partCount === 0 ? regionOutline([], false) : outline;
}

/** A geometry's rings or lines, without the empty ones. A Point gives one line of one vertex. */
function linesOf(geometry: GeoJsonGeometry, at: string): Vector[][] {
  if (typeof geometry !== 'object' || Array.isArray(geometry))
    refuse(at, `must be a GeoJSON geometry or null, got ${describeValue(geometry)}`);
  const { type } = geometry;
  const depth = GEOMETRY_DEPTHS.get(type) ?? refuse(`${at}/type`, adviceOnGeometryType(type));
  const coordinates = geometry.coordinates ?? noCoordinates(geometry, at);
  checkArray(coordinates, at, 'coordinates');
  const pointer = `${at}/coordinates`;
  if (depth === 0) return coordinates.length === 0 ? [] : [[readPosition(coordinates, pointer, type)]];

  const lines: Vector[][] = [];
  let count = 0;
  const collect = (list: unknown, levels: number, listAt: string): void => {
    if (!Array.isArray(list)) refuseNesting(list, 'an array', listAt, type);
    if (levels > 1) for (const [index, item] of list.entries()) collect(item, levels - 1, `${listAt}/${index}`);
    else if (list.length > 0) {
      count += list.length;
      checkVertexCount(count, pointer);
      lines.push(
        Array.from(
          list,
          (position, index) => quickPosition(position) ?? readPosition(position, `${listAt}/${index}`, type),
        ),
      );
    }
  };
  collect(coordinates, depth, pointer);
  return lines;
}

/** Treats missing coordinates as empty, unless there is an array under another name, which is likely a misspelling. */
function noCoordinates(geometry: object, at: string): unknown[] {
  const [name] = Object.entries(geometry).find(([key, value]) => key !== 'bbox' && Array.isArray(value)) ?? [];
  if (name !== undefined) refuse(`${at}/coordinates`, `is required: the list ${quote(name)} is not read`);
  return [];
}

/** The fast path for a plainly valid position, which builds no pointer. Undefined for any other. */
function quickPosition(position: unknown): Vector | undefined {
  if (!Array.isArray(position)) return undefined;
  const [x, y] = position;
  return typeof x === 'number' && typeof y === 'number' && x * x + y * y < 1e79 ? { x, y } : undefined;
}

function readPosition(position: unknown, at: string, type: string): Vector {
  if (!Array.isArray(position)) refuseNesting(position, 'a position [x, y]', at, type);
  if (Array.isArray(position[0])) refuseNesting(position[0], 'a number', `${at}/0`, type);
  if (position.length < 2) refuse(at, `must be a position [x, y], with at least 2 numbers, got ${position.length}`);
  return { x: checkNumber(position[0], at, '0'), y: checkNumber(position[1], at, '1') };
}

function refuseNesting(value: unknown, wanted: string, at: string, type: string): never {
  const depth = GEOMETRY_DEPTHS.get(type) as number;
  const form = `${'['.repeat(depth)}[x, y]${', …]'.repeat(depth)}`;
  return refuse(at, `must be ${wanted}, got ${describeValue(value)}: a ${type}'s coordinates are ${form}`);
}
