import { refuse } from '../errors.js';
import {
  checkDirection,
  checkNumber,
  checkObject,
  checkSize,
  checkUnposed,
  checkVector,
  checkVelocity,
} from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import type { RigidBody, RigidRequest } from '../types.js';
import { IMMOVABLE } from './bounce.js';
import { checkMass, checkOneIsFree, checkRestitution } from './read-mass.js';
import type { Particles } from './rebound.js';

const FIELDS = ['a', 'b', 'point', 'normal', 'restitution', 'friction'] as const;

/** A validated request of `responseRigid`. */
export interface RigidQuery extends Particles {
  spinA: number;
  spinB: number;
  /** Infinite where the spin can't change. */
  inertiaA: number;
  inertiaB: number;
  friction: number;
}

export function readRigid(request: RigidRequest): RigidQuery {
  checkKnownFields(request, FIELDS, '');
  const { a, b } = request;
  checkObject(a, '/a');
  checkObject(b, '/b');
  checkUnposed(a, '/a');
  checkUnposed(b, '/b');
  checkVector(a.center, '/a', 'center');
  checkVector(b.center, '/b', 'center');
  checkVector(request.point, '', 'point');
  checkDirection(request.normal, '', 'normal');
  const query = {
    va: checkVelocity(a, '/a'),
    vb: checkVelocity(b, '/b'),
    massA: checkMass(a, '/a'),
    massB: checkMass(b, '/b'),
    restitution: checkRestitution(request),
    spinA: checkNumber(a.angularVelocity ?? 0, '/a', 'angularVelocity'),
    spinB: checkNumber(b.angularVelocity ?? 0, '/b', 'angularVelocity'),
    inertiaA: checkInertia(a, '/a'),
    inertiaB: checkInertia(b, '/b'),
    friction: checkSize(request.friction ?? 0, '', 'friction'),
  };
  checkOneIsFree(request);
  return query;
}

function checkInertia({ inertia, fixed }: RigidBody, at: string): number {
  if (inertia == null) return IMMOVABLE;
  if (checkSize(inertia, at, 'inertia') === 0 && !fixed)
    refuse(`${at}/inertia`, "must be above 0, got 0. For a body whose spin can't change, leave it out");
  return fixed ? IMMOVABLE : inertia;
}
