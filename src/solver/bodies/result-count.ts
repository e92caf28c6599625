import { QueryError } from '../errors.js';
import { MAX_RESULTS } from '../limits.js';
/** The one limit that only the work itself can find broken. */
export function checkResultCount(count: number, what: 'pairs' | 'hits' | 'contacts' | 'conflicts'): void {
  if (count > MAX_RESULTS) {
    throw new QueryError(
      'limit_exceeded',
      '',
      `has an answer over the limit of ${MAX_RESULTS} ${what}: ask for less at once`,
    );
  }
}
