import type { CenteredContact, Contact, Sweep, Vector } from '../types.js';
import { precedes } from '../vector.js';

export function miss(): { status: 'miss'; contact: null } {
  return { status: 'miss', contact: null };
}

/** The ends of a segment of contact, sorted by x and then y, or one point if they coincide. */
export function stretchPoints(p: Vector, q: Vector): Vector[] {
  return precedes(p, q) ? [p, q] : precedes(q, p) ? [q, p] : [p];
}

export function withCenters(contact: Contact, centerA: Vector, centerB: Vector): CenteredContact {
  const { time, exitTime, blocking, normal, separation, point, points } = contact;
  return { time, exitTime, blocking, normal, separation, point, points, centerA, centerB };
}

export function withoutCenters(sweep: Sweep<CenteredContact>): Sweep {
  if (sweep.contact === null) return sweep;
  const { time, exitTime, blocking, normal, separation, point, points } = sweep.contact;
  return { status: sweep.status, contact: { time, exitTime, blocking, normal, separation, point, points } };
}
