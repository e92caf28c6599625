// A GeoJSON shape on the plane: the union of its parts.

import { scratchDifference } from '../convex/difference.js';
import { refuse } from '../errors.js';
import { OutlinePair } from '../outline/pair.js';
import { relate } from '../outline/relate.js';
import { unionOutline } from '../outline/union.js';
import { convexOfCircle } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import { chainOutline, type Outline, regionOutline } from '../shapes/outline.js';
import type { GeoJsonPart } from '../shapes/written.js';
import type { GeoJsonShape, Vector } from '../types.js';
import { checkFlag, checkSize } from './fields.js';
import { readParts } from './geojson-parts.js';
import { SIGNS, signsOf } from './space.js';
import { meetingCounter, type Tally } from './tally.js';

export function readGeoJson(shape: GeoJsonShape, at: string, tally: Tally): Geometry {
  const inverted = checkFlag(shape.inverted ?? false, at, 'inverted');
  const radius = checkSize(shape.radius ?? 0, at, 'radius');
  const parts = readParts(shape.geometry, at);
  const polygons = parts.filter(({ isPolygon }) => isPolygon).map(({ paths }) => ({ rings: paths }));
  const type = shape.geometry?.type;
  if (polygons.length > 0 && radius > 0)
    refuse(`${at}/radius`, `is only for points and lines, not a ${type} with area: for a clearance, send a "margin"`);
  if (polygons.length === 0 && parts.length > 0 && inverted)
    refuse(`${at}/inverted`, `is only for a geometry with area: this ${type} has no inside`);

  let geometry: Geometry;
  let stray: string | undefined;
  if (polygons.length === 0) {
    const lines = parts.flatMap(({ paths }) => paths);
    geometry = geometryOfLines(lines, radius);
  } else {
    const area = unionOutline(polygons, meetingCounter(at));
    stray = strayMember(parts, area, ({ paths }) => paths);
    geometry = inverted && area.partCount > 0 ? area.complement() : area;
  }
  if (!geometry.isConvex) tally.addCorners(geometry.partCount, at);
  const signs = signsOf(parts);
  tally.signs |= signs;
  const isClear = !(signs & SIGNS.nearSeam);
  geometry.written = { parts, inverted: inverted && polygons.length > 0, isClear, stray };
  return geometry;
}

/** A chain, or a circle for a lone point, or an empty region for no lines at all. */
export function geometryOfLines(lines: readonly Vector[][], radius: number): Geometry {
  if (lines.length === 0) return regionOutline([], false);
  const isPoint = lines.length === 1 && lines[0].length === 1;
  return isPoint ? convexOfCircle({ center: lines[0][0], radius }) : chainOutline(lines, radius);
}

/** The pointer of the first member whose points or lines leave a collection's area. */
export function strayMember(
  parts: readonly GeoJsonPart[],
  area: Outline,
  linesOf: (part: GeoJsonPart) => readonly Vector[][],
): string | undefined {
  const leavesArea = (part: GeoJsonPart): boolean => {
    if (area.partCount === 0) return true;
    const pair = new OutlinePair(chainOutline(linesOf(part), 0), area.complement(), 0, scratchDifference());
    return relate(pair).status === 'overlapping';
  };
  return parts.find((part) => !part.isPolygon && leavesArea(part))?.member;
}

/** Refuses a collection that has a stray member, which would be lost. `at` is the pointer of the shape. */
export function checkNoStray(stray: string | undefined, at: string): void {
  if (stray !== undefined)
    refuse(at + stray, "leaves its collection's area, and one body can't be both: send it as a body of its own");
}
