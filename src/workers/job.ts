// What passes between the main thread and a worker.
import type { Problem } from '../api/problem.js';

export interface Job {
  operationId: string;
  body: Uint8Array;
}

/** A body up to this size is copied to a worker, so that its job can be tried, stopped, and run again. */
export const TRIAL_BYTES = 64 * 1024;

/** A worker has one of these at a time, and answers it with one result. */
export type Errand =
  /** Runs a job until its deadline. */
  | { kind: 'run'; job: Job }
  /** Prepares a map that the replica holds. Nothing stops that, or it might never be done. `source` is its JSON. */
  | { kind: 'restore'; id: string; source: Uint8Array };

/** Gives each job a short time, in the middle of an errand if there is one. The answer may leave out the last jobs. */
export interface Trial {
  kind: 'try';
  jobs: Job[];
  limitMs: number;
}

export type ToWorker = Errand | Trial | { kind: 'abandon' } | { kind: 'evict'; id: string };

export type FromWorker = { kind: 'ready' | 'errand' | 'trial'; results: JobResult[] };

/** What became of a job's map. */
export type MapReport =
  /** Its bodies were sent. With `added` the worker has just prepared them, and each prepared copy takes `heldBytes`. */
  | { kind: 'sent'; id: string; added?: { source: Uint8Array; heldBytes: number } }
  /** It was named by its id. */
  | { kind: 'found' | 'lacked'; id: string; added?: undefined };

export type StopCause = 'trial_over' | 'deadline' | 'caller_left';

/** Thrown at a checkpoint. It is not an Error, since nobody needs its stack. */
export class Stop {
  readonly cause: StopCause;

  constructor(cause: StopCause) {
    this.cause = cause;
  }
}

/** Just one of `outcome`, `stopped` and `bug` is present. */
export interface JobResult {
  /** A Problem loses its class on the way. */
  outcome?: string | Uint8Array[] | Pick<Problem, 'code' | 'detail' | 'errors'>;
  stopped?: StopCause;
  bug?: unknown;
  map?: MapReport;
  /** If the map was lacked, a large body comes back, to be sent again once some worker has the map. */
  body?: Uint8Array;
}

/** What a worker is started with. */
export interface WorkerData {
  budget: MapBudget;
  solveTimeoutMs: number;
}

export interface MapBudget {
  /** For all maps, in all threads. */
  bytes: number;
  workers: number;
}
