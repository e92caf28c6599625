// GEOS in WebAssembly, with its own indexes. Rings are copied in as buffers, and each polygon is prepared alone.
import type { Vector } from 'collision-service/solver';
import initGeos from 'geos-wasm';
import { type Country, type Holding, type Meetings, type Peer, type Polygon, pairKey } from './atlas.js';

const GEOS = await initGeos();
/** The package's types leave out `addFunction`. */
const Module = GEOS.Module as typeof GEOS.Module & {
  addFunction(call: (item: number) => void, signature: string): number;
};
const NODE_CAPACITY = 10;

/** `geometry` and the prepared forms are pointers. */
interface Part {
  country: number;
  vertices: number;
  geometry: number;
  prepared: number;
  outline?: { geometry: number; prepared: number };
}

function ringOf(ring: Vector[]): number {
  const buffer = Module._malloc(16 * ring.length);
  const heap = Module.HEAPF64;
  ring.forEach(({ x, y }, index) => {
    heap[buffer / 8 + 2 * index] = x;
    heap[buffer / 8 + 2 * index + 1] = y;
  });
  const sequence = GEOS.GEOSCoordSeq_copyFromBuffer(buffer, ring.length, 0, 0);
  Module._free(buffer);
  return GEOS.GEOSGeom_createLinearRing(sequence);
}

function polygonOf(rings: Polygon): number {
  const [shell, ...holes] = rings.map(ringOf);
  const list = Module._malloc(4 * rings.length);
  Module.HEAPU32.set(holes, list / 4);
  const polygon = GEOS.GEOSGeom_createPolygon(shell, list, holes.length);
  Module._free(list);
  return polygon;
}

let hits: number[] = [];
const onHit = Module.addFunction((item: number) => void hits.push(item), 'vii');
const distance = Module._malloc(8);

function withIndex(countries: Country[], use: (parts: Part[], near: (geometry: number) => Part[]) => void): void {
  const parts = countries.flatMap(({ polygons }, country) =>
    polygons.map((rings): Part => {
      const geometry = polygonOf(rings);
      return { country, vertices: rings[0].length, geometry, prepared: GEOS.GEOSPrepare(geometry) };
    }),
  );
  const tree = GEOS.GEOSSTRtree_create(NODE_CAPACITY);
  // An item is a pointer, so 0 is avoided.
  for (const [index, { geometry }] of parts.entries()) GEOS.GEOSSTRtree_insert(tree, geometry, index + 1);
  use(parts, (geometry) => {
    hits = [];
    GEOS.GEOSSTRtree_query(tree, geometry, onHit, 0);
    return hits.map((item) => parts[item - 1]);
  });
  GEOS.GEOSSTRtree_destroy(tree);
  for (const { geometry, prepared } of parts.flatMap((part) => (part.outline ? [part, part.outline] : [part]))) {
    GEOS.GEOSPreparedGeom_destroy(prepared);
    GEOS.GEOSGeom_destroy(geometry);
  }
}

/** Finds the countries that hold point `a`, and its clearance in each if that is asked for. */
type Locator = (point: Vector, a: number, withClearance: boolean) => Holding[];

/** Lends a locator, whose index and prepared polygons last as long as `use` does. */
export function withLocator(countries: Country[], use: (locate: Locator) => void): void {
  withIndex(countries, (_, near) =>
    use(({ x, y }, a, withClearance) => {
      const found: Holding[] = [];
      const point = GEOS.GEOSGeom_createPointFromXY(x, y);
      for (const part of near(point))
        if (GEOS.GEOSPreparedIntersectsXY(part.prepared, x, y) === 1)
          found.push({ a, b: part.country, clearance: withClearance ? clearanceIn(part, point) : null });
      GEOS.GEOSGeom_destroy(point);
      return found;
    }),
  );
}

function clearanceIn(part: Part, point: number): number {
  if (part.outline === undefined) {
    const geometry = GEOS.GEOSBoundary(part.geometry);
    part.outline = { geometry, prepared: GEOS.GEOSPrepare(geometry) };
  }
  GEOS.GEOSPreparedDistance(part.outline.prepared, point, distance);
  return Module.HEAPF64[distance / 8];
}

function holdings(countries: Country[], points: Vector[]): Holding[] {
  const found: Holding[] = [];
  withLocator(countries, (locate) => {
    for (const [a, point] of points.entries()) found.push(...locate(point, a, true));
  });
  return found;
}

/** What the prepared `touches` answers, of polygons that meet. */
const VERDICTS = ['overlapping', 'touching', 'an exception'];

function verdictOf(part: Part, other: Part): string | undefined {
  const [{ prepared }, { geometry }] = part.vertices >= other.vertices ? [part, other] : [other, part];
  if (GEOS.GEOSPreparedIntersects(prepared, geometry) !== 1) return undefined;
  return VERDICTS[GEOS.GEOSPreparedTouches(prepared, geometry)];
}

function meetings(countries: Country[]): Meetings {
  const found: Meetings = new Map();
  withIndex(countries, (parts, near) => {
    for (const part of parts) {
      for (const other of near(part.geometry)) {
        if (other.country <= part.country) continue;
        const key = pairKey(part.country, other.country);
        if (found.get(key) === 'overlapping') continue;
        const verdict = verdictOf(part, other);
        if (verdict !== undefined) found.set(key, verdict);
      }
    }
  });
  return found;
}

/** Why GEOS calls a polygon invalid, if it does. */
function flawOf({ geometry }: Part): string[] {
  const text = GEOS.GEOSisValidReason(geometry);
  const reason = Module.UTF8ToString(text);
  GEOS.GEOSFree(text);
  return reason === 'Valid Geometry' ? [] : [reason];
}

/** The flaws of just those polygons on which GEOS finds two countries to overlap. Any flaw leaves its answer undefined. */
export function flawsBehindOverlap(pair: [Country, Country]): string[] {
  const found: string[] = [];
  withIndex(pair, (parts, near) => {
    for (const part of parts)
      for (const other of near(part.geometry)) {
        if (other.country <= part.country || verdictOf(part, other) !== 'overlapping') continue;
        const flaws = [part, other].flatMap((one) => flawOf(one).map((flaw) => `${pair[one.country].name}: ${flaw}`));
        found.push(flaws.join(', ') || 'both valid');
      }
  });
  return found;
}

export const geos: Peer = { holdings, meetings };
