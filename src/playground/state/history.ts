const MOST_STEPS = 200;

/** The undo and redo stacks. */
export class History<T> {
  /** In both stacks, the step nearest the present is last. */
  past: T[] = [];
  future: T[] = [];
  /**
   * What the current step is changing. Further changes to the same subject join that step, so that a drag is undone
   * whole.
   */
  private subject: string | undefined;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Call this before a change, with the state until then. A change with no `subject` is a step by itself. */
  record(before: T, subject?: string): void {
    if (subject === undefined || subject !== this.subject) this.past.push(before);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
    this.subject = subject;
  }

  reset(past: T[], future: T[]): void {
    this.past = past;
    this.future = future;
    this.endStep();
  }

  endStep(): void {
    this.subject = undefined;
  }

  undo(now: T): T | undefined {
    return this.move(this.past, this.future, now);
  }

  redo(now: T): T | undefined {
    return this.move(this.future, this.past, now);
  }

  private move(from: T[], to: T[], now: T): T | undefined {
    this.endStep();
    if (from.length > 0) to.push(now);
    return from.pop();
  }
}
