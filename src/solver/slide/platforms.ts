// Decides where a one-way platform stops a mover.

import { polygonOfDifference } from '../floating/polygon.js';
import { locateQuickly } from '../outline/locate.js';
import { pointHull } from '../shapes/hull.js';
import { HEIGHT_SLACK, SAME_NORMAL, SLOPE_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, moved, norm, opposite } from '../vector.js';
import { contactPoint, faces, isToward, type Neighbour, type Place, probeAt, seenBy, shiftAt } from './neighbour.js';
import type { Surroundings } from './surroundings.js';

/**
 * Whether a body stops a mover that meets it at `place` with this normal. It always does, unless it is a one-way
 * platform.
 */
export function stops(surroundings: Surroundings, place: Place, neighbour: Neighbour, normal: Vector): boolean {
  if (neighbour.oneWay === undefined) return true;
  if (!faces(neighbour, normal)) return false;
  const point = contactPoint(surroundings.hull, neighbour, place, normal);
  return (
    !looksIn(surroundings, place, neighbour, point, normal) && !isSeam(surroundings, place, neighbour, point, normal)
  );
}

/** Whether a contact is on the inner face of a region's side, so that its normal points into the solid. */
function looksIn(
  { level, slop }: Surroundings,
  { time }: Place,
  side: Neighbour,
  point: Vector,
  normal: Vector,
): boolean {
  const { region } = level.bodies.surface(side.body);
  return (
    region !== undefined &&
    locateQuickly(region, moved(moved(point, shiftAt(side, time), -1), normal, HEIGHT_SLACK * slop)).solid
  );
}

/**
 * Whether a contact with a platform is at its seam with another platform that the mover is passing through. A single
 * long platform would have no corner there, so the mover goes on. A platform's top is never a seam, so stacked
 * platforms each hold.
 */
function isSeam(surroundings: Surroundings, place: Place, platform: Neighbour, at: Vector, normal: Vector): boolean {
  const point = pointHull(at, 0);
  const distance = Math.min(probeAt(platform, place).distance, 0);
  const passed = surroundings
    .platformsAround(place.at)
    .filter(
      (other) =>
        other !== platform &&
        probeAt(other, place).distance < distance - other.allowance &&
        faces(other, normal) &&
        surroundings.distanceFrom(point, other, place.time) <= other.tolerance,
    );
  if (passed.length === 0) return false;
  const oneWay = platform.oneWay as Vector;
  const { normals } = polygonOfDifference(surroundings.level.scratch.load(point, platform.hull, 0));
  const greatest = Math.max(...normals.map((side) => dot(side, oneWay))) - SAME_NORMAL;
  const tops = normals.filter((side) => dot(side, oneWay) >= greatest);
  if (tops.some((side) => norm(side.x - normal.x, side.y - normal.y) <= SAME_NORMAL)) return false;
  // A platform that covers the top at the contact is stacked on this one, and doesn't continue it.
  const above = pointHull(
    moved(at, tops.find((side) => faces(platform, side)) ?? oneWay, HEIGHT_SLACK * surroundings.slop),
    0,
  );
  const covers = (one: Neighbour): boolean =>
    one.hull.hasArea() && surroundings.distanceFrom(above, one, place.time) <= one.tolerance;
  return covers(platform) || !passed.every(covers);
}

/** The normal of a platform's top, and how far below that top a mover is. */
export interface Landing {
  normal: Vector;
  depth: number;
}

/**
 * The top of a one-way platform that the mover should be lifted onto, if any. The mover must be at most its slop below
 * the top, either sunk in the platform or coming in by its end, and not be leaving. `velocity` is relative to the
 * platform.
 */
export function landingOn(
  surroundings: Surroundings,
  place: Place,
  platform: Neighbour,
  velocity: Vector,
): Landing | undefined {
  const { obstacle, radius, tolerance, oneWay } = platform;
  if (oneWay === undefined) return undefined;
  const slop = surroundings.slop * (1 + SLOPE_NOISE);
  const holds = ({ normal, depth }: Landing): boolean =>
    depth >= -tolerance &&
    depth <= slop &&
    !(isToward(velocity, normal) && isToward(velocity, oneWay)) &&
    stops(surroundings, place, platform, normal);
  const { distance, normal } = probeAt(platform, place);
  if (distance > tolerance) return undefined;
  if (faces(platform, normal)) return [{ normal, depth: -distance }].find(holds);
  if (!isToward(velocity, opposite(normal))) return undefined;
  const { x, y } = seenBy(platform, place);
  return obstacle.normals
    .map((top, side) => ({ normal: top, depth: radius - obstacle.height(side, x, y) }))
    .find((landing, side) => obstacle.inset(side, x, y) >= -slop && holds(landing));
}
