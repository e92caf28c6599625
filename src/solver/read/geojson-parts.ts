// RFC 7946 geometries, as other programs write them. Only their types and each position's x and y are looked at.

import { checkpoint } from '../checkpoint.js';
import { describeValue, quote, refuse } from '../errors.js';
import type { GeoJsonPart } from '../shapes/written.js';
import type { GeoJsonGeometry, Vector } from '../types.js';
import { checkArray, checkNumber } from './fields.js';
import { adviceOnGeometryType, GEOMETRY_DEPTHS } from './geojson-advice.js';
import { checkVertexCount } from './tally.js';

/** How deep collections may nest. It also ends a collection that holds itself. */
const MOST_NESTING = 16;

/** The polygons, lines and points of a geometry, without the empty ones. `at` is the pointer of its shape. */
export function readParts(geometry: GeoJsonGeometry | null, at: string): GeoJsonPart[] {
  const reader = new PartReader(at);
  reader.read(geometry, '/geometry', 0);
  return reader.parts;
}

class PartReader {
  readonly parts: GeoJsonPart[] = [];
  private readonly shapeAt: string;
  private vertexCount = 0;

  constructor(shapeAt: string) {
    this.shapeAt = shapeAt;
  }

  read(geometry: unknown, member: string, nesting: number): void {
    checkpoint(2);
    if (geometry === null) return;
    const at = this.shapeAt + member;
    if (typeof geometry !== 'object' || Array.isArray(geometry))
      refuse(at, `must be a GeoJSON geometry or null, got ${describeValue(geometry)}`);
    const { type } = geometry as GeoJsonGeometry;
    if (type === 'GeometryCollection') {
      if (nesting === MOST_NESTING) refuse(at, `is nested in over ${MOST_NESTING} collections`);
      for (const [index, inner] of listOf(geometry, 'geometries', at).entries())
        this.read(inner, `${member}/geometries/${index}`, nesting + 1);
      return;
    }
    if (!GEOMETRY_DEPTHS.has(type)) refuse(`${at}/type`, adviceOnGeometryType(type));
    const coordinates = listOf(geometry, 'coordinates', at);
    const pointer = `${at}/coordinates`;
    const isPolygon = type === 'Polygon' || type === 'MultiPolygon';
    for (const paths of this.pathsOf(type, coordinates, pointer))
      if (paths.length > 0) this.parts.push({ member, isPolygon, paths });
  }

  /** The paths of each part. Only a MultiPolygon has more than one part. */
  private pathsOf(type: string, coordinates: readonly unknown[], at: string): Vector[][][] {
    const readPath = (list: unknown, listAt: string): Vector[] => {
      const positions = checkNesting(list, listAt, type);
      this.count(positions.length, at);
      return Array.from(positions, (one, index) => quickPosition(one) ?? readPosition(one, `${listAt}/${index}`, type));
    };
    const readPaths = (list: unknown, listAt: string): Vector[][] =>
      Array.from(checkNesting(list, listAt, type), (path, index) => readPath(path, `${listAt}/${index}`)).filter(
        (path) => path.length > 0,
      );
    if (coordinates.length === 0) return [];
    switch (type) {
      case 'Point':
        this.count(1, at);
        return [[[readPosition(coordinates, at, type)]]];
      case 'MultiPoint':
        return [readPath(coordinates, at).map((point) => [point])];
      case 'LineString':
        return [[readPath(coordinates, at)]];
      case 'MultiPolygon':
        return Array.from(coordinates, (polygon, index) => readPaths(polygon, `${at}/${index}`));
      default:
        return [readPaths(coordinates, at)];
    }
  }

  private count(vertices: number, at: string): void {
    this.vertexCount += vertices;
    checkVertexCount(this.vertexCount, at);
  }
}

/** Treats a missing list as empty, unless there is an array under another name, which is likely a misspelling. */
function listOf(geometry: object, field: 'coordinates' | 'geometries', at: string): readonly unknown[] {
  const list = (geometry as GeoJsonGeometry)[field];
  if (list != null) {
    checkArray(list, at, field);
    return list;
  }
  const [name] = Object.entries(geometry).find(([key, value]) => key !== 'bbox' && Array.isArray(value)) ?? [];
  if (name !== undefined) refuse(`${at}/${field}`, `is required: the list ${quote(name)} is not read`);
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

function checkNesting(list: unknown, at: string, type: string): unknown[] {
  return Array.isArray(list) ? list : refuseNesting(list, 'an array', at, type);
}

function refuseNesting(value: unknown, wanted: string, at: string, type: string): never {
  const depth = GEOMETRY_DEPTHS.get(type) as number;
  const form = `${'['.repeat(depth)}[x, y]${', …]'.repeat(depth)}`;
  return refuse(at, `must be ${wanted}, got ${describeValue(value)}: a ${type}'s coordinates are ${form}`);
}
