import { QueryError, type QueryErrorCode, sentence } from './errors.js';
import { checkList } from './read/fields.js';
import { checkKnownFields } from './read/known-fields.js';
import type { Batch, BatchRequest, BatchResult, QueryFailure } from './types.js';

/** The HTTP status and title that a batch reports for each error code. */
export const QUERY_FAILURES = {
  invalid_request: { status: 400, title: 'Invalid request' },
  polygon_not_convex: { status: 422, title: 'Polygon not convex' },
  empty_shape: { status: 422, title: 'Empty shape' },
  coincident_centers: { status: 422, title: 'Coincident centres' },
  both_fixed: { status: 422, title: 'Both bodies fixed' },
  space_required: { status: 422, title: 'Space required' },
  limit_exceeded: { status: 422, title: 'Limit exceeded' },
} as const satisfies Record<QueryErrorCode, object>;

/** Answers each query separately, so that a bad query does not fail the batch. */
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
