import { Difference } from '../convex/difference.js';
import { unit } from '../numeric/unit.js';
import { type RigidQuery, readRigid } from '../read/rigid.js';
import type { RigidBody, RigidRequest, RigidResponse, StruckBody, Vector } from '../types.js';
import { dot, leftOf, moved, taxicab, vector, ZERO } from '../vector.js';
import { IMMOVABLE } from './bounce.js';
import { impactAlong } from './impact.js';
import { kineticEnergy, rebound } from './rebound.js';
import { impulseOf } from './routh.js';

const scratch = new Difference();

/** Beside a spin that gives 1e70 times as readily, a mass counts as giving this much, so that nothing is divided by 0. */
const LEAST_GIVE = 1e-140;
/** A slip past this many times the closing speed is as good as endless. */
const MOST_SLIP = 1e100;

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
  const impact = impactAlong(ZERO, normal, query.va, query.vb, scratch);
  const { afterA, afterB, impulse } = rebound(query, impact, ZERO, normal, scratch);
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
  if (closing <= 0) return { va, vb, spinA, spinB, impulse: 0, frictionImpulse: 0 };

  // Roots of inverse masses, as shares of the largest: the inverses themselves could overflow.
  const [rootA, rootB] = [Math.sqrt(query.inertiaA), Math.sqrt(query.inertiaB)];
  const [moveA, moveB] = [1 / Math.sqrt(query.massA), 1 / Math.sqrt(query.massB)];
  const most = Math.max(moveA, moveB, taxicab(leverA, reachA) / rootA, taxicab(leverB, reachB) / rootB);
  const [giveA, giveB] = [(moveA / most) * (moveA / most), (moveB / most) * (moveB / most)];
  const [turnA, turnB] = [leverA / rootA / most, leverB / rootB / most];
  const [rollA, rollB] = [reachA / rootA / most, reachB / rootB / most];
  const give = Math.max(giveA + giveB, LEAST_GIVE);
  const [turns, rolls, twist] = [
    turnA * turnA + turnB * turnB,
    rollA * rollA + rollB * rollB,
    turnA * rollB - turnB * rollA,
  ];
  const compliance = {
    normal: give + turns,
    across: give + rolls,
    coupling: turnA * rollA + turnB * rollB,
    determinant: give * (give + turns + rolls) + twist * twist,
  };
  const share = impulseOf(
    compliance,
    Math.max(-MOST_SLIP, Math.min(slip / closing, MOST_SLIP)),
    query.friction,
    query.restitution,
  );

  const [push, rub] = [share.normal * closing, share.across * closing];
  const change = moved(moved(ZERO, normal, push), across, rub);
  return {
    va: moved(va, change, -giveA),
    vb: moved(vb, change, giveB),
    spinA: inRange(spinA - (push * turnA + rub * rollA) / most / rootA),
    spinB: inRange(spinB + (push * turnB + rub * rollB) / most / rootB),
    impulse: Math.max(inRange(push / most / most), Number.MIN_VALUE),
    frictionImpulse: inRange(rub / most / most),
  };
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
