// How a trajectory's gap to one side or corner of an obstacle changes. The gap to a side is a quadratic in time, and the
// squared distance to a corner a quartic. Neither is solved by formula, which would lose a graze to rounding. Each is cut
// at its turning points instead: a graze is a turning point near 0, and a change of sign between two holds one root.

import { checkpoint } from '../checkpoint.js';
import type { ConvexPolygon } from '../floating/polygon.js';
import { rootBetween, turningPoints, valueAt } from '../numeric/polynomial.js';
import type { Vector } from '../types.js';
import { dot, norm, taxicab } from '../vector.js';
import { advanced, type Leg } from './leg.js';
import type { Trajectory } from './trajectory.js';

/** The part of a leg that is within some box. Its place at a share s, from 0 to 1, is `start` + `along` s + `bend` s². */
class Passage {
  readonly start: Vector;
  readonly along: Vector;
  readonly bend: Vector;
  /** When it leaves the box, or its leg ends. */
  readonly leaves: number;
  private readonly time: number;
  private readonly duration: number;

  /** For the box that the leg last `passes`. */
  constructor(leg: Leg) {
    const { time, place, velocity, acceleration } = advanced(leg, leg.entry);
    const duration = leg.isStill ? 0 : leg.exit - leg.entry;
    this.leaves = leg.time + leg.exit;
    this.time = time;
    this.duration = duration;
    this.start = place;
    this.along = { x: velocity.x * duration, y: velocity.y * duration };
    this.bend = { x: (acceleration.x * duration * duration) / 2, y: (acceleration.y * duration * duration) / 2 };
  }

  timeAt(share: number): number {
    return this.time + share * this.duration;
  }

  placeAt(share: number): Vector {
    const { start, along, bend } = this;
    return { x: start.x + (along.x + bend.x * share) * share, y: start.y + (along.y + bend.y * share) * share };
  }
}

/** One passage by one side or corner. */
export abstract class Approach {
  readonly passage: Passage;
  /** The shares at which the gap turns, with 0 and 1. */
  readonly turns: number[];
  /** It has the sign of the gap, and turns where that does. */
  protected readonly polynomial: readonly number[];

  constructor(passage: Passage, polynomial: readonly number[]) {
    checkpoint(2);
    this.passage = passage;
    this.polynomial = polynomial;
    this.turns = turningPoints(polynomial);
  }

  abstract gapAt(share: number): number;

  /** Whether the place is beside a side, to a tolerance, and not past its ends. It always is for a corner. */
  abstract isBeside(share: number, tolerance: number): boolean;

  /** The share at which the gap is 0, between two neighbouring turns. */
  rootBetween(from: number, to: number): number {
    return rootBetween(this.polynomial, from, to);
  }
}

class SideApproach extends Approach {
  private readonly obstacle: ConvexPolygon;
  private readonly side: number;

  constructor(passage: Passage, obstacle: ConvexPolygon, side: number, radius: number) {
    const { start, along, bend } = passage;
    const normal = obstacle.normals[side];
    super(passage, [obstacle.height(side, start.x, start.y) - radius, dot(along, normal), dot(bend, normal)]);
    this.obstacle = obstacle;
    this.side = side;
  }

  gapAt(share: number): number {
    return valueAt(this.polynomial, share);
  }

  isBeside(share: number, tolerance: number): boolean {
    const { x, y } = this.passage.placeAt(share);
    return this.obstacle.inset(this.side, x, y) >= -tolerance;
  }
}

class CornerApproach extends Approach {
  private readonly corner: Vector;
  private readonly radius: number;

  constructor(passage: Passage, corner: Vector, radius: number) {
    super(passage, squaredGap(passage, corner, radius));
    this.corner = corner;
    this.radius = radius;
  }

  gapAt(share: number): number {
    const { x, y } = this.passage.placeAt(share);
    return norm(x - this.corner.x, y - this.corner.y) - this.radius;
  }

  isBeside(): boolean {
    return true;
  }
}

/** The squared distance to a corner less the squared radius, in a unit that keeps the squares within a double's range. */
function squaredGap({ start, along, bend }: Passage, corner: Vector, radius: number): number[] {
  const [x, y] = [start.x - corner.x, start.y - corner.y];
  const size = taxicab(x, y) + taxicab(along.x, along.y) + taxicab(bend.x, bend.y) + radius || 1;
  const p = { x: x / size, y: y / size };
  const v = { x: along.x / size, y: along.y / size };
  const a = { x: bend.x / size, y: bend.y / size };
  const r = radius / size;
  return [dot(p, p) - r * r, 2 * dot(p, v), dot(v, v) + 2 * dot(p, a), 2 * dot(v, a), dot(a, a)];
}

/** Visits each approach that may come within `reach` of an obstacle, which is a polygon grown by `radius`. */
export function forEachApproach(
  trajectory: Trajectory,
  obstacle: ConvexPolygon,
  radius: number,
  reach: number,
  visit: (approach: Approach) => void,
): void {
  const { corners, normals } = obstacle;
  const [minX, minY] = [-obstacle.support(-1, 0), -obstacle.support(0, -1)];
  const [maxX, maxY] = [obstacle.support(1, 0), obstacle.support(0, 1)];
  for (const leg of trajectory.legs) {
    const pad = radius + reach + trajectory.padFor(leg, minX - radius, minY - radius, maxX + radius, maxY + radius);
    if (!leg.passes(minX - pad, minY - pad, maxX + pad, maxY + pad)) continue;
    const passage = new Passage(leg);
    for (let side = 0; side < normals.length; side++) visit(new SideApproach(passage, obstacle, side, radius));
    for (const corner of corners)
      if (leg.passes(corner.x - pad, corner.y - pad, corner.x + pad, corner.y + pad))
        visit(new CornerApproach(new Passage(leg), corner, radius));
  }
}
