import { Worker } from 'node:worker_threads';
import type { HeldMap, Job, JobResult, MapBudget, ToWorker, WorkerData } from './job.js';
import { buffersOf, prepareWorkerHeap } from './memory.js';

/** Such a Buffer may share its memory with others. */
export function isSmall(body: Uint8Array): boolean {
  return body.length <= Buffer.poolSize;
}

/** A worker that answers one message at a time. Any failure ends it. */
export class Thread {
  /** Settles when it can take a job. */
  readonly loaded: Promise<unknown>;
  /** Settles when its memory is free. */
  readonly exited: Promise<unknown>;
  private readonly worker: Worker;
  private readonly started: Int32Array = new Int32Array(new SharedArrayBuffer(4));
  private awaited: { resolve: (result: JobResult[]) => void; reject: (error: Error) => void } | undefined;
  private ended: boolean = false;

  /** `onError` hears of a failure while there is no job. */
  constructor(file: string, budget: MapBudget, onError: (error: Error) => void) {
    const resourceLimits = prepareWorkerHeap(budget.bytes / budget.workers);
    this.worker = new Worker(file, {
      workerData: { budget, started: this.started } satisfies WorkerData,
      resourceLimits,
    });
    this.loaded = this.nextResult();
    this.exited = new Promise((resolve) => this.worker.once('exit', resolve));
    const fail = (error: Error): void => {
      if (!this.ended && this.awaited === undefined) onError(error);
      this.stop(error);
    };
    this.worker
      .on('message', (result: JobResult[]) => this.settle()?.resolve(result))
      .on('error', fail)
      .on('exit', (code) => fail(new Error(`A worker exited with code ${code}`)));
  }

  get isAlive(): boolean {
    return !this.ended;
  }

  /** Takes over the memory of a large body. A small one is copied, so its job may be run again. */
  run(jobs: Job[]): Promise<JobResult[]> {
    Atomics.store(this.started, 0, 1);
    const large = jobs.map(({ body }) => body).filter((body) => !isSmall(body));
    this.worker.postMessage(jobs satisfies ToWorker, buffersOf(large));
    return this.nextResult();
  }

  /** Has it start no more of the jobs that it was sent, and gives the index of the last that it started. */
  startNoMore(): number {
    return Atomics.exchange(this.started, 0, 0) - 1;
  }

  /** Settles when the map is prepared. Takes over the memory of its source. */
  addMap(map: HeldMap): Promise<unknown> {
    this.worker.postMessage(map satisfies ToWorker, buffersOf([map.source]));
    return this.nextResult();
  }

  dropMap(id: string): void {
    this.worker.postMessage({ evicted: id } satisfies ToWorker);
  }

  /** Its job, if it has one, fails at once with `reason`. */
  stop(reason: Error): void {
    this.ended = true;
    this.settle()?.reject(reason);
    void this.worker.terminate();
  }

  private nextResult(): Promise<JobResult[]> {
    return new Promise((resolve, reject) => {
      this.awaited = { resolve, reject };
    });
  }

  private settle(): Thread['awaited'] {
    const { awaited } = this;
    this.awaited = undefined;
    return awaited;
  }
}
