// Jobs get workers in order of arrival. While every worker is on a long errand, the jobs that wait are tried for a moment
// in the middle of those errands, so that a quick job never waits for a slow one.
import { Problem } from '../api/problem.js';
import { type Job, type JobResult, TRIAL_BYTES } from './job.js';
import { MapCache, type MapCacheOptions } from './map-cache.js';
import { type Thread, Unresponsive } from './thread.js';
import { Threads, type ThreadsOptions } from './threads.js';
import { Backoff } from './trial.js';

/** How long a job's first trial lasts, and its second. One that fails both waits for a worker of its own. */
const TRIALS_MS = [2, 20];
/** An errand is interrupted only once it has run this many times as long as the trial, which bounds the waste. */
const LEAST_AGE_RATIO = 10;
/** How often waiting jobs look for an errand that has grown old enough. */
const RETRY_MS = 5;
/** Waking a thread costs more than a small job does, so jobs that wait are tried in groups of at most so many. */
const MOST_IN_GROUP = 64;

export interface PoolOptions extends ThreadsOptions, MapCacheOptions {
  /** The longest wait for a worker. */
  queueTimeoutMs: number;
  /** Hears of each job that waits longer. */
  onShed: () => void;
  /** Hears of each job that ends with no result. */
  onLoss: (cause: Loss) => void;
  /** Hears of each trial that a job outlasts. */
  onSlowTrial: () => void;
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
  readonly timer: NodeJS.Timeout;
  /** The map that it is known to name. */
  mapId: string | undefined;
  /** An index into `TRIALS_MS`. Past the end, it gets no more trials. */
  nextTrial: number;
  /** Where it is being tried or run. Undefined while it waits. */
  thread: Thread | undefined;
  callerLeft: boolean;
  hasWaitedTooLong: boolean;
}

export class Pool {
  readonly maps: MapCache;
  private readonly options: PoolOptions;
  private readonly threads: Threads;
  /** In order of arrival. A task keeps its place while it is on a thread, in case it has to wait again. */
  private readonly tasks: Set<Task> = new Set();
  private waitingCount: number = 0;
  /** The operations whose jobs are, for now, too slow to be grouped. */
  private readonly ungrouped: Backoff<string> = new Backoff();
  private retry: NodeJS.Timeout | undefined = undefined;
  private smallestGoFirst: boolean = true;

  constructor(options: PoolOptions) {
    this.options = options;
    this.threads = new Threads(options, () => this.dispatch());
    this.maps = new MapCache(options, (id) => this.threads.dropMap(id));
  }

  get queued(): number {
    return this.waitingCount;
  }

  get busy(): number {
    return this.threads.ready.filter((thread) => thread.isAlive && !thread.isIdle).length;
  }

  started(): Promise<void> {
    return this.threads.start();
  }

  close(): Promise<void> {
    clearTimeout(this.retry);
    return this.threads.close();
  }

  /** `mapId` names the job's map, if that is known. */
  submit(job: Job, mapId?: string): Submission {
    let task: Task;
    const outcome = new Promise<Outcome>((done) => {
      const timer = setTimeout(() => this.expire(task), this.options.queueTimeoutMs);
      const nextTrial = job.body.length <= TRIAL_BYTES ? 0 : TRIALS_MS.length;
      task = { job, done, timer, mapId, nextTrial, thread: undefined, callerLeft: false, hasWaitedTooLong: false };
      this.tasks.add(task);
    });
    this.waitingCount++;
    // Later, so that the requests of one turn of the event loop can go together.
    queueMicrotask(() => this.dispatch());
    return { outcome, abandon: () => this.abandon(task) };
  }

  private dispatch(): void {
    if (this.waitingCount === 0) return;
    this.feedIdleThreads();
    if (this.waitingCount === 0) return;
    const { ready } = this.threads;
    if (!ready.some((thread) => thread.isIdle)) this.threads.grow(this.waitingCount);
    for (const thread of ready) if (thread.errand !== undefined && !thread.hasTrial) this.interrupt(thread);
    if (ready.some((thread) => thread.errand && this.trialsDue(thread) < TRIALS_MS.length))
      this.retry ??= setTimeout(() => {
        this.retry = undefined;
        this.dispatch();
      }, RETRY_MS);
  }

  private feedIdleThreads(): void {
    let idle = this.threads.ready.filter((thread) => thread.isIdle);
    for (const task of this.tasks) {
      if (idle.length === 0) return;
      if (task.thread !== undefined) continue;
      const thread = idle.find((one) => this.hasMapOf(task, one));
      if (thread === undefined) this.restore(task.mapId as string, idle[0]);
      else {
        const share = Math.ceil(this.waitingCount / idle.length);
        const mayGroup = (next: Task): boolean => this.mayGroup(next);
        const group = share > 1 && mayGroup(task) ? this.group(this.tasks, thread, share, mayGroup) : [];
        if (group.length > 1) this.try(group, thread, TRIALS_MS[0]);
        else this.run(task, thread);
      }
      idle = idle.filter((one) => one.isIdle);
    }
  }

  /**
   * Tries the waiting jobs in the middle of a thread's errand, those that have had no trial first. The oldest and the
   * smallest take turns, so that a burst of large jobs holds up no small one, and a stream of small ones starves none.
   */
  private interrupt(thread: Thread): void {
    const due = this.trialsDue(thread);
    if (due === 0) return;
    const tasks = [...this.tasks].filter(({ nextTrial }) => nextTrial < due);
    if (this.smallestGoFirst) tasks.sort((p, q) => p.job.body.length - q.job.body.length);
    for (let trial = 0; trial < due; trial++) {
      const group = this.group(tasks, thread, MOST_IN_GROUP, ({ nextTrial }) => nextTrial === trial);
      if (group.length === 0) continue;
      this.smallestGoFirst = !this.smallestGoFirst;
      this.try(group, thread, TRIALS_MS[trial]);
      return;
    }
  }

  /**
   * How many of the trials are short enough to interrupt a thread's errand. While the errand is making up for the last
   * trial, a long one is not sent ahead, since a job that came meanwhile would have to wait behind it.
   */
  private trialsDue({ errandStartedAt, repaidAt }: Thread): number {
    const now = performance.now();
    const due = TRIALS_MS.filter((limitMs) => now - errandStartedAt >= LEAST_AGE_RATIO * limitMs).length;
    return now < repaidAt ? Math.min(due, 1) : due;
  }

  private mayGroup({ job, nextTrial }: Task): boolean {
    return nextTrial === 0 && !this.ungrouped.isPaused(job.operationId);
  }

  /** The first waiting tasks that pass a test and that the thread has the map for. */
  private group(tasks: Iterable<Task>, thread: Thread, most: number, test: (task: Task) => boolean): Task[] {
    const group: Task[] = [];
    let bytes = 0;
    for (const task of tasks) {
      if (task.thread !== undefined || !test(task) || !this.hasMapOf(task, thread)) continue;
      bytes += task.job.body.length;
      if (bytes > TRIAL_BYTES || group.push(task) >= Math.min(most, MOST_IN_GROUP)) break;
    }
    return group;
  }

  /** A map that the replica has dropped gets its 409 from any thread. */
  private hasMapOf({ mapId }: Task, thread: Thread): boolean {
    return mapId === undefined || thread.maps.has(mapId) || !this.maps.has(mapId);
  }

  private isBeingRestored(id: string | undefined): boolean {
    return this.threads.ready.some(({ errand }) => errand?.kind === 'restore' && errand.id === id);
  }

  /** The jobs that need the map go on waiting, so a thread that already has it can take them meanwhile. */
  private restore(id: string, thread: Thread): void {
    if (this.isBeingRestored(id)) return;
    this.options.onMapEvent('restores');
    thread
      .carryOut({ kind: 'restore', id, source: this.maps.sourceOf(id) as Uint8Array })
      .then(
        () => this.noteMap(id, thread),
        (error: Error) => {
          for (const task of this.tasks)
            if (task.mapId === id && task.thread === undefined) this.finish(task, this.explain(task, error));
        },
      )
      .then(() => this.dispatch());
  }

  private run(task: Task, thread: Thread): void {
    this.assign(task, thread);
    thread
      .carryOut({ kind: 'run', job: task.job })
      .then(
        ([result]) => this.take(task, result),
        (error: Error) => this.finish(task, this.explain(task, error)),
      )
      .then(() => this.dispatch());
  }

  private try(tasks: Task[], thread: Thread, limitMs: number): void {
    for (const task of tasks) this.assign(task, thread);
    const takeEach = (results: JobResult[]): void => {
      for (const [index, task] of tasks.entries()) {
        if (index < results.length) this.take(task, results[index]);
        else this.waitAgain(task);
      }
    };
    // If the thread dies, each job is run alone, so that only the one at fault fails.
    const runEachAlone = (): void => {
      for (const task of tasks) {
        task.nextTrial = TRIALS_MS.length;
        this.waitAgain(task);
      }
    };
    thread
      .try({ kind: 'try', jobs: tasks.map(({ job }) => job), limitMs })
      .then(takeEach, runEachAlone)
      .then(() => this.dispatch());
  }

  private assign(task: Task, thread: Thread): void {
    task.thread = thread;
    this.waitingCount--;
  }

  private take(task: Task, { outcome, stopped, bug, map, body }: JobResult): void {
    const thread = task.thread as Thread;
    if (map !== undefined) {
      this.maps.hear(map);
      if (map.kind !== 'sent') task.mapId = map.id;
      if (map.kind === 'lacked') thread.maps.delete(map.id);
      else this.noteMap(map.id, thread);
    }
    if (stopped === 'trial_over') {
      this.options.onSlowTrial();
      if (task.nextTrial++ === 0) this.ungrouped.pause(task.job.operationId, TRIALS_MS[0]);
      this.waitAgain(task);
    } else if (map?.kind === 'lacked' && this.maps.has(map.id)) {
      task.job.body = body ?? task.job.body;
      this.waitAgain(task);
    } else if (outcome === undefined) {
      this.finish(task, stopped === undefined ? this.explain(task, bug as Error) : this.stoppedBy(stopped));
    } else {
      if (map !== undefined && map.kind !== 'sent') this.options.onMapEvent(map.kind === 'found' ? 'hits' : 'misses');
      const isAnswer = typeof outcome === 'string' || Array.isArray(outcome);
      this.finish(task, isAnswer ? outcome : new Problem(outcome.code, outcome.detail, outcome.errors));
    }
  }

  private noteMap(id: string, thread: Thread): void {
    if (this.maps.has(id)) thread.maps.add(id);
    else thread.dropMap(id);
  }

  private waitAgain(task: Task): void {
    task.thread = undefined;
    this.waitingCount++;
    if (task.callerLeft) this.abandon(task);
    else if (task.hasWaitedTooLong) this.expire(task);
  }

  private finish(task: Task, outcome: Outcome | Promise<Outcome>): void {
    if (task.thread === undefined) this.waitingCount--;
    this.tasks.delete(task);
    clearTimeout(task.timer);
    task.done(outcome);
  }

  private expire(task: Task): void {
    const { queueTimeoutMs, onShed } = this.options;
    task.hasWaitedTooLong = !this.isBeingRestored(task.mapId);
    if (!task.hasWaitedTooLong) task.timer.refresh();
    else if (task.thread === undefined) {
      onShed();
      this.finish(task, new Problem('overloaded', `No worker came free within ${queueTimeoutMs} ms: try again`));
    }
  }

  private abandon(task: Task): void {
    if (!this.tasks.has(task)) return;
    task.callerLeft = true;
    const { thread } = task;
    if (thread === undefined) this.finish(task, new Problem('overloaded', 'The caller left'));
    else if (thread.errand?.kind === 'run' && thread.errand.job === task.job) thread.abandon();
  }

  private stoppedBy(cause: 'deadline' | 'caller_left'): Problem {
    this.options.onLoss(cause);
    const detail = `The work ran past the limit of ${this.options.solveTimeoutMs} ms and was stopped`;
    return new Problem('deadline_exceeded', `${detail}: ask for less at once`);
  }

  /** Rejects for a bug. */
  private async explain({ callerLeft }: Task, error: NodeJS.ErrnoException): Promise<Problem> {
    if (callerLeft || error instanceof Unresponsive) return this.stoppedBy(callerLeft ? 'caller_left' : 'deadline');
    this.options.onLoss('failed');
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return new Problem('limit_exceeded', "The work is over the limit of a worker's memory: ask for less at once");
  }
}
