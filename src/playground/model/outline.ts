// Reads a shape's fields into something to draw. It is lenient: judging a request is the service's job.
import type { Shape, Vector } from '../../solver/types.js';
import { asList, asNumber, asVector, isGiven, type JsonObject } from './json.js';
import type { Slot } from './routes.js';
import { plus, turned, xy } from './vector.js';

export type Kind = Shape['type'] | 'ray';

export const SHAPE_TYPES: readonly Shape['type'][] = ['circle', 'rect', 'polygon', 'capsule', 'segment', 'point'];
export const MOST_VERTICES = 256;

/** Corners in order, grown all round by `radius`. A circle has one corner, a capsule two. */
export interface Outline {
  corners: readonly Vector[];
  radius: number;
}

export function kindOf(shape: JsonObject, slot: Slot): Kind | undefined {
  if (slot.holds === 'body') return 'circle';
  if (slot.holds !== 'shape') return slot.holds;
  return SHAPE_TYPES.find((type) => type === shape.type) ?? impliedType(shape);
}

/** What a shape with no `type` looks like. */
export function impliedType(shape: JsonObject): Shape['type'] | undefined {
  if (isGiven(shape.vertices)) return 'polygon';
  if (isGiven(shape.from)) return isGiven(shape.radius) ? 'capsule' : 'segment';
  if (isGiven(shape.min) || isGiven(shape.width)) return 'rect';
  if (isGiven(shape.center)) return 'circle';
  return isGiven(shape.x) ? 'point' : undefined;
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

const CORNERS: Record<Kind, (shape: JsonObject) => readonly unknown[]> = {
  circle: (shape) => [shape.center],
  rect: rectCorners,
  point: (shape) => [shape],
  segment: (shape) => [shape.from, shape.to],
  capsule: (shape) => [shape.from, shape.to],
  polygon: (shape) => asList(shape.vertices).slice(0, MOST_VERTICES),
  ray: (ray) => [ray.origin],
};

export function readOutline(shape: JsonObject, kind: Kind): Outline | undefined {
  const corners = CORNERS[kind](shape).map(asVector);
  if (corners.length === 0 || !corners.every((corner) => corner !== undefined)) return undefined;
  return { corners, radius: Math.max(0, asNumber(shape.radius) ?? 0) };
}
