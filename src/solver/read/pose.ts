import { QueryError, refuse } from '../errors.js';
import { MAX_MAGNITUDE } from '../limits.js';
import { turnOf } from '../numeric/angle.js';
import type { Geometry } from '../shapes/geometry.js';
import { Placement } from '../shapes/placement.js';
import type { Maybe, Pose } from '../types.js';
import { checkAngle, checkFlag, checkNumber } from './fields.js';
import { checkKnownFields } from './known-fields.js';

const FIELDS = ['x', 'y', 'angle', 'mirror'] as const;

/** Undefined for a pose that changes nothing. `at` is the pointer of the shape. */
export function readPose(pose: Maybe<Pose>, at: string): Placement | undefined {
  if (pose == null) return undefined;
  const pointer = `${at}/pose`;
  checkKnownFields(pose, FIELDS, pointer);
  const shift = { x: checkNumber(pose.x ?? 0, pointer, 'x'), y: checkNumber(pose.y ?? 0, pointer, 'y') };
  const turn = turnOf(checkAngle(pose.angle ?? 0, pointer));
  const isMirrored = checkFlag(pose.mirror ?? false, pointer, 'mirror');
  const changesNothing = shift.x === 0 && shift.y === 0 && turn.sin === 0 && turn.cos === 1 && !isMirrored;
  return changesNothing ? undefined : new Placement(shift, turn, isMirrored);
}

/** Applies a placement, if there is one. `at` is the pointer of the shape. For `spacing`, see `Placement.outline`. */
export function placed<Kind extends Geometry>(
  geometry: Kind,
  placement: Placement | undefined,
  at: string,
  spacing: number = 0,
): Kind {
  if (placement === undefined) return geometry;
  const result = geometry.isConvex ? placement.convex(geometry) : placement.outline(geometry, spacing);
  if (placement.extent > MAX_MAGNITUDE) refuse(`${at}/pose`, 'puts a point of the shape past 1e40');
  if (result.partCount === 0 && geometry.partCount > 0)
    throw new QueryError(
      'empty_shape',
      `${at}/pose`,
      'moves the shape so far that its corners round together, and it has no area',
    );
  return result as Kind;
}
