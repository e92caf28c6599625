import type { Vector } from '../types.js';
import { dot, moved } from '../vector.js';
import { type Neighbour, type Place, probeAt, seenBy } from './neighbour.js';
import { stops } from './platforms.js';
import type { Surroundings } from './surroundings.js';

/** Of a heap of touches, so many lend their planes to the others. */
const MOST_SHARED = 16;

/** A line that parts the mover from a body. */
export interface Plane {
  normal: Vector;
  /** How much deeper the mover may sink past it. */
  room: number;
}

/** A body that the mover touches. A velocity enters it only by crossing all its planes: a sharp corner has two. */
export interface Touch {
  neighbour: Neighbour;
  /** Of its planes. */
  velocity: Vector;
  planes: Plane[];
}

/** `sunk` is how deep an overlap the mover has had to put up with. */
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

/** The end of an outline's side has no flat of its own, so it takes that of the side that it joins, if that will do. */
function cornerPlane({ obstacle, radius }: Neighbour, at: Vector, limit: number, flats: Plane[]): Plane {
  for (const { normal } of flats) {
    const room = Math.min(...obstacle.corners.map((corner) => dot(moved(at, corner, -1), normal))) - radius + limit;
    if (room >= 0) return { normal, room };
  }
  const { distance, normal } = obstacle.probe(at.x, at.y, radius);
  return { normal, room: Math.max(distance + limit, 0) };
}
