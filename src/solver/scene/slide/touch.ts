import type { Hull } from '../../shapes/hull.js';
import type { Vector } from '../../types.js';
import { vector, ZERO } from '../../vector.js';
import { faces, type Neighbour, type Surroundings } from './surroundings.js';

/** A line that parts the mover from a body. */
export interface Plane {
  normal: Vector;
  /** How much deeper the mover may sink past it. */
  room: number;
}

/** A body that the mover touches. A velocity enters it only by crossing all its planes: a sharp corner has two. */
export interface Touch {
  neighbour: Neighbour;
  planes: Plane[];
}

/** `sunk` is how deep an overlap the mover has had to put up with. */
export function sinkLimit({ tolerance, allowance }: Neighbour, sunk: number): number {
  return Math.min(tolerance / 2 + sunk, allowance);
}

export function findTouches(surroundings: Surroundings, at: Vector, sunk: number): Touch[] {
  const touches: Touch[] = [];
  surroundings.search(at, ZERO);
  for (let neighbour = surroundings.next(0); neighbour; neighbour = surroundings.next(0)) {
    const { obstacle, radius, tolerance } = neighbour;
    const { distance, normal } = obstacle.probe(at.x, at.y, radius);
    if (distance > tolerance || (neighbour.oneWay && distance < -neighbour.allowance)) continue;
    // A side's normal is used wherever its line is near. Just short of a seam, a round mover would otherwise see the
    // next corner's tilted normal, and stop.
    const limit = sinkLimit(neighbour, sunk);
    const planes: Plane[] = [];
    for (let side = 0; side < obstacle.normals.length; side++) {
      const room = obstacle.height(side, at.x, at.y) - radius + limit;
      if (room >= 0) planes.push({ normal: obstacle.normals[side], room });
    }
    if (planes.length === 0) planes.push({ normal, room: Math.max(distance + limit, 0) });
    if (planes.some((plane) => faces(neighbour, plane.normal))) touches.push({ neighbour, planes });
  }
  return touches.sort((p, q) => p.neighbour.index - q.neighbour.index);
}

/** The middle of the stretch that the displaced mover shares with a body, on the body's outline. */
export function touchPoint(mover: Hull, at: Vector, { hull, tolerance }: Neighbour, normal: Vector): Vector {
  const onBody = faceOf(hull, ZERO, normal, 1, tolerance);
  const onMover = faceOf(mover, at, normal, -1, tolerance);
  const middle = (Math.max(onBody.low, onMover.low) + Math.min(onBody.high, onMover.high)) / 2;
  const along = Math.min(Math.max(middle, onBody.low), onBody.high);
  return vector(onBody.height * normal.x - along * normal.y, onBody.height * normal.y + along * normal.x);
}

/** The part of a hull that lies farthest along `way` × normal: its height there, and its ends across. */
function faceOf(
  hull: Hull,
  at: Vector,
  normal: Vector,
  way: number,
  tolerance: number,
): { height: number; low: number; high: number } {
  const heightOf = (corner: number): number => way * (hull.x(corner) * normal.x + hull.y(corner) * normal.y);
  let top = -Number.MAX_VALUE;
  for (let corner = 0; corner < hull.count; corner++) top = Math.max(top, heightOf(corner));
  let low = Number.MAX_VALUE;
  let high = -Number.MAX_VALUE;
  for (let corner = 0; corner < hull.count; corner++) {
    if (heightOf(corner) < top - tolerance) continue;
    const across = (hull.y(corner) + at.y) * normal.x - (hull.x(corner) + at.x) * normal.y;
    low = Math.min(low, across);
    high = Math.max(high, across);
  }
  return { height: top + hull.radius, low, high };
}
