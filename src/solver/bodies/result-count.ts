import { QueryError } from '../errors.js';
import { MAX_RESULTS } from '../limits.js';
/** Refuses a request whose answer is too large. Unlike the other limits, this can't be checked before solving. */
export function checkResultCount(count: number, what: 'pairs' | 'hits' | 'contacts' | 'conflicts'): void {
  if (count > MAX_RESULTS) {
    throw new QueryError(
      'limit_exceeded',
      '',
      `has an answer over the limit of ${MAX_RESULTS} ${what}: ask for less at once`,
    );
  }
}
