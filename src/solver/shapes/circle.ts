import { MAX_MAGNITUDE } from '../limits.js';
import { refine, refineByVector } from '../numeric/grid.js';
import { checkObject, checkSize, checkType, checkVector } from '../read/fields.js';
import type { Circle } from '../types.js';

export function checkCircle(circle: Circle, at: string): void {
  if (circle?.center != null) {
    const {
      center: { x, y },
      radius,
      type,
    } = circle;
    const typed = typeof x === 'number' && typeof y === 'number' && typeof radius === 'number';
    if (
      typed &&
      radius >= 0 &&
      Math.abs(x) + Math.abs(y) + radius <= MAX_MAGNITUDE &&
      (type == null || type === 'circle')
    )
      return;
  }
  checkEachField(circle, at);
}

function checkEachField(circle: Circle, at: string): void {
  checkObject(circle, at);
  checkType(circle, 'circle', at);
  checkVector(circle.center, at, 'center');
  checkSize(circle.radius, at, 'radius');
}

export function circleSize({ center, radius }: Circle): number {
  return Math.abs(center.x) + Math.abs(center.y) + radius;
}

export function refineByCircle(grid: number, circle: Circle): number {
  return refine(refineByVector(grid, circle.center), circle.radius);
}
