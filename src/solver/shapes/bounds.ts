import { LEAST_SLACK } from '../spatial/slack.js';
import { type Figure, Outline } from './outline.js';
import { hullOf } from './solid.js';

/** Past any travel, and short of overflow. */
const FAR = 1e100;
const EVERYWHERE = { minX: -FAR, minY: -FAR, maxX: FAR, maxY: FAR };

/** Writes a box that holds the figure whatever the rounding, grown by `growth` and by `slack` times its coordinates. */
export function writeBounds(figure: Figure, growth: number, slack: number, bounds: Float64Array, at: number): void {
  let minX: number;
  let minY: number;
  let maxX: number;
  let maxY: number;
  let radius = 0;
  if (figure instanceof Outline) {
    ({ minX, minY, maxX, maxY } = figure.fill === 'outside' || figure.sides.count === 0 ? EVERYWHERE : figure.sides);
    // The depth of an overlap with an outline may be unknown, so what a negative growth takes from the other box is given back.
    radius = figure.radius + Math.abs(growth) - growth;
  } else if (figure.circle) {
    minX = maxX = figure.circle.center.x;
    minY = maxY = figure.circle.center.y;
    radius = figure.circle.radius;
  } else if (figure.box) {
    ({ minX, minY, maxX, maxY } = figure.box);
  } else {
    const hull = hullOf(figure);
    radius = hull.radius;
    minX = hull.x(0);
    maxX = hull.x(hull.top);
    minY = maxY = hull.y(0);
    for (let corner = 1; corner < hull.count; corner++) {
      minY = Math.min(minY, hull.y(corner));
      maxY = Math.max(maxY, hull.y(corner));
    }
  }
  const size = Math.abs(minX) + Math.abs(maxX) + Math.abs(minY) + Math.abs(maxY) + radius + Math.abs(growth);
  const pad = radius + growth + size * slack + LEAST_SLACK;
  bounds[at] = minX - pad;
  bounds[at + 1] = minY - pad;
  bounds[at + 2] = maxX + pad;
  bounds[at + 3] = maxY + pad;
}
