// Which fields a part of the request shows, and what sort of control each gets.
import { child, givenKeys, isGiven, isObject, type JsonObject } from '../model/json.js';
import { type Kind, MOST_VERTICES, rectForm } from '../model/outline.js';
import type { Slot } from '../model/routes.js';

export interface Field {
  pointer: string;
  label: string;
  /** `json` takes anything: it serves unknown fields, and known ones that hold the wrong sort of value. */
  control: 'number' | 'vector' | 'flag' | 'id' | 'json';
  /** What leaving it out means. */
  fallback: string;
}

const VECTORS = ['center', 'min', 'max', 'from', 'to', 'origin', 'direction', 'velocity', 'normal', 'oneWay'];
const FLAGS = ['fixed', 'recordEvents'];
const LISTS = ['vertices', 'ignore'];
const MOST_FIELDS = 40;

const FALLBACKS = new Map([
  ['velocity', '0'],
  ['angle', '0'],
  ['margin', '0'],
  ['mass', '1'],
  ['restitution', '1'],
  ['maxHits', '1'],
  ['maxTime', 'no limit'],
  ['maxDistance', 'no limit'],
  ['maxCollisions', '10000'],
  ['recordEvents', 'true'],
]);

const RECT_KEYS = {
  corners: ['min', 'max'],
  centered: ['center', 'width', 'height'],
  origin: ['x', 'y', 'width', 'height'],
};
const GEOMETRY_KEYS: Record<Exclude<Kind, 'rect'>, string[]> = {
  circle: ['center', 'radius'],
  point: ['x', 'y'],
  segment: ['from', 'to'],
  capsule: ['from', 'to', 'radius'],
  polygon: ['vertices', 'radius'],
  region: ['rings', 'inverted'],
  chain: ['vertices', 'radius'],
  tiles: ['x', 'y', 'tileWidth', 'tileHeight', 'rows', 'solid'],
  ray: ['origin', 'direction'],
};

export function shapeKeys(shape: JsonObject, kind: Kind | undefined, slot: Slot): string[] {
  if (kind !== 'rect') return [...(kind ? GEOMETRY_KEYS[kind] : []), ...slot.extras];
  const form = rectForm(shape);
  return [...RECT_KEYS[form], ...(form === 'centered' && slot.holds === 'shape' ? ['angle'] : []), ...slot.extras];
}

const isScalar = (value: unknown): boolean => !isGiven(value) || typeof value === 'number' || typeof value === 'string';

function isVectorLike(value: unknown): boolean {
  return (
    isObject(value) && Object.entries(value).every(([key, part]) => (key === 'x' || key === 'y') && isScalar(part))
  );
}

function controlFor(key: string, value: unknown): Field['control'] {
  if (VECTORS.includes(key)) return !isGiven(value) || isVectorLike(value) ? 'vector' : 'json';
  if (FLAGS.includes(key)) return !isGiven(value) || typeof value === 'boolean' ? 'flag' : 'json';
  if (LISTS.includes(key) || !isScalar(value)) return 'json';
  return key === 'id' ? 'id' : 'number';
}

/** The `offered` keys, then any others that were sent, less those `shownElsewhere`. */
export function fieldsOf(
  object: JsonObject,
  at: string,
  offered: readonly string[],
  shownElsewhere: readonly string[],
): Field[] {
  const others = givenKeys(object).filter((key) => !shownElsewhere.includes(key));
  return [...new Set([...offered, ...others])].slice(0, MOST_FIELDS).flatMap((key): Field[] => {
    const [pointer, value] = [child(at, key), object[key]];
    if (
      key === 'vertices' &&
      Array.isArray(value) &&
      value.length > 0 &&
      value.length <= MOST_VERTICES &&
      value.every(isVectorLike)
    )
      return value.map((_, index) => ({
        pointer: `${pointer}/${index}`,
        label: `vertex ${index}`,
        control: 'vector',
        fallback: '',
      }));
    return [{ pointer, label: key.slice(0, 40), control: controlFor(key, value), fallback: FALLBACKS.get(key) ?? '' }];
  });
}
