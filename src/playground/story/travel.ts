import type { Vector } from '../../solver/types.js';
import { travelled } from '../model/arc.js';
import { boundsOf, type Figure } from '../model/figures.js';
import { along, dot, isZero, length, plus, unit, ZERO } from '../model/vector.js';
import type { Mark } from './story.js';

/** A straight part of a figure's motion, from `time` until the next leg. */
export interface Leg {
  time: number;
  offset: Vector;
  velocity: Vector;
  /** The velocity decays as e^(−damping × t) along the leg. */
  damping?: number;
}

/** The service's largest time, which stands for "for ever". */
export const LONGEST_TIME = 1e40;

const ARC_STEPS = 64;
const MOST_LENGTHENING = 10;

export function offsetOn({ time: start, offset, velocity, damping }: Leg, time: number): Vector {
  return along(offset, velocity, damping ? -Math.expm1(-damping * (time - start)) / damping : time - start);
}

export function offsetAlong(legs: readonly Leg[] | undefined, time: number): Vector {
  if (legs === undefined) return ZERO;
  let [low, high] = [0, legs.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (legs[middle].time <= time) low = middle;
    else high = middle - 1;
  }
  return offsetOn(legs[low], time);
}

/** The way that each moving figure goes, if nothing stops it. */
export function freePaths(figures: readonly Figure[], duration: number): Mark[] {
  return figures
    .filter(({ velocity, arc }) => arc || !isZero(velocity))
    .map((figure) => {
      const [steps, end] = figure.arc ? [ARC_STEPS, Math.min(duration, figure.arc.stop)] : [1, duration];
      const offsets = Array.from({ length: steps + 1 }, (_, step) => travelled(figure, (end * step) / steps));
      return { kind: 'path', points: offsets.map((offset) => plus(figure.center, offset)), ink: figure.ink };
    });
}

export function trail(figure: Figure, legs: readonly Leg[], end: number, faint = false): Mark {
  const offsets = [...legs.map((leg) => leg.offset), offsetAlong(legs, end)];
  return { kind: 'path', points: offsets.map((offset) => plus(figure.center, offset)), ink: figure.ink, faint };
}

export function topSpeed(figures: readonly Figure[]): number {
  return figures.reduce((most, { velocity }) => Math.max(most, length(velocity)), 0);
}

/**
 * How long the fastest figure takes to cross the picture. It is the time to play when the answer suggests none. It is
 * made longer, within reason, so that a thrown figure comes down again and a braking one stops.
 */
export function crossingTime(
  figures: readonly Figure[],
  velocities = figures.map((figure) => figure.velocity),
): number {
  const fastest = velocities.reduce((most, velocity) => Math.max(most, length(velocity)), 0);
  const size = boundsOf(figures).longerSide || fastest || 1;
  let [soonest, wanted] = [size / fastest, 0];
  for (const { velocity, arc } of figures) {
    if (arc === undefined) continue;
    const push = length(arc.acceleration);
    if (arc.stop === Infinity) soonest = Math.min(soonest, arc.start + Math.sqrt((2 * size) / push));
    wanted = Math.max(wanted, Math.min(arc.stop, arc.start - (2 * dot(velocity, unit(arc.acceleration))) / push));
  }
  return soonest === Infinity ? 1 : Math.min(Math.max(soonest, wanted), MOST_LENGTHENING * soonest, LONGEST_TIME);
}
