import { checkList, checkObject } from './check.js';
import { QueryError } from './errors.js';
import { fieldProblem, Problem } from './problem.js';
import type { Batch, BatchRequest, BatchResult } from './types.js';

/** Answers each query alone, so that a bad one spoils no other. `solve` refuses by throwing or with a Problem. */
export function solveBatch<Query, Answer>(
  request: BatchRequest<Query>,
  solve: (query: Query, index: number) => Answer | Problem,
): Batch<Answer> {
  checkObject(request, '');
  const queries = checkList(request.queries, 'queries');
  const results = new Array<BatchResult<Answer>>(queries.length);
  let failed = 0;
  for (let index = 0; index < queries.length; index++) {
    const outcome = attempt(solve, queries[index], index);
    if (outcome instanceof Problem) failed++;
    results[index] = outcome instanceof Problem ? { error: outcome } : { answer: outcome };
  }
  return { failed, results };
}

export function attempt<Query, Answer>(
  solve: (query: Query, index: number) => Answer | Problem,
  query: Query,
  index: number,
): Answer | Problem {
  try {
    return solve(query, index);
  } catch (error) {
    if (error instanceof QueryError) return fieldProblem(error.code, `/queries/${index}${error.pointer}`, error.detail);
    throw error;
  }
}

export function batchOf<Query, Answer>(
  solve: (query: Query) => Answer,
): (request: BatchRequest<Query>) => Batch<Answer> {
  return (request) => solveBatch(request, solve);
}
