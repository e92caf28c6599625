import { clearlyApart } from '../convex/clear-miss.js';
import type { Difference } from '../convex/difference.js';
import { exactGapAt, gapLess, nearestFeature } from '../convex/nearest.js';
import { OutlinePair } from '../outline/pair.js';
import { relate } from '../outline/relate.js';
import { type Figure, Outline } from '../shapes/outline.js';
import { hullOf } from '../shapes/solid.js';
import type { Overlap } from '../types.js';
import { overlapOutlines } from './outlines.js';
import { overlapSolids } from './solids.js';
/** How two shapes lie, if their separation is at most `margin`. */
export function overlapWithin(a: Figure, b: Figure, margin: number, scratch: Difference): Overlap | undefined {
  if (a instanceof Outline || b instanceof Outline) return outlinesWithin(a, b, margin, scratch);
  // Circles and upright rects have closed forms that are as quick.
  const isPlain = (a.circle ?? a.box) && (b.circle ?? b.box);
  if (!isPlain && clearlyApart(hullOf(a), hullOf(b), Math.max(margin, 0))) return undefined;
  const overlap = overlapSolids(a, b, scratch);
  if (margin === 0) return overlap.intersects ? overlap : undefined;
  const [hullA, hullB] = [hullOf(a), hullOf(b)];
  const excess = gapLess(overlap.separation, margin, hullA.size + hullB.size, () => {
    const target = scratch.load(hullA, hullB, 0);
    return exactGapAt(target, nearestFeature(target));
  });
  return excess <= 0 ? overlap : undefined;
}

function outlinesWithin(a: Figure, b: Figure, margin: number, scratch: Difference): Overlap | undefined {
  const pair = new OutlinePair(a, b, 0, scratch);
  const relation = relate(pair);
  if (margin < 0) {
    const overlap = relation.status === 'overlapping' ? overlapOutlines(pair, relation) : undefined;
    return overlap && (overlap.approximate || overlap.separation <= margin) ? overlap : undefined;
  }
  const isNear =
    relation.status !== 'apart' || (margin > 0 && relate(new OutlinePair(a, b, margin, scratch)).status !== 'apart');
  return isNear ? overlapOutlines(pair, relation) : undefined;
}
