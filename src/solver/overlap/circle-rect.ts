import { scratchDifference } from '../convex/difference.js';
import { errorOf, gapError, TRUSTED } from '../numeric/bounds.js';
import { surdMustBeZero } from '../numeric/grid.js';
import { type Box, refineByRect } from '../shapes/box.js';
import { circleHull, circleSize, refineByCircle } from '../shapes/circle.js';
import { boxHull } from '../shapes/hull.js';
import type { Circle, CircleRectOverlap, CircleRectRequest } from '../types.js';
import { moved, vector } from '../vector.js';
import { statusOf } from './answer.js';
import { overlapHulls } from './hulls.js';
import { readCircleAndRect } from './read.js';

/** Whether a circle and an upright rect are apart, touching or overlapping, and by how much. */
export function overlapCircleRect(request: CircleRectRequest): CircleRectOverlap {
  const { circle, box } = readCircleAndRect(request);
  return overlapCircleBox(circle, box) ?? byHulls(circle, box);
}

function byHulls(circle: Circle, box: Box): CircleRectOverlap {
  const closestPoint = vector(clamp(circle.center.x, box.minX, box.maxX), clamp(circle.center.y, box.minY, box.maxY));
  return Object.assign(overlapHulls(circleHull(circle), boxHull(box), scratchDifference()), { closestPoint });
}

function clamp(value: number, low: number, high: number): number {
  return value < low ? low : Math.min(value, high);
}

/**
 * The closed form for a circle and an upright rect. Undefined if rounding leaves it in doubt, or several normals might
 * fit.
 */
export function overlapCircleBox(circle: Circle, box: Box): CircleRectOverlap | undefined {
  const { center, radius } = circle;
  const nearX = clamp(center.x, box.minX, box.maxX);
  const nearY = clamp(center.y, box.minY, box.maxY);
  const dx = nearX - center.x;
  const dy = nearY - center.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const error = errorOf(circleSize(circle) + box.size);
  if (distance < error * TRUSTED) return fromWithin(circle, box, error);

  let separation = distance - radius;
  if (Math.abs(separation) < gapError(error)) {
    if (!surdMustBeZero(gapError(error), radius, 1, refineByRect(refineByCircle(1, circle), box.rect)))
      return undefined;
    separation = 0;
  }
  const normal = vector(dx / distance, dy / distance);
  return {
    intersects: separation <= 0,
    status: statusOf(separation),
    separation,
    normal,
    pointA: moved(center, normal, radius),
    pointB: vector(nearX, nearY),
    closestPoint: vector(nearX, nearY),
  };
}

function fromWithin({ center, radius }: Circle, box: Box, error: number): CircleRectOverlap | undefined {
  const left = center.x - box.minX;
  const right = box.maxX - center.x;
  const below = center.y - box.minY;
  const above = box.maxY - center.y;
  const across = Math.min(left, right);
  const up = Math.min(below, above);
  const depth = Math.min(across, up);
  const lead = Math.min(Math.abs(across - up), Math.abs(across < up ? left - right : below - above));
  if (depth < error || lead < gapError(error)) return undefined;

  const normal = across < up ? vector(left < right ? 1 : -1, 0) : vector(0, below < above ? 1 : -1);
  const onRect =
    across < up
      ? vector(left < right ? box.minX : box.maxX, center.y)
      : vector(center.x, below < above ? box.minY : box.maxY);
  return {
    intersects: true,
    status: 'overlapping',
    separation: -depth - radius,
    normal,
    pointA: moved(center, normal, radius),
    pointB: onRect,
    closestPoint: vector(center.x, center.y),
  };
}
