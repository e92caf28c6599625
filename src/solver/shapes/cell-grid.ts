import type { Vector } from '../types.js';

/** What is known of the points in a cell. */
export const CELL = { unknown: 0, nearSide: 1, enclosed: 2, clear: 3 } as const;

const CELLS_A_SIDE = 12;

/** The members of `Sides` that a grid reads. */
interface GriddedSides {
  readonly starts: readonly Vector[];
  readonly ends: readonly Vector[];
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/**
 * A grid over a region, which remembers whether the cells that no side comes near are enclosed. Rounding can't put a
 * point of a side in an unmarked cell, because a point's cell never falls as its coordinate rises.
 */
export class CellGrid {
  readonly cells: Uint8Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly minX: number;
  private readonly minY: number;
  private readonly width: number;
  private readonly height: number;

  /** The sides must enclose some area. */
  constructor({ starts, ends, minX, minY, maxX, maxY }: GriddedSides) {
    const count = CELLS_A_SIDE * starts.length;
    this.minX = minX;
    this.minY = minY;
    this.width = maxX - minX;
    this.height = maxY - minY;
    this.columns = Math.min(Math.max(Math.round(Math.sqrt((count * this.width) / this.height)), 1), count);
    this.rows = Math.floor(count / this.columns);
    this.cells = new Uint8Array(this.columns * this.rows);
    // Long diagonal sides would mark the same cells over and over, and leave nothing to gain.
    let marksLeft = 4 * count;
    for (let side = 0; side < starts.length && marksLeft > 0; side++) marksLeft -= this.mark(starts[side], ends[side]);
    if (marksLeft <= 0) this.cells.fill(CELL.nearSide);
  }

  /** The cell of a point that is within the sides' box. */
  cellAt({ x, y }: Vector): number {
    return this.columns * this.rowAt(y) + this.columnAt(x);
  }

  /** Records what a cell holds. So do its neighbours in the row, up to the next that is near a side. */
  learn(cell: number, isEnclosed: boolean): void {
    const { cells, columns } = this;
    const rowStart = cell - (cell % columns);
    let [first, end] = [cell, cell];
    while (first > rowStart && cells[first - 1] === CELL.unknown) first--;
    while (end < rowStart + columns && cells[end] === CELL.unknown) end++;
    cells.fill(isEnclosed ? CELL.enclosed : CELL.clear, first, end);
  }

  private columnAt(x: number): number {
    return Math.min(Math.floor(((x - this.minX) / this.width) * this.columns), this.columns - 1);
  }

  private rowAt(y: number): number {
    return Math.min(Math.floor(((y - this.minY) / this.height) * this.rows), this.rows - 1);
  }

  /** Marks the cells of a side's box, and returns how many they are. */
  private mark(start: Vector, end: Vector): number {
    const [left, right] = [this.columnAt(start.x), this.columnAt(end.x)];
    const [bottom, top] = [this.rowAt(Math.min(start.y, end.y)), this.rowAt(Math.max(start.y, end.y))];
    for (let row = bottom; row <= top; row++)
      for (let column = left; column <= right; column++) this.cells[this.columns * row + column] = CELL.nearSide;
    return (right - left + 1) * (top - bottom + 1);
  }
}
