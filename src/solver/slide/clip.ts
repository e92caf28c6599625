import type { Vector } from '../types.js';
import { dot, taxicab, ZERO } from '../vector.js';
import { faces } from './surroundings.js';
import type { Plane, Touch } from './touch.js';

/** The slope that a projection's own rounding leaves. */
const ROUNDING_SLOPE = 1e-15;
/** Up to this slope a plane may be crossed while there is room: a slanted corridor's walls are not quite parallel. */
const NOISE_SLOPE = 1e-6;

export interface Clip {
  velocity: Vector;
  /** The bodies that the mover presses on. */
  pressed: Touch[];
}

function crosses(velocity: Vector, { normal, room }: Plane, time: number): boolean {
  const speed = taxicab(velocity.x, velocity.y);
  const closing = -dot(velocity, normal);
  return closing > ROUNDING_SLOPE * speed && (closing > NOISE_SLOPE * speed || closing * time > room);
}

function enters(velocity: Vector, { planes }: Touch, time: number): boolean {
  return planes.every((plane) => crosses(velocity, plane, time));
}

/** A mover that drops past a platform's end has not stood on it. */
function bears({ neighbour, planes }: Touch, slide: Vector, time: number): boolean {
  return planes.some((plane) => faces(neighbour, plane.normal) && !crosses(slide, plane, time));
}

/** The velocity nearest the given one that enters none of the bodies within `time`: itself, a projection, or zero. */
export function clip(velocity: Vector, touches: Touch[], time: number): Clip {
  const pressed = touches.filter((touch) => enters(velocity, touch, time));
  if (pressed.length === 0) return { velocity, pressed };

  const slides = touches
    .flatMap(({ neighbour, planes }) => planes.filter(({ normal }) => faces(neighbour, normal)))
    .map(({ normal }) => ({ normal, along: velocity.y * normal.x - velocity.x * normal.y }))
    .filter(({ along }) => Math.abs(along) > ROUNDING_SLOPE * taxicab(velocity.x, velocity.y))
    .sort((p, q) => Math.abs(q.along) - Math.abs(p.along) || Math.abs(q.normal.x) - Math.abs(p.normal.x));

  const wedged = new Set(pressed);
  const blockers: Touch[] = [];
  for (const { normal, along } of slides) {
    const slide = { x: -along * normal.y, y: along * normal.x };
    // A few bodies block all the slides, so trying those first keeps a heap of touches from being quadratic.
    if (blockers.some((touch) => enters(slide, touch, time))) continue;
    const blocker = touches.find((touch) => enters(slide, touch, time));
    if (blocker === undefined)
      return { velocity: slide, pressed: pressed.filter((touch) => bears(touch, slide, time)) };
    blockers.push(blocker);
    wedged.add(blocker);
  }
  return { velocity: ZERO, pressed: touches.filter((touch) => wedged.has(touch)) };
}

/** Of a touch's planes, the one that the mover goes on along; failing that, the one that it pressed on hardest. */
export function pressedNormal({ neighbour, planes }: Touch, before: Vector, after: Vector): Vector {
  return planes
    .map(({ normal }) => normal)
    .filter((normal) => faces(neighbour, normal))
    .reduce((p, q) => ((dot(q, after) - dot(p, after) || dot(p, before) - dot(q, before)) > 0 ? q : p));
}
