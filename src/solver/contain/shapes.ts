import type { Difference } from '../convex/difference.js';
import { gapAt, nearestFeature } from '../convex/nearest.js';
import { nearestSides } from '../floating/nearest-sides.js';
import { locateQuickly } from '../outline/locate.js';
import { OutlinePair } from '../outline/pair.js';
import { relate } from '../outline/relate.js';
import { narrowPhase } from '../overlap/narrow-phase.js';
import { nearestParts } from '../overlap/outlines.js';
import type { Convex } from '../shapes/convex.js';
import { type Geometry, pointOf } from '../shapes/geometry.js';
import { pointHull } from '../shapes/hull.js';
import type { Outline } from '../shapes/outline.js';
import type { Containment, Vector } from '../types.js';
import { clearanceInConvex } from './convex.js';

export function containGeometries(shape: Geometry, container: Geometry, scratch: Difference): Containment {
  if (container.isConvex) return inConvex(shape, container, scratch);
  const point = pointOf(shape);
  if (point !== undefined) return pointInRegion(point, container, scratch);
  // A shape is in a region exactly when it doesn't overlap the region's complement.
  const pair = new OutlinePair(shape, container.complement(), 0, scratch);
  const { status, boundariesMeet } = relate(pair);
  if (status !== 'overlapping') return held(status === 'apart' ? nearestParts(pair).gap : 0);
  // Only an outline can be partly in and partly out without the boundaries meeting.
  const mayCross = boundariesMeet || !shape.isConvex;
  return notHeld(mayCross && narrowPhase(shape, container, scratch).status() === 'overlapping');
}

function pointInRegion(at: Vector, region: Outline, scratch: Difference): Containment {
  const { solid, on } = locateQuickly(region, at);
  if (on.length > 0) return held(0);
  if (!solid) return notHeld(false);
  const point = pointHull(at, 0);
  let clearance = Number.MAX_VALUE;
  for (const side of nearestSides(region.sides, at)) {
    const target = scratch.load(point, region.part(side), 0);
    clearance = Math.min(clearance, gapAt(target, nearestFeature(target)));
  }
  return held(clearance);
}

function inConvex(shape: Geometry, container: Convex, scratch: Difference): Containment {
  const clearance = clearanceInConvex(shape.convexHull(), container.hull, scratch);
  return clearance >= 0 ? held(clearance) : notHeld(narrowPhase(shape, container, scratch).status() === 'overlapping');
}

export function held(clearance: number): Containment {
  return { contained: true, status: clearance > 0 ? 'inside' : 'flush', clearance };
}

export function notHeld(overlaps: boolean): Containment {
  return { contained: false, status: overlaps ? 'crossing' : 'outside', clearance: null };
}
