import { checkObject, checkSize, checkType, checkVector, isSize, isVector } from '../check.js';
import { refine, refineByVector } from '../filter/grid.js';
import type { Circle } from '../types.js';
import { magnitude } from '../vector.js';

export function checkCircle(circle: Circle, at: string): void {
  const sound = circle != null && isVector(circle.center) && isSize(circle.radius);
  if (!sound || (circle.type != null && circle.type !== 'circle')) refuseCircle(circle, at);
}

function refuseCircle(circle: Circle, at: string): void {
  checkObject(circle, at);
  checkType(circle, 'circle', at);
  checkVector(circle.center, at, 'center');
  checkSize(circle.radius, at, 'radius');
}

export function circleSize({ center, radius }: Circle): number {
  return magnitude(center.x, center.y) + radius;
}

export function refineByCircle(grid: number, circle: Circle): number {
  return refine(refineByVector(grid, circle.center), circle.radius);
}
