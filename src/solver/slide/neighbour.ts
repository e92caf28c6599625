import type { ConvexPolygon, Probe } from '../floating/polygon.js';
import { touchPoint } from '../floating/touch-point.js';
import type { Hull } from '../shapes/hull.js';
import { LEAST_ONE_WAY_COSINE, SLOPE_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, isZero, moved, taxicab } from '../vector.js';

/** The normals within some angle of an axis. */
export interface Cone {
  /** Of length 1. */
  axis: Vector;
  leastCosine: number;
}

export function isInCone(normal: Vector, { axis, leastCosine }: Cone): boolean {
  return dot(normal, axis) >= leastCosine;
}

/** A convex body, or a side of an outline, as one mover sees it. */
export interface Neighbour {
  part: number;
  body: number;
  hull: Hull;
  /** How far it is from its hull at time 0: a solid mover may have moved. */
  shift: Vector;
  velocity: Vector;
  /** As at time 0. */
  obstacle: ConvexPolygon;
  radius: number;
  /** ε: within this they touch. Overlaps over ε/4 are pushed out, and a path that cuts off under ε/2 passes. */
  tolerance: number;
  /** The deepest overlap that still counts as touching when it can't be pushed out. */
  allowance: number;
  /** With length 1. */
  oneWay: Vector | undefined;
  /** Set for a platform that holds a character only as a floor: the normals that count as one. */
  onlyAsFloor: Cone | undefined;
}

/** Whether a contact with this normal can stop the mover. Only on a platform may it not. */
export function faces({ oneWay, onlyAsFloor }: Neighbour, normal: Vector): boolean {
  if (oneWay === undefined) return true;
  return dot(normal, oneWay) >= LEAST_ONE_WAY_COSINE && (onlyAsFloor === undefined || isInCone(normal, onlyAsFloor));
}

/** Whether a velocity has a part along a unit vector, by more than the rounding of one that runs across it. */
export function isToward(velocity: Vector, way: Vector): boolean {
  return dot(velocity, way) > SLOPE_NOISE * taxicab(velocity.x, velocity.y);
}

/** A mover's displacement at some time. */
export interface Place {
  at: Vector;
  time: number;
}

/** The displacement as the neighbour's obstacle sees it. */
export function seenBy({ velocity }: Neighbour, { at, time }: Place): Vector {
  return isZero(velocity) ? at : moved(at, velocity, -time);
}

export function probeAt(neighbour: Neighbour, place: Place): Probe {
  const { x, y } = seenBy(neighbour, place);
  return neighbour.obstacle.probe(x, y, neighbour.radius);
}

/** How far it is from its hull at that time. */
export function shiftAt({ shift, velocity }: Neighbour, time: number): Vector {
  return moved(shift, velocity, time);
}

/** Where a mover touches it, in world coordinates. */
export function contactPoint(mover: Hull, neighbour: Neighbour, place: Place, normal: Vector): Vector {
  const shift = shiftAt(neighbour, place.time);
  return moved(touchPoint(mover, moved(place.at, shift, -1), neighbour.hull, normal, neighbour.tolerance), shift, 1);
}
