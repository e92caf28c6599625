// The size of a request says nothing of its time. So work is tried for a moment, and moved if it proves slow.
import { watched } from '../solver/checkpoint.js';
import { Stop } from './job.js';

/** Does the work, but throws a Stop at its first check after `limitMs`. */
export function withTimeLimit<Result>(limitMs: number, work: () => Result): Result {
  // The clock is first read at the first check, since most calls end before that.
  let until: number | undefined;
  const check = (): void => {
    const now = performance.now();
    until ??= now + limitMs;
    if (now >= until) throw new Stop('trial_over');
  };
  return watched(check, work);
}

/** A failed trial is followed by a pause this many times as long, so such trials waste at most a twentieth of the time. */
const PAUSE_RATIO = 20;

/** Spares trials for a kind of work that has just proved slow. */
export class Backoff<Kind> {
  private readonly pausedUntil: Map<Kind, number> = new Map();

  isPaused(kind: Kind): boolean {
    const until = this.pausedUntil.get(kind);
    if (until === undefined) return false;
    return performance.now() < until || !this.pausedUntil.delete(kind);
  }

  pause(kind: Kind, wastedMs: number): void {
    this.pausedUntil.set(kind, performance.now() + PAUSE_RATIO * wastedMs);
  }

  forget(kind: Kind): void {
    this.pausedUntil.delete(kind);
  }
}
