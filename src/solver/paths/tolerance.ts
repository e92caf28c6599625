// The limits on a pair's tolerance. Each pair of legs has its own scale and its own time from 0 to 1, so a distant
// waypoint or a large clock weakens no other check. If the limits contradict each other, the body is refused, unless
// the pair's bounding circles stay clear.

import { refuse } from '../errors.js';
import { LEAST_SLACK, MOST_PATH_TOLERANCE, POSITION_NOISE } from '../tolerances.js';
import type { Leg, Track } from './track.js';

/**
 * The greatest tolerance for a body, with which it can't pass through a wall unnoticed. Against a region it is also at
 * most the depth of the body's middle. That point can then cross a side only during a collision, so one point-in-region
 * test is enough between collisions.
 */
export function mostTolerance({ width, middleDepth }: Track, meetsRegion: boolean): number {
  return Math.min(MOST_PATH_TOLERANCE * width, meetsRegion ? middleDepth : Number.MAX_VALUE);
}

/** A tenth of it is 9u × the scale, which covers the rounding of a position and of the step between two samples. */
export function leastTolerance(scale: number): number {
  return Math.max(POSITION_NOISE * scale, LEAST_SLACK);
}

/** The largest coordinate or size in a leg. */
export function scaleOf({ footprint, from, to }: Leg): number {
  return Math.max(
    footprint.reach + footprint.radius,
    Math.abs(from.x),
    Math.abs(from.y),
    Math.abs(to.x),
    Math.abs(to.y),
  );
}

/**
 * Refuses a body so thin that it could pass through another unnoticed, with numbers as large as `scale`. `most` is its
 * greatest tolerance.
 */
export function refuseThin(track: Track, most: number, scale: number, pointer: string): never {
  const needed = leastTolerance(scale) * (most > 0 ? track.width / most : 1 / MOST_PATH_TOLERANCE);
  const [width, enough, size] = [track.width, 1.05 * needed, scale].map((length) => Number(length.toPrecision(2)));
  refuse(
    pointer,
    `is too thin to follow: it is ${width} wide, and must be at least ${enough} wide where a coordinate, size or margin ` +
      `is as large as ${size}. Widen it, or use smaller coordinates`,
  );
}
