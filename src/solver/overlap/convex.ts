import type { Difference } from '../convex/difference.js';
import type { Convex } from '../shapes/convex.js';
import type { Overlap } from '../types.js';
import { vector } from '../vector.js';
import { overlapAnswer } from './answer.js';
import { overlapBoxes } from './box-box.js';
import { overlapCircles } from './circle-circle.js';
import { overlapCircleBox } from './circle-rect.js';
import { overlapHulls } from './hulls.js';

export function overlapConvex(a: Convex, b: Convex, scratch: Difference): Overlap {
  return closedForm(a, b) ?? overlapHulls(a.hull, b.hull, scratch);
}

function closedForm(a: Convex, b: Convex): Overlap | undefined {
  if (a.circle)
    return b.circle ? overlapCircles(a.circle, b.circle) : b.box && plain(overlapCircleBox(a.circle, b.box));
  if (a.box) return b.box ? overlapBoxes(a.box, b.box) : b.circle && swapped(overlapCircleBox(b.circle, a.box));
  return undefined;
}

/** Drops `closestPoint`, which only the circle-rect route reports. */
function plain(overlap: Overlap | undefined): Overlap | undefined {
  return overlap && overlapAnswer(overlap.separation, overlap.normal, overlap.pointA, overlap.pointB);
}

/**
 * The answer with `a` and `b` exchanged. It is valid only if a single normal fits, since the tie rule is not symmetric.
 */
function swapped(overlap: Overlap | undefined): Overlap | undefined {
  if (overlap === undefined) return undefined;
  const { separation, normal, pointA, pointB } = overlap;
  return overlapAnswer(separation, vector(-normal.x, -normal.y), pointB, pointA);
}
