import { unit } from '../numeric/unit.js';
import type { Vector } from '../types.js';
import { isZero, moved, norm, ZERO } from '../vector.js';
import { sinkLimit, type Touch } from './collect-planes.js';
import { type Neighbour, type Place, seenBy } from './neighbour.js';
import { landingOn, stops } from './platforms.js';
import type { Surroundings } from './surroundings.js';

/** Where a moving mover is stopped by a body, and the body's normal there. */
export interface Stop {
  neighbour: Neighbour;
  normal: Vector;
  place: Place;
}

/** A straight part of a move. If `frozen`, no time passes, so that moving bodies stay where they are. */
export interface Stride {
  from: Place;
  velocity: Vector;
  duration: number;
  frozen: boolean;
}

/**
 * A shape cast: the first surface that stops the mover on a stride. Bodies in `touches` are skipped, since the velocity
 * must already avoid them. Of surfaces that tie, the lowest part number wins.
 */
export function cast(
  surroundings: Surroundings,
  { from, velocity, duration, frozen }: Stride,
  touches: Touch[],
  sunk: number,
): Stop | undefined {
  const touched = new Set(touches.map((touch) => touch.neighbour));
  const speed = norm(velocity.x, velocity.y);
  const heading = speed === 0 ? ZERO : unit(velocity.x, velocity.y);
  let stop: Stop | undefined;
  let [reach, soonest] = [speed * duration, duration];
  const tryNeighbour = (neighbour: Neighbour): void => {
    const isStill = frozen || isZero(neighbour.velocity);
    const closing = isStill ? velocity : moved(velocity, neighbour.velocity, -1);
    if (touched.has(neighbour) || isZero(closing)) return;
    const way = isStill ? heading : unit(closing.x, closing.y);
    const { x, y } = seenBy(neighbour, from);
    const hit = neighbour.obstacle.cast(x, y, way.x, way.y, neighbour.radius, sinkLimit(neighbour, sunk));
    if (hit === undefined || hit.distance < 0) return;
    const delay = hit.distance / norm(closing.x, closing.y);
    const distance = isStill ? hit.distance : speed * delay;
    if (isStill ? distance > speed * duration : delay > duration) return;
    if (stop !== undefined && (delay - soonest || distance - reach || neighbour.part - stop.neighbour.part) > 0) return;
    const place = { at: moved(from.at, heading, distance), time: from.time + (frozen ? 0 : Math.min(delay, duration)) };
    // The stride also ends where the mover is to be lifted onto a one-way platform.
    const lands = (): boolean =>
      !frozen && hit.distance > neighbour.tolerance && landingOn(surroundings, place, neighbour, closing) !== undefined;
    if (!stops(surroundings, place, neighbour, hit.normal) && !lands()) return;
    [reach, soonest] = [distance, delay];
    stop = { neighbour, normal: hit.normal, place };
  };
  surroundings.along(from.at, heading, reach, (neighbour) => {
    tryNeighbour(neighbour);
    return reach;
  });
  return stop;
}
