// What passes between the main thread and a worker.
import type { Problem } from '../api/problem.js';

export interface Job {
  operationId: string;
  body: Uint8Array;
  /** The JSON of the bodies of the map that the worker lacked. */
  mapSource?: Uint8Array;
}

export type ToWorker = Job | { evicted: string };

/** What became of a job's map. */
export type MapReport =
  /** Its bodies were sent. With `added` the worker has just prepared them, and `bytes` is what they are charged. */
  | { kind: 'sent'; id: string; added?: { source: Uint8Array; bytes: number } }
  /** It was named by its id. */
  | { kind: 'found' | 'lacked'; id: string; added?: undefined };

export interface JobResult {
  /** A Problem loses its class on the way. */
  outcome: Uint8Array[] | Pick<Problem, 'code' | 'detail' | 'errors'>;
  map?: MapReport;
  /** If the map was lacked, the job's body comes back, to be sent again with the map's source. */
  body?: Uint8Array;
}

/** What a worker is started with. */
export interface MapBudget {
  /** For all maps, in all threads. */
  bytes: number;
  workers: number;
}
