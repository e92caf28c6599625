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
  /** The body's displacement from `hull` at time 0. Only a solid mover that has already moved has one. */
  shift: Vector;
  velocity: Vector;
  /** The displacements at which the mover meets the body at time 0, as a polygon that `radius` grows. */
  obstacle: ConvexPolygon;
  radius: number;
  /**
   * ε: the mover touches the body within this distance. An overlap over ε/4 is pushed out, and a path that cuts in by
   * under ε/2 is not blocked.
   */
  tolerance: number;
  /** The deepest overlap that still counts as touching when it can't be pushed out. */
  allowance: number;
  /** A one-way platform's direction, with length 1. */
  oneWay: Vector | undefined;
  /**
   * Set for a one-way platform that stops a character only as a floor. It holds the normals that count as a floor's.
   */
  onlyAsFloor: Cone | undefined;
}

/** Whether a contact with this normal can stop the mover. It always can, unless the neighbour is a one-way platform. */
export function faces({ oneWay, onlyAsFloor }: Neighbour, normal: Vector): boolean {
  if (oneWay === undefined) return true;
  return dot(normal, oneWay) >= LEAST_ONE_WAY_COSINE && (onlyAsFloor === undefined || isInCone(normal, onlyAsFloor));
}

/** Whether a velocity has a positive component along a unit vector, beyond rounding noise. */
export function isToward(velocity: Vector, way: Vector): boolean {
  return dot(velocity, way) > SLOPE_NOISE * taxicab(velocity.x, velocity.y);
}

/** A mover's displacement at some time. */
export interface Place {
  at: Vector;
  time: number;
}

/** The mover's displacement relative to a neighbour that may be moving: the point to test against its `obstacle`. */
export function seenBy({ velocity }: Neighbour, { at, time }: Place): Vector {
  return isZero(velocity) ? at : moved(at, velocity, -time);
}

export function probeAt(neighbour: Neighbour, place: Place): Probe {
  const { x, y } = seenBy(neighbour, place);
  return neighbour.obstacle.probe(x, y, neighbour.radius);
}

/** A neighbour's displacement from its `hull` at a time. */
export function shiftAt({ shift, velocity }: Neighbour, time: number): Vector {
  return moved(shift, velocity, time);
}

/** Where a mover touches a neighbour, in world coordinates. */
export function contactPoint(mover: Hull, neighbour: Neighbour, place: Place, normal: Vector): Vector {
  const shift = shiftAt(neighbour, place.time);
  return moved(touchPoint(mover, moved(place.at, shift, -1), neighbour.hull, normal, neighbour.tolerance), shift, 1);
}
