/** A job may pass `early` a result that stands in until its own is ready. */
type Job<T> = (signal: AbortSignal, early: (result: T) => void) => Promise<T>;

/**
 * How long a newer job waits before it cancels the one in flight. If that were under a round trip, a drag would cancel
 * every answer.
 */
const PATIENCE_MS = 800;

/** Runs one job at a time and skips to the newest, so that a late result never follows a newer one. */
export class Latest<T> {
  private readonly deliver: (result: T) => void;
  private running: AbortController | undefined;
  private waiting: Job<T> | undefined;
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(deliver: (result: T) => void) {
    this.deliver = deliver;
  }

  run(job: Job<T>): void {
    if (this.running === undefined) {
      void this.start(job);
      return;
    }
    this.waiting = job;
    this.patience ??= setTimeout(() => this.advance(), PATIENCE_MS);
  }

  /** Drops the job in flight and any that waits. */
  cancel(): void {
    this.waiting = undefined;
    this.advance();
  }

  private async start(job: Job<T>): Promise<void> {
    const controller = new AbortController();
    this.running = controller;
    const result = await job(controller.signal, (early) => {
      if (this.running === controller) this.deliver(early);
    });
    if (this.running !== controller) return;
    this.running = undefined;
    this.advance();
    this.deliver(result);
  }

  private advance(): void {
    const job = this.waiting;
    clearTimeout(this.patience);
    this.running?.abort();
    this.running = this.waiting = this.patience = undefined;
    if (job !== undefined) void this.start(job);
  }
}
