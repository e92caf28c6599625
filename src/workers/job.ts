// What passes between the main thread and a worker.
import type { Problem } from '../api/problem.js';

export interface Job {
  operationId: string;
  body: Uint8Array;
}

/** A map that the replica holds and a worker lacked. */
export interface HeldMap {
  id: string;
  /** The JSON of its bodies. */
  source: Uint8Array;
}

/** The answer to a list of jobs is a list of results. It may be shorter, but the first job is always done. */
export type ToWorker = Job[] | HeldMap | { evicted: string };

/** What became of a job's map. */
export type MapReport =
  /** Its bodies were sent. With `added` the worker has just prepared them, and `bytes` is what they are charged. */
  | { kind: 'sent'; id: string; added?: { source: Uint8Array; bytes: number } }
  /** It was named by its id. */
  | { kind: 'found' | 'lacked'; id: string; added?: undefined };

export interface JobResult {
  /** A Problem loses its class on the way. */
  outcome: string | Uint8Array[] | Pick<Problem, 'code' | 'detail' | 'errors'>;
  map?: MapReport;
  /** If the map was lacked, the job's body comes back, to be sent again after the map. */
  body?: Uint8Array;
}

/** What a worker is started with. */
export interface WorkerData {
  budget: MapBudget;
  /** Shared: how many of the jobs that it was last sent it has started. Set to 0, it starts no more of them. */
  started: Int32Array;
}

export interface MapBudget {
  /** For all maps, in all threads. */
  bytes: number;
  workers: number;
}
