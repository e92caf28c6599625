import type { Vector } from '../../solver/types.js';
import { boundsOf, type Figure } from '../model/figures.js';
import { along, isZero, length, plus, times, ZERO } from '../model/vector.js';
import type { Mark } from './story.js';

/** A straight part of a figure's motion, from `time` until the next leg. */
export interface Leg {
  time: number;
  offset: Vector;
  velocity: Vector;
}

/** The service's largest time, which stands for "for ever". */
export const LONGEST_TIME = 1e40;

export function offsetAlong(legs: readonly Leg[] | undefined, time: number): Vector {
  if (legs === undefined) return ZERO;
  let [low, high] = [0, legs.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (legs[middle].time <= time) low = middle;
    else high = middle - 1;
  }
  return along(legs[low].offset, legs[low].velocity, time - legs[low].time);
}

export function straightOffset(figure: Figure, time: number): Vector {
  return times(figure.velocity, time);
}

export function straightPaths(figures: readonly Figure[], duration: number): Mark[] {
  return figures
    .filter(({ velocity }) => !isZero(velocity))
    .map(({ center, velocity, ink }) => ({ kind: 'path', points: [center, along(center, velocity, duration)], ink }));
}

export function trail(figure: Figure, legs: readonly Leg[], end: number, faint = false): Mark {
  const offsets = [...legs.map((leg) => leg.offset), offsetAlong(legs, end)];
  return { kind: 'path', points: offsets.map((offset) => plus(figure.center, offset)), ink: figure.ink, faint };
}

/** How long the fastest figure takes to cross the picture. It is the time to play when the answer suggests none. */
export function crossingTime(
  figures: readonly Figure[],
  velocities = figures.map((figure) => figure.velocity),
): number {
  const fastest = velocities.reduce((most, velocity) => Math.max(most, length(velocity)), 0);
  return fastest === 0 ? 1 : Math.min((boundsOf(figures).longerSide || fastest) / fastest, LONGEST_TIME);
}
