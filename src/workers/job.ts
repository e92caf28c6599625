import type { Problem } from '../api/problem.js';

/** What the pool sends a worker. */
export interface Job {
  operationId: string;
  body: Uint8Array;
}

/** What comes back. A Problem loses its class on the way. */
export type JobResult = Uint8Array[] | Pick<Problem, 'code' | 'detail' | 'errors'>;
