import type { Vector } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import type { JsonObject } from '../model/json.js';
import { toOwnFrame } from '../model/plan.js';
import { isSolid, painted, tileAt } from '../model/tiles.js';
import { along, distance, minus } from '../model/vector.js';
import type { Camera } from './camera.js';
import { isPaintable } from './draw-tiles.js';

/**
 * Starts a paint stroke at `start`, if that is on a tile. The returned function extends the stroke, and gives the new
 * tile map. A stroke that starts on a solid tile erases, and any other makes tiles solid.
 */
export function strokeFrom(figure: Figure, start: Vector, camera: Camera): ((to: Vector) => JsonObject) | undefined {
  const own = (point: Vector): Vector => (figure.placing ? toOwnFrame(figure.placing, point) : point);
  const first = figure.grid && isPaintable(figure.grid, camera) && tileAt(figure.grid, own(start));
  if (!figure.grid || !first) return undefined;
  const grid = { ...figure.grid };
  const makeSolid = !isSolid(grid, first);
  let from = start;
  return (to) => {
    // A fast pointer skips tiles between two events, so paint along the line between them.
    const steps = Math.ceil((2 * distance(from, to)) / Math.min(grid.tile.x, grid.tile.y)) || 1;
    for (let step = 0; step <= steps; step++) {
      const place = tileAt(grid, own(along(from, minus(to, from), step / steps)));
      if (place) grid.rows = painted(grid, place, makeSolid);
    }
    from = to;
    return { ...figure.source, rows: grid.rows };
  };
}
