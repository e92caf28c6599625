import { polygonOfDifference } from '../floating/polygon.js';
import type { OutlinePair } from '../outline/pair.js';
import type { Closest } from '../types.js';
import { type Approach, forEachApproach } from './approach.js';
import { walkAlong } from './timeline.js';
import type { Trajectory } from './trajectory.js';

/**
 * The closest approach of shapes that miss, given their gap at time 0. It lies at a turning point of the gap to some side
 * or corner, or else at `maxTime`. Of gaps that differ only by rounding, the earliest wins.
 */
export function closestOnArc(pair: OutlinePair, trajectory: Trajectory, maxTime: number, firstGap: number): Closest {
  let best: Closest = { time: 0, separation: firstGap };
  let noise = trajectory.toleranceAt(0, pair.size);
  const offer = (time: number, gap: number): void => {
    const lead = best.separation - gap;
    const own = trajectory.toleranceAt(time, pair.size);
    if (lead <= Math.max(noise, own) && (lead < -noise || time >= best.time)) return;
    best = { time, separation: Math.max(gap, Number.MIN_VALUE) };
    noise = own;
  };
  const tryTurns = (approach: Approach): void => {
    for (const turn of approach.turns) {
      const [time, gap] = [approach.passage.timeAt(turn), approach.gapAt(turn)];
      if (time <= maxTime && gap > 0 && approach.isBeside(turn, 0)) offer(time, gap);
    }
  };
  const end = trajectory.stateAt(maxTime).place;
  const reach = (): number => best.separation + noise;
  for (const walk = walkAlong(pair, trajectory, reach); walk.next(maxTime); ) {
    const polygon = polygonOfDifference(pair.difference(walk));
    forEachApproach(trajectory, polygon, pair.radius, reach(), tryTurns);
    offer(maxTime, polygon.probe(end.x, end.y, pair.radius).distance);
  }
  return best;
}
