// Reads and edits an RFC 7946 geometry.
import type { Vector } from '../../solver/types.js';
import { asList, asVector, isObject } from './json.js';
import { closed, type Lines, type VertexList } from './rings.js';
import { unionOf } from './union.js';

/** Some points, a line or a polygon of a geometry. */
export interface GeoPart {
  kind: 'points' | 'line' | 'polygon';
  /** A polygon's rings, or else one list. */
  paths: Lines;
}

/** A geometry's parts, and the lists of positions that can be edited as vertices. */
export interface Geometry {
  parts: GeoPart[];
  vertexLists: VertexList[];
}

/** What there is to draw of a geometry's parts. */
export interface Drawing {
  corners: Vector[];
  lines: Lines;
  dots: Vector[];
  rings?: Lines;
  polygons?: Lines[];
}

/** For each type of geometry, what its parts are and whether it has a list of them. */
const TYPES = new Map<unknown, { kind: GeoPart['kind']; isMulti?: boolean }>([
  ['MultiPoint', { kind: 'points' }],
  ['LineString', { kind: 'line' }],
  ['MultiLineString', { kind: 'line', isMulti: true }],
  ['Polygon', { kind: 'polygon' }],
  ['MultiPolygon', { kind: 'polygon', isMulti: true }],
]);

/** Reads a position: [x, y], perhaps followed by a height. */
const asPosition = (value: unknown): Vector | undefined => asVector({ x: asList(value)[0], y: asList(value)[1] });

/** Undefined if the geometry has no positions, or one that is malformed. */
export function readGeometry(root: unknown): Geometry | undefined {
  const found: Geometry = { parts: [], vertexLists: [] };
  let isWhole = true;

  function readPath(positions: unknown, pointer?: string): Vector[] {
    const points = asList(positions).flatMap((position) => asPosition(position) ?? []);
    isWhole &&= points.length === asList(positions).length;
    if (pointer && points.length > 0) found.vertexLists.push({ pointer, points });
    return points;
  }

  function add(kind: GeoPart['kind'], all: Lines): void {
    const paths = all.filter((path) => path.length > 0);
    if (paths.length > 0) found.parts.push({ kind, paths });
  }

  function readPart(kind: GeoPart['kind'], value: unknown, at: string): void {
    if (kind !== 'polygon') add(kind, [readPath(value, at)]);
    else
      add(
        kind,
        asList(value).map((ring, index) => readPath(ring, `${at}/${index}`)),
      );
  }

  function read(geometry: unknown, at: string): void {
    if (!isObject(geometry)) return;
    const { type, coordinates, geometries } = geometry;
    const { kind, isMulti } = TYPES.get(type) ?? {};
    if (type === 'GeometryCollection')
      for (const [index, member] of asList(geometries).entries()) read(member, `${at}/geometries/${index}`);
    else if (type === 'Point' && asList(coordinates).length > 0) add('points', [readPath([coordinates])]);
    else if (kind && isMulti)
      for (const [index, part] of asList(coordinates).entries()) readPart(kind, part, `${at}/coordinates/${index}`);
    else if (kind) readPart(kind, coordinates, `${at}/coordinates`);
  }

  read(root, '/geometry');
  return isWhole && found.parts.length > 0 ? found : undefined;
}

export function drawingOf(parts: readonly GeoPart[]): Drawing {
  const pathsOf = (kind: GeoPart['kind']): Lines[] =>
    parts.filter((part) => part.kind === kind).map(({ paths }) => paths);
  const [lines, dots] = [pathsOf('line').flat(), pathsOf('points').flat(2)];
  const drawing = { corners: parts.flatMap(({ paths }) => paths.flat()), lines, dots };
  const polygons = pathsOf('polygon').map((rings) => rings.map(closed));
  if (polygons.length === 0) return drawing;
  const area = unionOf(polygons);
  return { ...drawing, polygons, rings: area.rings, lines: lines.length > 0 ? [...area.lines, ...lines] : area.lines };
}

/** The geometry with every position changed. Heights stay, and `bbox` goes, since it would no longer be true. */
export function withPositions(geometry: unknown, change: (point: Vector) => Vector): unknown {
  if (!isObject(geometry)) return geometry;
  const changed = (value: unknown): unknown => {
    if (!Array.isArray(value)) return value;
    const point = asPosition(value);
    const place = point && change(point);
    return place ? [place.x, place.y, ...value.slice(2)] : value.map(changed);
  };
  const { bbox: _, ...rest } = geometry;
  return Array.isArray(rest.geometries)
    ? { ...rest, geometries: rest.geometries.map((member) => withPositions(member, change)) }
    : { ...rest, coordinates: changed(rest.coordinates) };
}
