import type { Bodies } from '../bodies/bodies.js';
import { withIds } from '../bodies/pairs.js';
import { checkResultCount } from '../bodies/result-count.js';
import { INDEXES } from '../limits.js';
import type { Conflict } from '../scene-types.js';
import type { Breach } from './breaches.js';

/** Gathers breaches into conflicts. Each pair's must come in the order of their starts. */
export class ConflictList {
  private readonly first: Bodies;
  private readonly second: Bodies;
  private readonly conflicts: Conflict[] = [];
  private readonly latest = new Map<number, Conflict>();

  constructor(first: Bodies, second: Bodies) {
    this.first = first;
    this.second = second;
  }

  lastsUntil(a: number, b: number, time: number): boolean {
    return this.latest.get(a * INDEXES + b)?.exitTime === time;
  }

  add(a: number, b: number, breach: Breach): void {
    const last = this.latest.get(a * INDEXES + b);
    if (last === undefined || last.exitTime < breach.time) {
      checkResultCount(this.conflicts.length + 1, 'conflicts');
      const { time, exitTime, point, collides, clearance, closestTime } = breach;
      const names = withIds({ a, b }, this.first.member(a), this.second.member(b));
      const conflict = Object.assign(names, { time, exitTime, point, collides, clearance, closestTime });
      this.conflicts.push(conflict);
      this.latest.set(a * INDEXES + b, conflict);
      return;
    }
    last.exitTime = Math.max(last.exitTime, breach.exitTime);
    if (last.collides || breach.clearance >= last.clearance) return;
    last.collides = breach.collides;
    last.clearance = breach.clearance;
    last.closestTime = breach.closestTime;
  }

  /** By time, a, b. */
  sorted(): Conflict[] {
    for (const conflict of this.conflicts) conflict.clearance = Math.max(conflict.clearance, 0) + 0;
    return this.conflicts.sort((p, q) => p.time - q.time || p.a - q.a || p.b - q.b);
  }
}
