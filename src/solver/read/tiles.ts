import { checkpoint } from '../checkpoint.js';
import { refuse } from '../errors.js';
import { MAX_MAGNITUDE } from '../limits.js';
import { toIntegers } from '../numeric/decimal.js';
import { unit } from '../numeric/unit.js';
import { Outline } from '../shapes/outline.js';
import { type TileGrid, type TileRows, traceFaces, traceTiles } from '../shapes/tiles.js';
import { LEAST_ONE_WAY_COSINE } from '../tolerances.js';
import type { TilesShape, Vector } from '../types.js';
import { checkArray, checkNumber, checkPositive, checkText } from './fields.js';
import { placed, readPose } from './pose.js';
import type { Tally } from './tally.js';

export function readTiles(tiles: TilesShape, at: string, tally: Tally): Outline {
  const grid = readGrid(tiles, at, tally);
  const rows = readRows(tiles, at, (count) => tally.addTiles(count, `${at}/rows`));
  return new Outline(traceTiles(rows, grid), 'inside');
}

/**
 * Adds the ledges of one-way tiles, the faces that a mover can land on, to the `outline` that was read from `tiles`.
 */
export function withLedges(outline: Outline, tiles: TilesShape, oneWay: Vector, tally: Tally): Outline {
  const placement = readPose(tiles.pose, '');
  const direction = unit(oneWay.x, oneWay.y);
  const { x, y } = placement?.toOwnFrame(direction) ?? direction;
  const signIfFacing = (cosine: number): number => (Math.abs(cosine) >= LEAST_ONE_WAY_COSINE ? Math.sign(cosine) : 0);
  const faces = traceFaces(readRows(tiles, ''), readGrid(tiles, '', tally), { x: signIfFacing(x), y: signIfFacing(y) });
  return new Outline(outline.sides, outline.fill, 0, placed(new Outline(faces, 'none'), placement, ''));
}

function readGrid(tiles: TilesShape, at: string, tally: Tally): TileGrid {
  return {
    xAt: readLines(tiles, 'x', 'tileWidth', at),
    yAt: readLines(tiles, 'y', 'tileHeight', at),
    countCorner: () => tally.addCorners(1, `${at}/rows`),
  };
}

/** The rows must be asked for in order. One that repeats the row before it is the same object. */
function readRows(tiles: TilesShape, at: string, countTiles?: (count: number) => void): TileRows {
  const solid = new Set(Array.from(checkText(tiles.solid, at, 'solid'), (mark) => mark.codePointAt(0)));
  checkArray(tiles.rows, at, 'rows');
  let row: Uint8Array;
  const rowAt = (index: number): Uint8Array => {
    const text = checkText(tiles.rows[index], at, `rows/${index}`);
    if (index === 0 || text !== tiles.rows[index - 1]) row = solidTiles(text, solid);
    checkpoint(1 + (row.length >> 4));
    countTiles?.(row.length);
    return row;
  };
  return { count: tiles.rows.length, at: rowAt };
}

/** For each code point of a row, 1 if its tile is solid and otherwise 0. */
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
      // With a smaller tile, two grid lines could round to the same double.
      if (tiles[size] <= Math.abs(place) * 2 * Number.EPSILON)
        refuse(`${at}/${size}`, `is too small to tell tiles apart at ${axis} = ${place}`);
      known.set(line, place);
    }
    return place;
  };
}
