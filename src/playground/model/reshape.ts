// Edits that give a new shape, in the form that it was written in.
import type { Shape, Vector } from '../../solver/types.js';
import { asList, asVector, type JsonObject } from './json.js';
import { decimalSum, niceStep, snap } from './rounding.js';
import type { Slot } from './routes.js';
import { xy } from './vector.js';

const PLACES = ['center', 'min', 'max', 'from', 'to', 'origin'];
const GEOMETRY = [...PLACES, 'type', 'x', 'y', 'width', 'height', 'radius', 'angle', 'vertices'];

export function moved(shape: JsonObject, by: Vector): JsonObject {
  const shift = (value: unknown): unknown => {
    const point = asVector(value);
    return point ? { ...(value as JsonObject), x: decimalSum(point.x, by.x), y: decimalSum(point.y, by.y) } : value;
  };
  // A body with a path is drawn in its own frame, and the path places it.
  if (asList(shape.path).length > 0) return { ...shape, path: asList(shape.path).map(shift) };
  const result = { ...(shift(shape) as JsonObject) };
  for (const key of PLACES) if (key in shape) result[key] = shift(shape[key]);
  if (Array.isArray(shape.vertices)) result.vertices = asList(shape.vertices).map(shift);
  if (Array.isArray(shape.rings)) result.rings = shape.rings.map((ring) => asList(ring).map(shift));
  return result;
}

/** A shape about `size` across, in round numbers. */
export function newShape(type: Shape['type'], near: Vector, size: number): JsonObject {
  const step = niceStep(size / 30);
  const part = (share: number): number => snap(share * size, step);
  const at = (x: number, y: number): Vector => xy(snap(near.x + x * size, step), snap(near.y + y * size, step));
  const fields: Record<Shape['type'], JsonObject> = {
    circle: { center: at(0, 0), radius: part(0.5) },
    rect: { center: at(0, 0), width: part(1), height: part(0.7) },
    point: { ...at(0, 0) },
    segment: { from: at(-0.5, -0.3), to: at(0.5, 0.3) },
    capsule: { from: at(-0.3, -0.15), to: at(0.3, 0.15), radius: part(0.2) },
    polygon: { vertices: [at(0, 0.5), at(-0.5, 0.1), at(-0.3, -0.5), at(0.3, -0.5), at(0.5, 0.1)] },
  };
  return { type, ...fields[type] };
}

/** Keeps what is not geometry: the id, the velocity and so on. */
export function retyped(shape: JsonObject, type: Shape['type'], near: Vector, size: number): JsonObject {
  const kept = Object.entries(shape).filter(([key]) => !GEOMETRY.includes(key));
  return { ...newShape(type, near, size), ...Object.fromEntries(kept) };
}

export function newItem(slot: Slot, near: Vector, size: number): JsonObject {
  if (slot.holds === 'ray') return { origin: newShape('circle', near, size).center, direction: xy(1, 0) };
  return newShape(slot.ink === 'wall' ? 'rect' : 'circle', near, size);
}
