import { MAX_MAGNITUDE } from '../limits.js';
import type { Circle } from '../types.js';
import { checkObject, checkSize, checkType, checkVector } from './fields.js';
import { checkUnposed } from './pose.js';

/** For a route that takes only circles. */
export function checkPlainCircle(circle: Circle, at: string): void {
  checkCircle(circle, at);
  checkUnposed(circle, at);
}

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
