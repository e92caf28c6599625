import { refuse } from '../errors.js';
import type { Arc } from '../types.js';
import { checkSize, checkVector } from './fields.js';

/** Says where to send the fields of an `Arc`. */
export const NO_ARC_HERE =
  'is not taken here: shapes that speed up or brake go to /sweep/shapes, or to /scene/sweep outside its map';

export const ARC_FIELDS: readonly (keyof Arc)[] = ['acceleration', 'braking', 'delay'];

export function hasArc({ acceleration, braking }: Arc): boolean {
  return acceleration != null || braking != null;
}

export function checkArc(arc: Arc, at: string): void {
  const { acceleration, braking, delay } = arc;
  if (acceleration != null) checkVector(acceleration, at, 'acceleration');
  if (braking != null) checkSize(braking, at, 'braking');
  if (acceleration != null && braking != null)
    refuse(`${at}/braking`, 'can\'t go with "acceleration": braking ends in a stop, and an acceleration never ends');
  if (delay == null) return;
  checkSize(delay, at, 'delay');
  if (delay > 0 && !hasArc(arc))
    refuse(`${at}/delay`, 'needs "acceleration" or "braking": the shape coasts until that begins');
}
