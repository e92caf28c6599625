import type { TilesShape } from 'collision-service/solver';
import { uniform } from './random.js';

/** A warehouse as a robot maps it: walls and racks with ragged edges, and a few specks. Lengths are in cells. */
export function occupancyGrid(columns: number, rows: number, cell: number): TilesShape {
  const isSolid = (column: number, row: number): boolean => {
    const [x, y] = [column + uniform(-0.7, 0.7), row + uniform(-0.7, 0.7)];
    const isWall = Math.min(x, y, columns - x, rows - y) < 3;
    return isWall || (x % 80 > 60 && y % 200 > 50) || uniform(0, 1) < 0.0005;
  };
  const rowAt = (row: number): string =>
    Array.from({ length: columns }, (_, column) => (isSolid(column, row) ? '#' : '.')).join('');
  return {
    type: 'tiles',
    x: 0,
    y: 0,
    tileWidth: cell,
    tileHeight: cell,
    rows: Array.from({ length: rows }, (_, row) => rowAt(row)),
    solid: '#',
  };
}

interface Run {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The solid tiles as rects, for a peer: the runs of each row, joined with the like runs of the rows after it. */
export function solidRuns({ rows, tileWidth, tileHeight }: TilesShape): Run[] {
  const runs: Run[] = [];
  let open = new Map<string, Run>();
  for (const [row, text] of rows.entries()) {
    const next = new Map<string, Run>();
    for (const { index, 0: marks } of text.matchAll(/#+/g)) {
      const key = `${index} ${marks.length}`;
      const run = open.get(key) ?? {
        x: index * tileWidth,
        y: row * tileHeight,
        width: marks.length * tileWidth,
        height: 0,
      };
      if (run.height === 0) runs.push(run);
      run.height += tileHeight;
      next.set(key, run);
    }
    open = next;
  }
  return runs;
}
