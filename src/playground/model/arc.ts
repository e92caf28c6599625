// Where a swept shape is at each time, if it falls, speeds up or brakes.
import type { Vector } from '../../solver/types.js';
import { asNumber, asVector, type JsonObject } from './json.js';
import { along, isZero, length, times, unit } from './vector.js';

/** A constant acceleration that acts from the time `start` until `stop`, when a braking shape comes to rest. */
export interface Arc {
  acceleration: Vector;
  start: number;
  stop: number;
}

/** The fields that bend a swept shape's way, or change its speed. */
export const ARC_KEYS = ['acceleration', 'braking', 'delay'];

/** Undefined if the shape's velocity never changes. */
export function readArc(shape: JsonObject, velocity: Vector): Arc | undefined {
  const [acceleration, braking, start] = [
    asVector(shape.acceleration),
    asNumber(shape.braking),
    asNumber(shape.delay) ?? 0,
  ];
  if (acceleration && !isZero(acceleration)) return { acceleration, start, stop: Infinity };
  if (!braking || braking < 0 || isZero(velocity)) return undefined;
  return { acceleration: times(unit(velocity), -braking), start, stop: start + length(velocity) / braking };
}

/** How far a shape has gone by some time. */
export function travelled({ velocity, arc }: { velocity: Vector; arc?: Arc }, time: number): Vector {
  if (arc === undefined) return times(velocity, time);
  const until = Math.min(time, arc.stop);
  return along(times(velocity, until), arc.acceleration, Math.max(0, until - arc.start) ** 2 / 2);
}
