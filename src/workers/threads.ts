import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { Worker } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Job, JobResult } from './job.js';

/** The same file whether this one runs from `src/` or from `dist/`. */
const BUILT_WORKER = fileURLToPath(new URL('../../dist/workers/worker.js', import.meta.url));

/** Well over what any request needs: running out inside JSON.parse would end the process, not only the thread. */
const HEAP_MIB = 1024;
// For the threads to come: Node 20's default, a quarter of Node 24's. `npm start` and the image give the main thread
// less by this flag, which would outrank a limit in `resourceLimits`.
setFlagsFromString('--max-semi-space-size=16');

export interface ThreadsOptions {
  /** The most threads. One is always up, and the others start when work needs them. */
  workers: number;
  workerFile?: string;
  /** Hears of a thread that fails while it has no job. */
  onError: (error: Error) => void;
}

/** Worker threads, each replaced when it is stopped or dies. */
export class Threads {
  private readonly piscina: Piscina<Job | undefined, JobResult>;
  private readonly most: number;
  /** Those that have loaded and not yet exited. */
  private readonly booted: Set<Worker> = new Set();

  /** `onChange` is called whenever `usable` may have grown. */
  constructor({ workers, workerFile = BUILT_WORKER, onError }: ThreadsOptions, onChange: () => void) {
    this.most = workers;
    this.piscina = new Piscina({
      filename: workerFile,
      minThreads: 1,
      maxThreads: workers,
      idleTimeout: Number.POSITIVE_INFINITY,
      recordTiming: false,
      // Waiting on atomics would keep a worker from collecting garbage between jobs.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
    });
    // Piscina counts a thread as ready only after this event. A job sent during it could land on one still loading.
    this.piscina.on('workerCreate', ({ id }: { id: number }) => queueMicrotask(() => this.adopt(id, onChange)));
    this.piscina.on('error', onError);
  }

  private adopt(id: number, onChange: () => void): void {
    const thread = this.piscina.threads.find(({ threadId }) => threadId === id);
    if (thread === undefined) return;
    this.booted.add(thread);
    thread.once('exit', () => {
      this.booted.delete(thread);
      onChange();
    });
    onChange();
  }

  private get live(): number {
    return this.piscina.threads.filter((thread) => this.booted.has(thread)).length;
  }

  /** How many jobs may run now. A stopped thread holds its memory until it exits, so till then it keeps its place. */
  get usable(): number {
    const { live } = this;
    return Math.min(live, this.most - (this.booted.size - live));
  }

  async started(): Promise<void> {
    await this.piscina.run(undefined);
  }

  /** Starts one more thread, if there is room and each has a job. */
  grow(): void {
    const { threads, idleThreads } = this.piscina;
    if (threads.length >= this.most || idleThreads > 0) return;
    // Piscina starts a thread for a task that finds none free. This task is withdrawn before it can run.
    const withdrawal = new AbortController();
    this.piscina.run(undefined, { signal: withdrawal.signal }).catch(() => undefined);
    withdrawal.abort();
  }

  /** Takes over the body's memory. An abort ends the thread. */
  run(job: Job, signal: AbortSignal): Promise<JobResult> {
    return this.piscina.run(job, { signal, transferList: [job.body.buffer as ArrayBuffer] });
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
