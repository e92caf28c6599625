// What floors, steep surfaces and ceilings each do to a character's velocity.

import { ROUNDING_NOISE, SLOPE_NOISE } from '../../tolerances.js';
import type { Vector } from '../../types.js';
import { dot, moved, taxicab } from '../../vector.js';
import type { Plane, Touch } from '../collect-planes.js';
import type { Journey } from '../journey.js';
import { faces } from '../neighbour.js';
import { enters, type Solution } from '../solve-planes.js';
import type { Feet } from './floors.js';

/** The velocity for a character's next leg, and the intent that it carries on to later legs. */
export interface Course extends Solution {
  /** The velocity that the character goes on trying to move at. Floors and slopes don't cancel its downward part. */
  intent: Vector;
}

/** A character's intended velocity once it is adjusted to follow the floors. Only its part along `up` changes. */
export interface Attempt {
  velocity: Vector;
  pressed: Touch[];
  /** The bodies that `velocity` would still enter. */
  blockers: Touch[];
}

export function alongFloors(journey: Journey, feet: Feet, intent: Vector, touches: Touch[]): Attempt {
  const { up, across } = feet;
  const entered = (velocity: Vector): Touch[] => touches.filter((touch) => enters(velocity, touch, journey.remaining));
  const pressed = entered(intent);
  const rises: number[] = [];
  for (const { neighbour, velocity, planes } of pressed) {
    const relative = moved(intent, velocity, -1);
    const noise = 8 * ROUNDING_NOISE * (taxicab(intent.x, intent.y) + taxicab(velocity.x, velocity.y));
    const goesInto = (normal: Vector): boolean => dot(relative, across) * dot(normal, across) < -noise;
    // The top corner of one piece of a steep slope also has a level plane, but may not be a floor.
    const couldSlipOff = planes.some(({ normal }) => feet.isSteep(normal) && !goesInto(normal));
    // A floor's edge or a step's face supports the character, but can't be walked up: only `step` climbs it.
    const bears = (normal: Vector): boolean =>
      faces(neighbour, normal) &&
      (feet.isFloor(normal)
        ? !couldSlipOff || feet.floorOf(neighbour, journey.place, normal) !== undefined
        : !goesInto(normal) && feet.hasFoothold(neighbour, journey.place, normal));
    // The rise is computed afresh, and not as a change to the intent, so that a high falling speed leaves no rounding
    // error.
    const riseOn = (normal: Vector): number =>
      dot(velocity, up) - (dot(relative, across) * dot(normal, across)) / dot(normal, up);
    for (const { normal } of planes) if (bears(normal)) rises.push(riseOn(normal));
  }
  let attempt: Attempt = { velocity: intent, pressed, blockers: pressed };
  for (const rise of rises.sort((p, q) => p - q)) {
    const velocity = compose(feet, dot(intent, across), rise);
    attempt = { velocity, pressed, blockers: entered(velocity) };
    if (attempt.blockers.length === 0) break;
  }
  return attempt;
}

/** The character's course when walls, steep slopes or ceilings block its attempt to follow the floors. */
export function steer(journey: Journey, feet: Feet, wanted: Vector, blocked: Attempt, touches: Touch[]): Course {
  const { up, across } = feet;
  const rise = dot(wanted, up);
  const hasCeiling = (planes: Plane[]): boolean => planes.some(({ normal }) => dot(normal, up) < -SLOPE_NOISE);
  let speed = dot(wanted, across);
  for (const { neighbour, velocity, planes } of blocked.blockers) {
    const steep = planes.find(({ normal }) => feet.isSteep(normal) && faces(neighbour, normal))?.normal;
    // At a ceiling's corner the character may go on along the ceiling, so that case is left to `journey.solve`.
    if (steep === undefined || hasCeiling(planes)) continue;
    // The character can't walk up a steep surface. It keeps only the horizontal speed that its jump makes room for.
    const most =
      dot(velocity, across) -
      (Math.max(rise - dot(velocity, up), 0) * Math.max(dot(steep, up), 0)) / dot(steep, across);
    if ((speed - most) * dot(steep, across) < 0) speed = most;
  }
  const intent = compose(feet, speed, rise);
  const attempt = alongFloors(journey, feet, intent, touches);
  const solved = journey.solve(attempt.velocity, touches);
  const meetsCeiling = solved.pressed.some(({ planes }) => hasCeiling(planes));
  const solution = meetsCeiling && rise > 0 ? journey.keepHeading(solved, touches) : solved;
  const pressed = [
    ...new Set([...blocked.pressed, ...blocked.blockers, ...attempt.pressed, ...solution.pressed]),
  ].filter((touch) => touches.includes(touch));
  const after = meetsCeiling
    ? compose(feet, dot(solution.velocity, across), Math.min(dot(solution.velocity, up), rise))
    : intent;
  return { ...solution, pressed, intent: after };
}

export function compose({ across, up }: Feet, speed: number, rise: number): Vector {
  return { x: across.x * speed + up.x * rise, y: across.y * speed + up.y * rise };
}
