import { QueryError, refuse } from '../errors.js';
import { MAX_MAGNITUDE } from '../limits.js';
import { turnOf } from '../numeric/angle.js';
import type { Geometry } from '../shapes/geometry.js';
import { Placement } from '../shapes/placement.js';
import type { Pose } from '../types.js';
import { checkAngle, checkNumber, checkObject } from './fields.js';

export const NO_POSE_HERE = 'is not taken here: posed shapes go to the shapes and scene routes';

/** `at` is the pointer of the shape. For `spacing`, see `Placement.outline`. */
export function posed<Kind extends Geometry>(geometry: Kind, pose: Pose, at: string, spacing: number = 0): Kind {
  const pointer = `${at}/pose`;
  checkObject(pose, pointer);
  const shift = { x: checkNumber(pose.x ?? 0, pointer, 'x'), y: checkNumber(pose.y ?? 0, pointer, 'y') };
  const turn = turnOf(checkAngle(pose.angle ?? 0, pointer));
  if (shift.x === 0 && shift.y === 0 && turn.sin === 0 && turn.cos === 1) return geometry;

  const placement = new Placement(shift, turn);
  const placed = geometry.isConvex ? placement.convex(geometry) : placement.outline(geometry, spacing);
  if (placement.extent > MAX_MAGNITUDE) refuse(pointer, 'puts a point of the shape past 1e40');
  if (placed.partCount === 0 && geometry.partCount > 0)
    throw new QueryError(
      'empty_shape',
      pointer,
      'moves the shape so far that its corners round together, and it has no area',
    );
  return placed as Kind;
}

/**
 * For the routes that take only circles or upright rects, and would pass over a pose. Only a shape with a `type` can have
 * one: on any other object, `pose` is the caller's own field.
 */
export function checkUnposed(shape: { type?: unknown; pose?: unknown }, at: string): void {
  if (shape.pose != null && shape.type != null) refuse(`${at}/pose`, NO_POSE_HERE);
}
