import { polygonOfDifference } from '../floating/polygon.js';
import { pointHull } from '../shapes/hull.js';
import { SAME_NORMAL } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, norm } from '../vector.js';
import { contactPoint, faces, type Neighbour, type Place, probeAt } from './neighbour.js';
import type { Surroundings } from './surroundings.js';

/**
 * Whether a contact with a platform is at its seam with one that the mover is passing through. A single long platform
 * would have no corner there, so the mover goes on. A platform's top is never a seam: stacked ones each hold.
 */
function isSeam(surroundings: Surroundings, place: Place, platform: Neighbour, normal: Vector): boolean {
  const { oneWay } = platform;
  if (oneWay === undefined) return false;
  const point = pointHull(contactPoint(surroundings.hull, platform, place, normal), 0);
  const { normals } = polygonOfDifference(surroundings.level.scratch.load(point, platform.hull, 0));
  const top = Math.max(...normals.map((side) => dot(side, oneWay))) - SAME_NORMAL;
  if (normals.some((side) => dot(side, oneWay) >= top && norm(side.x - normal.x, side.y - normal.y) <= SAME_NORMAL))
    return false;
  return surroundings
    .around(place.at)
    .some(
      (other) =>
        other !== platform &&
        other.oneWay !== undefined &&
        probeAt(other, place).distance < -other.allowance &&
        faces(other, normal) &&
        surroundings.distanceFrom(point, other, place.time) <= other.tolerance,
    );
}

/** Whether a body holds back a mover that meets it there. Only a platform may not. */
export function stops(surroundings: Surroundings, place: Place, neighbour: Neighbour, normal: Vector): boolean {
  return faces(neighbour, normal) && !isSeam(surroundings, place, neighbour, normal);
}
