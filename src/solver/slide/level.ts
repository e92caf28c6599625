import { Bodies } from '../bodies/bodies.js';
import { partBoxes } from '../bodies/body-index.js';
import { idOf } from '../bodies/member.js';
import { type Difference, scratchDifference } from '../convex/difference.js';
import type { SlideContact } from '../scene-types.js';
import type { Bvh } from '../spatial/bvh.js';
import { firstIntegers } from '../spatial/layout.js';
import { MovableBvh } from '../spatial/movable-bvh.js';
import { BoxCast } from '../spatial/search.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import type { SlideQuery } from './read.js';

/** What the movers of one request may meet: the bodies and then, if they are solid, the movers themselves. */
export class Level {
  readonly bodies: Bodies;
  /** From this index on, a body is a mover. */
  readonly firstMover: number;
  readonly duration: number;
  readonly parts: readonly Bvh[];
  readonly regions: readonly Bvh[];
  readonly cast: BoxCast = new BoxCast();
  /** A second search, for looking round while `cast` is in use. */
  readonly look: BoxCast = new BoxCast();
  readonly scratch: Difference = scratchDifference();
  /** The solid movers, and how far each has moved. */
  private readonly crowd: MovableBvh | undefined;
  private readonly shifts: Vector[] = [];

  constructor({ bodies, movers, duration, solidMovers }: SlideQuery) {
    this.firstMover = bodies.count;
    this.duration = duration;
    const solid = solidMovers ? movers : [];
    this.bodies = new Bodies(
      'movers',
      solid.map(({ sent }) => sent),
      solid.map(({ shape }) => shape),
      bodies,
    );
    const { boxes, parts } = partBoxes(this.bodies, firstIntegers(solid.length), 0);
    this.crowd = solidMovers ? new MovableBvh(boxes, (mover) => parts[mover]) : undefined;
    this.parts = [...bodies.index.sweptParts(duration), ...(this.crowd ? [this.crowd] : [])];
    this.regions = bodies.index.regions();
  }

  get hasSolidMovers(): boolean {
    return this.crowd !== undefined;
  }

  isMover(body: number): boolean {
    return body >= this.firstMover;
  }

  /** Movers stand still for each other. */
  velocityOf(body: number): Vector {
    return body < this.firstMover ? (this.bodies.member(body).velocity ?? ZERO) : ZERO;
  }

  shiftOf(body: number): Vector {
    return body < this.firstMover ? ZERO : (this.shifts[body - this.firstMover] ?? ZERO);
  }

  /** Records a mover's displacement, so that later movers meet it where it ended. */
  place(mover: number, displacement: Vector): void {
    this.shifts[mover] = displacement;
    this.crowd?.move(this.bodies.firstPartOf(this.firstMover + mover), displacement);
  }

  /** How an answer names a body. */
  nameOf(body: number): Pick<SlideContact, 'body' | 'isMover' | 'id'> {
    const name = body < this.firstMover ? { body } : { body: body - this.firstMover, isMover: true };
    const id = idOf(this.bodies.member(body));
    return id === undefined ? name : { ...name, id };
  }
}
