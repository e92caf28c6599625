import type { Difference } from '../convex/difference.js';
import { hullOf, type Solid } from '../shapes/solid.js';
import type { Overlap } from '../types.js';
import { vector } from '../vector.js';
import { overlapAnswer } from './answer.js';
import { overlapBoxes } from './box-box.js';
import { overlapCircles } from './circle-circle.js';
import { overlapCircleBox } from './circle-rect.js';
import { overlapHulls } from './hulls.js';
export function overlapSolids(a: Solid, b: Solid, scratch: Difference): Overlap {
  return closedForm(a, b) ?? overlapHulls(hullOf(a), hullOf(b), scratch);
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
