import { checkpoint } from '../checkpoint.js';
import { ROUNDING_NOISE, SLOPE_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { coincide, dot, isZero, leftOf, moved, norm, taxicab, ZERO } from '../vector.js';
import type { Plane, Touch } from './collect-planes.js';
import { faces } from './neighbour.js';

/** A mover is crushed if a body would squeeze it out at more than this many times the body's own speed. */
const MOST_SQUIRT = 100;

/** The velocity that the bodies in contact leave a mover with. */
export interface Solution {
  velocity: Vector;
  /** The bodies that the mover presses on. */
  pressed: Touch[];
  /** Whether no reasonable velocity keeps the mover out of those bodies. */
  crushed: boolean;
}

function crosses(velocity: Vector, touch: Touch, { normal, room }: Plane, time: number): boolean {
  const speed = taxicab(velocity.x, velocity.y) + taxicab(touch.velocity.x, touch.velocity.y);
  const closing = dot(touch.velocity, normal) - dot(velocity, normal);
  return closing > ROUNDING_NOISE * speed && (closing > SLOPE_NOISE * speed || closing * time > room);
}

export function enters(velocity: Vector, touch: Touch, time: number): boolean {
  checkpoint(1);
  return touch.planes.every((plane) => crosses(velocity, touch, plane, time));
}

/** Whether a slide rests on one of a touch's planes. A mover that drops past a platform's end has not stood on it. */
function bears(touch: Touch, slide: Vector, time: number): boolean {
  return touch.planes.some((plane) => faces(touch.neighbour, plane.normal) && !crosses(slide, touch, plane, time));
}

/** The velocities that keep a mover on a plane: `push` along its normal, and any speed across it. */
interface Constraint {
  normal: Vector;
  push: number;
}

function constraintsOf(touches: Touch[]): Constraint[] {
  const constraints: Constraint[] = [];
  for (const { neighbour, velocity, planes } of touches)
    for (const { normal } of planes)
      if (faces(neighbour, normal)) constraints.push({ normal, push: dot(velocity, normal) });
  return constraints;
}

/**
 * The nearest velocity to the given one that enters none of the bodies within `time`. It is that velocity itself, a
 * slide along one plane, or a velocity that keeps to two.
 */
export function solvePlanes(velocity: Vector, touches: Touch[], time: number): Solution {
  const pressed = touches.filter((touch) => enters(velocity, touch, time));
  if (pressed.length === 0) return { velocity, pressed, crushed: false };

  const areStill = touches.every((touch) => isZero(touch.velocity));
  const wedged = new Set(pressed);
  const blockers: Touch[] = [];
  const isFree = (slide: Vector): boolean => {
    // A few bodies block all the slides, so trying those first keeps a heap of touches from being quadratic.
    if (blockers.some((touch) => enters(slide, touch, time))) return false;
    const blocker = touches.find((touch) => enters(slide, touch, time));
    if (blocker === undefined) return true;
    blockers.push(blocker);
    wedged.add(blocker);
    return false;
  };
  const slide = (areStill ? stillSlides : movingSlides)(velocity, constraintsOf(touches)).find(isFree);
  if (slide !== undefined)
    return { velocity: slide, pressed: pressed.filter((touch) => bears(touch, slide, time)), crushed: false };

  const between = touches.filter((touch) => wedged.has(touch));
  if (areStill) return { velocity: ZERO, pressed: between, crushed: false };
  const fastest = between.reduce((most, touch) => Math.max(most, norm(touch.velocity.x, touch.velocity.y)), 0);
  const squeezed = byNearness(velocity, corners(constraintsOf(between))).find(isFree);
  const crushed =
    squeezed === undefined || norm(squeezed.x, squeezed.y) > MOST_SQUIRT * fastest + norm(velocity.x, velocity.y);
  return { velocity: crushed ? ZERO : squeezed, pressed: between, crushed };
}

function projected(velocity: Vector, { normal, push }: Constraint): Vector {
  const along = velocity.y * normal.x - velocity.x * normal.y;
  return { x: push * normal.x - along * normal.y, y: push * normal.y + along * normal.x };
}

/**
 * The slides along still planes, fastest first, since the fastest is nearest the velocity. A slide that is only
 * rounding noise is dropped.
 */
function stillSlides(velocity: Vector, constraints: Constraint[]): Vector[] {
  return constraints
    .map((constraint) => ({ constraint, speed: Math.abs(dot(velocity, leftOf(constraint.normal))) }))
    .filter(({ speed }) => speed > ROUNDING_NOISE * taxicab(velocity.x, velocity.y))
    .sort((p, q) => q.speed - p.speed || Math.abs(q.constraint.normal.x) - Math.abs(p.constraint.normal.x))
    .map(({ constraint }) => projected(velocity, constraint));
}

function movingSlides(velocity: Vector, constraints: Constraint[]): Vector[] {
  return byNearness(
    velocity,
    constraints.map((constraint) => projected(velocity, constraint)),
  );
}

function byNearness({ x, y }: Vector, velocities: Vector[]): Vector[] {
  return velocities.sort((p, q) => norm(p.x - x, p.y - y) - norm(q.x - x, q.y - y));
}

/** The velocities that keep to two planes at once, and standing still. */
function corners(constraints: Constraint[]): Vector[] {
  const unlike: Constraint[] = [];
  for (const next of constraints)
    if (!unlike.some(({ normal, push }) => push === next.push && coincide(normal, next.normal))) unlike.push(next);
  const crossings = unlike.flatMap((p, rank) =>
    unlike.slice(0, rank).flatMap((q) => {
      const sine = dot(leftOf(p.normal), q.normal);
      const along = (q.push - p.push * dot(p.normal, q.normal)) / sine;
      return Math.abs(sine) > SLOPE_NOISE ? [moved(moved(ZERO, p.normal, p.push), leftOf(p.normal), along)] : [];
    }),
  );
  return [ZERO, ...crossings];
}

/**
 * The normal to report for a touch: that of the plane that the mover goes on along or, in a tie, that it pressed on
 * hardest.
 */
export function pressedNormal({ neighbour, planes, velocity }: Touch, from: Vector, to: Vector): Vector {
  const [before, after] = [moved(from, velocity, -1), moved(to, velocity, -1)];
  return planes
    .map(({ normal }) => normal)
    .filter((normal) => faces(neighbour, normal))
    .reduce((p, q) => ((dot(q, after) - dot(p, after) || dot(p, before) - dot(q, before)) > 0 ? q : p));
}
