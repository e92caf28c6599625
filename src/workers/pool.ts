import { Problem } from '../api/problem.js';
import type { HeldMap, Job, JobResult } from './job.js';
import { MapCache, type MapCacheOptions } from './map-cache.js';
import { isSmall, type Thread } from './thread.js';
import { Threads, type ThreadsOptions } from './threads.js';

/** About what a new thread costs. Work whose caller has left gets this long in all, so that short work ends no thread. */
const ABANDONED_WORK_MS = 250;
/** Waking a thread costs more than a small job does, so small jobs that wait go to it as a group, of at most so many. */
const MOST_IN_GROUP = 64;
/** A group that takes longer holds a slow job. That one keeps the thread, and the others go back to the queue. */
const GROUP_PATIENCE_MS = 10;

export interface PoolOptions extends ThreadsOptions, MapCacheOptions {
  solveTimeoutMs: number;
  /** The longest wait for a worker. */
  queueTimeoutMs: number;
  /** Hears of each job that waits longer. */
  onShed: () => void;
  /** Hears of each job that ends with no result. */
  onLoss: (cause: Loss) => void;
}

/** The answer's text or bytes, or a refusal. */
export type Outcome = string | Uint8Array[] | Problem;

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
  /** How long it may run in all if its caller leaves. */
  graceMs: number;
  callerLeft: boolean;
  mayJoinGroup: boolean;
  thread?: Thread;
  /** Why it was stopped. */
  loss?: Loss;
}

/** Runs jobs in order of arrival. It keeps its own queue, so that a deadline counts only the time on a worker. */
export class Pool {
  readonly maps: MapCache;
  private readonly options: PoolOptions;
  private readonly threads: Threads;
  private waiting: Set<Task> = new Set();
  private readonly running: Set<Task> = new Set();
  private groups: number = 0;

  constructor(options: PoolOptions) {
    this.options = options;
    this.threads = new Threads(options, () => this.dispatch());
    this.maps = new MapCache(options, (id) => this.threads.dropMap(id));
  }

  get queued(): number {
    return this.waiting.size;
  }

  get busy(): number {
    return this.running.size + this.groups;
  }

  started(): Promise<void> {
    return this.threads.start();
  }

  close(): Promise<void> {
    // Nobody waits for these, so their end is no failure.
    for (const task of this.running) if (task.callerLeft) task.loss = 'caller_left';
    return this.threads.close();
  }

  submit(job: Job): Submission {
    const { queueTimeoutMs, onShed } = this.options;
    const timer = setTimeout(() => {
      if (!this.waiting.has(task)) return;
      onShed();
      this.dismiss(task, `No worker came free within ${queueTimeoutMs} ms: try again`);
    }, queueTimeoutMs);
    let task: Task;
    const outcome = new Promise<Outcome>((done) => {
      task = {
        job,
        done,
        timer,
        startedAt: 0,
        graceMs: ABANDONED_WORK_MS,
        callerLeft: false,
        mayJoinGroup: isSmall(job.body),
      };
      this.waiting.add(task);
    });
    // Later, so that the requests of one turn of the event loop can go together.
    queueMicrotask(() => this.dispatch());
    return { outcome, abandon: () => this.abandon(task) };
  }

  private dismiss(task: Task, detail: string): void {
    this.waiting.delete(task);
    clearTimeout(task.timer);
    task.done(new Problem('overloaded', detail));
  }

  private dispatch(): void {
    while (this.waiting.size > 0) {
      const thread = this.threads.take();
      if (thread === undefined) {
        this.threads.grow(this.waiting.size);
        return;
      }
      const tasks = this.takeNext(Math.min(this.waiting.size / (this.threads.idleCount + 1), MOST_IN_GROUP));
      const results = thread.run(tasks.map(({ job }) => job));
      if (tasks.length === 1) tasks[0].done(this.run(tasks[0], thread, results));
      else void this.runGroup(tasks, thread, results);
    }
  }

  /** The first job that waits, and up to `most` in all if they may go together. */
  private takeNext(most: number): Task[] {
    const tasks: Task[] = [];
    for (const task of this.waiting) {
      if (tasks.length > 0 && !(tasks.length < most && tasks[0].mayJoinGroup && task.mayJoinGroup)) break;
      this.waiting.delete(task);
      tasks.push(task);
    }
    return tasks;
  }

  /** Only quick, plain answers come of a group. For anything else a job is run alone, with its own deadline. */
  private async runGroup(tasks: Task[], thread: Thread, pending: Promise<JobResult[]>): Promise<void> {
    this.groups++;
    const results = await promptly(pending);
    this.groups--;
    if (results === undefined) {
      const index = thread.startNoMore();
      const [current] = tasks.splice(index, 1);
      const last = pending.then((all) => {
        // Those before it are run again, and will then find these maps already prepared.
        for (const { map } of all.splice(0, index)) if (map?.added !== undefined) this.maps.hear(map);
        return all;
      });
      current.done(this.run(current, thread, last));
      this.requeue(tasks);
    } else {
      this.requeue(tasks.filter((task, index) => index >= results.length || !this.answer(task, results[index])));
      this.threads.giveBack(thread);
    }
    this.dispatch();
  }

  /** Says whether the result settles the task. */
  private answer(task: Task, result: JobResult): boolean {
    task.mayJoinGroup = result.map?.kind !== 'lacked';
    if (!task.mayJoinGroup) return false;
    if (result.map !== undefined) this.maps.hear(result.map);
    clearTimeout(task.timer);
    task.done(outcomeOf(result));
    return true;
  }

  private requeue(tasks: Task[]): void {
    if (tasks.length > 0) this.waiting = new Set([...tasks, ...this.waiting]);
    for (const task of tasks) if (task.callerLeft) this.abandon(task);
  }

  private async run(task: Task, thread: Thread, pending: Promise<JobResult[]>): Promise<Outcome> {
    task.thread = thread;
    this.running.add(task);
    task.startedAt = performance.now();
    this.scheduleStop(task);
    try {
      return outcomeOf(await this.withMap(task, thread, pending));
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
  private async withMap(task: Task, thread: Thread, pending: Promise<JobResult[]>): Promise<JobResult> {
    const [result] = await pending;
    const lacked = result.map && this.maps.hear(result.map);
    if (lacked === undefined) return result;
    await this.addMap(task, lacked, thread);
    return this.withMap(task, thread, thread.run([{ ...task.job, body: result.body as Uint8Array }]));
  }

  /**
   * Only the deadline stops this. If a caller's leaving did, then callers who wait less than the map takes would end one
   * new thread after another, and none would ever be answered.
   */
  private async addMap(task: Task, map: HeldMap, thread: Thread): Promise<void> {
    task.graceMs = Number.POSITIVE_INFINITY;
    this.scheduleStop(task);
    await thread.addMap(map);
    // The query gets as long again, since it builds the map's trees.
    task.graceMs = 2 * (performance.now() - task.startedAt) + ABANDONED_WORK_MS;
    this.scheduleStop(task);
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
    task.callerLeft = true;
    if (this.waiting.has(task)) this.dismiss(task, 'The caller left');
    else if (this.running.has(task)) this.scheduleStop(task);
  }

  /** Both limits count from the task's start. */
  private scheduleStop(task: Task): void {
    const { solveTimeoutMs } = this.options;
    const [ms, cause]: [number, Loss] =
      task.callerLeft && task.graceMs < solveTimeoutMs ? [task.graceMs, 'caller_left'] : [solveTimeoutMs, 'deadline'];
    clearTimeout(task.timer);
    const stop = (): void => {
      task.loss = cause;
      task.thread?.stop(new Error(cause));
    };
    task.timer = setTimeout(stop, Math.max(0, task.startedAt + ms - performance.now()));
  }
}

function outcomeOf({ outcome }: JobResult): Outcome {
  return typeof outcome === 'string' || Array.isArray(outcome)
    ? outcome
    : new Problem(outcome.code, outcome.detail, outcome.errors);
}

/** Undefined if they fail, or take longer than a group may. */
function promptly(pending: Promise<JobResult[]>): Promise<JobResult[] | undefined> {
  return new Promise((resolve) => {
    // A busy event loop runs its timers before it reads the messages that have come.
    const timer = setTimeout(() => setImmediate(resolve, undefined), GROUP_PATIENCE_MS);
    pending.then(resolve, () => resolve(undefined)).then(() => clearTimeout(timer));
  });
}
