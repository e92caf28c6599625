import { HEIGHT_SLACK } from '../../tolerances.js';
import type { Vector } from '../../types.js';
import { moved } from '../../vector.js';
import type { Journey } from '../journey.js';
import { probeAt, seenBy } from '../neighbour.js';

/**
 * The least lift, up to `most`, that lets the character clear whatever is in the way at the offset `ahead`. A higher
 * lift could meet a door's lintel or a sloping roof, or end on a platform above the step. It is `most` if nothing is in
 * the way.
 */
export function clearance({ surroundings, place }: Journey, up: Vector, ahead: Vector, most: number): number {
  const target = { at: moved(place.at, ahead, 1), time: place.time };
  for (let lift = 0; lift < most; ) {
    const lifted = { at: moved(target.at, up, lift), time: place.time };
    let needed = lift;
    for (const neighbour of surroundings.around(lifted.at)) {
      const { obstacle, radius, tolerance, oneWay } = neighbour;
      if (oneWay !== undefined || probeAt(neighbour, lifted).distance >= -tolerance) continue;
      const { x, y } = seenBy(neighbour, target);
      // A line cast downward from inside the obstacle enters it behind its start, so minus that distance is the lift.
      const top = -(obstacle.cast(x, y, -up.x, -up.y, radius, 0)?.distance ?? 0);
      needed = Math.max(needed, top + HEIGHT_SLACK * surroundings.slop);
    }
    if (needed === lift) return lift > 0 ? lift : most;
    lift = needed;
  }
  return most;
}
