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
