// Checks of single fields. Each takes its JSON Pointer in two parts, and joins them only to report an error. On hot
// paths a quick test, small enough to be inlined, passes plainly valid values, and a careful one judges the rest.

import { checkpoint } from '../checkpoint.js';
import { describeValue, QueryError, refuse } from '../errors.js';
import { MAX_ANGLE, MAX_ITEMS, MAX_MAGNITUDE } from '../limits.js';
import type { Maybe, Posed, Vector } from '../types.js';
import { isZero, ZERO } from '../vector.js';

export const NO_POSE_HERE = 'is not taken here: posed shapes go to the shapes and scene routes';

function isNumber(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_MAGNITUDE;
}

function refuseNumber(value: unknown, at: string, field: string): never {
  const rule = !Number.isFinite(value)
    ? 'must be a finite number'
    : isNumber(value)
      ? 'must be at least 0'
      : 'must be at most 1e40 in magnitude';
  return refuse(`${at}/${field}`, `${rule}, got ${describeValue(value)}`);
}

function checkComponents(value: Maybe<Vector>, at: string, field: string): Vector {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuse(`${at}/${field}`, `must be an object with x and y, got ${describeValue(value)}`);
  }
  checkNumber(value.x, `${at}/${field}`, 'x');
  checkNumber(value.y, `${at}/${field}`, 'y');
  if (hasPose(value)) refuse(`${at}/${field}/pose`, 'is not taken on a vector: put the pose on the shape');
  return value;
}

function refuseObject(value: unknown, pointer: string): never {
  return refuse(pointer, `must be an object, got ${describeValue(value)}`);
}

export function checkObject(value: unknown, pointer: string): void {
  if (typeof value !== 'object' || value === null) refuseObject(value, pointer);
}

export function checkNumber(value: unknown, at: string, field: string): number {
  return isNumber(value) ? value : refuseNumber(value, at, field);
}

export function checkSize(value: unknown, at: string, field: string): number {
  return typeof value === 'number' && value >= 0 && value <= MAX_MAGNITUDE ? value : refuseNumber(value, at, field);
}

export function checkVector(value: Maybe<Vector>, at: string, field: string): Vector {
  if (value != null) {
    const { x, y } = value;
    if (typeof x === 'number' && typeof y === 'number' && x * x + y * y < 1e79 && !hasPose(value)) return value;
  }
  return checkComponents(value, at, field);
}

export function hasPose(object: object): boolean {
  return (object as Posed).pose != null;
}

/** Refuses a `pose` on a route that takes none. Ignoring it would leave the shape in the wrong place. */
export function checkUnposed(shape: object, at: string): void {
  if (hasPose(shape)) refuse(`${at}/pose`, NO_POSE_HERE);
}

export function checkDirection(value: Maybe<Vector>, at: string, field: string): Vector {
  const direction = checkVector(value, at, field);
  if (isZero(direction)) refuse(`${at}/${field}`, 'must not be zero: it gives a direction');
  return direction;
}

export function checkVelocity(body: { velocity?: Maybe<Vector> }, at: string): Vector {
  return body.velocity == null ? ZERO : checkVector(body.velocity, at, 'velocity');
}

export function checkMaxTime(request: { maxTime?: Maybe<number> }): number {
  return request.maxTime == null ? MAX_MAGNITUDE : checkSize(request.maxTime, '', 'maxTime');
}

export function checkType(shape: { type?: unknown }, expected: string, at: string): void {
  if (shape.type != null && shape.type !== expected) refuseType(shape.type, expected, at);
}

function refuseType(type: unknown, expected: string, at: string): never {
  return refuse(`${at}/type`, `must be "${expected}" or left out, got ${describeValue(type)}`);
}

export function checkList<Item>(list: readonly Item[], field: string): readonly Item[] {
  checkArray(list, '', field);
  if (list.length > MAX_ITEMS) throw new QueryError('limit_exceeded', `/${field}`, explainTooMany(list.length));
  return list;
}

export function explainTooMany(count: number): string {
  return `has ${count} items, over the limit of ${MAX_ITEMS}: split them among several requests`;
}

export function checkWhole(value: unknown, least: number, most: number, at: string, field: string): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return value as number;
  return refuse(`${at}/${field}`, `must be a whole number from ${least} to ${most}, got ${describeValue(value)}`);
}

export function checkMaxHits(count: number): number {
  return checkWhole(count, 1, MAX_MAGNITUDE, '', 'maxHits');
}

/** Reads each item of a list. `read` uses pointers relative to the item, which are completed only if it throws. */
export function readEach<Item, Read>(
  list: readonly Item[],
  field: string,
  read: (item: Item, index: number) => Read,
): Read[] {
  const results = new Array<Read>(checkList(list, field).length);
  let index = 0;
  try {
    for (; index < list.length; index++) {
      checkpoint(2);
      results[index] = read(list[index], index);
    }
  } catch (error) {
    throw error instanceof QueryError
      ? new QueryError(error.code, `/${field}/${index}${error.pointer}`, error.detail)
      : error;
  }
  return results;
}

export function checkFlag(value: unknown, at: string, field: string): boolean {
  return typeof value === 'boolean'
    ? value
    : refuse(`${at}/${field}`, `must be true or false, got ${describeValue(value)}`);
}

export function checkPositive(value: unknown, at: string, field: string): number {
  const number = checkNumber(value, at, field);
  return number > 0 ? number : refuse(`${at}/${field}`, `must be above 0, got ${number}`);
}

export function checkText(value: unknown, at: string, field: string): string {
  return typeof value === 'string' ? value : refuse(`${at}/${field}`, `must be a string, got ${describeValue(value)}`);
}

export function checkArray(value: unknown, at: string, field: string): void {
  if (!Array.isArray(value)) refuse(`${at}/${field}`, `must be an array, got ${describeValue(value)}`);
}

export function checkAngle(value: unknown, at: string): number {
  const angle = checkNumber(value, at, 'angle');
  return Math.abs(angle) <= MAX_ANGLE ? angle : refuse(`${at}/angle`, `must be at most 1e6 in magnitude, got ${angle}`);
}
