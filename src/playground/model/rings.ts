// The rings of a region, which are filled by the even-odd rule.
import type { Vector } from '../../solver/types.js';
import { Bounds } from './bounds.js';
import { niceStep, snap } from './rounding.js';
import { along, cross, distance, dot, minus, unit, xy } from './vector.js';

/** A list of polylines. */
export type Lines = readonly (readonly Vector[])[];

/** A list of a shape's vertices, and its JSON Pointer within the shape. */
export interface VertexList {
  pointer: string;
  points: readonly Vector[];
}

/**
 * Sides are collinear if their directions agree to within this, and their offsets to within this fraction of the
 * region's size.
 */
const COLLINEAR = 1e-9;
/** The most sides to search for shared ones. In a larger region, the search would slow each step of a drag. */
const MOST_MERGED = 10_000;
/** Places for a new hole are tried on a square grid with this many rows. */
const HOLE_ROWS = 12;

export const closed = (ring: readonly Vector[]): Vector[] => [...ring, ring[0]];

export function distanceToLines(lines: Lines, point: Vector): number {
  let least = Infinity;
  for (const line of lines)
    for (let index = 1; index < line.length; index++) {
      const side = minus(line[index], line[index - 1]);
      const share = dot(minus(point, line[index - 1]), side) / dot(side, side) || 0;
      least = Math.min(least, distance(point, along(line[index - 1], side, Math.max(0, Math.min(share, 1)))));
    }
  return least;
}

export function encloses(rings: Lines, point: Vector): boolean {
  let isWithin = false;
  for (const ring of rings)
    for (let index = 1; index < ring.length; index++) {
      const [from, to] = [ring[index - 1], ring[index]];
      const straddles = from.y > point.y !== to.y > point.y;
      if (straddles && cross(minus(to, from), minus(point, from)) > 0 === to.y > from.y) isWithin = !isWithin;
    }
  return isWithin;
}

const byPlace = (a: Vector, b: Vector): number => a.x - b.x || a.y - b.y;

/**
 * A region's boundary: the segments that its closed rings run along an odd number of times. A side that two rings share
 * cancels.
 */
export function wallsOf(rings: Lines): Lines {
  if (rings.reduce((sides, ring) => sides + ring.length - 1, 0) > MOST_MERGED) return rings;
  const { center, longerSide } = new Bounds().add(rings.flat());
  const endsByLine = new Map<string, Vector[]>();
  for (const ring of rings)
    for (let index = 1; index < ring.length; index++) {
      const [from, to] = [ring[index - 1], ring[index]].sort(byPlace);
      const way = unit(minus(to, from));
      const offset = cross(way, minus(from, center)) / longerSide;
      const line = [way.x, way.y, offset].map((part) => Math.round(part / COLLINEAR)).join();
      const ends = endsByLine.get(line) ?? [];
      ends.push(from, to);
      endsByLine.set(line, ends);
    }
  // In order along a line, each end of a side turns the wall on or off.
  return [...endsByLine.values()].flatMap((ends) =>
    ends.sort(byPlace).flatMap((end, at) => (at % 2 && byPlace(ends[at - 1], end) ? [[ends[at - 1], end]] : [])),
  );
}

/** A small square ring, placed where the region has the most room inside. */
export function newHole(rings: Lines): Vector[] {
  const { min, size, longerSide } = new Bounds().add(rings.flat());
  const shares = Array.from({ length: HOLE_ROWS }, (_, row) => (row + 0.5) / HOLE_ROWS);
  const { spot, room } = shares
    .flatMap((y) => shares.map((x) => xy(min.x + x * size.x, min.y + y * size.y)))
    .map((spot) => ({ spot, room: encloses(rings, spot) ? distanceToLines(rings, spot) : 0 }))
    .reduce((best, next) => (next.room > best.room ? next : best));
  const half = (room || longerSide || 1) / 3;
  const step = niceStep(half / 4);
  return [xy(-1, -1), xy(1, -1), xy(1, 1), xy(-1, 1)].map(({ x, y }) =>
    xy(snap(spot.x + x * half, step), snap(spot.y + y * half, step)),
  );
}
