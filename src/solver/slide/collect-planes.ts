import type { Vector } from '../types.js';
import { dot, moved } from '../vector.js';
import { type Neighbour, type Place, probeAt, seenBy } from './neighbour.js';
import { stops } from './platforms.js';
import type { Surroundings } from './surroundings.js';

/** A corner tries the planes of at most this many touches, which bounds the work in a heap of bodies. */
const MOST_SHARED = 16;

/** A separating plane between the mover and a body. Its normal points out of the body. */
export interface Plane {
  normal: Vector;
  /** How much farther the mover may sink past the plane. */
  room: number;
}

/** A body that the mover touches. A velocity enters it only by crossing all its planes: a sharp corner has two. */
export interface Touch {
  neighbour: Neighbour;
  /** The body's velocity, with which its planes move. */
  velocity: Vector;
  planes: Plane[];
}

/**
 * How deep the mover may sink into a neighbour. `sunk` is the depth of any overlap that it could not be pushed out of.
 */
export function sinkLimit({ tolerance }: Neighbour, sunk: number): number {
  return tolerance / 2 + sunk;
}

export function collectPlanes(surroundings: Surroundings, place: Place, sunk: number): Touch[] {
  const touched = surroundings.around(place.at).filter((neighbour) => {
    const depth = -probeAt(neighbour, place).distance;
    return depth >= -neighbour.tolerance && !(neighbour.oneWay && depth > neighbour.allowance);
  });
  // A side's normal is used wherever its line is near. Just short of a seam, a round mover would otherwise see the
  // next corner's tilted normal, and stop.
  const touches = touched.map((neighbour) => ({
    neighbour,
    velocity: neighbour.velocity,
    planes: sidePlanes(neighbour, seenBy(neighbour, place), sinkLimit(neighbour, sunk)),
  }));
  let flats: Plane[] | undefined;
  for (const { neighbour, planes } of touches) {
    if (planes.length > 0) continue;
    flats ??= ([] as Plane[]).concat(...touches.slice(0, MOST_SHARED).map((touch) => touch.planes));
    planes.push(cornerPlane(neighbour, seenBy(neighbour, place), sinkLimit(neighbour, sunk), flats));
  }
  return touches.filter(({ neighbour, planes }) =>
    planes.some(({ normal }) => stops(surroundings, place, neighbour, normal)),
  );
}

function sidePlanes({ obstacle, radius }: Neighbour, at: Vector, limit: number): Plane[] {
  const planes: Plane[] = [];
  for (let side = 0; side < obstacle.normals.length; side++) {
    const room = obstacle.height(side, at.x, at.y) - radius + limit;
    if (room >= 0) planes.push({ normal: obstacle.normals[side], room });
  }
  return planes;
}

/**
 * The plane at a rounded corner. It borrows the normal of a side in contact if that also separates, so that a seam is
 * smooth.
 */
function cornerPlane({ obstacle, radius }: Neighbour, at: Vector, limit: number, flats: Plane[]): Plane {
  for (const { normal } of flats) {
    const room = Math.min(...obstacle.corners.map((corner) => dot(moved(at, corner, -1), normal))) - radius + limit;
    if (room >= 0) return { normal, room };
  }
  const { distance, normal } = obstacle.probe(at.x, at.y, radius);
  return { normal, room: Math.max(distance + limit, 0) };
}
