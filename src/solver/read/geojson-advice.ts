// Error advice for GeoJSON that is sent in the wrong place or form.

import { describeValue } from '../errors.js';

/** The geometry types that have coordinates, and how many arrays deep each one's positions are nested. */
export const GEOMETRY_DEPTHS: ReadonlyMap<unknown, number> = new Map([
  ['Point', 0],
  ['MultiPoint', 1],
  ['LineString', 1],
  ['MultiLineString', 2],
  ['Polygon', 2],
  ['MultiPolygon', 3],
]);

export const GEOMETRY_TYPES: readonly string[] = [
  ...(GEOMETRY_DEPTHS.keys() as Iterable<string>),
  'GeometryCollection',
];

const shapeOf = (geometry: string): string => `{"type": "geojson", "geometry": ${geometry}}`;

const IN_PLACE_OF: ReadonlyMap<unknown, string> = new Map([
  ['Feature', `for a Feature, send ${shapeOf('feature.geometry')}`],
  ['FeatureCollection', `send a list with a body for each feature, ${shapeOf('feature.geometry')}`],
]);

/**
 * Advice for bare GeoJSON, sent where a shape or a list of bodies belongs. Undefined if `type` is not a GeoJSON type.
 */
export function adviceOnBareGeoJson(type: unknown): string | undefined {
  return GEOMETRY_TYPES.includes(type as string)
    ? `for GeoJSON, send ${shapeOf(`{"type": "${type}", …}`)}`
    : IN_PLACE_OF.get(type);
}

/** The error detail for a `geometry` of an unsupported type. */
export function adviceOnGeometryType(type: unknown): string {
  const rule = `must be one of ${GEOMETRY_TYPES.map((name) => `"${name}"`).join(', ')}, got ${describeValue(type)}`;
  return IN_PLACE_OF.has(type) ? `${rule}: ${IN_PLACE_OF.get(type)}` : rule;
}
