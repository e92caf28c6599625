// Holds a plan's conflicts to each promise, by dense sampling. No tolerance here may be over a tenth of a body's width.
import { dot } from '../support/shapes.js';
import { bodyAt, figureOf, reachOf, separationOf } from './sampling.js';

/** What the sampling's own doubles may lose. */
const NOISE = 1e-11;

const spread = (start, end, count) =>
  Array.from({ length: count + 1 }, (_, k) => (k === count ? end : start + ((end - start) * k) / count));

function meet(p, q) {
  const sees = (one, other) => ((one.mask ?? -1) & (other.category ?? 1)) !== 0;
  return (p.path || q.path) && sees(p, q) && sees(q, p) && !(p.group && p.group === q.group);
}

/** The promises that are broken. */
export function judgePaths(plan, conflicts, samples = 60) {
  const { bodies, against, margin = 0 } = plan;
  if (against && plan.mutual !== false) throw new Error('The judge knows no mutual pairs');
  const times = [...bodies, ...(against ?? [])].flatMap(({ path = [] }) => path.map(({ time }) => time));
  const faults = [];
  const sorted = conflicts.toSorted((p, q) => p.time - q.time || p.a - q.a || p.b - q.b);
  if (sorted.some((conflict, k) => conflict !== conflicts[k])) faults.push('out of order');
  let judged = 0;

  for (const [a, p] of bodies.entries()) {
    for (const [b, q] of (against ?? bodies).entries()) {
      if (!meet(p, q) || (!against && a >= b)) continue;
      const movers = [p, q].filter(({ path }) => path);
      const start = Math.max(
        Math.min(...times),
        ...movers.filter(({ before }) => before === 'absent').map(({ path }) => path[0].time),
      );
      const end = Math.min(
        Math.max(...times),
        ...movers.filter(({ after }) => after === 'absent').map(({ path }) => path.at(-1).time),
      );
      if (start > end) continue;
      const tolerance = plan.tolerance ?? 1e-6 * (margin + Math.max(...movers.map(reachOf)));
      const own = conflicts.filter((conflict) => conflict.a === a && conflict.b === b);
      judged += own.length;
      const hold = (promise, isKept) => isKept || faults.push(`${a}, ${b}: ${promise}`);
      const gap = (time) => separationOf(bodyAt(p, time), bodyAt(q, time));

      for (const time of [...spread(start, end, samples), ...times.filter((time) => time >= start && time <= end)]) {
        const isCovered = own.some((conflict) => conflict.time <= time && time <= conflict.exitTime);
        hold(`missed at ${time}`, isCovered || gap(time) >= margin - tolerance - NOISE);
      }
      for (const [k, { time, exitTime, closestTime, clearance, collides, point }] of own.entries()) {
        hold('times in order', start <= time && time <= closestTime && closestTime <= exitTime && exitTime <= end);
        hold('apart from the last', k === 0 || own[k - 1].exitTime < time);
        const gaps = spread(time, exitTime, samples / 4).map(gap);
        const [least, closest] = [Math.min(...gaps), gap(closestTime)];
        const slack = tolerance + NOISE;
        hold('under the margin throughout', Math.max(...gaps) < margin + slack);
        hold('starts at the margin', time === start || gaps[0] >= margin - slack);
        hold('ends at the margin', exitTime === end || gaps.at(-1) >= margin - slack);
        hold('is more than a touch', Math.min(least, closest) <= margin - tolerance / 10 + NOISE);
        hold('collides', collides ? Math.min(least, closest) <= -tolerance / 10 + NOISE : least >= -slack);
        hold('clearance is least', clearance >= 0 && clearance <= (collides ? 0 : Math.max(least, 0) + slack));
        hold('clearance is reached', Math.abs(Math.max(closest, 0) - clearance) <= slack);
        const distances = [p, q].map((body) => separationOf(figureOf(dot(point.x, point.y)), bodyAt(body, time)));
        hold(`point is ${distances} away`, Math.max(...distances) <= Math.max(gaps[0], 0) / 2 + 2 * slack);
      }
    }
  }
  if (judged !== conflicts.length) faults.push('a pair that never meets');
  return faults;
}
