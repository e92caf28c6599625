import type { MovingPair } from '../convex/moving-pair.js';
import { QueryError, refuse } from '../errors.js';
import {
  checkDirection,
  checkMaxTime,
  checkObject,
  checkSize,
  checkType,
  checkUnposed,
  checkVector,
  checkVelocity,
} from '../read/fields.js';
import { checkKnownFields } from '../read/known-fields.js';
import type { Circle, ElasticBody, ElasticRequest, Vector } from '../types.js';
import { coincide, ZERO } from '../vector.js';
import { checkMass, checkOneIsFree, checkRestitution } from './read-mass.js';
import type { Particles } from './rebound.js';

const FIELDS = ['a', 'b', 'restitution', 'normal', 'maxTime'] as const;

/** A validated request of `responseElastic`. */
export interface ElasticQuery extends Particles {
  /** Two points that give the normal: the normal that was sent, or else the centres. */
  line: { from: Vector; to: Vector };
  /** Set if the bodies are discs that must first travel to their contact. */
  discs: MovingPair<Circle> | undefined;
}

export function readElastic(request: ElasticRequest): ElasticQuery {
  checkKnownFields(request, FIELDS, '');
  const { a, b } = request;
  checkBody(a, '/a');
  checkBody(b, '/b');
  const va = checkVelocity(a, '/a');
  const vb = checkVelocity(b, '/b');
  const massA = checkMass(a, '/a');
  const massB = checkMass(b, '/b');
  const restitution = checkRestitution(request);
  const maxTime = checkMaxTime(request);
  const line =
    request.normal == null ? readCenters(request) : { from: ZERO, to: checkDirection(request.normal, '', 'normal') };
  checkOneIsFree(request);
  const travels = request.normal == null && a.radius != null;
  const discs = travels ? { a: a as Circle, b: b as Circle, va, vb, maxTime, margin: 0 } : undefined;
  return { va, vb, massA, massB, restitution, line, discs };
}

function checkBody(body: ElasticBody, at: string): void {
  checkObject(body, at);
  checkType(body, 'circle', at);
  checkUnposed(body, at);
  if (body.center != null) checkVector(body.center, at, 'center');
  if (body.radius != null) checkSize(body.radius, at, 'radius');
}

function readCenters({ a, b }: ElasticRequest): ElasticQuery['line'] {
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
  return { from: a.center, to: b.center };
}
