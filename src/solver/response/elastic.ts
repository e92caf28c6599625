import { QueryError, refuse } from '../errors.js';
import { shiftDecimal } from '../numeric/decimal.js';
import {
  checkDirection,
  checkMaxTime,
  checkObject,
  checkSize,
  checkType,
  checkVector,
  checkVelocity,
} from '../read/fields.js';
import { checkMass, checkRestitution } from '../read/mass.js';
import { coincide } from '../shapes/hull.js';
import { sweepCircles } from '../sweep/circle-circle.js';
import { TINY } from '../sweep/hulls.js';
import type { BouncedBody, Circle, ElasticBody, ElasticRequest, ElasticResponse, Maybe, Vector } from '../types.js';
import { moved, vector, ZERO } from '../vector.js';
import { type Bounce, bounce, IMMOVABLE } from './bounce.js';
import { closingSpeed, type Impact, impactAlong, withoutResidualClosing } from './impact.js';

/** The velocities of two bodies after they collide. */
export function responseElastic(request: ElasticRequest): ElasticResponse {
  checkObject(request, '');
  const { a, b } = request;
  checkBody(a, '/a');
  checkBody(b, '/b');
  const va = checkVelocity(a, '/a');
  const vb = checkVelocity(b, '/b');
  const massA = checkMass(a, '/a');
  const massB = checkMass(b, '/b');
  const restitution = checkRestitution(request);
  const impact = findImpact(request, va, vb);
  if (a.fixed && b.fixed)
    throw new QueryError('both_fixed', '/b/fixed', 'is true, as is /a/fixed: one body must be free to move');

  let afterA = va;
  let afterB = vb;
  let impulse = 0;
  if (impact?.blocking) {
    const { normal } = impact;
    const speed = closingSpeed(va, vb, normal);
    const result = (Math.min(massA, massB) < TINY ? bounceFeathers : bounce)(massA, massB, speed, restitution);
    afterA = moved(va, normal, -result.changeA);
    afterB = moved(vb, normal, result.changeB);
    if (restitution === 0) {
      const from = request.normal ? ZERO : ((impact.centerA ?? a.center) as Vector);
      const to = request.normal ?? ((impact.centerB ?? b.center) as Vector);
      if (massB <= massA) afterB = withoutResidualClosing(from, to, afterA, afterB);
      else afterA = withoutResidualClosing(to, from, afterB, afterA);
    }
    impulse = Math.max(result.impulse, Number.MIN_VALUE);
  }
  return {
    status: impact === null ? 'miss' : impact.blocking ? 'bounced' : 'separating',
    time: impact === null ? null : impact.time,
    normal: impact === null ? null : impact.normal,
    impulse,
    a: sendBack(a, impact?.centerA ?? a.center, afterA),
    b: sendBack(b, impact?.centerB ?? b.center, afterB),
    kineticEnergy: {
      before: energy(massA, va) + energy(massB, vb),
      after: energy(massA, afterA) + energy(massB, afterB),
    },
  };
}

function checkBody(body: ElasticBody, at: string): void {
  checkObject(body, at);
  checkType(body, 'circle', at);
  if (body.center != null) checkVector(body.center, at, 'center');
  if (body.radius != null) checkSize(body.radius, at, 'radius');
}

/** Null for a miss. It has centres where the bodies have travelled. */
function findImpact(
  request: ElasticRequest,
  va: Vector,
  vb: Vector,
): (Impact & { centerA?: Vector; centerB?: Vector }) | null {
  const { a, b } = request;
  const maxTime = checkMaxTime(request);
  if (request.normal != null) return impactAlong(ZERO, checkDirection(request.normal, '', 'normal'), va, vb);
  if (a.center == null || b.center == null) {
    refuse(a.center == null ? '/a/center' : '/b/center', 'is required, unless normal is sent');
  }
  if ((a.radius == null) !== (b.radius == null)) {
    refuse(
      a.radius == null ? '/a/radius' : '/b/radius',
      'is required when the other body has a radius: send both or neither',
    );
  }
  if (coincide(a.center, b.center)) {
    throw new QueryError(
      'coincident_centers',
      '/b/center',
      'equals /a/center, so there is no line of centres: send normal',
    );
  }
  if (a.radius == null) return impactAlong(a.center, b.center, va, vb);
  return sweepCircles(a as Circle, va, b as Circle, vb, maxTime).contact;
}

/** Subnormal doubles are far from their decimals, so such masses are magnified first. */
function bounceFeathers(massA: number, massB: number, speed: number, restitution: number): Bounce {
  const result = bounce(magnify(massA), magnify(massB), speed, restitution);
  return { ...result, impulse: result.impulse * 1e-100 };
}

function magnify(mass: number): number {
  return mass === IMMOVABLE ? mass : shiftDecimal(mass, 100);
}

function energy(mass: number, velocity: Vector): number {
  const { x, y } = velocity;
  if (mass === IMMOVABLE || (x === 0 && y === 0)) return 0;
  const value = mass < TINY ? featherEnergy(mass, velocity) : (mass * x * x + mass * y * y) / 2;
  return value === 0 ? Number.MIN_VALUE : value;
}

function featherEnergy(mass: number, velocity: Vector): number {
  return energy(magnify(mass), velocity) * 1e-100;
}

function sendBack(sent: ElasticBody, center: Maybe<Vector>, velocity: Vector): BouncedBody {
  const copy = vector(velocity.x, velocity.y);
  const body: BouncedBody =
    center == null ? { velocity: copy } : { center: vector(center.x, center.y), velocity: copy };
  if (sent.radius != null) body.radius = sent.radius + 0;
  if (sent.mass != null) body.mass = sent.mass + 0;
  if (sent.fixed != null) body.fixed = sent.fixed;
  if (sent.type != null) body.type = sent.type;
  return body;
}
