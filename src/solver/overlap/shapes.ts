import { checkObject } from '../read/fields.js';
import { hullOf, type Solid, toSolid } from '../shapes/solid.js';
import type { Overlap, OverlapRequest } from '../types.js';
import { vector } from '../vector.js';
import { overlapAnswer } from './answer.js';
import { overlapBoxes } from './box-box.js';
import { overlapCircles } from './circle-circle.js';
import { overlapCircleBox } from './circle-rect.js';
import { overlapHulls } from './hulls.js';

/** Whether any two convex shapes are apart, touching or overlapping, and by how much. */
export function overlapShapes(request: OverlapRequest): Overlap {
  checkObject(request, '');
  return overlapSolids(toSolid(request.a, '/a'), toSolid(request.b, '/b'));
}

export function overlapSolids(a: Solid, b: Solid): Overlap {
  return closedForm(a, b) ?? overlapHulls(hullOf(a), hullOf(b));
}

function closedForm(a: Solid, b: Solid): Overlap | undefined {
  if (a.circle) return b.circle ? overlapCircles(a.circle, b.circle) : b.box && overlapCircleBox(a.circle, b.box);
  if (a.box) return b.box ? overlapBoxes(a.box, b.box) : b.circle && swapped(overlapCircleBox(b.circle, a.box));
  return undefined;
}

/** Sound only where one normal fits, since the tie rule has a direction. */
function swapped(overlap: Overlap | undefined): Overlap | undefined {
  if (overlap === undefined) return undefined;
  const { separation, normal, pointA, pointB } = overlap;
  return overlapAnswer(separation, vector(-normal.x, -normal.y), pointB, pointA);
}
