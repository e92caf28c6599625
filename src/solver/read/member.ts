import { describeValue, refuse } from '../errors.js';
import { MAX_BITS, MAX_ID_LENGTH, MIN_BITS } from '../limits.js';
import type { Member } from '../scene-types.js';
import type { Maybe } from '../types.js';
import { checkWhole, readEach } from './fields.js';

export function checkMember({ id, category, mask, group }: Member): void {
  if (id != null && !Number.isSafeInteger(id) && !isShortText(id)) {
    refuse('/id', `must be a string of up to ${MAX_ID_LENGTH} characters or a safe integer, got ${describeValue(id)}`);
  }
  if (category != null) checkBits(category, 'category');
  if (mask != null) checkBits(mask, 'mask');
  if (group != null) checkGroup(group);
}

export function checkGroup(group: number): number {
  return checkWhole(group, MIN_BITS, -MIN_BITS - 1, '', 'group');
}

function isShortText(id: unknown): boolean {
  return typeof id === 'string' && (id.length <= MAX_ID_LENGTH || [...id].length <= MAX_ID_LENGTH);
}

export function checkBits(bits: number, field: string): number {
  return checkWhole(bits, MIN_BITS, MAX_BITS, '', field) | 0;
}

const NONE: ReadonlySet<number> = new Set();

export function readIgnored(ignore: Maybe<readonly number[]>, bodyCount: number): ReadonlySet<number> {
  if (ignore == null) return NONE;
  readEach(ignore, 'ignore', (index) => {
    if (!Number.isInteger(index) || index < 0 || index >= bodyCount) {
      refuse('', `must be the index of one of the ${bodyCount} bodies, got ${describeValue(index)}`);
    }
  });
  return new Set(ignore);
}
