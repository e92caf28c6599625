import type { Vector } from '../../solver/types.js';

/** A JSON object that was pasted or typed. Nothing about its fields is known until they are checked. */
export type JsonObject = { readonly [key: string]: unknown };

/** The largest number that is drawn. It is well past what the service takes, but keeps sums and products finite. */
const LARGEST_DRAWN = 1e60;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === 'number' && Math.abs(value) <= LARGEST_DRAWN ? value : undefined;
}

export function asVector(value: unknown): Vector | undefined {
  if (!isObject(value)) return undefined;
  const [x, y] = [asNumber(value.x), asNumber(value.y)];
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** The service reads `null` as "left out". */
export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

export function givenKeys(object: JsonObject): string[] {
  return Object.keys(object).filter((key) => isGiven(object[key]));
}

/** Extends a JSON Pointer (RFC 6901), which is how the service's refusals name a field. */
export function child(pointer: string, key: string): string {
  return `${pointer}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

function steps(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function member(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key)
    ? (value as JsonObject)[key]
    : undefined;
}

export function valueAt(root: unknown, pointer: string): unknown {
  return steps(pointer).reduce(member, root);
}

/** A copy with the value at `pointer` replaced, or removed if it is `undefined`. */
export function withValue(root: JsonObject, pointer: string, value: unknown): JsonObject {
  return replaced(root, steps(pointer), value) as JsonObject;
}

function replaced(parent: unknown, path: string[], value: unknown): unknown {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const inner = replaced(member(parent, key), rest, value);
  if (Array.isArray(parent)) return parent.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner]));
  const copy: Record<string, unknown> = { ...(isObject(parent) ? parent : {}), [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy;
}
