import { toDecimal } from '../numeric/decimal.js';
import { type Surd, surdLess, surdValue } from '../numeric/surd.js';
import { LEAST_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';
import { vector } from '../vector.js';
import type { Difference } from './difference.js';
import type { Feature } from './merged-hull.js';

/** The side or corner of the difference that is nearest the origin, whether the origin is inside or outside. */
export function nearestFeature(target: Difference): Feature {
  if (target.sides === 0) return { kind: target.isOrigin(0) ? 'apex' : 'corner', index: 0 };
  for (;;) {
    const feature = featureFromWithout(target);
    if (feature !== undefined) {
      if (!target.settleAround(feature)) return feature;
    } else if (target.doubts.length === 0 || !settleShallowSides(target)) {
      return { kind: 'side', index: clearlyShallowestSide(target) ?? shallowestSide(target) };
    }
  }
}

/** The nearest feature to an origin that is outside or on the hull. Undefined if the origin is strictly inside. */
function featureFromWithout(target: Difference): Feature | undefined {
  for (let side = 0; side < target.sides; side++) {
    const height = target.height(side);
    if (height < 0) continue;
    const start = target.ahead(side, side);
    if (start >= 0) {
      if (start === 0 && height === 0) return { kind: 'apex', index: side };
      if (target.ahead(target.previous(side), side) <= 0) return { kind: 'corner', index: side };
      continue;
    }
    const next = target.next(side);
    const end = target.ahead(side, next);
    if (end > 0) return { kind: 'side', index: height === 0 && target.sides === 2 ? target.preferred(0, 1) : side };
    if (end === 0 && height === 0) return { kind: 'apex', index: next };
    if (target.ahead(next, next) >= 0) return { kind: 'corner', index: next };
  }
  return undefined;
}

/** Settles the sides that might be the shallowest. A corner in doubt moves a height by twice `coarseError` at most. */
function settleShallowSides(target: Difference): boolean {
  const height = (side: number, way: number): number =>
    (target.roughHeight(side) + way * 4 * target.coarseError) / target.length(side);
  let highest = -Number.MAX_VALUE;
  for (let side = 0; side < target.sides; side++) highest = Math.max(highest, height(side, -1));
  return target.settle((side) => Math.max(height(side, 1), height(side + 1, 1)) >= highest);
}

/**
 * The side nearest an origin that is inside, if its error interval is clear of every other side's. Otherwise undefined.
 */
function clearlyShallowestSide({ x, y, dx, dy, sides, coarseError }: Difference): number | undefined {
  let best = 0;
  let bestLow = -Number.MAX_VALUE;
  let bestHigh = -Number.MAX_VALUE;
  let otherHigh = -Number.MAX_VALUE;
  for (let side = 0; side < sides; side++) {
    const height = dx[side] * y[side] - dy[side] * x[side];
    const length = Math.sqrt(dx[side] * dx[side] + dy[side] * dy[side]);
    // The second `coarseError` covers the error of the length.
    const high = (height + 2 * coarseError) / length;
    if (high <= otherHigh) continue;
    otherHigh = Math.min(high, bestHigh);
    if (high <= bestHigh) continue;
    best = side;
    bestHigh = high;
    bestLow = (height - 2 * coarseError) / length;
  }
  return bestLow > otherHigh ? best : undefined;
}

function shallowestSide(target: Difference): number {
  let best = -1;
  for (let side = 0; side < target.sides; side++) {
    // From inside, the origin projects onto its nearest side. That cheaply tells two nearly collinear sides apart.
    if (target.isClearlyPast(side)) continue;
    const order = best < 0 ? 1 : target.compareHeights(side, best);
    if (order > 0) best = side;
    else if (order === 0) best = target.preferred(side, best);
  }
  return best;
}

/** The signed separation at the nearest feature. */
export function gapAt(target: Difference, { kind, index }: Feature): number {
  if (kind === 'apex') return 0 - target.radius;
  return kind === 'side' ? target.sideGap(index) : target.cornerGap(index);
}

export function exactGapAt(target: Difference, { kind, index }: Feature): Surd {
  return kind === 'side' ? target.exact().sideGap(index) : target.exact().cornerGap(index);
}

/**
 * `gap` − `limit` with the exact sign, where `limit` is as the caller wrote it. `size` bounds the shapes' coordinates.
 */
export function gapLess(gap: number, limit: number, size: number, exactGap: () => Surd): number {
  const value = gap - limit;
  if (limit === 0 || Math.sign(gap) !== Math.sign(limit) || Math.abs(value) > 2e-12 * size + LEAST_SLACK) return value;
  const { digits, exponent } = toDecimal(limit);
  return surdValue(surdLess(exactGap(), digits, exponent));
}

/** Of the two sides that meet at an apex, the side whose normal is reported. */
export function apexSide(target: Difference, corner: number): number {
  return target.preferred(target.previous(corner), corner);
}

export function normalAt(target: Difference, { kind, index }: Feature): Vector {
  if (kind === 'side') return target.sideNormal(index);
  if (kind === 'corner') return target.cornerNormal(index);
  return target.sides === 0 ? vector(1, 0) : target.sideNormal(apexSide(target, index));
}
