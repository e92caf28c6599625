import type { Vector } from '../../solver/types.js';
import type { JsonObject } from '../model/json.js';

export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
export const ball = (center: Vector, radius: number): JsonObject => ({ type: 'circle', center, radius });

export function block(x: number, y: number, width: number, height: number): JsonObject {
  return { type: 'rect', x, y, width, height };
}

export function geojson(id: string, type: string, coordinates: unknown[]): JsonObject {
  return { id, type: 'geojson', geometry: { type, coordinates } };
}

/** A closed, counterclockwise GeoJSON ring. */
export function positionsOfBox(west: number, south: number, east: number, north: number): number[][] {
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ];
}
