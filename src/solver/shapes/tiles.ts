import type { Vector } from '../types.js';
import { Sides } from './sides.js';
/**
 * The coordinates of a tile map's grid lines. `countCorner` is called before a corner is kept, to enforce the limit.
 */
export interface TileGrid {
  xAt(column: number): number;
  yAt(row: number): number;
  countCorner(): void;
}

/** The rows of a tile map, with 1 for each solid tile. */
export interface TileRows {
  count: number;
  at(row: number): Uint8Array;
}

const NO_ROW = new Uint8Array(0);

/** Traces the outline of the tiles that are 1, and holds only two rows at a time. */
export function traceTiles(rows: TileRows, grid: TileGrid): Sides {
  const sides = new Sides();
  /** By column, the start of each upright side that is still open. */
  const uprights = new Map<number, Vector>();
  let after: Uint8Array = NO_ROW;
  for (let row = 0; row <= rows.count; row++) {
    const before = after;
    after = row < rows.count ? rows.at(row) : NO_ROW;
    // A row that repeats has no corners.
    if (after === before) continue;
    let level: Vector | undefined;
    let isSeed = false;
    let [leftBefore, leftAfter] = [0, 0];
    for (let column = 0; column <= Math.max(before.length, after.length); column++) {
      const rightBefore = column < before.length ? before[column] : 0;
      const rightAfter = column < after.length ? after[column] : 0;
      const turns = (leftBefore ^ leftAfter ^ rightBefore ^ rightAfter) === 1;
      if (turns || (leftBefore !== leftAfter && leftBefore !== rightBefore)) {
        grid.countCorner();
        const corner = { x: grid.xAt(column), y: grid.yAt(row) };
        if (level !== undefined) sides.add(level, corner, isSeed);
        if (leftBefore !== rightBefore) sides.add(uprights.get(column) as Vector, corner, false);
        if (leftAfter !== rightAfter) uprights.set(column, corner);
        // Each connected piece has a first corner, at which no side ends.
        isSeed = level === undefined && leftBefore === rightBefore;
        level = rightBefore === rightAfter ? undefined : corner;
      }
      leftBefore = rightBefore;
      leftAfter = rightAfter;
    }
  }
  return sides;
}

/**
 * Traces each run of tile faces that look one way, whether or not another tile covers them. `facing.x` is 1 for the faces
 * that look toward +x, -1 for those toward -x, and 0 for neither. `facing.y` is the same for y.
 */
export function traceFaces(rows: TileRows, grid: TileGrid, facing: Vector): Sides {
  const faces = new Sides();
  const add = (fromColumn: number, fromRow: number, toColumn: number, toRow: number): void => {
    grid.countCorner();
    faces.add({ x: grid.xAt(fromColumn), y: grid.yAt(fromRow) }, { x: grid.xAt(toColumn), y: grid.yAt(toRow) }, true);
  };
  /** By column, the row at which its latest run of solid tiles began. */
  const firstRows: number[] = [];
  let after: Uint8Array = NO_ROW;
  for (let row = 0; row <= rows.count; row++) {
    const before = after;
    after = row < rows.count ? rows.at(row) : NO_ROW;
    let firstColumn = 0;
    for (let column = 0; column <= Math.max(before.length, after.length); column++) {
      const [isSolid, leftIsSolid, wasSolid] = [after[column] === 1, after[column - 1] === 1, before[column] === 1];
      if (isSolid && !leftIsSolid) firstColumn = column;
      if (isSolid && !wasSolid) firstRows[column] = row;
      const [faceColumn, faceRow] = [facing.x > 0 ? column + 1 : column, facing.y > 0 ? row + 1 : row];
      if (facing.y !== 0 && leftIsSolid && !isSolid) add(firstColumn, faceRow, column, faceRow);
      if (facing.x !== 0 && wasSolid && !isSolid) add(faceColumn, firstRows[column], faceColumn, row);
    }
  }
  return faces;
}
