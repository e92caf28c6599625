// Small lifts that keep a mover from snagging. A low lip, a platform's end and the mouth of a corridor of the mover's
// own width all leave it just below a surface that it should go on along. Here, such a surface is called a flat.

import { unit } from '../numeric/unit.js';
import { SLOPE_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, leftOf, moved, opposite, taxicab } from '../vector.js';
import type { Touch } from './collect-planes.js';
import type { Journey } from './journey.js';
import { type Neighbour, type Place, seenBy } from './neighbour.js';
import { landingOn, stops } from './platforms.js';
import { enters } from './solve-planes.js';
import type { Surroundings } from './surroundings.js';

/** The farthest that a lip's top may be from where the mover meets it, in slops. A longer rise is a slope. */
const LIP_REACH = 4;
/** How far below a corridor's floor a round mover may be when it is wedged in the mouth, in tolerances. */
const MOUTH_DEPTH = 4;
/** How far the way into a corridor's mouth must be open, in slops. */
const MOUTH_LENGTH = 1 / 16;
/** Only so many flats, and so many lifts, are tried. A heap of bodies in one place would otherwise take cubic time. */
const MOST_TRIED = 32;

/** A side that the mover may go on along, and how far above it the mover is. */
interface Flat {
  neighbour: Neighbour;
  normal: Vector;
  gap: number;
}

interface Lift {
  flat: Flat;
  way: Vector;
  distance: number;
  /** The lip in the way, its normal, and the direction in which the mover met it. Absent for a lift onto a platform. */
  lip?: { neighbour: Neighbour; normal: Vector; along: Vector };
}

/** Makes any lift that is due, and gives what the mover touches for its next leg. */
export function startLeg(journey: Journey, velocity: Vector): Touch[] {
  const { surroundings, place } = journey;
  const touches = journey.touches();
  const lifts = ontoPlatforms(surroundings, place, velocity, touches);
  const isBlocked = touches.some((touch) => enters(velocity, touch, journey.remaining));
  const lips = isBlocked ? touches.filter((touch) => isNearCorner(touch, place, LIP_REACH * surroundings.slop)) : [];
  if (lips.length > 0)
    for (const flat of flatsAt(surroundings, place).slice(0, MOST_TRIED))
      for (const lip of lips) lifts.push(...overLip(surroundings, place, velocity, flat, lip));
  for (const lift of lifts.slice(0, MOST_TRIED)) {
    const lifted = attempt(journey, lift, touches);
    if (lifted !== undefined) return lifted;
  }
  return touches;
}

/**
 * Makes a lift if there is room for it and, at a lip, it leaves a gentler slope ahead. Returns the new touches, or
 * undefined.
 */
function attempt(journey: Journey, { flat, way, distance, lip }: Lift, touches: Touch[]): Touch[] | undefined {
  const { neighbour, normal } = flat;
  const trial = journey.trialFrom(journey.place);
  trial.nudge(way, distance);
  if (dot(moved(trial.place.at, journey.place.at, -1), way) < distance - neighbour.tolerance) return undefined;
  const lifted = trial.touches();
  if (lip !== undefined) {
    if (steepness(lifted, lip.along) > Math.max(steepness(touches, lip.along) - SLOPE_NOISE, SLOPE_NOISE))
      return undefined;
    // The lip and the flat are the same body at a corridor's mouth, but also at a slope's foot, where the flat is
    // buried and leads nowhere.
    if (
      lip.neighbour === neighbour &&
      journey.trialFrom(trial.place).nudge(lip.along, MOUTH_LENGTH * journey.surroundings.slop)
    )
      return undefined;
    journey.record(lip.neighbour, lip.normal);
  }
  journey.place = trial.place;
  // The flat still supports the mover for this leg, or the mover would drop straight back.
  if (!lifted.some((touch) => touch.neighbour === neighbour))
    lifted.push({ neighbour, velocity: neighbour.velocity, planes: [{ normal, room: neighbour.tolerance / 2 }] });
  return lifted;
}

/** The sine of the steepest slope that is in the way along a unit vector. */
function steepness(touches: Touch[], along: Vector): number {
  const slopeOf = ({ planes }: Touch): number => Math.min(...planes.map(({ normal }) => -dot(normal, along)));
  return touches.reduce((steepest, touch) => Math.max(steepest, slopeOf(touch)), 0);
}

function ontoPlatforms(surroundings: Surroundings, place: Place, velocity: Vector, touches: Touch[]): Lift[] {
  const lifts: Lift[] = [];
  for (const neighbour of surroundings.platformsAround(place.at)) {
    if (touches.some((touch) => touch.neighbour === neighbour)) continue;
    const landing = landingOn(surroundings, place, neighbour, moved(velocity, neighbour.velocity, -1));
    if (landing === undefined) continue;
    const { normal, depth } = landing;
    // Lift along `oneWay`. Lifting along a ramp's normal would push the mover back down the ramp.
    const way = neighbour.oneWay as Vector;
    lifts.push({ flat: { neighbour, normal, gap: -depth }, way, distance: Math.max(depth, 0) / dot(way, normal) });
  }
  return lifts;
}

/** The mover's contact with an obstacle, moved in by the radius onto the obstacle's polygon. */
function footOn(neighbour: Neighbour, place: Place, normal: Vector): Vector {
  return moved(seenBy(neighbour, place), normal, -neighbour.radius);
}

function isWithin(reach: number, p: Vector, q: Vector): boolean {
  return Math.abs(p.x - q.x) <= reach && Math.abs(p.y - q.y) <= reach;
}

function isNearCorner({ neighbour, planes }: Touch, place: Place, reach: number): boolean {
  const foot = footOn(neighbour, place, planes[0].normal);
  return neighbour.obstacle.corners.some((corner) => isWithin(reach, corner, foot));
}

function flatsAt(surroundings: Surroundings, place: Place): Flat[] {
  const { slop } = surroundings;
  const flats: Flat[] = [];
  for (const neighbour of surroundings.around(place.at, slop)) {
    const { obstacle, radius, tolerance } = neighbour;
    const { x, y } = seenBy(neighbour, place);
    for (let side = 0; side < obstacle.normals.length; side++) {
      const normal = obstacle.normals[side];
      const gap = obstacle.height(side, x, y) - radius;
      if (gap > slop || gap < -MOUTH_DEPTH * tolerance || obstacle.inset(side, x, y) < -slop) continue;
      if (stops(surroundings, place, neighbour, normal)) flats.push({ neighbour, normal, gap });
    }
  }
  return flats;
}

/** The lift, if any, that takes the mover over a body that stands no more than its slop above a flat. */
function overLip(
  { slop }: Surroundings,
  place: Place,
  velocity: Vector,
  flat: Flat,
  { neighbour, planes }: Touch,
): Lift[] {
  const up = flat.normal;
  const speed = dot(moved(velocity, neighbour.velocity, -1), leftOf(up));
  const along = speed > 0 ? leftOf(up) : opposite(leftOf(up));
  const normal = planes.find((plane) => dot(plane.normal, along) < -SLOPE_NOISE)?.normal;
  if (normal === undefined || Math.abs(speed) <= SLOPE_NOISE * taxicab(velocity.x, velocity.y)) return [];

  const { obstacle, radius, tolerance } = neighbour;
  const [at, foot] = [seenBy(neighbour, place), footOn(neighbour, place, normal)];
  const heights = obstacle.corners
    .filter((corner) => isWithin(LIP_REACH * slop, corner, foot) && dot(moved(corner, foot, -1), up) >= -tolerance)
    .map((corner) => dot(moved(corner, at, -1), up) + radius)
    .filter((height) => height + flat.gap <= slop * (1 + SLOPE_NOISE));
  const height = Math.max(0, ...heights);
  // At a seam in the flat there is nothing to get over.
  if (heights.length === 0 || (height <= tolerance / 2 && flat.gap <= flat.neighbour.tolerance)) return [];
  if (dot(up, normal) < -Math.SQRT1_2) return [];
  const way = wayUp(up, normal);
  return [{ flat, way, distance: height / dot(way, up), lip: { neighbour, normal, along } }];
}

/** The direction of a lift: straight up, or along the face if it overhangs. */
export function wayUp(up: Vector, face: Vector): Vector {
  if (dot(up, face) >= 0) return up;
  const { x, y } = moved(up, face, -dot(up, face));
  return unit(x, y);
}
