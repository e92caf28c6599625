// Lines and rings whose longitudes run on past ±180 instead of jumping, so that they are plain flat figures.

import { checkpoint } from '../checkpoint.js';
import { refuse } from '../errors.js';
import { sumOfDecimals, toDecimal } from '../numeric/decimal.js';
import { isAlongPole, spansOver, windingOf, wrapsOf } from '../read/wrapping.js';
import { DEGREE_NOISE } from '../tolerances.js';
import type { Vector } from '../types.js';
import { coincide } from '../vector.js';

/** A line or a ring that has been unrolled. Its copies lie whole turns of 360° apart. */
export class Strip {
  west = Number.MAX_VALUE;
  east = -Number.MAX_VALUE;
  south = 90;
  north = -90;
  private readonly written: Vector[] = [];
  /** The turns to add to each written longitude. */
  private readonly turns: number[] = [];

  add(vertex: Vector, turns: number): this {
    this.written.push(vertex);
    this.turns.push(turns);
    this.west = Math.min(this.west, vertex.x + 360 * turns);
    this.east = Math.max(this.east, vertex.x + 360 * turns);
    this.south = Math.min(this.south, vertex.y);
    this.north = Math.max(this.north, vertex.y);
    return this;
  }

  get circlesGlobe(): boolean {
    return this.east - this.west >= 360;
  }

  /** A ring's square degrees, by the shoelace formula. */
  get area(): number {
    const ring = this.copy(0);
    const twice = ring.reduce((sum, p, index) => {
      const q = ring[(index + 1) % ring.length];
      return sum + (q.x - p.x) * (p.y + q.y);
    }, 0);
    return Math.abs(twice) / 2;
  }

  /** The copy that lies so many turns to the east. Turns are added in decimals, so that what was flush stays flush. */
  copy(shift: number): Vector[] {
    return this.written.map((vertex, index) => {
      const degrees = 360 * (this.turns[index] + shift);
      if (degrees === 0) return vertex;
      checkpoint(4);
      return { x: sumOfDecimals(toDecimal(vertex.x), toDecimal(degrees)), y: vertex.y };
    });
  }

  /** The shift of the copy whose middle is nearest a longitude. */
  shiftNear(longitude: number): number {
    return Math.round((longitude - (this.west + this.east) / 2) / 360);
  }

  /** The shifts of the copies that reach between two longitudes. */
  shiftsBetween(west: number, east: number): number[] {
    const first = Math.floor((west - this.east) / 360) + 1;
    return Array.from({ length: Math.ceil((east - this.west) / 360) - first }, (_, index) => first + index);
  }
}

/** Cuts a line wherever it has gone right round the globe, and drops its links along a pole, which have no length. */
export function unrollLine(line: readonly Vector[]): Strip[] {
  const wraps = wrapsOf(line, false);
  const strips: Strip[] = [];
  let strip: Strip | undefined;
  let turns = 0;
  for (const [link, wrap] of wraps.entries()) {
    const [from, to] = [line[link], line[link + 1]];
    const reached = to.x + 360 * (turns + wrap);
    if (strip !== undefined && Math.max(reached - strip.west, strip.east - reached) > 360) strip = undefined;
    if (isAlongPole(from, to)) strip = undefined;
    else {
      if (strip === undefined) {
        strip = new Strip().add(from, turns);
        strips.push(strip);
      }
      strip.add(to, turns + wrap);
    }
    turns += wrap;
  }
  return strips.length > 0 ? strips : [new Strip().add(line[0], 0)];
}

/** A ring that goes round the globe is closed through its pole. `at` is the pointer for an error. */
export function unrollRing(ring: readonly Vector[], isShell: boolean, at: string): Strip {
  const wraps = isShell && isWorldViewport(ring, at) ? new Int8Array(ring.length) : wrapsOf(ring, true);
  const winding = windingOf(wraps);
  if (winding === 0) checkNoDoubtfulEdge(ring, at);
  const pole = winding * meanLatitudeSum(ring, wraps) < 0 ? -90 : 90;
  // From the vertex that is nearest the pole, the way to the pole crosses no edge.
  const first =
    winding === 0 ? 0 : ring.reduce((best, { y }, index) => (y * pole > ring[best].y * pole ? index : best), 0);
  const strip = new Strip();
  let turns = 0;
  for (let step = 0; step < ring.length; step++) {
    const index = (first + step) % ring.length;
    strip.add(ring[index], turns);
    turns += wraps[index];
  }
  if (winding !== 0) {
    const atPole = { x: ring[first].x, y: pole };
    strip.add(ring[first], winding).add(atPole, winding).add(atPole, 0);
  }
  if (Math.abs(winding) > 1 || strip.east - strip.west > 720)
    refuse(at, 'has a ring that goes round the globe more than once: cut it at the antimeridian');
  return strip;
}

/** The sum of each edge's middle latitude times the degrees that it goes east. */
function meanLatitudeSum(ring: readonly Vector[], wraps: Int8Array): number {
  return ring.reduce((sum, from, edge) => {
    const to = ring[(edge + 1) % ring.length];
    return sum + (to.x + 360 * wraps[edge] - from.x) * (from.y + to.y);
  }, 0);
}

function checkNoDoubtfulEdge(ring: readonly Vector[], at: string): void {
  for (const [edge, from] of ring.entries()) {
    const to = ring[(edge + 1) % ring.length];
    if (spansOver(180, from, to) && Math.abs(to.x - from.x) < 270 && !isAlongPole(from, to))
      refuseEitherWay(`an edge from longitude ${from.x} to ${to.x}`, at);
  }
}

/**
 * Whether a ring is the viewport of a web map that shows the whole world or more: an upright box, written from west to
 * east. One that is narrower, but over 180° wide, could as well be a zone in the Pacific, so it is refused.
 */
function isWorldViewport(ring: readonly Vector[], at: string): boolean {
  const corners = ring.filter((vertex, index) => !coincide(vertex, ring[(index + 1) % ring.length]));
  for (let first = 0; corners.length === 4 && first < 4; first++) {
    const [a, b, c, d] = [0, 1, 2, 3].map((step) => corners[(first + step) % 4]);
    const isUpright = a.y === b.y && b.x === c.x && c.y === d.y && d.x === a.x;
    if (!isUpright || a.x > b.x || b.y > c.y || !spansOver(180, a, b)) continue;
    return b.x - a.x >= 360 - DEGREE_NOISE || refuseEitherWay(`a box from longitude ${a.x} to ${b.x}`, at);
  }
  return false;
}

function refuseEitherWay(what: string, at: string): never {
  return refuse(
    at,
    `has ${what}, which could go either way round the globe: add a vertex to every edge of over 180°, on the way that you mean`,
  );
}
