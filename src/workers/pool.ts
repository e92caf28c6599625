import { Problem } from '../api/problem.js';
import type { Job } from './job.js';
import { Threads, type ThreadsOptions } from './threads.js';

/** About what a new thread costs. Work whose caller has left gets this long in all, so that short work ends no thread. */
const ABANDONED_WORK_MS = 250;

export interface PoolOptions extends ThreadsOptions {
  solveTimeoutMs: number;
  /** The longest wait for a worker. */
  queueTimeoutMs: number;
  /** Hears of each job that ends with no result. */
  onLoss: (cause: Loss) => void;
}

/** The answer's bytes, a refusal, or a bug. */
export type Outcome = Uint8Array[] | Problem | Error;

export type Loss = 'deadline' | 'caller_left' | 'failed';

interface Task {
  readonly job: Job;
  readonly done: (outcome: Outcome) => void;
  readonly stop: AbortController;
  timer: NodeJS.Timeout;
  startedAt: number;
}

/** Runs jobs in order of arrival. It keeps its own queue, so that a deadline counts only the time on a worker. */
export class Pool {
  private readonly options: PoolOptions;
  private readonly threads: Threads;
  private readonly waiting: Set<Task> = new Set();
  private readonly running: Set<Task> = new Set();

  constructor(options: PoolOptions) {
    this.options = options;
    this.threads = new Threads(options, () => this.dispatch());
  }

  get queued(): number {
    return this.waiting.size;
  }

  get busy(): number {
    return this.running.size;
  }

  started(): Promise<void> {
    return this.threads.started();
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  /** Gives the function to call if the caller leaves, after which `done` may or may not be called. */
  submit(job: Job, done: (outcome: Outcome) => void): () => void {
    const { queueTimeoutMs } = this.options;
    const timer = setTimeout(() => {
      this.waiting.delete(task);
      done(new Problem('overloaded', `No worker came free within ${queueTimeoutMs} ms: try again`));
    }, queueTimeoutMs);
    const task: Task = { job, done, stop: new AbortController(), timer, startedAt: 0 };
    this.waiting.add(task);
    this.dispatch();
    return () => this.abandon(task);
  }

  private dispatch(): void {
    for (const task of this.waiting) {
      if (this.running.size >= this.threads.usable) {
        this.threads.grow();
        return;
      }
      this.waiting.delete(task);
      void this.run(task);
    }
  }

  private async run(task: Task): Promise<void> {
    this.running.add(task);
    task.startedAt = performance.now();
    this.stopAfter(task, this.options.solveTimeoutMs, 'deadline');
    const outcome = await this.threads.run(task.job, task.stop.signal).then(
      (result) => (Array.isArray(result) ? result : new Problem(result.code, result.detail, result.errors)),
      (error: Error) => this.explain(task, error),
    );
    clearTimeout(task.timer);
    this.running.delete(task);
    this.dispatch();
    task.done(outcome);
  }

  private explain({ stop: { signal } }: Task, error: NodeJS.ErrnoException): Problem | Error {
    this.options.onLoss(signal.aborted ? signal.reason : 'failed');
    if (signal.aborted) {
      const detail = `The work ran past the limit of ${this.options.solveTimeoutMs} ms and was stopped`;
      return new Problem('deadline_exceeded', `${detail}: ask for less at once`);
    }
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') return error;
    return new Problem('limit_exceeded', "The work is over the limit of a worker's memory: ask for less at once");
  }

  private abandon(task: Task): void {
    if (this.waiting.delete(task)) clearTimeout(task.timer);
    else if (this.running.has(task) && this.options.solveTimeoutMs > ABANDONED_WORK_MS)
      this.stopAfter(task, ABANDONED_WORK_MS, 'caller_left');
  }

  /** `ms` counts from the task's start. */
  private stopAfter(task: Task, ms: number, cause: Loss): void {
    clearTimeout(task.timer);
    task.timer = setTimeout(() => task.stop.abort(cause), Math.max(0, task.startedAt + ms - performance.now()));
  }
}
