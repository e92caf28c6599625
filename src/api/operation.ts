import type { Static, TSchema } from '@sinclair/typebox';
import type { BatchResult } from '../solver/types.js';
import type { Drift } from './schemas/drift.js';

export const TAGS = {
  Overlap: 'Do two shapes overlap, and by how much?',
  Sweep: 'When do two moving shapes first meet?',
  Containment: 'Is one shape inside another?',
  Response: 'How do two bodies bounce?',
  Scene: 'Questions about many bodies at once.',
  Batch: 'Many queries in one call.',
} as const;

export interface Example<Request = unknown> {
  summary: string;
  value: Request;
}

interface Definition<Request extends TSchema, Answer extends TSchema> {
  /** The operationId, and the name of the solver's function. */
  id: string;
  path: string;
  tag: keyof typeof TAGS;
  kind: 'pair' | 'batch' | 'scene';
  summary: string;
  description: string;
  request: Request;
  /** What is validated before `solve`, where that is less than the whole request. */
  envelope?: TSchema;
  answer: Answer;
  examples: Record<string, Example<Static<Request>>>;
  solve(request: Static<Request>): Static<Answer>;
  /** A batch's step: validates and solves one query. */
  solveQuery?: (query: unknown, index: number) => BatchResult<unknown>;
}

/** One row of the table from which the routes and the OpenAPI document are made. */
export type Operation = Definition<TSchema, TSchema>;

/** Asks for a field that no definition has, so that the compiler's error spells out the drift. */
type Without<Found> = [Found] extends [never] ? unknown : { drift: Found };

/** Has the compiler prove that the schemas and the solver's types agree, field for field, and that the examples fit. */
export function defineOperation<
  Request extends TSchema,
  Answer extends TSchema,
  Solve extends (request: Static<Request>) => Static<Answer>,
>(
  definition: Omit<Definition<Request, Answer>, 'solve'> & { solve: Solve } & Without<
      | Drift<Static<Request>, Exclude<Parameters<Solve>[0], { map: unknown }>, 'request'>
      | Drift<Static<Answer>, ReturnType<Solve>, 'answer'>
    >,
): Operation {
  return definition as Operation;
}

/** The largest body of a batch or a scene. */
export const MAX_BULK_BYTES = 32 * 1024 * 1024;
export const MAX_SINGLE_BYTES = 256 * 1024;
