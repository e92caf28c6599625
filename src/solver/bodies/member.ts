import { subtract } from '../numeric/subtract.js';
import type { Id, Member, WallFields } from '../scene-types.js';
import type { Arc, Maybe, Posed, Shape, Vector } from '../types.js';
import { isZero, ZERO } from '../vector.js';

/** A body's fields other than its shape's coordinates. */
export interface BodyFields extends Member, Posed, Arc, WallFields {
  type: Shape['type'];
  velocity?: Maybe<Vector>;
  oneWay?: Maybe<Vector>;
  path?: unknown;
}

export function hasSpeed({ velocity }: BodyFields): boolean {
  return velocity != null && !isZero(velocity);
}

/** A body's velocity less `frame`, with a relative error of at most 1.2e-10 for the numbers as written. */
export function relativeVelocity({ velocity }: BodyFields, frame: Vector): Vector {
  const { x, y } = velocity ?? ZERO;
  return { x: subtract(x, frame.x), y: subtract(y, frame.y) };
}

/** The id to send back, if there is one, with -0 turned into 0. */
export function idOf({ id }: Member): Id | undefined {
  return id === 0 ? 0 : (id ?? undefined);
}

/** Whether two members are kept from meeting by their group. */
export function shareGroup(a: Member, b: Member): boolean {
  return Boolean(a.group) && a.group === b.group;
}
