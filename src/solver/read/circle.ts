import { MAX_MAGNITUDE } from '../limits.js';
import type { Circle } from '../types.js';
import { checkObject, checkSize, checkType, checkUnposed, checkVector, hasPose } from './fields.js';

/** Checks a circle for a route that takes only circles, and so no pose. */
export function checkPlainCircle(circle: Circle, at: string): void {
  checkCircle(circle, at);
  checkUnposed(circle, at);
}

/** Checks a circle's fields. The first test is small enough to be inlined, and passes any plainly valid circle. */
export function checkCircle(circle: Circle, at: string): void {
  if (circle?.center != null && !hasPose(circle.center)) {
    const { center, radius, type } = circle;
    const { x, y } = center;
    const areNumbers = typeof x === 'number' && typeof y === 'number' && typeof radius === 'number';
    const isInRange = areNumbers && radius >= 0 && Math.abs(x) + Math.abs(y) + radius <= MAX_MAGNITUDE;
    if (isInRange && (type == null || type === 'circle')) return;
  }
  checkEachField(circle, at);
}

function checkEachField(circle: Circle, at: string): void {
  checkObject(circle, at);
  checkType(circle, 'circle', at);
  checkVector(circle.center, at, 'center');
  checkSize(circle.radius, at, 'radius');
}
