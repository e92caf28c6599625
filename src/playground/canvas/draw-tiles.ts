import type { Ink } from '../model/routes.js';
import { type Grid, gridPoint } from '../model/tiles.js';
import { xy } from '../model/vector.js';
import type { Camera } from './camera.js';
import type { Frame } from './frame.js';

const LEAST_TILE_PIXELS = 6;

/** Smaller tiles can be neither told apart nor aimed at. */
export function isPaintable({ tile }: Grid, camera: Camera): boolean {
  return Math.min(tile.x, tile.y) * camera.scale >= LEAST_TILE_PIXELS;
}

/** The lines between the tiles, which show where to paint. */
export function drawTileLines({ pen, camera }: Frame, grid: Grid, ink: Ink): void {
  if (!isPaintable(grid, camera)) return;
  const { x: columns, y: rows } = grid.extent;
  const line = (...ends: [number, number][]): void =>
    pen.line(
      ends.map(([x, y]) => camera.toScreen(gridPoint(grid, xy(x, y)))),
      { ink, width: 1, opacity: 0.4 },
    );
  for (let x = 0; x <= columns; x++) line([x, 0], [x, rows]);
  for (let y = 0; y <= rows; y++) line([0, y], [columns, y]);
}
