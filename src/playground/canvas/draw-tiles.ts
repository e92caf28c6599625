import type { Figure } from '../model/figures.js';
import { toWorld } from '../model/plan.js';
import { type Grid, gridPoint } from '../model/tiles.js';
import { xy, ZERO } from '../model/vector.js';
import type { Camera } from './camera.js';
import type { Frame } from './frame.js';

const LEAST_TILE_PIXELS = 6;

/** Whether tiles are large enough on screen to tell apart and to aim at. */
export function isPaintable({ tile }: Grid, camera: Camera): boolean {
  return Math.min(tile.x, tile.y) * camera.scale >= LEAST_TILE_PIXELS;
}

/**
 * Draws the lines between the tiles, which show where to paint. If the tiles are too small, it draws only the grid's
 * border.
 */
export function drawTileLines(
  { pen, camera }: Frame,
  { ink, placing = { ...ZERO, angle: 0 } }: Figure,
  grid: Grid,
): void {
  const { x: columns, y: rows } = grid.extent;
  const stride = isPaintable(grid, camera) ? xy(1, 1) : grid.extent;
  const line = (...ends: [number, number][]): void =>
    pen.line(
      ends.map(([x, y]) => camera.toScreen(toWorld(placing, gridPoint(grid, xy(x, y))))),
      { ink, width: 1, opacity: 0.4 },
    );
  for (let x = 0; x <= columns; x += stride.x) line([x, 0], [x, rows]);
  for (let y = 0; y <= rows; y += stride.y) line([0, y], [columns, y]);
}
