import { scratchDifference } from '../convex/difference.js';
import { unit } from '../numeric/unit.js';
import { GRAZING_SPEED } from '../tolerances.js';
import type { RigidBody, RigidRequest, RigidResponse, StruckBody, Vector } from '../types.js';
import { dot, leftOf, moved, taxicab, vector, ZERO } from '../vector.js';
import { IMMOVABLE } from './bounce.js';
import { impactAlong } from './impact.js';
import { type RigidQuery, readRigid } from './read-rigid.js';
import { kineticEnergy, rebound } from './rebound.js';
import { impulseOf } from './routh.js';

/**
 * An inertia counts as at least the lighter mass × (this × the lever arm)², or the inverse masses would underflow
 * beside its inverse.
 */
const LEAST_GYRATION = 1e-70;

/** One impact with spin and friction. */
export function responseRigid(request: RigidRequest): RigidResponse {
  const query = readRigid(request);
  const { va, vb, spinA, spinB, massA, massB, inertiaA, inertiaB } = query;
  const arePoints = query.friction === 0 && spinA === 0 && spinB === 0 && Math.min(inertiaA, inertiaB) === IMMOVABLE;
  const after = arePoints ? asParticles(request, query) : withSpin(request, query);
  const energy = (mass: number, velocity: Vector, inertia: number, spin: number): number =>
    kineticEnergy(mass, velocity) + kineticEnergy(inertia, { x: spin, y: 0 });
  return {
    status: after.impulse > 0 ? 'bounced' : 'separating',
    impulse: after.impulse,
    frictionImpulse: after.frictionImpulse,
    a: sendBack(request.a, after.va, after.spinA),
    b: sendBack(request.b, after.vb, after.spinB),
    kineticEnergy: {
      before: energy(massA, va, inertiaA, spinA) + energy(massB, vb, inertiaB, spinB),
      after: inRange(energy(massA, after.va, inertiaA, after.spinA) + energy(massB, after.vb, inertiaB, after.spinB)),
    },
  };
}

type Outcome = Pick<RigidQuery, 'va' | 'vb' | 'spinA' | 'spinB'> & Pick<RigidResponse, 'impulse' | 'frictionImpulse'>;

function asParticles({ normal }: RigidRequest, query: RigidQuery): Outcome {
  const impact = impactAlong(ZERO, normal, query.va, query.vb, scratchDifference());
  const { afterA, afterB, impulse } = rebound(query, impact, ZERO, normal, scratchDifference());
  return { va: afterA, vb: afterB, spinA: 0, spinB: 0, impulse, frictionImpulse: 0 };
}

function withSpin({ a, b, point, normal: sent }: RigidRequest, query: RigidQuery): Outcome {
  const { va, vb, spinA, spinB } = query;
  const normal = unit(sent.x, sent.y);
  const across = leftOf(normal);
  const [armA, armB] = [moved(point, a.center, -1), moved(point, b.center, -1)];
  // The torque of a unit impulse along the normal, and of one across it.
  const [leverA, leverB] = [-dot(armA, across), -dot(armB, across)];
  const [reachA, reachB] = [dot(armA, normal), dot(armB, normal)];
  const relative = moved(va, vb, -1);
  const closing = dot(relative, normal) + (spinA * leverA - spinB * leverB);
  const slip = dot(relative, across) + (spinA * reachA - spinB * reachB);
  // Friction can turn the faintest closing into a hard impact, so rounding must not decide that there is one.
  const noise = closingErrorOf(a, va, spinA, point, normal) + closingErrorOf(b, vb, spinB, point, normal);
  if (closing <= noise + GRAZING_SPEED * taxicab(relative.x, relative.y))
    return { va, vb, spinA, spinB, impulse: 0, frictionImpulse: 0 };

  // Work with the square roots of the inverse masses, as fractions of the largest, since the inverses could overflow.
  const [moveA, moveB] = [1 / Math.sqrt(query.massA), 1 / Math.sqrt(query.massB)];
  const move = Math.max(moveA, moveB);
  const [sizeA, sizeB] = [taxicab(leverA, reachA), taxicab(leverB, reachB)];
  const rootA = Math.max(Math.sqrt(query.inertiaA), (LEAST_GYRATION * sizeA) / move);
  const rootB = Math.max(Math.sqrt(query.inertiaB), (LEAST_GYRATION * sizeB) / move);
  const most = Math.max(move, sizeA / rootA, sizeB / rootB);
  const [giveA, giveB] = [(moveA / most) * (moveA / most), (moveB / most) * (moveB / most)];
  const [lengthA, lengthB] = [rootA * most, rootB * most];
  const compliance = {
    give: giveA + giveB,
    turnA: leverA / lengthA,
    turnB: leverB / lengthB,
    rollA: reachA / lengthA,
    rollB: reachB / lengthB,
  };
  const speed = Math.max(closing, Math.abs(slip));
  const share = impulseOf(compliance, closing / speed, slip / speed, query.friction, query.restitution);

  const change = moved(moved(ZERO, normal, share.normal), across, share.across);
  return {
    va: moved(va, moved(ZERO, change, giveA), -speed),
    vb: moved(vb, moved(ZERO, change, giveB), speed),
    spinA: inRange(spinA - (share.torqueA / lengthA) * speed),
    spinB: inRange(spinB + (share.torqueB / lengthB) * speed),
    impulse: Math.max(inRange((share.normal / most) * (speed / most)), Number.MIN_VALUE),
    frictionImpulse: inRange((share.across / most) * (speed / most)),
  };
}

/** Bounds what rounding does to the speed of a body's point along the normal. */
function closingErrorOf({ center }: RigidBody, velocity: Vector, spin: number, point: Vector, normal: Vector): number {
  const arm = taxicab(point.x, point.y) + taxicab(center.x, center.y);
  return GRAZING_SPEED * (taxicab(velocity.x * normal.x, velocity.y * normal.y) + Math.abs(spin) * arm);
}

function inRange(value: number): number {
  return Math.max(-Number.MAX_VALUE, Math.min(value, Number.MAX_VALUE)) + 0;
}

function sendBack({ center, mass, inertia, fixed }: RigidBody, velocity: Vector, spin: number): StruckBody {
  const body: StruckBody = {
    center: vector(center.x, center.y),
    velocity: vector(velocity.x, velocity.y),
    angularVelocity: spin + 0,
  };
  if (mass != null) body.mass = mass + 0;
  if (inertia != null) body.inertia = inertia + 0;
  if (fixed != null) body.fixed = fixed;
  return body;
}
