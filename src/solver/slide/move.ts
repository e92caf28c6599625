import type { Slide } from '../scene-types.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import { type Journey, MAX_CONTACTS } from './journey.js';
import { startLeg } from './lifts.js';

/**
 * The whole move of a mover that is not a character. It collects planes, solves them and casts, until the time is up.
 */
export function move(journey: Journey, sent: Vector): Slide {
  let velocity = sent;
  journey.heading = sent;
  for (let legs = 0; ; legs++) {
    const touches = startLeg(journey, velocity);
    const solution = journey.keepHeading(journey.solve(velocity, touches), touches);
    journey.press(solution.pressed, velocity, solution.velocity);
    if (solution.crushed || legs === MAX_CONTACTS) return journey.answer(ZERO, solution.crushed);
    velocity = solution.velocity;
    if (journey.advance(velocity, journey.remaining, touches) === undefined) return journey.answer(velocity, false);
  }
}
