import type { Breach } from './breaches.js';

/** Adding this fraction of a double's magnitude gives the next double (Rump). */
const NEXT_DOUBLE = (Number.EPSILON / 2) * (1 + Number.EPSILON);

/**
 * Converts a breach's times from progress (0 to 1) to clock times (`from` to `to`), rounding its start and end outward.
 */
export function byTheClock(breach: Breach, from: number, to: number): Breach {
  const timeAt = (progress: number, way: number): number => {
    if (progress === 0 || progress === 1 || from === to) return progress === 0 ? from : to;
    const time = from + (to - from) * progress;
    const isShort = way * ((time - from) / (to - from) - progress) < 0;
    const rounded = isShort ? time + way * Math.max(Math.abs(time) * NEXT_DOUBLE, Number.MIN_VALUE) : time;
    return Math.min(Math.max(rounded, from), to) + 0;
  };
  const { time, exitTime, closestTime } = breach;
  return { ...breach, time: timeAt(time, -1), exitTime: timeAt(exitTime, 1), closestTime: timeAt(closestTime, 0) };
}
