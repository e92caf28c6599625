import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { Job, JobResult } from './job.js';
import { prepareWorkerHeap } from './memory.js';

/** The same file whether this one runs from `src/` or from `dist/`. */
const BUILT_WORKER = fileURLToPath(new URL('../../dist/workers/worker.js', import.meta.url));

export interface ThreadsOptions {
  /** The most threads. One is always up, and the others start when work needs them. */
  workers: number;
  workerFile?: string;
  /** Hears of a thread that fails while it has no job. */
  onError: (error: Error) => void;
}

/** A Piscina of one thread. A shared one doesn't tell when a given thread has loaded, or has exited. */
type Thread = Piscina<Job | undefined, JobResult>;

/** Worker threads, each replaced when it is stopped or dies. */
export class Threads {
  private readonly options: ThreadsOptions;
  private readonly onFree: () => void;
  /** A stopped thread holds its memory until it exits, so till then it keeps its place. */
  private readonly all: Set<Thread> = new Set();
  private readonly idle: Thread[] = [];
  private loading: number = 0;
  private closed: boolean = false;

  /** `onFree` is called when a new thread has loaded, or there is room for one. */
  constructor(options: ThreadsOptions, onFree: () => void) {
    this.options = options;
    this.onFree = onFree;
  }

  get hasIdle(): boolean {
    return this.idle.length > 0;
  }

  /** Starts a thread for each waiting job, as far as there is room. */
  grow(waiting: number): void {
    while (!this.closed && this.loading < waiting && this.all.size < this.options.workers)
      this.start().catch((error: Error) => this.closed || this.options.onError(error));
  }

  async start(): Promise<void> {
    const thread: Thread = new Piscina({
      filename: this.options.workerFile ?? BUILT_WORKER,
      minThreads: 1,
      maxThreads: 1,
      recordTiming: false,
      // Waiting on atomics would keep a worker from collecting garbage between jobs.
      atomics: 'disabled',
      resourceLimits: prepareWorkerHeap(),
    });
    this.all.add(thread.on('error', this.options.onError));
    this.loading++;
    try {
      await thread.run(undefined);
    } catch (error) {
      await this.stop(thread);
      throw error;
    } finally {
      this.loading--;
    }
    this.idle.push(thread);
    this.onFree();
  }

  /** Needs an idle thread, and takes over the body's memory. An abort or a failure ends the thread. */
  async run({ operationId, body }: Job, signal: AbortSignal): Promise<JobResult> {
    const thread = this.idle.pop() as Thread;
    // A small Buffer shares its memory with others.
    const owned = body.length > Buffer.poolSize ? body : new Uint8Array(body);
    try {
      const result = await Promise.race([
        thread.run({ operationId, body: owned }, { transferList: [owned.buffer as ArrayBuffer] }),
        // Piscina's own `signal` would start a second thread before the first has exited.
        new Promise<never>((_, reject) => signal.addEventListener('abort', reject)),
      ]);
      this.idle.push(thread);
      return result;
    } catch (error) {
      void this.replace(thread);
      throw error;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.all].map((thread) => this.stop(thread)));
  }

  private async replace(thread: Thread): Promise<void> {
    await this.stop(thread);
    if (this.all.size === 0) this.grow(1);
    this.onFree();
  }

  private async stop(thread: Thread): Promise<void> {
    await thread.destroy();
    this.all.delete(thread);
  }
}
