import { Problem } from '../api/problem.js';
import type { Job, JobResult } from './job.js';
import { MapCache, type MapCacheOptions } from './map-cache.js';
import type { Thread } from './thread.js';
import { Threads, type ThreadsOptions } from './threads.js';

/** About what a new thread costs. Work whose caller has left gets this long in all, so that short work ends no thread. */
const ABANDONED_WORK_MS = 250;

export interface PoolOptions extends ThreadsOptions, MapCacheOptions {
  solveTimeoutMs: number;
  /** The longest wait for a worker. */
  queueTimeoutMs: number;
  /** Hears of each job that waits longer. */
  onShed: () => void;
  /** Hears of each job that ends with no result. */
  onLoss: (cause: Loss) => void;
}

/** The answer's bytes, or a refusal. */
export type Outcome = Uint8Array[] | Problem;

export interface Submission {
  /** Rejects for a bug. */
  outcome: Promise<Outcome>;
  /** To be called if the caller leaves. */
  abandon: () => void;
}

export type Loss = 'deadline' | 'caller_left' | 'failed';

interface Task {
  readonly job: Job;
  readonly done: (outcome: Outcome | Promise<Outcome>) => void;
  timer: NodeJS.Timeout;
  startedAt: number;
  thread?: Thread;
  /** Why it was stopped. */
  loss?: Loss;
}

/** Runs jobs in order of arrival. It keeps its own queue, so that a deadline counts only the time on a worker. */
export class Pool {
  readonly maps: MapCache;
  private readonly options: PoolOptions;
  private readonly threads: Threads;
  private readonly waiting: Set<Task> = new Set();
  private readonly running: Set<Task> = new Set();

  constructor(options: PoolOptions) {
    this.options = options;
    this.threads = new Threads(options, () => this.dispatch());
    this.maps = new MapCache(options, (id) => this.threads.dropMap(id));
  }

  get queued(): number {
    return this.waiting.size;
  }

  get busy(): number {
    return this.running.size;
  }

  started(): Promise<void> {
    return this.threads.start();
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  submit(job: Job): Submission {
    const { queueTimeoutMs, onShed } = this.options;
    const timer = setTimeout(() => {
      onShed();
      this.dismiss(task, `No worker came free within ${queueTimeoutMs} ms: try again`);
    }, queueTimeoutMs);
    let task: Task;
    const outcome = new Promise<Outcome>((done) => {
      task = { job, done, timer, startedAt: 0 };
      this.waiting.add(task);
    });
    this.dispatch();
    return { outcome, abandon: () => this.abandon(task) };
  }

  private dismiss(task: Task, detail: string): void {
    this.waiting.delete(task);
    clearTimeout(task.timer);
    task.done(new Problem('overloaded', detail));
  }

  private dispatch(): void {
    for (const task of this.waiting) {
      task.thread = this.threads.take();
      if (task.thread === undefined) {
        this.threads.grow(this.waiting.size);
        return;
      }
      this.waiting.delete(task);
      task.done(this.run(task, task.thread));
    }
  }

  private async run(task: Task, thread: Thread): Promise<Outcome> {
    this.running.add(task);
    task.startedAt = performance.now();
    this.stopAfter(task, this.options.solveTimeoutMs, 'deadline');
    try {
      const { outcome } = await this.runWithMap(task.job, thread);
      return Array.isArray(outcome) ? outcome : new Problem(outcome.code, outcome.detail, outcome.errors);
    } catch (error) {
      return this.explain(task, error as Error);
    } finally {
      clearTimeout(task.timer);
      this.running.delete(task);
      this.threads.giveBack(thread);
      this.dispatch();
    }
  }

  /** The main thread parses nothing, so it learns from the worker which map a job needs. */
  private async runWithMap(job: Job, thread: Thread): Promise<JobResult> {
    const result = await thread.run(job);
    const mapSource = result.map && this.maps.hear(result.map);
    if (mapSource === undefined) return result;
    return this.runWithMap({ operationId: job.operationId, body: result.body as Uint8Array, mapSource }, thread);
  }

  private explain({ loss }: Task, error: NodeJS.ErrnoException): Problem {
    this.options.onLoss(loss ?? 'failed');
    if (loss !== undefined) {
      const detail = `The work ran past the limit of ${this.options.solveTimeoutMs} ms and was stopped`;
      return new Problem('deadline_exceeded', `${detail}: ask for less at once`);
    }
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return new Problem('limit_exceeded', "The work is over the limit of a worker's memory: ask for less at once");
  }

  private abandon(task: Task): void {
    if (this.waiting.has(task)) this.dismiss(task, 'The caller left');
    else if (this.running.has(task) && this.options.solveTimeoutMs > ABANDONED_WORK_MS)
      this.stopAfter(task, ABANDONED_WORK_MS, 'caller_left');
  }

  /** `ms` counts from the task's start. */
  private stopAfter(task: Task, ms: number, cause: Loss): void {
    clearTimeout(task.timer);
    const stop = (): void => {
      task.loss = cause;
      task.thread?.stop(new Error(cause));
    };
    task.timer = setTimeout(stop, Math.max(0, task.startedAt + ms - performance.now()));
  }
}
