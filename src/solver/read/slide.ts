import { refuse } from '../errors.js';
import type { Bodies } from '../scene/bodies.js';
import type { Mover, SlideRequest } from '../scene/types.js';
import { hullOf, type Solid } from '../shapes/solid.js';
import { TOLERANCE } from '../slide/surroundings.js';
import type { AnyShape, Vector } from '../types.js';
import { checkMember, checkStill, readBodies, readIgnored } from './bodies.js';
import { checkObject, checkSize, checkVelocity, readEach } from './fields.js';
import { readConvex } from './shape.js';
export interface MoverQuery {
  sent: Mover;
  solid: Solid;
  velocity: Vector;
  ignored: ReadonlySet<number>;
}

export function readSlide(request: SlideRequest<AnyShape>): { bodies: Bodies; movers: MoverQuery[]; duration: number } {
  checkObject(request, '');
  const duration = checkSize(request.duration, '', 'duration');
  const bodies = readBodies(request.bodies, 'bodies', { slack: 2 * TOLERANCE });
  checkStill(request.bodies, 'bodies', 'bodies stand still here, and what moves goes in movers');
  const movers = readEach(request.movers, 'movers', (sent) => {
    const solid = readConvex(sent, '');
    if (!hullOf(solid).hasArea())
      refuse('', 'must have area: a point or a segment would slip through seams. Give it a radius');
    checkMember(sent);
    return { sent, solid, velocity: checkVelocity(sent, ''), ignored: readIgnored(sent.ignore, bodies.sent.length) };
  });
  return { bodies, movers, duration };
}
