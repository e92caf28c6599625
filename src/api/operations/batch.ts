import { type TSchema, Type } from '@sinclair/typebox';
import { solveBatch } from '../../solver/batch.js';
import { MAX_ITEMS } from '../../solver/limits.js';
import type { BatchRequest } from '../../solver/types.js';
import type { Operation } from '../operation.js';
import { Count, capitalized, closed, field, list, open, sometimes } from '../schemas/build.js';
import { Problem } from '../schemas/problem.js';
import { validatorFor } from '../validate.js';

/** Queries are validated one by one as they are solved, so that a bad one spoils no other. */
const Envelope = Type.Object({ queries: Type.Array(Type.Unknown()) }, { additionalProperties: false });

function answerSchema(name: string, single: TSchema): TSchema {
  const result = open(`${name}Result`, 'The outcome of one query. Just one of the two fields is present.', {
    answer: sometimes(single, 'What the single call would answer.'),
    error: sometimes(Problem, 'Why the single call would fail. Its pointers start at `/queries/N`.'),
  });
  return open(name, 'The outcome of every query.', {
    failed: field(Count, 'How many results hold an `error`.'),
    results: list(result, 'One for each query, in order.'),
  });
}

export function batchTwin(single: Operation): Operation {
  const name = `${capitalized(single.id)}Batch`;
  const solveQuery = (query: unknown, index: number): unknown =>
    validatorFor(single.request)(query, () => `/queries/${index}`) ?? single.solve(query);
  return {
    id: `${single.id}Batch`,
    path: `${single.path}/batch`,
    tag: 'Batch',
    kind: 'batch',
    summary: `Many of ${single.path}`,
    description: `Up to 100,000 queries, each answered as by \`${single.path}\`. A bad query spoils no other.`,
    request: closed(`${name}Request`, `Queries for ${single.path}.`, {
      queries: list(single.request, 'Requests as the single route takes them.', MAX_ITEMS),
    }),
    envelope: Envelope,
    answer: answerSchema(name, single.answer),
    examples: {
      queries: {
        summary: "The single route's examples",
        value: { queries: Object.values(single.examples).map((example) => example.value) },
      },
    },
    solve: (request) => solveBatch(request as BatchRequest<unknown>, solveQuery),
    solveQuery,
  };
}
