import { fileURLToPath } from 'node:url';
import type { Worker } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Job, JobResult } from './job.js';

/** The same file whether this one runs from `src/` or from `dist/`. */
const BUILT_WORKER = fileURLToPath(new URL('../../dist/workers/worker.js', import.meta.url));

/** Well over what any request needs: running out inside JSON.parse would end the process, not only the thread. */
const HEAP_MIB = 1024;

/** Worker threads, each replaced when it is stopped or dies. */
export class Threads {
  private readonly piscina: Piscina<Job | undefined, JobResult>;
  private readonly count: number;
  /** Those that have loaded and not yet exited. */
  private readonly booted: Set<Worker> = new Set();

  /** `onChange` is called whenever `usable` may have grown. */
  constructor(count: number, onChange: () => void, workerFile: string = BUILT_WORKER) {
    this.count = count;
    this.piscina = new Piscina({
      filename: workerFile,
      minThreads: count,
      maxThreads: count,
      recordTiming: false,
      // Waiting on atomics would keep a worker from collecting garbage between jobs.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MIB },
    });
    this.piscina.on('workerCreate', ({ id }: { id: number }) => {
      const thread = this.piscina.threads.find(({ threadId }) => threadId === id);
      if (thread === undefined) return;
      this.booted.add(thread);
      thread.once('exit', () => {
        this.booted.delete(thread);
        onChange();
      });
      onChange();
    });
    this.piscina.on('error', (error: Error) => {
      // Piscina gives up on a worker that can't load. Only a restart of the process mends that.
      if (this.piscina.threads.length < count) throw error;
    });
  }

  /** How many jobs may run now. A stopped thread holds its memory until JSON.parse returns, so it keeps its place. */
  get usable(): number {
    const live = this.piscina.threads.filter((thread) => this.booted.has(thread)).length;
    return Math.min(live, this.count - (this.booted.size - live));
  }

  async started(): Promise<void> {
    await Promise.all(Array.from({ length: this.count }, () => this.piscina.run(undefined)));
  }

  /** Takes over the body's memory. An abort ends the thread. */
  run(job: Job, signal: AbortSignal): Promise<JobResult> {
    return this.piscina.run(job, { signal, transferList: [job.body.buffer as ArrayBuffer] });
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
