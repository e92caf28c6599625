// What a row's `cost` is made of, so that the main thread can leave slow work to a worker. Nothing need be valid yet.
import type { ALL_KINDS } from './schemas/shapes.js';

/** A rect and an L, 4 × 6². Such a call takes well under a millisecond as a rule. */
export const CHEAP_COST = 144;

/** Exact arithmetic on far-apart exponents takes about 40 µs a vertex, so two such polygons take up to about 20 ms. */
const SIMPLE_POLYGON_VERTICES = 64;

export type Fields = Record<string, unknown>;

interface Complexity {
  /** Its sides, at most, once they are cut where they cross. */
  pieces: number;
  /** Convex, with few sides: any query on two such shapes is quick, whatever their numbers. */
  isSimple: boolean;
}

const simple = (sides: number): Complexity => ({ pieces: sides, isSimple: true });
const complex = (sides: number): Complexity => ({ pieces: sides ** 2, isSimple: false });

/** The compiler asks for a line here for each kind of shape. */
const BY_KIND: Record<keyof typeof ALL_KINDS, (shape: Fields) => Complexity> = {
  point: () => simple(1),
  circle: () => simple(1),
  segment: () => simple(1),
  capsule: () => simple(1),
  rect: () => simple(4),
  polygon: ({ vertices }) => (lengthOf(vertices) <= SIMPLE_POLYGON_VERTICES ? simple : complex)(lengthOf(vertices)),
  chain: ({ vertices }) => complex(lengthOf(vertices)),
  region: ({ rings }) => complex(sumOver(rings, lengthOf)),
  geojson: ({ geometry }) => complex(positionsIn((geometry as Fields | null | undefined)?.coordinates, 3)),
  // At worst every other tile is solid, with four sides.
  tiles: ({ rows }) => complex(sumOver(rows, (row) => 2 * lengthOf(row) + 2)),
};
const MEASURES: ReadonlyMap<unknown, (shape: Fields) => Complexity> = new Map(Object.entries(BY_KIND));

function complexityOf(shape: unknown): Complexity {
  // What is no shape is refused before any work.
  return MEASURES.get((shape as Fields | null | undefined)?.type)?.(shape as Fields) ?? simple(1);
}

/** The cost of a query on any two shapes: the pairs of pieces that it may visit. */
export function costOfShapes(a: unknown, b: unknown): number {
  const first = complexityOf(a);
  const second = complexityOf(b);
  return first.isSimple && second.isSimple ? 0 : Math.max(1, first.pieces) * Math.max(1, second.pieces);
}

/** The cost of a query that holds a fixed count of numbers. */
export function negligibleCost(): number {
  return 0;
}

/** The cost of a request that may be any JSON. With no `cost` declared, nothing bounds it. */
export function costOf({ cost }: { cost?: (request: Fields) => number }, request: unknown): number {
  return cost === undefined ? Infinity : cost((request ?? {}) as Fields);
}

export function sumOver(list: unknown, count: (item: unknown) => number): number {
  return Array.isArray(list) ? list.reduce((sum: number, item) => sum + count(item), 0) : 0;
}

/** At most. It looks no more than `levels` lists deep, and counts an empty list too. */
function positionsIn(list: unknown, levels: number): number {
  if (levels === 0 || !Array.isArray(list) || !Array.isArray(list[0])) return 1;
  return sumOver(list, (item) => positionsIn(item, levels - 1));
}

function lengthOf(value: unknown): number {
  return typeof value === 'string' || Array.isArray(value) ? value.length : 0;
}
