import type { Vector } from '../types.js';
import { Sides } from './sides.js';
/** Where a tile map's lines lie, and what hears of each corner before it is kept. */
export interface TileGrid {
  xAt(column: number): number;
  yAt(row: number): number;
  countCorner(): void;
}

const NO_ROW = new Uint8Array(0);

/** Traces the outline of the tiles that are 1, and holds only two rows at a time. */
export function traceTiles(rowCount: number, rowAt: (row: number) => Uint8Array, grid: TileGrid): Sides {
  const sides = new Sides();
  /** By column, the start of each upright side that is still open. */
  const uprights = new Map<number, Vector>();
  let after: Uint8Array = NO_ROW;
  for (let row = 0; row <= rowCount; row++) {
    const before = after;
    after = row < rowCount ? rowAt(row) : NO_ROW;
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
