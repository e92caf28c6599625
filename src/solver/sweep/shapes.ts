import { checkMaxTime, checkObject, checkSize, checkVelocity } from '../read/fields.js';
import { hullOf, type Solid, toSolid } from '../shapes/solid.js';
import type { ShapesSweepRequest, Sweep, Vector } from '../types.js';
import { sweepBoxes } from './aabb.js';
import { withoutCenters } from './answer.js';
import { trustedAxes } from './axes.js';
import { sweepCircles } from './circle-circle.js';
import { sweepHulls, toSweep } from './hulls.js';

/** When any two moving convex shapes first meet, and when they would part. */
export function sweepShapes(request: ShapesSweepRequest): Sweep {
  checkObject(request, '');
  const a = toSolid(request.a, '/a');
  const b = toSolid(request.b, '/b');
  const margin = checkSize(request.margin ?? 0, '', 'margin');
  return sweepSolids(
    a,
    checkVelocity(request.a, '/a'),
    b,
    checkVelocity(request.b, '/b'),
    checkMaxTime(request),
    margin,
  );
}

export function sweepSolids(a: Solid, va: Vector, b: Solid, vb: Vector, maxTime: number, margin: number): Sweep {
  if (margin === 0) {
    if (a.circle && b.circle) return withoutCenters(sweepCircles(a.circle, va, b.circle, vb, maxTime));
    if (a.box && b.box)
      return withoutCenters(sweepBoxes(a.box, va, b.box, vb, maxTime, trustedAxes(a.box, va, b.box, vb)));
  }
  return toSweep(sweepHulls(hullOf(a), va, hullOf(b), vb, maxTime, margin));
}
