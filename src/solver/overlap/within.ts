import { clearlyApart } from '../convex/clear-miss.js';
import type { Difference } from '../convex/difference.js';
import { nearestFeature } from '../convex/nearest.js';
import { toDecimal } from '../numeric/decimal.js';
import { surdLess, surdValue } from '../numeric/surd.js';
import { OutlinePair } from '../outline/pair.js';
import { relate } from '../outline/relate.js';
import type { Hull } from '../shapes/hull.js';
import { type Figure, Outline } from '../shapes/outline.js';
import { hullOf } from '../shapes/solid.js';
import { LEAST_SLACK } from '../spatial/slack.js';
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
  return separationLess(hullOf(a), hullOf(b), overlap.separation, margin, scratch) <= 0 ? overlap : undefined;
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

/** Two hulls' separation less a number as written, with the exact sign. `separation` is the rounded one. */
export function separationLess(a: Hull, b: Hull, separation: number, limit: number, scratch: Difference): number {
  const value = separation - limit;
  if (
    limit === 0 ||
    Math.sign(separation) !== Math.sign(limit) ||
    Math.abs(value) > 2e-12 * (a.size + b.size) + LEAST_SLACK
  )
    return value;
  const target = scratch.load(a, b, 0);
  const { kind, index } = nearestFeature(target);
  const { digits, exponent } = toDecimal(limit);
  return surdValue(
    surdLess(kind === 'side' ? target.exact().sideGap(index) : target.exact().cornerGap(index), digits, exponent),
  );
}
