import { Obstacle } from '../convex/obstacle.js';
import { touchPoint } from '../convex/touch-point.js';
import { pointHull } from '../shapes/hull.js';
import type { Vector } from '../types.js';
import { dot, norm } from '../vector.js';
import { faces, type Neighbour, type Surroundings } from './surroundings.js';

/** Normals this close are one, but for rounding. */
const SAME_WAY = 1e-9;

/**
 * Whether a contact with a platform is at its seam with one that the mover is passing through. A single long platform
 * would have no corner there, so the mover goes on. A platform's top is never a seam: stacked ones each hold.
 */
export function isSeam(surroundings: Surroundings, at: Vector, platform: Neighbour, normal: Vector): boolean {
  const { oneWay } = platform;
  if (oneWay === undefined) return false;
  const spot = pointHull(touchPoint(surroundings.hull, at, platform.hull, normal, platform.tolerance), 0);
  const { normals } = new Obstacle(surroundings.level.scratch.load(spot, platform.hull, 0));
  const top = Math.max(...normals.map((side) => dot(side, oneWay))) - SAME_WAY;
  if (normals.some((side) => dot(side, oneWay) >= top && norm(side.x - normal.x, side.y - normal.y) <= SAME_WAY))
    return false;
  const holdsSpot = ({ hull, tolerance }: Neighbour): boolean =>
    new Obstacle(surroundings.level.scratch.load(spot, hull, 0)).probe(0, 0, hull.radius).distance <= tolerance;
  return surroundings
    .platformsAround(at)
    .some((other) => other !== platform && faces(other, normal) && holdsSpot(other));
}
