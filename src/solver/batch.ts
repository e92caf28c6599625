import { QueryError, type QueryErrorCode, sentence } from './errors.js';
import { checkList } from './read/fields.js';
import { checkKnownFields } from './read/known-fields.js';
import type { Batch, BatchRequest, BatchResult, QueryFailure } from './types.js';

/** What a batch's result says of each way in which a query can fail. */
export const QUERY_FAILURES = {
  invalid_request: { status: 400, title: 'Invalid request' },
  polygon_not_convex: { status: 422, title: 'Polygon not convex' },
  empty_shape: { status: 422, title: 'Empty shape' },
  coincident_centers: { status: 422, title: 'Coincident centres' },
  both_fixed: { status: 422, title: 'Both bodies fixed' },
  limit_exceeded: { status: 422, title: 'Limit exceeded' },
} as const satisfies Record<QueryErrorCode, object>;

/** Answers each query alone, so that a bad one spoils no other. */
export function solveBatch<Query, Answer>(
  request: BatchRequest<Query>,
  attempt: (query: Query, index: number) => BatchResult<Answer>,
): Batch<Answer> {
  checkKnownFields(request, ['queries'], '');
  const results = Array.from(checkList(request.queries, 'queries'), attempt);
  return { failed: results.reduce((failed, { error }) => failed + Number(error !== undefined), 0), results };
}

export function batchOf<Query, Answer>(
  solve: (query: Query) => Answer,
): (request: BatchRequest<Query>) => Batch<Answer> {
  return (request) =>
    solveBatch(request, (query, index): BatchResult<Answer> => {
      try {
        return { answer: solve(query) };
      } catch (error) {
        if (error instanceof QueryError) return { error: failureOf(error, `/queries/${index}${error.pointer}`) };
        throw error;
      }
    });
}

function failureOf({ code, detail }: QueryError, pointer: string): QueryFailure {
  const { title, status } = QUERY_FAILURES[code];
  return { title, status, code, detail: sentence(pointer, detail), errors: [{ pointer, detail }] };
}
