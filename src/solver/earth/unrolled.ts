// GeoJSON that reaches the antimeridian or a pole, laid out flat so that the exact code can judge it.
//
// Unrolled, the globe repeats every 360°, and so does a shape. Its *core* is one copy of each part. Its *cover* is
// enough copies to fill a range of longitudes. A core laid on another shape's cover meets all that it would on the globe.

import { refuse } from '../errors.js';
import { type Polygon, unionOutline } from '../outline/union.js';
import { geometryOfLines, strayMember } from '../read/geojson.js';
import { meetingCounter } from '../read/tally.js';
import { isAlongPole, isOnGlobe } from '../read/wrapping.js';
import type { Geometry } from '../shapes/geometry.js';
import { Outline } from '../shapes/outline.js';
import { Sides } from '../shapes/sides.js';
import type { GeoJsonPart } from '../shapes/written.js';
import type { Vector } from '../types.js';
import { type Strip, unrollLine, unrollRing } from './unroll.js';

/** The parts of one shape, unrolled. It is the union of their copies, which lie 360° apart. */
export class Unrolled {
  private readonly parts: readonly GeoJsonPart[];
  /** The rings of each polygon, with its shell first. */
  private readonly polygons: Strip[][] = [];
  private readonly lines = new Map<GeoJsonPart, Strip[]>();
  private readonly at: string;

  /** `at` is the pointer of the shape. */
  constructor(parts: readonly GeoJsonPart[], at: string) {
    this.parts = parts;
    this.at = at;
    for (const part of parts) {
      const pointer = at + part.member;
      const paths = part.paths.map((path) => path.map((position) => onGlobe(position, pointer)));
      if (part.isPolygon)
        this.polygons.push(...polygonsOf(paths.map((ring, index) => unrollRing(ring, index === 0, pointer))));
      else this.lines.set(part, paths.flatMap(unrollLine));
    }
  }

  /** One copy of each part, with its middle within ±180. `place` may move a lone point. */
  core(place: (point: Vector) => Vector = (point) => point): Geometry {
    const shiftsOf = (strip: Strip): number[] => [strip.shiftNear(0)];
    if (this.polygons.length > 0) return this.area(shiftsOf);
    const lines = this.copiesOfLines(shiftsOf).map((line) => (line.length === 1 ? [place(line[0])] : line));
    return geometryOfLines(lines, 0);
  }

  /**
   * Enough copies to be the whole shape between longitudes ±`reach`, with no border where it was cut. An area that goes
   * all round a pole runs on past it, so that the pole is in its interior.
   */
  cover(reach: number): Geometry {
    // The extra degree takes in a copy that only touches.
    const shiftsOf = (strip: Strip): number[] => strip.shiftsBetween(-reach - 1, reach + 1);
    return this.polygons.length > 0 ? pastPoles(this.area(shiftsOf)) : geometryOfLines(this.copiesOfLines(shiftsOf), 0);
  }

  /** The pointer of a point or a line that leaves the collection's area, given the `cover` of that area. */
  strayFrom(cover: Geometry): string | undefined {
    if (this.polygons.length === 0) return undefined;
    const linesOf = (part: GeoJsonPart): Vector[][] =>
      (this.lines.get(part) as Strip[]).map((strip) => strip.copy(strip.shiftNear(0)));
    return strayMember(this.parts, cover as Outline, linesOf);
  }

  private copiesOfLines(shiftsOf: (strip: Strip) => number[]): Vector[][] {
    return [...this.lines.values()].flat().flatMap((strip) => shiftsOf(strip).map((shift) => strip.copy(shift)));
  }

  private area(shiftsOf: (shell: Strip) => number[]): Outline {
    const copies = this.polygons.flatMap((rings) => shiftsOf(rings[0]).map((shift) => copyOfPolygon(rings, shift)));
    return unionOutline(copies, meetingCounter(this.at));
  }
}

function onGlobe(position: Vector, at: string): Vector {
  const { x, y } = position;
  if (!isOnGlobe(position)) {
    const advice = Math.abs(x) <= 90 && Math.abs(y) <= 360 ? 'the two may be swapped' : 'it may be projected';
    refuse(
      at,
      `has the position [${x}, ${y}], which is not a longitude within ±360 and then a latitude within ±90: ${advice}`,
    );
  }
  return Math.abs(y) > 90 ? { x, y: Math.sign(y) * 90 } : position;
}

/**
 * Sorts out a Polygon with several rings round the globe. The largest is the shell, since TopoJSON's Antarctica has the
 * pole first and then the coast. One that shares no latitude with it, such as the other pole's cap, is a polygon by itself.
 */
function polygonsOf(rings: Strip[]): Strip[][] {
  if (rings.length === 1) return [rings];
  const areas = rings.map((ring) => (ring.circlesGlobe ? ring.area : 0));
  const shell = rings[areas.reduce((best, area, index) => (area > areas[best] ? index : best), 0)];
  const isApart = (ring: Strip): boolean => ring.circlesGlobe && (ring.north < shell.south || ring.south > shell.north);
  const apart = rings.filter(isApart);
  const polygon = [shell, ...rings.filter((ring) => ring !== shell && !isApart(ring))];
  return apart.length === 0 ? [polygon] : [polygon, ...polygonsOf(apart)];
}

/**
 * One copy of a polygon, with each ring moved to where its shell is. A shell round the globe may reach two copies of a
 * ring, one at each of its ends. Those stick out of it, so they must only cut holes.
 */
function copyOfPolygon([shell, ...others]: Strip[], shift: number): Polygon {
  const [west, east] = [shell.west + 360 * shift, shell.east + 360 * shift];
  const rings = [shell.copy(shift)];
  const holes: Vector[][] = [];
  for (const ring of others) {
    const shifts = ring.shiftsBetween(west, east);
    if (shifts.length > 1) holes.push(...shifts.map((own) => ring.copy(own)));
    else rings.push(ring.copy(ring.shiftNear((west + east) / 2)));
  }
  return { rings, holes };
}

/** Moves each side that runs the whole length of a pole one degree past it. */
function pastPoles(area: Outline): Outline {
  const { starts, ends, seeds } = area.sides;
  const isWholePole = (start: Vector, end: Vector): boolean =>
    isAlongPole(start, end) && start.x <= -180 && end.x >= 180;
  if (!starts.some((start, side) => isWholePole(start, ends[side]))) return area;
  const sides = new Sides();
  for (const [side, start] of starts.entries()) {
    const end = ends[side];
    const y = start.y + Math.sign(start.y);
    if (isWholePole(start, end)) sides.addPath([start, { x: start.x, y }, { x: end.x, y }, end], false);
    else sides.add(start, end, seeds[side]);
  }
  return new Outline(sides, 'inside');
}
