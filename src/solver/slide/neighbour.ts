import type { ConvexPolygon, Probe } from '../floating/polygon.js';
import { touchPoint } from '../floating/touch-point.js';
import type { Hull } from '../shapes/hull.js';
import { SLOPE_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { dot, isZero, moved, taxicab } from '../vector.js';

/** cos 80°: a platform stops a mover only where the contact faces within that of its vector. */
const LEAST_LEAN = 0.173_648_177_666_930_3;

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
}

export function faces({ oneWay }: Neighbour, normal: Vector): boolean {
  return oneWay === undefined || dot(normal, oneWay) >= LEAST_LEAN;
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
