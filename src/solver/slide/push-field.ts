import { depthIn, type Nearby, type Obstructions } from '../floating/minimum-translation.js';
import { moveTo, type Rim, rimsOf } from '../floating/rim.js';
import { COST } from '../floating/work.js';
import { TOUCH_TOLERANCE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, ZERO } from '../vector.js';
import type { Neighbour } from './neighbour.js';
import type { Surroundings } from './surroundings.js';

/** Farther than any two coordinates are apart. */
const FARTHEST = 1e42;
const LATEST_BLOCKERS = 16;

export function isSunkIn(neighbour: Neighbour, at: Vector): boolean {
  return depthIn(neighbour, at) > neighbour.tolerance / 4;
}

/**
 * The obstacles for pushing a mover out of an overlap: the bodies that a push would end in, and those that it may not
 * pass through on the way.
 */
export class PushField implements Obstructions<Neighbour> {
  readonly isEager = false;
  readonly tolerance: number;
  work = 0;
  private readonly surroundings: Surroundings;
  private readonly counts: (neighbour: Neighbour) => boolean;
  private readonly mayPass: (neighbour: Neighbour) => boolean;
  private readonly buries: (body: number) => boolean;
  /** The neighbours within `reach` that `nextWithin` has yet to return. */
  private waiting: Neighbour[] = [];
  private reach = 0;
  /** The neighbours that last ruled out a push, the latest first. */
  private readonly blockers: Neighbour[] = [];

  constructor(
    surroundings: Surroundings,
    counts: PushField['counts'],
    mayPass: PushField['mayPass'],
    buries: PushField['buries'],
  ) {
    this.tolerance = (TOUCH_TOLERANCE * surroundings.diagonal) / 8;
    this.surroundings = surroundings;
    this.counts = counts;
    this.mayPass = mayPass;
    this.buries = buries;
  }

  entered(at: Vector): Neighbour | undefined {
    const { surroundings } = this;
    const ending = this.endsIn(at);
    const { length, way } = moveTo(at);
    if (ending !== undefined || length === 0) return ending;
    let passed: Neighbour | undefined;
    surroundings.along(ZERO, way, length, (neighbour) => {
      this.work += COST.probe;
      const isFirst = passed === undefined || neighbour.part < passed.part;
      if (isFirst && this.counts(neighbour) && !this.mayPass(neighbour) && this.passesThrough(neighbour, way, length))
        passed = neighbour;
      return length;
    });
    return passed;
  }

  /**
   * A body that a push to `at` would end in. In a heap a few bodies rule out most pushes, so recent blockers are tried
   * first.
   */
  private endsIn(at: Vector): Neighbour | undefined {
    const { blockers } = this;
    const rank = blockers.findIndex((neighbour) => isSunkIn(neighbour, at));
    this.work += COST.probe * (rank < 0 ? blockers.length : rank + 1);
    const blocker =
      rank < 0
        ? this.around(at).find((neighbour) => this.counts(neighbour) && isSunkIn(neighbour, at))
        : blockers.splice(rank, 1)[0];
    if (blocker !== undefined && blockers.unshift(blocker) > LATEST_BLOCKERS) blockers.pop();
    return blocker;
  }

  private around(at: Vector, reach?: number): Neighbour[] {
    const neighbours = this.surroundings.around(at, reach);
    this.work += COST.step + COST.probe * neighbours.length;
    return neighbours;
  }

  private passesThrough({ obstacle, radius, tolerance }: Neighbour, way: Vector, length: number): boolean {
    const { distance, normal } = obstacle.probe(0, 0, radius);
    if (dot(way, normal) * length >= -tolerance) return false;
    // A push may clip the corner of a body that the mover already touches, such as the next tile, by up to the slop.
    const cast = obstacle.cast(0, 0, way.x, way.y, radius, distance > tolerance ? tolerance : this.surroundings.slop);
    return cast !== undefined && cast.distance < length - tolerance && length > this.surroundings.slop;
  }

  isBuried(at: Vector): boolean {
    this.work += COST.obstacle;
    return this.surroundings.regionsAround(at).some(this.buries);
  }

  nextWithin(distance: number): Nearby<Neighbour> | undefined {
    while (this.waiting.length === 0 && this.reach < Math.min(distance, FARTHEST)) {
      this.reach = Math.max(2 * this.reach, this.surroundings.diagonal);
      this.waiting = this.around(ZERO, this.reach).filter(
        (neighbour) => this.counts(neighbour) && -depthIn(neighbour, ZERO) <= this.reach,
      );
    }
    const found = this.waiting.pop();
    return found && { found, rims: this.rimsOf(found) };
  }

  rimsOf(neighbour: Neighbour): Rim[] {
    return [...rimsOf(neighbour.obstacle, neighbour.radius), ...this.shadowRims(neighbour)];
  }

  /** The two rays from the mover's start that graze a body. They bound the pushes that would pass through it. */
  private shadowRims(neighbour: Neighbour): Rim[] {
    if (this.mayPass(neighbour)) return [];
    const { obstacle, radius, tolerance } = neighbour;
    const { distance, normal } = obstacle.probe(0, 0, radius);
    return [1, -1].map((hand): Rim => {
      const across = { x: -hand * normal.y, y: hand * normal.x };
      const tangents =
        distance > tolerance ? obstacle.corners.flatMap((corner) => tangentsTo(corner, radius)) : [across];
      const way = tangents.reduce((p, q) => (dot(q, across) > dot(p, across) ? q : p));
      return { kind: 'line', start: ZERO, normal: { x: way.y, y: -way.x }, length: FARTHEST };
    });
  }
}

/** The two directions from the origin that graze a disc. */
function tangentsTo(center: Vector, radius: number): Vector[] {
  const { length, way } = moveTo(center);
  const cosine = Math.sqrt(Math.max(0, 1 - (radius / length) * (radius / length)));
  return [radius / length, -radius / length].map((sine) => ({
    x: way.x * cosine - way.y * sine,
    y: way.y * cosine + way.x * sine,
  }));
}
