import type { Vector } from '../types.js';

/** One polygon of a GeoJSON geometry, or the lines or points of one of its members. */
export interface GeoJsonPart {
  /** The pointer of the member that it belongs to, from the shape. */
  member: string;
  isPolygon: boolean;
  /** Its rings, or its lines. A point is a line of one vertex, and none is empty. */
  paths: Vector[][];
}

/** What a GeoJSON shape keeps beside its flat geometry, since the Earth reads the same positions another way. */
export interface WrittenGeoJson {
  parts: GeoJsonPart[];
  inverted: boolean;
  /** Whether it keeps off the antimeridian and the poles, so that its flat geometry holds on the Earth too. */
  isClear: boolean;
  /** On the plane, the pointer of a point or a line that leaves the collection's area. */
  stray: string | undefined;
}
