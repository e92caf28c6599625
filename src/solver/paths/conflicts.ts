import { labelled, type Pairing, rankOf } from '../bodies/pairs.js';
import { checkResultCount } from '../bodies/result-count.js';
import type { Conflict } from '../scene-types.js';
import type { Breach } from './breaches.js';

/** Merges breaches that meet into conflicts. Each pair's breaches must be added in the order of their starts. */
export class ConflictList {
  private readonly conflicts: Conflict[] = [];
  /** Each pair's last conflict so far, by the pair's rank. */
  private readonly latest = new Map<number, Conflict>();

  lastsUntil(a: number, b: number, { isMutual }: Pairing, time: number): boolean {
    return this.latest.get(rankOf(a, b, isMutual))?.exitTime === time;
  }

  add(a: number, b: number, pairing: Pairing, breach: Breach): void {
    const rank = rankOf(a, b, pairing.isMutual);
    const last = this.latest.get(rank);
    if (last === undefined || last.exitTime < breach.time) {
      checkResultCount(this.conflicts.length + 1, 'conflicts');
      const { time, exitTime, point, collides, clearance, closestTime } = breach;
      const names = labelled({ a, b }, pairing);
      const conflict = Object.assign(names, { time, exitTime, point, collides, clearance, closestTime });
      this.conflicts.push(conflict);
      this.latest.set(rank, conflict);
      return;
    }
    last.exitTime = Math.max(last.exitTime, breach.exitTime);
    if (last.collides || breach.clearance >= last.clearance) return;
    last.collides = breach.collides;
    last.clearance = breach.clearance;
    last.closestTime = breach.closestTime;
  }

  /** The conflicts by time, and then by the pair's rank. */
  sorted(): Conflict[] {
    for (const conflict of this.conflicts) conflict.clearance = Math.max(conflict.clearance, 0) + 0;
    return this.conflicts.sort((p, q) => p.time - q.time || rankOf(p.a, p.b, p.mutual) - rankOf(q.a, q.b, q.mutual));
  }
}
