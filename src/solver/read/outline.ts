import { QueryError, refuse } from '../errors.js';
import { MAX_MAGNITUDE, MAX_OUTLINE_CORNERS, MAX_OUTLINE_VERTICES, MAX_TILES, MIN_VERTICES } from '../limits.js';
import { toIntegers } from '../numeric/decimal.js';
import { chainOutline, Outline, regionOutline } from '../shapes/outline.js';
import { traceTiles } from '../shapes/tiles.js';
import type { ChainShape, RegionShape, TilesShape } from '../types.js';
import { checkArray, checkFlag, checkNumber, checkPositive, checkSize, checkText } from './fields.js';
import { checkVertices } from './polygon.js';
/** What the outlines of one request have used of its limits. */
export class OutlineTally {
  private tiles: number;
  private corners: number;

  constructor(earlier?: OutlineTally) {
    this.tiles = earlier?.tiles ?? 0;
    this.corners = earlier?.corners ?? 0;
  }

  addTiles(count: number, at: string): void {
    this.tiles += count;
    if (this.tiles > MAX_TILES) refuseLimit(at, `${MAX_TILES} tiles a request`);
  }

  addCorners(count: number, at: string): void {
    this.corners += count;
    if (this.corners > MAX_OUTLINE_CORNERS) refuseLimit(at, `${MAX_OUTLINE_CORNERS} corners of outlines a request`);
  }
}

function refuseLimit(pointer: string, limit: string): never {
  throw new QueryError('limit_exceeded', pointer, `is over the limit of ${limit}: send less at once`);
}

export function checkVertexCount(count: number, pointer: string): void {
  if (count > MAX_OUTLINE_VERTICES) refuseLimit(pointer, `${MAX_OUTLINE_VERTICES} vertices a shape`);
}

export function readRegion({ rings, inverted }: RegionShape, at: string, tally: OutlineTally): Outline {
  checkArray(rings, at, 'rings');
  let count = 0;
  for (const [index, ring] of rings.entries()) {
    checkVertices(ring, MIN_VERTICES, Number.POSITIVE_INFINITY, at, `rings/${index}`);
    count += ring.length;
    checkVertexCount(count, `${at}/rings`);
  }
  const outline = regionOutline(rings, checkFlag(inverted ?? false, at, 'inverted'));
  if (outline.sides.count === 0) {
    const detail =
      'has no area: there is no ring, or each stretch is run along an even number of times. For a line, send a "chain"';
    throw new QueryError('empty_shape', at, detail);
  }
  tally.addCorners(outline.sides.count, at);
  return outline;
}

export function readChain({ vertices, radius }: ChainShape, at: string, tally: OutlineTally): Outline {
  checkVertices(vertices, 2, Number.POSITIVE_INFINITY, at, 'vertices');
  checkVertexCount(vertices.length, `${at}/vertices`);
  const outline = chainOutline([vertices], checkSize(radius ?? 0, at, 'radius'));
  tally.addCorners(outline.sides.count, at);
  return outline;
}

export function readTiles(tiles: TilesShape, at: string, tally: OutlineTally): Outline {
  const xAt = readLines(tiles, 'x', 'tileWidth', at);
  const yAt = readLines(tiles, 'y', 'tileHeight', at);
  const solid = new Set(Array.from(checkText(tiles.solid, at, 'solid'), (mark) => mark.codePointAt(0)));
  checkArray(tiles.rows, at, 'rows');
  let row: Uint8Array;
  const rowAt = (index: number): Uint8Array => {
    const text = checkText(tiles.rows[index], at, `rows/${index}`);
    if (index === 0 || text !== tiles.rows[index - 1]) row = solidTiles(text, solid);
    tally.addTiles(row.length, `${at}/rows`);
    return row;
  };
  const countCorner = (): void => tally.addCorners(1, `${at}/rows`);
  return new Outline(traceTiles(tiles.rows.length, rowAt, { xAt, yAt, countCorner }), 'inside');
}

/** 1 or 0 for each code point. */
function solidTiles(row: string, solid: ReadonlySet<number | undefined>): Uint8Array {
  const tiles = new Uint8Array(row.length);
  let count = 0;
  // Tiles come in runs, and one look-up serves a run.
  let [last, tile] = [-1, 0];
  for (let at = 0; at < row.length; at++) {
    const mark = row.codePointAt(at) as number;
    if (mark > 0xffff) at++;
    if (mark !== last) tile = solid.has(mark) ? 1 : 0;
    last = mark;
    tiles[count++] = tile;
  }
  return count === row.length ? tiles : tiles.subarray(0, count);
}

/** Gives the coordinate of each line between tiles, worked out in decimals. */
function readLines(
  tiles: TilesShape,
  axis: 'x' | 'y',
  size: 'tileWidth' | 'tileHeight',
  at: string,
): (line: number) => number {
  const { values, exponent } = toIntegers([checkNumber(tiles[axis], at, axis), checkPositive(tiles[size], at, size)]);
  const known = new Map<number, number>();
  return (line) => {
    let place = known.get(line);
    if (place === undefined) {
      place = Number(`${values[0] + BigInt(line) * values[1]}e${exponent}`);
      if (Math.abs(place) > MAX_MAGNITUDE) refuse(`${at}/${size}`, 'puts a corner past 1e40');
      // Past this, two lines could round to one.
      if (tiles[size] <= Math.abs(place) * 2 * Number.EPSILON)
        refuse(`${at}/${size}`, `is too small to tell tiles apart at ${axis} = ${place}`);
      known.set(line, place);
    }
    return place;
  };
}
