// Edits to a shape. Each returns a new shape, and keeps the form that the old one was written in.

import type { Shape, Vector } from '../../solver/types.js';
import { Bounds } from './bounds.js';
import { Changes } from './changes.js';
import { type Kind, readContour, typeOf } from './contour.js';
import type { Figure } from './figures.js';
import { withPositions } from './geojson.js';
import { asList, asNumber, asVector, givenKeys, isObject, type JsonObject } from './json.js';
import { readKeyframes, readPlacing } from './plan.js';
import { decimalSum, niceStep, snap } from './rounding.js';
import { PLAN_KEYS, type Slot } from './routes.js';
import { GEOMETRY } from './specs.generated.js';
import { along, length, xy } from './vector.js';

const PLACES = ['center', 'min', 'max', 'from', 'to', 'origin'];
const GEOMETRY_KEYS = Object.values(GEOMETRY).flatMap((fields) => Object.keys(without(fields, ['type', 'pose'])));

export const RECT_FORMS = {
  corners: ['min', 'max'],
  centered: ['center', 'width', 'height', 'angle'],
  origin: ['x', 'y', 'width', 'height'],
};
/** The three ways in which a rect can be written. */
export type RectForm = keyof typeof RECT_FORMS;
export const RECT_KEYS = Object.values(RECT_FORMS).flat();

function withPoints(shape: JsonObject, change: (point: Vector) => Vector): JsonObject {
  const shift = (value: unknown): unknown => {
    const point = asVector(value);
    return point ? { ...(value as JsonObject), ...change(point) } : value;
  };
  // A body with a path is drawn in its own frame, and the path places it.
  if (asList(shape.path).length > 0) return { ...shape, path: asList(shape.path).map(shift) };
  const result = { ...(shift(shape) as JsonObject) };
  for (const key of PLACES) if (key in shape) result[key] = shift(shape[key]);
  if (Array.isArray(shape.vertices)) result.vertices = asList(shape.vertices).map(shift);
  if (Array.isArray(shape.rings)) result.rings = shape.rings.map((ring) => asList(ring).map(shift));
  return result;
}

/**
 * The shape moved by a vector. If it has a `path` or a `pose`, that is what changes. A GeoJSON shape gets a pose, so
 * that its geometry stays as given, except on the Earth, where no shape may have one.
 */
export function moved(shape: JsonObject, by: Vector, isOnEarth = false): JsonObject {
  const step = ({ x, y }: Vector): Vector => xy(decimalSum(x, by.x), decimalSum(y, by.y));
  if (isOnEarth && shape.type === 'geojson') return { ...shape, geometry: withPositions(shape.geometry, step) };
  const pose = isObject(shape.pose) ? shape.pose : shape.type === 'geojson' ? {} : undefined;
  if (pose === undefined || asList(shape.path).length > 0) return withPoints(shape, step);
  return { ...shape, pose: { ...pose, ...step(xy(asNumber(pose.x) ?? 0, asNumber(pose.y) ?? 0)) } };
}

/** A body with a path, as a still shape where its first waypoint places and turns it. */
export function atFirstWaypoint(body: JsonObject): JsonObject {
  const [shape, first] = [without(body, PLAN_KEYS), readKeyframes(body.path).at(0)];
  if (first === undefined) return shape;
  if (first.angle === 0) return moved(shape, first);
  return { ...shape, pose: readPlacing(shape.pose ?? {}, first) };
}

/**
 * The reverse of `atFirstWaypoint`: centres the shape on its own origin, and adds a waypoint at `center` at the plan's
 * start.
 */
export function withFirstWaypoint(shape: JsonObject, center: Vector, figures: readonly Figure[]): JsonObject {
  const start = figures.reduce((least, { keyframes }) => Math.min(least, keyframes?.[0].time ?? Infinity), Infinity);
  // A centre that was computed in doubles may be 0.30000000000000004.
  const [x, y] = [center.x, center.y].map((part) => Number(part.toPrecision(13)));
  return { ...moved(shape, xy(-x, -y)), path: [{ time: start === Infinity ? 0 : start, x, y }] };
}

/** A shape about `size` across, in round numbers. */
function newShape(type: Shape['type'], near: Vector, size: number): JsonObject {
  const step = niceStep(size / 30);
  const part = (share: number): number => snap(share * size, step);
  const at = (x: number, y: number): Vector => xy(snap(near.x + x * size, step), snap(near.y + y * size, step));
  const corner = [at(-0.5, -0.5), at(0.5, -0.5), at(0.5, 0), at(0, 0), at(0, 0.5), at(-0.5, 0.5)];
  const fields: Record<Shape['type'], JsonObject> = {
    circle: { center: at(0, 0), radius: part(0.5) },
    rect: { center: at(0, 0), width: part(1), height: part(0.7) },
    point: { ...at(0, 0) },
    segment: { from: at(-0.5, -0.3), to: at(0.5, 0.3) },
    capsule: { from: at(-0.3, -0.15), to: at(0.3, 0.15), radius: part(0.2) },
    polygon: { vertices: [at(0, 0.5), at(-0.5, 0.1), at(-0.3, -0.5), at(0.3, -0.5), at(0.5, 0.1)] },
    region: { rings: [corner] },
    chain: { vertices: [at(-0.5, 0.3), at(-0.2, -0.3), at(0.2, 0.3), at(0.5, -0.3)] },
    tiles: {
      ...at(-0.5, -0.375),
      tileWidth: part(0.25),
      tileHeight: part(0.25),
      rows: ['####', '#..#', '#...'],
      solid: '#',
    },
    geojson: { geometry: { type: 'Polygon', coordinates: [[...corner, corner[0]].map(({ x, y }) => [x, y])] } },
  };
  return { type, ...fields[type] };
}

function without(shape: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(shape).filter(([key]) => !keys.includes(key)));
}

/** A shape's bounding box in its own frame, before any `pose` or `path` places it. */
export function ownBounds(shape: JsonObject, kind: Kind | undefined): Bounds {
  const contour = kind && readContour(shape, kind);
  return new Bounds().add(contour?.corners ?? [], contour?.radius);
}

/**
 * Changes a shape's type. It keeps the fields that are not geometry, such as the id and the pose, and the vertices if
 * the new type can use them.
 */
export function retyped(
  shape: JsonObject,
  type: Shape['type'],
  near: Vector,
  size: number,
  changes = new Changes(),
): JsonObject {
  // A shape whose type is missing or misspelt may have all that the chosen one needs.
  const named = { type, ...without(shape, ['type']) };
  const isWhole = Object.entries(GEOMETRY[type]).every(([key, { required }]) => !required || key in named);
  if (typeOf(shape) === undefined && isWhole && readContour(named, type)) return named;
  const vertices = asList(shape.vertices);
  const kept =
    (type === 'chain' && vertices.length >= 2 && { type, vertices }) ||
    (type === 'region' && vertices.length >= 3 && { type, rings: [vertices] });
  const lost = givenKeys(shape).filter((key) => GEOMETRY_KEYS.includes(key) && !(kept && key === 'vertices'));
  changes.dropped.push(...lost);
  if (!kept) changes.madeUp.push(`a ${type} in its place`);
  return { ...(kept || newShape(type, near, size)), ...without(shape, ['type', ...GEOMETRY_KEYS]) };
}

/** The same rect in another form, or `undefined` if it lacks a number. Only the centred form can turn. */
export function reformed(rect: JsonObject, form: RectForm, changes = new Changes()): JsonObject | undefined {
  const both = (work: (axis: 'x' | 'y') => number): Vector => xy(work('x'), work('y'));
  const [from, to, center] = [asVector(rect.min), asVector(rect.max), asVector(rect.center)];
  const size =
    from && to
      ? both((axis) => Math.abs(decimalSum(to[axis], -from[axis])))
      : asVector({ x: rect.width, y: rect.height });
  if (size === undefined) return undefined;
  const min =
    from && to
      ? both((axis) => Math.min(from[axis], to[axis]))
      : (asVector(rect) ?? (center && both((axis) => decimalSum(center[axis], -size[axis] / 2))));
  if (min === undefined) return undefined;
  if (rect.angle) changes.dropped.push('angle');
  const forms: Record<RectForm, JsonObject> = {
    corners: { min, max: both((axis) => decimalSum(min[axis], size[axis])) },
    centered: { center: both((axis) => decimalSum(min[axis], size[axis] / 2)), width: size.x, height: size.y },
    origin: { ...min, width: size.x, height: size.y },
  };
  return { ...('type' in rect && { type: rect.type }), ...forms[form], ...without(rect, RECT_KEYS) };
}

const STEPS = [0, 1, -1, 2, -2, 3, -3];
const SPOTS = STEPS.flatMap((y) => STEPS.map((x) => xy(x, y))).sort((a, b) => length(a) - length(b));

/** A place for a new shape: of the grid points round the middle of `all`, the nearest that the fewest figures cover. */
function freeSpot(figures: readonly Figure[], all: Bounds, size: number): Vector {
  const boxes = figures.map(({ corners, radius }) => new Bounds().add(corners, radius + size / 2));
  const spots = SPOTS.map((spot) => along(all.center, spot, Math.max(1.3 * size, all.longerSide / 8)));
  const counts = spots.map(
    ({ x, y }) => boxes.filter(({ min, max }) => min.x <= x && x <= max.x && min.y <= y && y <= max.y).length,
  );
  return spots[counts.indexOf(Math.min(...counts))];
}

/** A shape or a ray for `slot`, clear of the `figures` where there is room. */
export function newItem(slot: Slot, figures: readonly Figure[], isOnEarth = false): JsonObject {
  const all = new Bounds();
  for (const { corners, radius } of figures) all.add(corners, radius);
  const last = figures.findLast((figure) => figure.slot === slot || slot.item === undefined)?.size ?? 0;
  // Match the size of the other shape of a pair, or of the list's last, unless that is a point or fills the scene.
  const isTypical = last > 0 && (figures.length === 1 || last <= all.longerSide / 2);
  const size = isTypical ? last : all.longerSide / 8 || 2;
  const near = freeSpot(figures, all, size);
  if (isOnEarth && slot.holds === 'shape') return newShape(slot.ink === 'a' ? 'point' : 'geojson', near, size);
  if (slot.ink === 'wall' || slot.holds === 'rect') return newShape('rect', near, size);
  const circle = newShape('circle', near, size);
  if (slot.holds === 'ray') return { origin: circle.center, direction: xy(1, 0) };
  return 'path' in slot.fields ? withFirstWaypoint(circle, circle.center as Vector, figures) : circle;
}
