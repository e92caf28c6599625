// The request of an impact with spin has no shapes, only centres and a point of contact. This makes up shapes to draw.
import type { Vector } from '../../solver/types.js';
import type { Contour } from './contour.js';
import { asVector, type JsonObject } from './json.js';
import type { Slot } from './routes.js';
import { along, cross, dot, length, minus, unit, xy } from './vector.js';

/** The point of contact is drawn as a figure, so that it can be dragged. */
export const POINT_SLOT: Slot = {
  key: 'point',
  at: '/point',
  holds: 'shape',
  kinds: [],
  fields: {},
  ink: 'contact',
  idle: [],
};

/**
 * The shape to draw for a body: a disc that reaches the point of contact or, for a fixed body with no spin, a block
 * with that point on its face.
 */
export function standIn(body: JsonObject, center: Vector, request: JsonObject): Contour | undefined {
  const point = asVector(request.point);
  if (point === undefined) return undefined;
  const arm = minus(point, center);
  const normal = unit(asVector(request.normal) ?? arm);
  const depth = Math.abs(dot(arm, normal));
  if (body.fixed !== true || body.angularVelocity || depth === 0) return { corners: [center], radius: length(arm) };
  const reach = Math.abs(cross(arm, normal)) + 3 * depth;
  const corner = (out: number, side: number): Vector =>
    along(along(center, normal, out * depth), xy(-normal.y, normal.x), side * reach);
  return { corners: [corner(1, 1), corner(1, -1), corner(-1, -1), corner(-1, 1)], radius: 0 };
}
