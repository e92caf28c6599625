import { HEIGHT_SLACK } from '../../tolerances.js';
import type { Vector } from '../../types.js';
import { dot, moved, norm, opposite, ZERO } from '../../vector.js';
import type { Touch } from '../collect-planes.js';
import type { Journey } from '../journey.js';
import { wayUp } from '../lifts.js';
import { enters } from '../solve-planes.js';
import { clearance } from './clearance.js';
import { lowestOf } from './floor.js';
import type { Feet } from './floors.js';
import { compose } from './steer.js';

/**
 * How far a character may go straight along a surface that curves with this radius, and leave it by at most slop / 16.
 */
export function shortStride(slop: number, radius: number): number {
  return radius === 0 ? slop : Math.sqrt(slop / 8) * Math.sqrt(Math.max(radius, slop));
}

/**
 * Tries to climb a step by moving up, a little forward, and down. Returns whether the character climbed it, or would
 * have with more time. Otherwise the character stays where it was.
 */
export function step(journey: Journey, feet: Feet, stepHeight: number, intent: Vector, blocker: Touch): boolean {
  const { up, across } = feet;
  const { slop, hull } = journey.surroundings;
  const start = journey.place;
  const { tolerance } = blocker.neighbour;
  const speed = dot(moved(intent, blocker.velocity, -1), across);
  const closing = Math.abs(speed);
  const isLate = journey.remaining * closing < 4 * tolerance;
  // A step with almost no time left ends the move, which would leave the character behind a floor that is still moving.
  if (closing === 0 || (isLate && journey.remaining * norm(blocker.velocity.x, blocker.velocity.y) > 4 * tolerance))
    return false;

  const touched = feet.floorsUnder(start, true);
  const floors = touched.length > 0 ? touched : feet.floorsAt(start);
  const sole = feet.soleAt(start);
  const base = floors.length === 0 ? sole : lowestOf(floors, up);
  const stride = shortStride(slop, hull.radius) / closing;
  const forward = compose(feet, dot(intent, across), dot(blocker.velocity, up));
  const slack = slop * HEIGHT_SLACK;
  const ahead = moved(ZERO, across, speed * stride);
  const lift = clearance(journey, up, ahead, base + stepHeight + slack - sole);
  // Rounding may have left an upright face slightly overhanging, so the lift follows such a face.
  const face = blocker.planes[0].normal;
  const way = -dot(face, up) < Math.min(slop / (4 * lift), 0.5) ? wayUp(up, face) : up;
  // A ceiling shortens the lift, and doesn't cancel it.
  journey.nudge(way, lift);
  const lifted = dot(moved(journey.place.at, start.at, -1), up);
  const touches = journey.touches();
  if (lifted > 0 && !touches.some((touch) => enters(forward, touch, stride))) {
    if (isLate) journey.nudge(moved(ZERO, across, Math.sign(speed)), shortStride(slop, hull.radius));
    else journey.advance(forward, Math.min(stride, journey.remaining), touches);
    const carried = dot(blocker.velocity, up) * (journey.place.time - start.time);
    const hasGoneOn =
      Math.abs(dot(moved(journey.place.at, start.at, -1), across)) > tolerance || journey.place.time > start.time;
    const highest = base + stepHeight + carried + 2 * slack;
    if (hasGoneOn && journey.nudge(opposite(up), lifted + slop) && landsWell(journey, feet, highest)) {
      if (isLate) journey.place = { at: start.at, time: journey.duration };
      return true;
    }
  }
  journey.place = start;
  return false;
}

/** Whether the character has come down on floors, of which none is above the height `highest`. */
function landsWell(journey: Journey, feet: Feet, highest: number): boolean {
  const held = feet.floorsUnder(journey.place, true);
  return held.length > 0 && held.every(({ point }) => dot(point(), feet.up) <= highest);
}
