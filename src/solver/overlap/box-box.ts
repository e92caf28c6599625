import { errorOf, gapError, TRUSTED } from '../numeric/bounds.js';
import { canSnap, snap } from '../numeric/grid.js';
import { type Box, refineByRect } from '../shapes/box.js';
import type { Overlap } from '../types.js';
import { vector } from '../vector.js';
import { overlapAnswer } from './answer.js';

/**
 * The closed form for two upright rects. Undefined if rounding leaves it in doubt, or their Minkowski difference has no
 * area.
 */
export function overlapBoxes(a: Box, b: Box): Overlap | undefined {
  // The gap beyond each side of `a`.
  let right = b.minX - a.maxX;
  let left = a.minX - b.maxX;
  let above = b.minY - a.maxY;
  let below = a.minY - b.maxY;
  const error = errorOf(a.size + b.size);
  const bound = gapError(error);
  if (right + left > -bound || above + below > -bound) return undefined;

  let gapX = Math.max(right, left);
  let gapY = Math.max(above, below);
  const nearTie = Math.min(Math.abs(gapX - gapY), Math.abs(gapX > gapY ? right - left : above - below)) < bound;
  if (nearTie || Math.abs(Math.max(gapX, gapY)) < error * TRUSTED) {
    const grid = refineByRect(refineByRect(1, a.rect), b.rect);
    if (!canSnap(error, grid)) return undefined;
    right = snap(right, grid);
    left = snap(left, grid);
    above = snap(above, grid);
    below = snap(below, grid);
    gapX = Math.max(right, left);
    gapY = Math.max(above, below);
  }

  const wayX = right >= left ? 1 : -1;
  const wayY = above >= below ? 1 : -1;
  const ax = wayX > 0 ? a.maxX : a.minX;
  const bx = wayX > 0 ? b.minX : b.maxX;
  const ay = wayY > 0 ? a.maxY : a.minY;
  const by = wayY > 0 ? b.minY : b.maxY;
  if (gapX > 0 && gapY > 0) {
    const gap = Math.sqrt(gapX * gapX + gapY * gapY);
    return overlapAnswer(gap, vector((wayX * gapX) / gap, (wayY * gapY) / gap), vector(ax, ay), vector(bx, by));
  }
  if (gapX >= gapY) {
    const y = (Math.max(a.minY, b.minY) + Math.min(a.maxY, b.maxY)) / 2;
    return overlapAnswer(gapX + 0, vector(wayX, 0), vector(ax, y), vector(bx, y));
  }
  const x = (Math.max(a.minX, b.minX) + Math.min(a.maxX, b.maxX)) / 2;
  return overlapAnswer(gapY + 0, vector(0, wayY), vector(x, ay), vector(x, by));
}
