import type { Slide } from '../../scene-types.js';
import { ROUNDING_NOISE } from '../../tolerances.js';
import type { Vector } from '../../types.js';
import { coincide, dot, leftOf, moved, opposite, taxicab, vector, ZERO } from '../../vector.js';
import { type Journey, MAX_CONTACTS } from '../journey.js';
import { startLeg } from '../lifts.js';
import { isToward, seenBy } from '../neighbour.js';
import type { CharacterQuery } from '../read.js';
import { pressedNormal } from '../solve-planes.js';
import { type Floor, isTouched } from './floor.js';
import { Feet } from './floors.js';
import { alongFloors, type Course, steer } from './steer.js';
import { shortStride, step } from './step.js';

/**
 * Only guarantees that a move ends. Legs that end with a side, or a piece of an arc or a step, don't count toward
 * `MAX_CONTACTS`.
 */
const MOST_LEGS = 20_000;

/** Makes one character's whole move: it walks, climbs steps, snaps to the floor and finds its ground. */
export class Walker {
  private readonly journey: Journey;
  private readonly character: CharacterQuery;
  private readonly feet: Feet;

  constructor(journey: Journey, character: CharacterQuery) {
    this.journey = journey;
    this.character = character;
    this.feet = new Feet(journey, character);
  }

  walk(sent: Vector): Slide {
    const { journey, feet, character } = this;
    const floor = feet.chief(feet.floorsAt(journey.place), journey.place);
    const keepsToGround = floor !== undefined && !isToward(sent, feet.up);
    const intent = this.travel(
      moved(sent, floor?.neighbour.velocity ?? ZERO, 1),
      keepsToGround && character.stepHeight > 0,
    );
    if (intent === undefined) return journey.answer(ZERO, true, null);
    const snapped = keepsToGround && character.snapDistance > 0 ? this.snap() : undefined;
    return this.finish(intent, snapped ?? feet.floorsAt(journey.place), snapped !== undefined);
  }

  /**
   * Moves the character until the time is up. Returns what is left of its intended velocity, or undefined if it is
   * crushed.
   */
  private travel(wanted: Vector, steps: boolean): Vector | undefined {
    const { journey, feet } = this;
    let intent = wanted;
    let contacts = 0;
    journey.heading = wanted;
    for (let legs = 0; legs < MOST_LEGS && contacts <= MAX_CONTACTS; legs++) {
      const touches = startLeg(journey, intent);
      const attempt = alongFloors(journey, feet, intent, touches);
      const [blocker] = attempt.blockers;
      if (steps && blocker !== undefined && step(journey, feet, this.character.stepHeight, intent, blocker)) {
        if (journey.remaining > 0) continue;
        // The floor that the step ended on has yet to be recorded as a contact.
        const last = alongFloors(journey, feet, intent, journey.touches());
        journey.press(
          last.pressed.filter((touch) => !last.blockers.includes(touch)),
          intent,
          last.velocity,
        );
        return intent;
      }
      const course: Course =
        blocker === undefined
          ? { velocity: attempt.velocity, pressed: attempt.pressed, intent, crushed: false }
          : steer(journey, feet, intent, attempt, touches);
      journey.press(course.pressed, intent, course.velocity);
      if (course.crushed) return undefined;
      intent = course.intent;
      const duration = coincide(course.velocity, intent) ? journey.remaining : this.timeAlong(course);
      const stop = journey.advance(course.velocity, duration, touches);
      if (stop === undefined && journey.remaining === 0) return intent;
      if (stop !== undefined && !this.feet.isFloor(stop.normal)) contacts++;
    }
    return ZERO;
  }

  /**
   * The time until the character reaches the end of a side that it is following. Past a crest, the slope must no longer
   * lift it.
   */
  private timeAlong({ velocity, pressed }: Course): number {
    const { place, surroundings } = this.journey;
    let time = this.journey.remaining;
    for (const touch of pressed) {
      const { obstacle, radius } = touch.neighbour;
      const normal = pressedNormal(touch, velocity, velocity);
      const speed = dot(moved(velocity, touch.velocity, -1), leftOf(normal));
      if (speed === 0) continue;
      const side = obstacle.normals.indexOf(normal);
      const { x, y } = seenBy(touch.neighbour, place);
      const along = side < 0 ? 0 : obstacle.along(side, x, y);
      const left = side < 0 || speed < 0 ? along : obstacle.lengths[side] - along;
      const least = radius === 0 ? surroundings.slop / 16 : shortStride(surroundings.slop, radius);
      time = Math.min(time, (left > touch.neighbour.tolerance ? left : least) / Math.abs(speed));
    }
    return time;
  }

  /** Drops the character onto a floor within `snapDistance`, unless it touches one. Gives the floors there, if any. */
  private snap(): Floor[] | undefined {
    const { journey, feet } = this;
    const above = journey.place;
    const near = feet.floorsAt(above);
    if (near.some((floor) => isTouched(floor, above))) return near;
    const reach = this.character.snapDistance + journey.surroundings.slop / 16;
    const floors = journey.nudge(opposite(feet.up), reach) ? feet.floorsAt(journey.place) : [];
    if (floors.length > 0) return floors;
    journey.place = above;
    return near.length > 0 ? near : undefined;
  }

  /**
   * Builds the answer, with the ground. A character that has snapped to a floor never counts as rising from it, however
   * that floor and the previous one move.
   */
  private finish(intent: Vector, floors: Floor[], hasSnapped: boolean): Slide {
    const { journey, feet } = this;
    const floor = feet.chief(floors, journey.place);
    if (floor === undefined) return journey.answer(intent, false, null);
    const { neighbour, point, normal } = floor;
    const velocity = moved(intent, neighbour.velocity, -1);
    const noise = ROUNDING_NOISE * taxicab(neighbour.velocity.x, neighbour.velocity.y);
    const rise = dot(velocity, feet.up);
    if (!hasSnapped && rise > noise && isToward(velocity, feet.up) && isToward(velocity, normal))
      return journey.answer(velocity, false, null);
    const ground = Object.assign(journey.surroundings.level.nameOf(neighbour.body), {
      point: point(),
      surfaceNormal: vector(normal.x, normal.y),
      velocity: vector(neighbour.velocity.x, neighbour.velocity.y),
    });
    return journey.answer(moved(velocity, feet.up, hasSnapped ? -rise : -Math.min(rise, 0)), false, ground);
  }
}
