import type { Circle } from '../types.js';
import type { Box } from './box.js';
import { circleHull } from './circle.js';
import { boxHull, type Hull } from './hull.js';

/** A convex shape. Circles and upright rects keep their own forms, which have closed forms, and get a hull on need. */
export interface Solid {
  readonly circle: Circle | undefined;
  readonly box: Box | undefined;
  hull: Hull | undefined;
}

export function hullOf(solid: Solid): Hull {
  solid.hull ??= solid.circle ? circleHull(solid.circle) : boxHull(solid.box as Box);
  return solid.hull;
}

export function circleSolid(circle: Circle): Solid {
  return { circle, box: undefined, hull: undefined };
}

export function boxSolid(box: Box): Solid {
  return { circle: undefined, box, hull: undefined };
}

export function hullSolid(hull: Hull): Solid {
  return { circle: undefined, box: undefined, hull };
}
