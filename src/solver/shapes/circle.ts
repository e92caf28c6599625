import { refine, refineByVector } from '../numeric/grid.js';
import type { Circle } from '../types.js';
import { type Hull, pointHull } from './hull.js';

export function circleSize({ center, radius }: Circle): number {
  return Math.abs(center.x) + Math.abs(center.y) + radius;
}

export function refineByCircle(grid: number, circle: Circle): number {
  return refine(refineByVector(grid, circle.center), circle.radius);
}

export function circleHull({ center, radius }: Circle): Hull {
  return pointHull(center, radius);
}
