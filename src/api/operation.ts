import type { Static, TSchema } from '@sinclair/typebox';
import type { BatchResult } from '../solver/types.js';
import type { Drift } from './schemas/drift.js';

/** The groups of routes, in the order in which the docs page lists them. Generators name their classes for the keys. */
export const TAGS = {
  Main: {
    title: 'Main routes',
    description: 'Do two simple shapes overlap, when do they meet, and how do they bounce?',
  },
  Pair: { title: 'More for two shapes', description: 'The same questions for any two shapes, and containment.' },
  Scene: { title: 'Scenes', description: 'Questions about many bodies at once.' },
  Batch: {
    title: 'Batches',
    description: 'Add `/batch` to any route for two shapes, to send up to 100,000 of its queries in one call.',
  },
  Service: { title: 'Health and metrics', description: 'For whoever runs the service.' },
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
  /** A title that is short enough for the docs page's sidebar. */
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
