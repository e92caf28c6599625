import { type Static, type TUnsafe, Type } from '@sinclair/typebox';
import { solveBatch } from '../../solver/batch.js';
import { QueryError } from '../../solver/errors.js';
import { MAX_ITEMS } from '../../solver/limits.js';
import type { Batch, BatchRequest, BatchResult } from '../../solver/types.js';
import { defineOperation, type Operation } from '../operation.js';
import { queryProblem } from '../problem.js';
import { Count, capitalized, closed, field, list, open, sometimes } from '../schemas/build.js';
import { Problem } from '../schemas/problem.js';
import { validatorFor } from '../validate.js';

/** Queries are validated one by one as they are solved, so that a bad one spoils no other. */
const Envelope = Type.Object({ queries: Type.Array(Type.Unknown()) }, { additionalProperties: false });

/** Stands for any route's query or answer, which the route's own definition has checked. */
type Single = Record<never, never>;

/** The service adds a `type` to the solver's `QueryFailure`. */
const Failure: TUnsafe<Omit<Static<typeof Problem>, 'type'>> = Problem;

export function batchTwin(single: Operation): Operation {
  const name = `${capitalized(single.id)}Batch`;
  const solveQuery = (query: unknown, index: number): BatchResult<Single> => {
    const at = (): string => `/queries/${index}`;
    const problem = validatorFor(single.request)(query, at);
    if (problem !== undefined) return { error: problem };
    try {
      return { answer: single.solve(query) as Single };
    } catch (error) {
      if (error instanceof QueryError) return { error: queryProblem(error, at()) };
      throw error;
    }
  };
  const Result = open(`${name}Result`, 'The outcome of one query. Just one of the two fields is present.', {
    answer: sometimes(single.answer as TUnsafe<Single>, 'What the single call would answer.'),
    error: sometimes(Failure, 'Why the single call would fail. Its pointers start at `/queries/N`.'),
  });
  return defineOperation({
    id: `${single.id}Batch`,
    path: `${single.path}/batch`,
    tag: 'Batch',
    kind: 'batch',
    summary: `Batch: ${single.summary}`,
    description: `Up to 100,000 queries, each answered as by \`${single.path}\`. A bad query spoils no other.`,
    request: closed(`${name}Request`, `Queries for ${single.path}.`, {
      queries: list(single.request as TUnsafe<Single>, 'Requests as the single route takes them.', MAX_ITEMS),
    }),
    envelope: Envelope,
    answer: open(name, 'The outcome of every query.', {
      failed: field(Count, 'How many results hold an `error`.'),
      results: list(Result, 'One for each query, in order.'),
    }),
    examples: {
      queries: {
        summary: "The single route's examples",
        value: { queries: Object.values(single.examples).map((example) => example.value as Single) },
      },
    },
    solve: (request: BatchRequest<Single>): Batch<Single> => solveBatch(request, solveQuery),
    solveQuery,
  });
}
