import { Difference } from '../convex/difference.js';
import { TINY } from '../numeric/bounds.js';
import { shiftDecimal } from '../numeric/decimal.js';
import { readElastic } from '../read/elastic.js';
import { sweepCirclePair } from '../sweep/circle-circle.js';
import type { BouncedBody, ElasticBody, ElasticRequest, ElasticResponse, Maybe, Vector } from '../types.js';
import { moved, vector } from '../vector.js';
import { type Bounce, bounce, IMMOVABLE } from './bounce.js';
import { closingSpeed, type Impact, impactAlong, withoutResidualClosing } from './impact.js';

const scratch = new Difference();

/** The velocities of two bodies after they collide. */
export function responseElastic(request: ElasticRequest): ElasticResponse {
  const { va, vb, massA, massB, restitution, line, discs } = readElastic(request);
  const { a, b } = request;
  const impact: (Impact & { centerA?: Vector; centerB?: Vector }) | null = discs
    ? sweepCirclePair(discs, scratch).contact
    : impactAlong(line.from, line.to, va, vb, scratch);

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
      const from = impact.centerA ?? line.from;
      const to = impact.centerB ?? line.to;
      if (massB <= massA) afterB = withoutResidualClosing(from, to, afterA, afterB, scratch);
      else afterA = withoutResidualClosing(to, from, afterB, afterA, scratch);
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
