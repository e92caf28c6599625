import { refuse } from '../errors.js';
import { checkDirection, checkVelocity, readEach } from '../read/fields.js';
import { checkMember } from '../read/member.js';
import { OutlineTally } from '../read/outline.js';
import { readGeometry } from '../read/shape.js';
import type { Body } from '../scene-types.js';
import type { AnyShape } from '../types.js';
import { Bodies, type BodyFields, hasSpeed } from './bodies.js';

/** `tally` is shared by the lists of one request. `concaveAdvice` says what to send where a region will not do. */
export function readBodies(
  sent: readonly Body<AnyShape>[],
  field: string,
  tally: OutlineTally = new OutlineTally(),
  concaveAdvice?: (body: Body<AnyShape>) => string,
): Bodies {
  const geometries = readEach(sent, field, (body) => {
    const geometry = readGeometry(body, '', tally, concaveAdvice?.(body));
    checkVelocity(body, '');
    checkMember(body);
    if (body.oneWay != null) checkDirection(body.oneWay, '', 'oneWay');
    return geometry;
  });
  return new Bodies(sent, geometries);
}

export function checkStill(bodies: readonly BodyFields[], field: string, advice: string): void {
  const index = bodies.findIndex(hasSpeed);
  if (index >= 0) refuse(`/${field}/${index}/velocity`, `must be zero or left out: ${advice}`);
}
