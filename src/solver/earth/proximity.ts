// The flat, exact code says whether two shapes meet without their radii. Only the gap between them is in metres.

import { scratchDifference } from '../convex/difference.js';
import { narrowPhase } from '../overlap/narrow-phase.js';
import { isInverted } from '../shapes/geometry.js';
import type { Overlap } from '../types.js';
import { type Gap, gapBetween } from './gap.js';
import type { EarthShape } from './shape.js';

/** Covers the rounding of adding radii to a limit, in metres. */
const LIMIT_SLACK = 1e-6;

/** How two shapes lie. If they are apart, `gap` is the one between them without their radii. */
export interface Proximity {
  status: Overlap['status'];
  distance: number;
  gap?: Gap;
}

/** Undefined if the shapes are farther apart than `limit` metres. */
export function proximityOf(a: EarthShape, b: EarthShape, limit: number): Proximity | undefined {
  const radii = a.radius + b.radius;
  const status = statusWithoutRadii(a, b);
  if (status !== 'apart') return { status: radii > 0 ? 'overlapping' : status, distance: 0 };
  const gap = limit + radii > 0 ? gapBetween(a.cover, b.cover, limit + radii + LIMIT_SLACK) : undefined;
  if (gap === undefined) return undefined;
  const distance = Math.max(gap.metres, Number.MIN_VALUE) - radii;
  if (distance <= 0) return { status: distance < 0 ? 'overlapping' : 'touching', distance: 0 };
  return distance <= limit ? { status, distance, gap } : undefined;
}

/** The exact status of two shapes without their radii. At most one may be inverted. */
export function statusWithoutRadii(a: EarthShape, b: EarthShape): Overlap['status'] {
  const [p, q] = isInverted(a.cover) ? b.laidOn(a) : isInverted(b.cover) ? a.laidOn(b) : [a.cover, b.cover];
  const status = narrowPhase(p, q, scratchDifference()).status();
  return status === 'apart' && a.sharesPoleWith(b) ? 'touching' : status;
}
