import { held, notHeld } from '../contain/shapes.js';
import { scratchDifference } from '../convex/difference.js';
import { locate } from '../outline/locate.js';
import { narrowPhase } from '../overlap/narrow-phase.js';
import { pointOf } from '../shapes/geometry.js';
import type { Outline } from '../shapes/outline.js';
import type { Containment, Vector } from '../types.js';
import { Place, POLE_TO_POLE } from './ellipsoid.js';
import { farthestFrom, gapBetween } from './gap.js';
import { proximityOf } from './proximity.js';
import type { EarthShape } from './shape.js';

/** The container must be an area or a circle, and the shape must not be inverted. */
export function containOnEarth(shape: EarthShape, container: EarthShape): Containment {
  const room = container.cover.region === undefined ? roomInCircle(shape, container) : roomInArea(shape, container);
  if (room === undefined) return { contained: true, status: 'inside', clearance: null };
  const clearance = room - shape.radius;
  return clearance >= 0 ? held(clearance) : notHeld(proximityOf(shape, container, 0)?.status === 'overlapping');
}

/**
 * The metres from a shape, without its radius, to the container's border. It is negative if the shape is not contained,
 * and undefined for the whole globe, which has no border.
 */
function roomInArea(shape: EarthShape, container: EarthShape): number | undefined {
  const [inner, outer] = shape.laidOn(container);
  const status = narrowPhase(inner, (outer as Outline).complement(), scratchDifference()).status();
  if (status === 'overlapping') return -1;
  if (status === 'touching' || shape.sharesPoleWith(container)) return 0;
  const gap = gapBetween(shape.cover, container.cover, Number.MAX_VALUE);
  return gap && Math.max(gap.metres, Number.MIN_VALUE);
}

function roomInCircle({ cover }: EarthShape, circle: EarthShape): number | undefined {
  if (circle.radius >= POLE_TO_POLE) return undefined;
  const { x, y } = pointOf(circle.core()) as Vector;
  const holdsAntipode =
    cover.region !== undefined && locate(cover.region, { x: x + (x > 0 ? -180 : 180), y: -y }).solid;
  return circle.radius - (holdsAntipode ? POLE_TO_POLE : farthestFrom(new Place(x, y), cover));
}
