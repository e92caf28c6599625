import { fileURLToPath } from 'node:url';
import { Thread } from './thread.js';

/** The same file whether this one runs from `src/` or from `dist/`. */
const BUILT_WORKER = fileURLToPath(new URL('../../dist/workers/worker.js', import.meta.url));

export interface ThreadsOptions {
  /** The most threads. One is always up, and the others start when work needs them. */
  workers: number;
  mapCacheBytes: number;
  solveTimeoutMs: number;
  workerFile?: string;
  /** Hears of a thread that fails while it has no job. */
  onError: (error: Error) => void;
}

/** Worker threads, each replaced when it dies. */
export class Threads {
  /** Those that have loaded, oldest first. The oldest has the warmest code. */
  ready: readonly Thread[] = [];
  private readonly options: ThreadsOptions;
  private readonly onFree: () => void;
  /** A stopped thread holds its memory until it exits, so till then it keeps its place. */
  private readonly all: Set<Thread> = new Set();
  private loading: number = 0;
  private closed: boolean = false;

  /** `onFree` is called when a new thread has loaded, or there is room for one. */
  constructor(options: ThreadsOptions, onFree: () => void) {
    this.options = options;
    this.onFree = onFree;
  }

  /** Starts a thread for each waiting job, as far as there is room. */
  grow(waiting: number): void {
    while (!this.closed && this.loading < waiting && this.all.size < this.options.workers)
      this.start().catch((error: Error) => this.closed || this.options.onError(error));
  }

  async start(): Promise<void> {
    const { workerFile = BUILT_WORKER, mapCacheBytes, workers, solveTimeoutMs, onError } = this.options;
    const thread = new Thread(workerFile, { budget: { bytes: mapCacheBytes, workers }, solveTimeoutMs }, onError);
    this.all.add(thread);
    const gone = thread.exited.then(() => this.all.delete(thread));
    this.loading++;
    try {
      await thread.loaded;
    } finally {
      this.loading--;
    }
    // One that fails to load is not replaced here, or a broken install would start threads for ever.
    void gone.then(() => this.replace());
    this.ready = [...this.ready, thread];
    this.onFree();
  }

  dropMap(id: string): void {
    for (const thread of this.all) thread.dropMap(id);
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const thread of this.all) thread.stop(new Error('The service has closed'));
    await Promise.all([...this.all].map(({ exited }) => exited));
  }

  private replace(): void {
    this.ready = this.ready.filter((thread) => thread.isAlive);
    if (this.all.size === 0) this.grow(1);
    this.onFree();
  }
}
