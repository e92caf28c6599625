// The exact status of two shapes, one of them an outline. They overlap where their outlines meet, or else because a
// whole connected piece of one lies within the other.

import { gapAt, nearestFeature } from '../convex/nearest.js';
import { type ExactPoint, shiftedPoint } from '../numeric/exact-point.js';
import type { Overlap } from '../types.js';
import { ZERO } from '../vector.js';
import { LineContacts } from './line-contacts.js';
import { isStrictlyWithin } from './locate.js';
import type { OutlinePair, PartPair } from './pair.js';
import { thinContacts } from './thin-contacts.js';

/** Whether two shapes are apart, touching or overlapping, and where they touch. */
export interface Relation {
  status: Overlap['status'];
  /** Whether any part of `a` meets a part of `b`. */
  boundariesMeet: boolean;
  /** If the shapes touch, up to `MOST_TOUCHES` of the pairs of parts that do. */
  touches: PartPair[];
}

/** How many touching pairs of parts are kept: enough to choose a normal from. */
export const MOST_TOUCHES = 32;

/**
 * Finds the exact status of a pair, once `a` has moved by `shift`. A `shift` is allowed only if the pair has a region
 * and is not `isThick`.
 */
export function relate(pair: OutlinePair, shift?: ExactPoint): Relation {
  const lines = pair.areLines ? new LineContacts(pair) : undefined;
  const signOf: (parts: PartPair) => number = pair.isThick
    ? (parts) => partGap(pair, parts)
    : (lines?.add.bind(lines) ?? thinContacts(pair, shift));
  const touches: PartPair[] = [];
  const walk = pair.walkByGap(shift ?? ZERO, 0);
  while (walk.next(0)) {
    const gap = signOf(walk);
    if (gap < 0) return { status: 'overlapping', boundariesMeet: true, touches };
    if (gap === 0 && touches.length < MOST_TOUCHES) touches.push({ i: walk.i, j: walk.j });
  }
  const boundariesMeet = touches.length > 0;
  const overlaps = lines?.areInterlocked() ?? isNested(pair, shift);
  return { status: overlaps ? 'overlapping' : boundariesMeet ? 'touching' : 'apart', boundariesMeet, touches };
}

export function partGap(pair: OutlinePair, parts: PartPair): number {
  const target = pair.difference(parts);
  return gapAt(target, nearestFeature(target));
}

export function isNested(pair: OutlinePair, shift: ExactPoint | undefined): boolean {
  return pair.someSeed(shift ?? ZERO, (region, seed, way) => isStrictlyWithin(region, shiftedPoint(seed, shift, way)));
}
