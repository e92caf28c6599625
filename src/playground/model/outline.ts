// Reads a shape's fields into something to draw. It is lenient: judging a request is the service's job.
import type { AnyShape, Shape, Vector } from '../../solver/types.js';
import { asList, asNumber, asVector, isGiven, type JsonObject } from './json.js';
import type { Slot } from './routes.js';
import { GEOMETRY } from './specs.generated.js';
import { type Grid, gridPoint, readGrid, tileRings } from './tiles.js';
import { plus, turned, xy } from './vector.js';

export type Kind = AnyShape['type'] | 'ray';

const MOST_VERTICES = 256;

/** Corners in order, grown all round by `radius`. A circle has one corner, a capsule two. */
export interface Outline {
  corners: readonly Vector[];
  radius: number;
  /** Set where it need not be convex: a region's rings, those round tiles, or a chain. `corners` then only bound it. */
  lines?: readonly (readonly Vector[])[];
  /** Which side of its rings is solid. A chain has none. */
  solid?: 'inside' | 'outside';
  grid?: Grid;
}

export function kindOf(shape: JsonObject, slot: Slot): Kind | undefined {
  if (slot.holds === 'body') return 'circle';
  if (slot.holds !== 'shape') return slot.holds;
  return typeof shape.type === 'string' && Object.hasOwn(GEOMETRY, shape.type)
    ? (shape.type as Kind)
    : impliedType(shape);
}

/** What a shape with no `type` looks like. */
export function impliedType(shape: JsonObject): AnyShape['type'] | undefined {
  if (isGiven(shape.rings)) return 'region';
  if (isGiven(shape.rows)) return 'tiles';
  if (isGiven(shape.vertices)) return 'polygon';
  if (isGiven(shape.from)) return isGiven(shape.radius) ? 'capsule' : 'segment';
  if (isGiven(shape.min) || isGiven(shape.width)) return 'rect';
  if (isGiven(shape.center)) return 'circle';
  return isGiven(shape.x) ? 'point' : undefined;
}

export function rectForm(rect: JsonObject): 'corners' | 'centered' | 'origin' {
  if (isGiven(rect.min) || isGiven(rect.max)) return 'corners';
  return isGiven(rect.x) || isGiven(rect.y) ? 'origin' : 'centered';
}

function boxCorners(from: Vector, to: Vector): Vector[] {
  return [from, xy(to.x, from.y), to, xy(from.x, to.y)];
}

function rectCorners(rect: JsonObject): Vector[] {
  if (rectForm(rect) === 'corners') {
    const [min, max] = [asVector(rect.min), asVector(rect.max)];
    return min && max ? boxCorners(min, max) : [];
  }
  const size = asVector({ x: rect.width, y: rect.height });
  const [origin, center] = [asVector(rect), asVector(rect.center)];
  if (size && origin) return boxCorners(origin, plus(origin, size));
  if (!size || !center) return [];
  const corners = boxCorners(xy(-size.x / 2, -size.y / 2), xy(size.x / 2, size.y / 2));
  return corners.map((corner) => plus(center, turned(corner, asNumber(rect.angle) ?? 0)));
}

const CORNERS: Record<Shape['type'] | 'geojson' | 'ray', (shape: JsonObject) => readonly unknown[]> = {
  circle: (shape) => [shape.center],
  rect: rectCorners,
  point: (shape) => [shape],
  segment: (shape) => [shape.from, shape.to],
  capsule: (shape) => [shape.from, shape.to],
  polygon: (shape) => asList(shape.vertices).slice(0, MOST_VERTICES),
  geojson: () => [],
  ray: (ray) => [ray.origin],
};

function readPoints(list: unknown): Vector[] | undefined {
  const points = asList(list).map(asVector);
  return points.length > 0 && points.every((point) => point !== undefined) ? points : undefined;
}

const closed = (ring: readonly Vector[]): Vector[] => [...ring, ring[0]];

function readRegion({ rings, inverted }: JsonObject): Outline | undefined {
  const read = asList(rings).map(readPoints);
  if (read.length === 0 || !read.every((ring) => ring !== undefined)) return undefined;
  return { corners: read.flat(), radius: 0, lines: read.map(closed), solid: inverted === true ? 'outside' : 'inside' };
}

function readTiles(shape: JsonObject): Outline | undefined {
  const grid = readGrid(shape);
  if (grid === undefined) return undefined;
  const corners = boxCorners(grid.origin, gridPoint(grid, grid.extent));
  return { corners, radius: 0, lines: tileRings(grid).map(closed), solid: 'inside', grid };
}

/** An edit leaves the other shapes the same objects, so a large map is not traced again while a body is dragged. */
const traced = new WeakMap<JsonObject, Outline | undefined>();

export function readOutline(shape: JsonObject, kind: Kind): Outline | undefined {
  if (kind === 'region' || kind === 'tiles') {
    if (!traced.has(shape)) traced.set(shape, kind === 'region' ? readRegion(shape) : readTiles(shape));
    return traced.get(shape);
  }
  const corners = readPoints(kind === 'chain' ? shape.vertices : CORNERS[kind](shape));
  const radius = Math.max(0, asNumber(shape.radius) ?? 0);
  return corners && { corners, radius, lines: kind === 'chain' ? [corners] : undefined };
}
