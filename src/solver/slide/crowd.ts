// The order in which movers move. Solid movers stand still for each other, so a follower that moved before its leader
// would run into it. A follower therefore waits, and its move is made again once the leader has gone.

import { checkResultCount } from '../bodies/result-count.js';
import type { Slide, SlideContact } from '../scene-types.js';
import type { Vector } from '../types.js';
import { moved, norm, opposite, vector } from '../vector.js';
import { Walker } from './character/walker.js';
import { Journey } from './journey.js';
import { Level } from './level.js';
import { move } from './move.js';
import { isToward } from './neighbour.js';
import { pushOut } from './push-out.js';
import type { MoverQuery, SlideQuery } from './read.js';
import { Surroundings } from './surroundings.js';

/** Makes the moves of one request's movers, each leader before its followers. */
export class Crowd {
  private readonly movers: readonly MoverQuery[];
  private readonly level: Level;
  private readonly slides: (Slide | undefined)[];
  /** 1 for each mover that has moved or is waiting to. None is waited for twice, so a ring of followers ends. */
  private readonly hasBegun: Uint8Array;
  /** How far each mover that has been met would go if there were no other movers. */
  private readonly loneMoves = new Map<number, Vector>();
  private contactCount = 0;

  constructor(query: SlideQuery) {
    this.movers = query.movers;
    this.level = new Level(query);
    this.slides = new Array(query.movers.length).fill(undefined);
    this.hasBegun = new Uint8Array(query.movers.length);
  }

  /** Makes a mover's move, unless it has been made, and before it those of the movers that it follows. */
  slideOf(index: number): Slide {
    const waiting = this.hasBegun[index] ? [] : [index];
    while (waiting.length > 0) {
      const follower = waiting[waiting.length - 1];
      this.hasBegun[follower] = 1;
      const surroundings = new Surroundings(this.movers[follower], follower, this.level);
      const slide = attempt(this.movers[follower], surroundings);
      const leader = slide.contacts.find((contact) => this.mustWaitAt(contact));
      if (leader !== undefined) waiting.push(leader.body);
      else this.commit(waiting.pop() as number, this.keepingPace(follower, slide, surroundings));
    }
    return this.slides[index] as Slide;
  }

  private mustWaitAt(contact: SlideContact): boolean {
    const { isMover, body } = contact;
    if (!isMover || this.hasBegun[body]) return false;
    // Among bodies, a slope or a moving floor can take a mover another way than its velocity points.
    return headsAway(this.level.firstMover > 0 ? this.loneMove(body) : this.movers[body].velocity, contact);
  }

  private loneMove(index: number): Vector {
    let displacement = this.loneMoves.get(index);
    if (displacement === undefined) {
      displacement = this.attemptThrough(index, () => true).displacement;
      this.loneMoves.set(index, displacement);
    }
    return displacement;
  }

  /** The move that a mover would make if it passed through some of the others. */
  private attemptThrough(index: number, passes: (mover: number) => boolean): Slide {
    const { level } = this;
    const ignored = {
      has: (body: number) =>
        this.movers[index].ignored.has(body) || (level.isMover(body) && passes(body - level.firstMover)),
    };
    const mover = { ...this.movers[index], ignored };
    return attempt(mover, new Surroundings(mover, index, level));
  }

  /**
   * A follower that reaches its leader within its slop of the end of its move has kept pace, so it keeps its velocity.
   */
  private keepingPace(index: number, slide: Slide, { slop }: Surroundings): Slide {
    const { duration } = this.level;
    const { displacement, contacts } = slide;
    const travel = norm(displacement.x, displacement.y);
    const leaders = contacts.filter((contact) => {
      const leader = contact.isMover ? this.slides[contact.body] : undefined;
      const isLate = travel * (duration - contact.time) <= slop * duration;
      return leader !== undefined && isLate && headsAway(leader.displacement, contact);
    });
    if (leaders.length === 0) return slide;
    const unhindered = this.attemptThrough(index, (other) => leaders.some(({ body }) => body === other));
    const lost = moved(unhindered.displacement, displacement, -1);
    return norm(lost.x, lost.y) <= slop ? { ...unhindered, displacement } : slide;
  }

  private commit(index: number, slide: Slide): void {
    this.slides[index] = slide;
    this.level.place(index, slide.displacement);
    this.contactCount += slide.contacts.length;
    checkResultCount(this.contactCount, 'contacts');
  }
}

/** Whether a body that moves in this direction is going away from the mover that touches it. */
function headsAway(direction: Vector, { surfaceNormal }: SlideContact): boolean {
  return isToward(direction, opposite(surfaceNormal));
}

/** Computes one mover's move, with the other movers where they now are. It changes nothing in the level. */
function attempt({ velocity, character }: MoverQuery, surroundings: Surroundings): Slide {
  // A character's velocity is already relative to its floor.
  const footing = pushOut(surroundings, (platform) => (character ? velocity : moved(velocity, platform.velocity, -1)));
  if (footing === undefined)
    return {
      displacement: vector(0, 0),
      velocity: vector(0, 0),
      stuck: true,
      contacts: [],
      ...(character && { ground: null }),
    };
  const journey = new Journey(surroundings, footing);
  return character === undefined ? move(journey, velocity) : new Walker(journey, character).walk(velocity);
}
