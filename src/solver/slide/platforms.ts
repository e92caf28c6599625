import { Obstacle } from '../convex/obstacle.js';
import { pointHull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { dot, norm } from '../vector.js';
import { contactPoint, faces, type Neighbour, type Place, probeAt } from './neighbour.js';
import type { Surroundings } from './surroundings.js';

/** Normals this close are one, but for rounding. */
const SAME_WAY = 1e-9;

/**
 * Whether a contact with a platform is at its seam with one that the mover is passing through. A single long platform
 * would have no corner there, so the mover goes on. A platform's top is never a seam: stacked ones each hold.
 */
function isSeam(surroundings: Surroundings, place: Place, platform: Neighbour, normal: Vector): boolean {
  const { oneWay } = platform;
  if (oneWay === undefined) return false;
  const spot = pointHull(contactPoint(surroundings.hull, platform, place, normal), 0);
  const { normals } = new Obstacle(surroundings.level.scratch.load(spot, platform.hull, 0));
  const top = Math.max(...normals.map((side) => dot(side, oneWay))) - SAME_WAY;
  if (normals.some((side) => dot(side, oneWay) >= top && norm(side.x - normal.x, side.y - normal.y) <= SAME_WAY))
    return false;
  return surroundings
    .around(place.at)
    .some(
      (other) =>
        other !== platform &&
        other.oneWay !== undefined &&
        probeAt(other, place).distance < -other.allowance &&
        faces(other, normal) &&
        surroundings.distanceFrom(spot, other, place.time) <= other.tolerance,
    );
}

/** Whether a body holds back a mover that meets it there. Only a platform may not. */
export function stops(surroundings: Surroundings, place: Place, neighbour: Neighbour, normal: Vector): boolean {
  return faces(neighbour, normal) && !isSeam(surroundings, place, neighbour, normal);
}
