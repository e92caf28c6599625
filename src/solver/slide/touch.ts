import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import { isSeam } from './seam.js';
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

/** Whether a body holds back a mover that meets it at `at`. Only a platform may not. */
export function stops(surroundings: Surroundings, at: Vector, neighbour: Neighbour, normal: Vector): boolean {
  return faces(neighbour, normal) && !isSeam(surroundings, at, neighbour, normal);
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
    if (planes.some((plane) => stops(surroundings, at, neighbour, plane.normal))) touches.push({ neighbour, planes });
  }
  return touches.sort((p, q) => p.neighbour.index - q.neighbour.index);
}
