import { Worker } from 'node:worker_threads';
import {
  type Errand,
  type FromWorker,
  type JobResult,
  type ToWorker,
  TRIAL_BYTES,
  type Trial,
  type WorkerData,
} from './job.js';
import { buffersOf, prepareWorkerHeap } from './memory.js';

/** Past a job's deadline, the time that it gets to reach a checkpoint before its thread is ended. */
const BACKSTOP_MS = 2000;

/** Ends a thread whose work has missed its checkpoints. */
export class Unresponsive extends Error {}

interface Awaited {
  resolve: (results: JobResult[]) => void;
  reject: (error: Error) => void;
  backstop: NodeJS.Timeout | undefined;
}

/** A worker. It can have one errand and one trial at a time, and any failure ends it. */
export class Thread {
  /** Settles when it can take work. */
  readonly loaded: Promise<unknown>;
  /** Settles when its memory is free. */
  readonly exited: Promise<unknown>;
  /** The ids of the maps that it has prepared. */
  readonly maps: Set<string> = new Set();
  errand: Errand | undefined = undefined;
  errandStartedAt: number = 0;
  /** About when the errand will have had back the time that it lent to the last trial. */
  repaidAt: number = 0;
  private readonly worker: Worker;
  private readonly backstopMs: number;
  private readonly awaited: Map<FromWorker['kind'], Awaited> = new Map();
  private ended: boolean = false;

  /** `onError` hears of a failure while there is no work. */
  constructor(file: string, workerData: WorkerData, onError: (error: Error) => void) {
    const { budget, solveTimeoutMs } = workerData;
    // Trials may take half of an errand's time.
    this.backstopMs = 2 * solveTimeoutMs + BACKSTOP_MS;
    this.worker = new Worker(file, { workerData, resourceLimits: prepareWorkerHeap(budget.bytes / budget.workers) });
    this.loaded = this.expect('ready', false);
    this.exited = new Promise((resolve) => this.worker.once('exit', resolve));
    const fail = (error: Error): void => {
      if (!this.ended && this.awaited.size === 0) onError(error);
      this.stop(error);
    };
    this.worker
      .on('message', ({ kind, results }: FromWorker) => this.settle(kind)?.resolve(results))
      .on('error', fail)
      .on('exit', (code) => fail(new Error(`A worker exited with code ${code}`)));
  }

  get isAlive(): boolean {
    return !this.ended;
  }

  get isIdle(): boolean {
    return this.isAlive && this.awaited.size === 0;
  }

  get hasTrial(): boolean {
    return this.awaited.has('trial');
  }

  /** Takes over the memory of a map's source, or of a body that is too large for a trial. */
  carryOut(errand: Errand): Promise<JobResult[]> {
    const bytes = errand.kind === 'run' ? errand.job.body : errand.source;
    this.errand = errand;
    this.errandStartedAt = performance.now();
    this.send(errand, bytes.length > TRIAL_BYTES ? [bytes] : []);
    return this.expect('errand', errand.kind === 'run');
  }

  async try(trial: Trial): Promise<JobResult[]> {
    const startsAt = Math.max(performance.now(), this.repaidAt);
    this.send(trial);
    const results = await this.expect('trial', true);
    this.repaidAt = 2 * performance.now() - startsAt;
    return results;
  }

  /** Stops the errand at its next checkpoint. */
  abandon(): void {
    this.send({ kind: 'abandon' });
  }

  dropMap(id: string): void {
    this.maps.delete(id);
    this.send({ kind: 'evict', id });
  }

  /** Its work fails at once with `reason`. */
  stop(reason: Error): void {
    this.ended = true;
    for (const kind of this.awaited.keys()) this.settle(kind)?.reject(reason);
    void this.worker.terminate();
  }

  private send(message: ToWorker, moved: Uint8Array[] = []): void {
    this.worker.postMessage(message, buffersOf(moved));
  }

  private expect(kind: FromWorker['kind'], hasBackstop: boolean): Promise<JobResult[]> {
    const backstop = hasBackstop ? setTimeout(() => this.stop(new Unresponsive()), this.backstopMs) : undefined;
    return new Promise((resolve, reject) => this.awaited.set(kind, { resolve, reject, backstop }));
  }

  private settle(kind: FromWorker['kind']): Awaited | undefined {
    const awaited = this.awaited.get(kind);
    this.awaited.delete(kind);
    clearTimeout(awaited?.backstop);
    if (kind === 'errand') this.errand = undefined;
    return awaited;
  }
}
