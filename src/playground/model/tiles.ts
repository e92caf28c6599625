// A tile map's grid, its outline and the painting of its tiles.
import type { Vector } from '../../solver/types.js';
import { asList, asVector, type JsonObject } from './json.js';
import { xy } from './vector.js';

/** A tile map's layout and contents. A place in the grid is a vector of its column and its row. */
export interface Grid {
  origin: Vector;
  tile: Vector;
  /** How many columns and rows. */
  extent: Vector;
  rows: readonly string[];
  solid: string;
}

/** An erased tile gets the first of these characters that is not solid. */
const BLANKS = ['.', ' ', '0', '_'];

export function readGrid(shape: JsonObject): Grid | undefined {
  const [origin, tile] = [asVector(shape), asVector({ x: shape.tileWidth, y: shape.tileHeight })];
  const [rows, { solid }] = [asList(shape.rows), shape];
  if (!origin || !tile || tile.x <= 0 || tile.y <= 0 || typeof solid !== 'string') return undefined;
  if (!rows.every((row) => typeof row === 'string')) return undefined;
  const columns = rows.reduce((most, row) => Math.max(most, [...row].length), 1);
  return { origin, tile, extent: xy(columns, Math.max(rows.length, 1)), rows, solid };
}

export function gridPoint({ origin, tile }: Grid, { x, y }: Vector): Vector {
  return xy(origin.x + x * tile.x, origin.y + y * tile.y);
}

export function tileAt({ origin, tile, extent }: Grid, point: Vector): Vector | undefined {
  const [x, y] = [Math.floor((point.x - origin.x) / tile.x), Math.floor((point.y - origin.y) / tile.y)];
  return x >= 0 && y >= 0 && x < extent.x && y < extent.y ? xy(x, y) : undefined;
}

export function isSolid({ rows, solid }: Grid, { x, y }: Vector): boolean {
  return [...solid].includes([...(rows[y] ?? '')][x]);
}

/** The rows with one tile made solid or empty. A tile that is already so keeps its character. */
export function painted(grid: Grid, place: Vector, makeSolid: boolean): readonly string[] {
  const blank = BLANKS.find((character) => !grid.solid.includes(character));
  const paint = makeSolid ? [...grid.solid].at(0) : blank;
  if (paint === undefined || isSolid(grid, place) === makeSolid) return grid.rows;
  const tiles = [...(grid.rows[place.y] ?? '')];
  while (tiles.length < place.x) tiles.push(blank ?? ' ');
  tiles[place.x] = paint;
  return grid.rows.toSpliced(place.y, 1, tiles.join(''));
}

/**
 * The corners of the solid tiles' boundary, row by row: the grid points where an odd number of the four tiles are
 * solid.
 */
function cornersOf({ rows, solid, extent }: Grid): Vector[] {
  const solids = new Set(solid);
  const corners: Vector[] = [];
  let before: boolean[] = [];
  for (let y = 0; y <= extent.y; y++) {
    const row = Array.from(rows[y] ?? '', (character) => solids.has(character));
    let differed = false;
    for (let x = 0; x <= Math.max(row.length, before.length); x++) {
      const differs = (row[x] ?? false) !== (before[x] ?? false);
      if (differs !== differed) corners.push(xy(x, y));
      differed = differs;
    }
    before = row;
  }
  return corners;
}

/**
 * The boundary of the solid tiles, as even-odd rings with no seams. Along each row and column, sides join the corners
 * in pairs.
 */
export function tileRings(grid: Grid): Vector[][] {
  const corners = cornersOf(grid);
  const inColumn = new Int32Array(corners.length);
  const unpaired = new Map<number, number>();
  for (const [index, { x }] of corners.entries()) {
    const other = unpaired.get(x);
    if (other === undefined) unpaired.set(x, index);
    else {
      [inColumn[index], inColumn[other]] = [other, index];
      unpaired.delete(x);
    }
  }
  const rings: Vector[][] = [];
  const isTraced = new Uint8Array(corners.length);
  for (const start of corners.keys()) {
    const ring: Vector[] = [];
    // Every row has an even number of corners, so the other end of a side along it is `index ^ 1`.
    for (let index = start; !isTraced[index]; index = inColumn[index ^ 1]) {
      isTraced[index] = isTraced[index ^ 1] = 1;
      ring.push(gridPoint(grid, corners[index]), gridPoint(grid, corners[index ^ 1]));
    }
    if (ring.length > 0) rings.push(ring);
  }
  return rings;
}
