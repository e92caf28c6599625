import { Difference } from '../convex/difference.js';
import { gapAt, nearestFeature } from '../convex/nearest.js';
import { locate } from '../outline/locate.js';
import { nearestSides } from '../outline/nearest-sides.js';
import { OutlinePair } from '../outline/pair.js';
import { relate } from '../outline/relate.js';
import { nearestParts } from '../overlap/outlines.js';
import { overlapSolids } from '../overlap/solids.js';
import { readContain } from '../read/contain.js';
import { pointHull } from '../shapes/hull.js';
import { type Figure, Outline } from '../shapes/outline.js';
import { hullOf, type Solid } from '../shapes/solid.js';
import type { Containment, ContainRequest, Vector } from '../types.js';
import { clearanceInConvex } from './convex.js';

const scratch = new Difference();

/** Whether a shape is inside a container, flush with its outline, crossing it or outside. */
export function containShapes(request: ContainRequest): Containment {
  const { shape, container } = readContain(request);
  return containFigures(shape, container, scratch);
}

export function containFigures(shape: Figure, container: Figure, scratch: Difference): Containment {
  if (!(container instanceof Outline)) return inConvex(shape, container, scratch);
  if (!(shape instanceof Outline) && shape.circle?.radius === 0)
    return pointInRegion(shape.circle.center, container, scratch);
  // A shape is in a region just when it doesn't overlap the rest of the plane.
  const pair = new OutlinePair(shape, container.complement(), 0, scratch);
  const { status, outlinesMeet } = relate(pair);
  if (status !== 'overlapping') return held(status === 'apart' ? nearestParts(pair).gap : 0);
  // Only a region can be partly in and partly out with no outlines meeting.
  const mayCross = outlinesMeet || pair.a.region !== undefined;
  return notHeld(mayCross && relate(new OutlinePair(shape, container, 0, scratch)).status === 'overlapping');
}

function pointInRegion(at: Vector, region: Outline, scratch: Difference): Containment {
  const { solid, on } = locate(region, at);
  if (on.length > 0) return held(0);
  if (!solid) return notHeld(false);
  const point = pointHull(at, 0);
  let clearance = Number.MAX_VALUE;
  for (const side of nearestSides(region.sides, at)) {
    const target = scratch.load(point, region.hull(side), 0);
    clearance = Math.min(clearance, gapAt(target, nearestFeature(target)));
  }
  return held(clearance);
}

function inConvex(shape: Figure, container: Solid, scratch: Difference): Containment {
  const isOutline = shape instanceof Outline;
  const clearance = clearanceInConvex(isOutline ? shape.convexHull() : hullOf(shape), hullOf(container), scratch);
  if (clearance >= 0) return held(clearance);
  const { status } = isOutline
    ? relate(new OutlinePair(shape, container, 0, scratch))
    : overlapSolids(shape, container, scratch);
  return notHeld(status === 'overlapping');
}

function held(clearance: number): Containment {
  return { contained: true, status: clearance > 0 ? 'inside' : 'flush', clearance };
}

function notHeld(overlaps: boolean): Containment {
  return { contained: false, status: overlaps ? 'crossing' : 'outside', clearance: null };
}
