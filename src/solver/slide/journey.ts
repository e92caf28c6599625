import { unit } from '../numeric/unit.js';
import type { Ground, Slide, SlideContact } from '../scene-types.js';
import { ROUNDING_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, isZero, moved, vector, ZERO } from '../vector.js';
import { cast, type Stop } from './cast.js';
import { collectPlanes, type Touch } from './collect-planes.js';
import { contactPoint, isToward, type Neighbour, type Place } from './neighbour.js';
import type { Footing } from './push-out.js';
import { pressedNormal, type Solution, solvePlanes } from './solve-planes.js';
import type { Surroundings } from './surroundings.js';

export const MAX_CONTACTS = 256;

/**
 * One mover's move in progress: its place and its contacts so far. It keeps no skin between the mover and what it
 * touches, since that would close a corridor of exactly the mover's width.
 */
export class Journey {
  readonly surroundings: Surroundings;
  readonly duration: number;
  place: Place;
  /** The velocity that the mover was sent with, or that a moving body last gave it. */
  heading: Vector = ZERO;
  private readonly sunk: number;
  private readonly contacts = new Map<number, SlideContact>();
  /** What ended the last leg. */
  private stop: Stop | undefined = undefined;

  constructor(surroundings: Surroundings, { at, sunk }: Footing) {
    this.surroundings = surroundings;
    this.duration = surroundings.level.duration;
    this.place = { at, time: 0 };
    this.sunk = sunk;
  }

  get remaining(): number {
    return this.duration - this.place.time;
  }

  /** A separate journey from `place`, for trial moves that must not affect this one. */
  trialFrom(place: Place): Journey {
    const trial = new Journey(this.surroundings, { at: place.at, sunk: this.sunk });
    trial.place = place;
    return trial;
  }

  touches(): Touch[] {
    const touches = collectPlanes(this.surroundings, this.place, this.sunk);
    if (this.stop?.place !== this.place || this.stop.neighbour.oneWay !== undefined) return touches;
    // A mover that is thinner than rounding may seem short of the body that stopped it, or past it.
    const { neighbour, normal } = this.stop;
    if (
      touches.some(
        (touch) => touch.neighbour === neighbour && touch.planes.some((plane) => dot(plane.normal, normal) > 0),
      )
    )
      return touches;
    const planes = [{ normal, room: 0 }];
    return [
      ...touches.filter((touch) => touch.neighbour !== neighbour),
      { neighbour, velocity: neighbour.velocity, planes },
    ];
  }

  /**
   * Like `solvePlanes`, but other movers never crush this one. It passes into them instead, and they are removed from
   * `touches`.
   */
  solve(velocity: Vector, touches: Touch[]): Solution {
    const solution = solvePlanes(velocity, touches, this.remaining);
    const movers = solution.crushed
      ? solution.pressed.filter(({ neighbour }) => this.surroundings.level.isMover(neighbour.body))
      : [];
    for (const mover of movers) {
      this.record(mover.neighbour, pressedNormal(mover, velocity, velocity));
      this.surroundings.enter(mover.neighbour.body);
      touches.splice(touches.indexOf(mover), 1);
    }
    return movers.length === 0 ? solution : this.solve(velocity, touches);
  }

  /**
   * Stops the mover if still bodies would turn it against its heading. It would otherwise jitter in and out of an
   * obtuse corner.
   */
  keepHeading(solution: Solution, touches: Touch[]): Solution {
    const { velocity, pressed } = solution;
    if (pressed.some((touch) => !isZero(touch.velocity))) this.heading = velocity;
    if (isZero(this.heading) || !isToward(velocity, unit(-this.heading.x, -this.heading.y))) return solution;
    const stopped = this.keepHeading(this.solve(ZERO, touches), touches);
    return { ...stopped, pressed: [...new Set([...pressed, ...stopped.pressed])] };
  }

  /** Records a contact with each of the bodies that changed the mover's velocity from `before` to `after`. */
  press(pressed: Touch[], before: Vector, after: Vector): void {
    for (const touch of pressed)
      if (!this.contacts.has(touch.neighbour.body)) this.record(touch.neighbour, pressedNormal(touch, before, after));
  }

  record(neighbour: Neighbour, normal: Vector): void {
    if (this.contacts.has(neighbour.body)) return;
    const { hull, level } = this.surroundings;
    const point = contactPoint(hull, neighbour, this.place, normal);
    const contact = Object.assign(level.nameOf(neighbour.body), {
      time: this.place.time,
      point,
      surfaceNormal: vector(normal.x, normal.y),
    });
    this.contacts.set(neighbour.body, contact);
  }

  /** Moves the mover for `duration`, or up to the first body in the way. The velocity must enter none of `touches`. */
  advance(velocity: Vector, duration: number, touches: Touch[]): Stop | undefined {
    const from = this.place;
    this.stop = cast(this.surroundings, { from, velocity, duration, frozen: false }, touches, this.sunk);
    const time = duration === this.remaining ? this.duration : from.time + duration;
    this.place = this.stop?.place ?? { at: moved(from.at, velocity, duration), time };
    this.place.time = Math.min(this.place.time, this.duration);
    return this.stop;
  }

  /** Moves the mover by up to `distance` along a unit vector, in no time. Returns whether something was in the way. */
  nudge(way: Vector, distance: number): boolean {
    const from = this.place;
    const touches = this.touches();
    if (
      touches.some(({ planes }) =>
        planes.every(({ normal, room }) => -dot(way, normal) * distance > room + ROUNDING_NOISE * distance),
      )
    )
      return true;
    this.stop = cast(this.surroundings, { from, velocity: way, duration: distance, frozen: true }, touches, this.sunk);
    this.place = this.stop?.place ?? { at: moved(from.at, way, distance), time: from.time };
    return this.stop !== undefined;
  }

  answer(velocity: Vector, crushed: boolean, ground?: Ground | null): Slide {
    const { x, y } = this.place.at;
    const slide: Slide = {
      displacement: vector(x, y),
      velocity: vector(velocity.x, velocity.y),
      stuck: false,
      contacts: [...this.contacts.values()],
    };
    if (crushed) slide.crushed = true;
    if (ground !== undefined) slide.ground = ground;
    return slide;
  }
}
