import { QueryError, refuse } from '../errors.js';
import { MAX_MAGNITUDE } from '../limits.js';
import { checkFlag, checkNumber, checkSize } from '../read/fields.js';
import type { Maybe } from '../types.js';
import { IMMOVABLE } from './bounce.js';

interface Massive {
  mass?: Maybe<number>;
  fixed?: Maybe<boolean>;
}

export function checkMass(body: Massive, at: string): number {
  const { mass = 1 } = body;
  return body.fixed == null && typeof mass === 'number' && mass > 0 && mass <= MAX_MAGNITUDE
    ? mass
    : checkUnusualMass(body, at);
}

function checkUnusualMass({ mass, fixed }: Massive, at: string): number {
  checkFlag(fixed ?? false, at, 'fixed');
  if (fixed) {
    if (mass != null) checkSize(mass, at, 'mass');
    return IMMOVABLE;
  }
  if (mass === undefined) return 1;
  // JSON.stringify writes an infinite mass as null, so null can't mean the default here.
  if (mass === null || mass === 0 || mass === IMMOVABLE) {
    refuse(`${at}/mass`, `must be a number above 0, got ${mass}. For a body that nothing can move, send "fixed": true`);
  }
  if (checkNumber(mass, at, 'mass') < 0) refuse(`${at}/mass`, `must be above 0, got ${mass}`);
  return mass;
}

export function checkRestitution({ restitution }: { restitution?: Maybe<number> }): number {
  if (restitution == null) return 1;
  if (checkSize(restitution, '', 'restitution') > 1) refuse('/restitution', `must be at most 1, got ${restitution}`);
  return restitution;
}

export function checkOneIsFree({ a, b }: { a: Massive; b: Massive }): void {
  if (a.fixed && b.fixed)
    throw new QueryError('both_fixed', '/b/fixed', 'is true, as is /a/fixed: one body must be free to move');
}
