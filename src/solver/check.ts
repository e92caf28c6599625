// Each check takes its pointer in two parts and joins them only to refuse.
import { describeValue, QueryError, refuse } from './errors.js';
import { MAX_ITEMS, MAX_MAGNITUDE } from './limits.js';
import type { Maybe, Vector } from './types.js';
import { ZERO } from './vector.js';

export function isNumber(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE;
}

export function isSize(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= MAX_MAGNITUDE;
}

export function isVector(value: Maybe<Vector>): value is Vector {
  return value != null && isNumber(value.x) && isNumber(value.y);
}

function refuseNumber(value: unknown, at: string, field: string): never {
  const rule = !Number.isFinite(value)
    ? 'must be a finite number'
    : isNumber(value)
      ? 'must be at least 0'
      : 'must be at most 1e40 in magnitude';
  return refuse(`${at}/${field}`, `${rule}, got ${describeValue(value)}`);
}

function refuseVector(value: Maybe<Vector>, at: string, field: string): never {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse(`${at}/${field}`, `must be an object with x and y, got ${describeValue(value)}`);
  }
  const axis = isNumber(value.x) ? 'y' : 'x';
  return refuseNumber(value[axis], `${at}/${field}`, axis);
}

export function checkObject(value: unknown, pointer: string): void {
  if (typeof value !== 'object' || value === null) refuse(pointer, `must be an object, got ${describeValue(value)}`);
}

export function checkNumber(value: unknown, at: string, field: string): number {
  return isNumber(value) ? value : refuseNumber(value, at, field);
}

export function checkSize(value: unknown, at: string, field: string): number {
  return isSize(value) ? value : refuseNumber(value, at, field);
}

export function checkVector(value: Maybe<Vector>, at: string, field: string): Vector {
  return isVector(value) ? value : refuseVector(value, at, field);
}

export function checkDirection(value: Maybe<Vector>, at: string, field: string): Vector {
  const direction = checkVector(value, at, field);
  if (direction.x === 0 && direction.y === 0) refuse(`${at}/${field}`, 'must not be zero: it gives a direction');
  return direction;
}

export function checkVelocity(body: { velocity?: Maybe<Vector> }, at: string): Vector {
  return body.velocity == null ? ZERO : checkVector(body.velocity, at, 'velocity');
}

export function checkMaxTime(request: { maxTime?: Maybe<number> }): number {
  return request.maxTime == null ? MAX_MAGNITUDE : checkSize(request.maxTime, '', 'maxTime');
}

export function checkType(shape: { type?: unknown }, expected: string, at: string): void {
  if (shape.type != null && shape.type !== expected) {
    refuse(`${at}/type`, `must be "${expected}" or left out, got ${describeValue(shape.type)}`);
  }
}

export function checkList<Item>(list: readonly Item[], field: string): readonly Item[] {
  if (!Array.isArray(list)) refuse(`/${field}`, `must be an array, got ${describeValue(list)}`);
  if (list.length > MAX_ITEMS) throw new QueryError('limit_exceeded', `/${field}`, explainTooMany(list.length));
  return list;
}

export function explainTooMany(count: number): string {
  return `has ${count} items, over the limit of ${MAX_ITEMS}: split them among several requests`;
}
