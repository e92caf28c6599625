// The normal and the points of a contact on an arc.

import { isPreferred } from '../convex/ties.js';
import { Fit } from '../floating/fit.js';
import type { ConvexPolygon } from '../floating/polygon.js';
import { touchStretch } from '../floating/touch-point.js';
import { unit } from '../numeric/unit.js';
import type { PartPair } from '../outline/pair.js';
import { MOST_TOUCHES } from '../outline/relate.js';
import { stretchPoints } from '../sweep/answer.js';
import { thinTouch } from '../sweep/thin-touch.js';
import { SAME_NORMAL } from '../tolerances.js';
import type { Contact, Vector } from '../types.js';
import { dot, isZero, midpoint, moved, opposite, taxicab, ZERO } from '../vector.js';
import type { State } from './leg.js';
import { type ArcTimeline, type Moment, SAME_MOMENT, type Sequel } from './timeline.js';

/** How much the acceleration tilts a heading. It is enough to tell apart the sides that the velocity runs along. */
const TILT = 1e-6;

/** A moment of contact, what follows it, and when the shapes are next apart. */
export interface Meeting {
  moment: Moment;
  sequel: Sequel;
  blocking: boolean;
  exitTime: number | null;
}

/** The contact of a meeting, with its points where `b` stood at time 0. */
export function contactOf(timeline: ArcTimeline, { moment, sequel, blocking, exitTime }: Meeting): Contact {
  const { pair, trajectory } = timeline;
  const { time } = moment;
  const state = trajectory.stateAt(time);
  const { place } = state;
  const tolerance = timeline.toleranceAt(time);
  // Shapes that can't overlap block by the way that they came, since they would only pass through each other.
  const arrives = blocking && sequel.status !== 'overlapping';
  const heading = headingOf(state, arrives ? -TILT : TILT);

  const entered = blocking && moment.obstacles.length > 1 ? timeline.entered(moment, sequel) : [];
  const obstacles = (entered.length > 0 ? entered : moment.obstacles).slice(0, MOST_TOUCHES);
  const touches = obstacles.map(({ i, j, polygon }) => {
    const normal = normalOn(polygon, pair.radius, place, heading, arrives, 2 * SAME_MOMENT * tolerance);
    const [first, last] = touchStretch(pair.a.part(i), place, pair.b.part(j), opposite(normal), tolerance);
    return { i, j, normal, points: stretchPoints(first, last) };
  });
  let { normal, points } = touches.find((touch) => touch.points.length > 1) ?? touches[0];
  if (!pair.isThick && !(pair.a.isConvex && pair.b.isConvex)) {
    const own = ({ i, j }: PartPair): (typeof touches)[number] =>
      touches.find((touch) => touch.i === i && touch.j === j) ?? touches[0];
    const fit = new Fit(pair, SAME_MOMENT * tolerance);
    const touch = thinTouch(fit, obstacles, place, heading, blocking, (parts) => own(parts).normal);
    [normal, points] = [touch.normal, own(touch.parts).points];
  }
  const point = midpoint(points[0], points[points.length - 1]);
  return { time, exitTime, blocking, normal, separation: 0, point, points };
}

/** The normal of thin shapes that touch at time 0 where an outline meets itself, so that their parts cross. */
export function normalAtPinch({ pair, trajectory }: ArcTimeline, blocking: boolean, atRest: Vector): Vector {
  const fit = new Fit(pair);
  const heading = headingOf(trajectory.legs[0], TILT);
  return thinTouch(fit, fit.touches(ZERO), ZERO, heading, blocking, () => atRest).normal;
}

/** The direction of the motion a moment later, or with a negative `tilt` a moment earlier. It is zero for shapes at rest. */
function headingOf({ velocity, acceleration }: State, tilt: number): Vector {
  const { x, y } = moved(directionOf(velocity), directionOf(acceleration), tilt);
  return directionOf({ x, y });
}

function directionOf(vector: Vector): Vector {
  return isZero(vector) ? ZERO : moved(ZERO, unit(vector.x, vector.y), 1);
}

/**
 * The normal from `a` to `b` at a place on an obstacle's boundary. Where several sides fit, it is the one that opposes
 * the heading least, or for shapes that stop each other as they arrive, the one that opposes it most.
 */
function normalOn(
  polygon: ConvexPolygon,
  radius: number,
  { x, y }: Vector,
  heading: Vector,
  arrives: boolean,
  tolerance: number,
): Vector {
  const { normals, corners } = polygon;
  if (radius > tolerance) return opposite(polygon.probe(x, y, radius).normal);
  let best: Vector | undefined;
  for (const [side, outward] of normals.entries()) {
    if (Math.abs(polygon.height(side, x, y)) > tolerance || polygon.inset(side, x, y) < -tolerance) continue;
    const normal = opposite(outward);
    const lead = best === undefined ? 1 : (dot(normal, heading) - dot(best, heading)) * (arrives ? 1 : -1);
    const wider = Math.abs(normal.x) - Math.abs(best?.x ?? 0);
    if (Math.abs(lead) > SAME_NORMAL * TILT ? lead > 0 : isPreferred(wider, normal, best as Vector)) best = normal;
  }
  const isAtEnd = normals.length <= 2 && corners.some((corner) => taxicab(corner.x - x, corner.y - y) <= tolerance);
  const isEndOn = arrives && isAtEnd && dot(best ?? ZERO, heading) <= 2 * TILT;
  if (isEndOn && !isZero(heading)) return heading;
  return best ?? opposite(polygon.probe(x, y, radius).normal);
}
