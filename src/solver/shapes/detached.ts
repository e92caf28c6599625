import type { Rect, Vector } from '../types.js';
import { convexOfBox, convexOfCircle } from './convex.js';
import type { Geometry } from './geometry.js';
import { Outline } from './outline.js';
import { Sides } from './sides.js';

/** A copy of the geometry that shares no object with the request. GeoJSON, and a shape that is only a hull, share none. */
export function detached(geometry: Geometry): Geometry {
  if (geometry.written !== undefined) return geometry;
  if (!geometry.isConvex) return detachedOutline(geometry);
  const { circle, box } = geometry;
  if (circle !== undefined) return convexOfCircle({ center: copy(circle.center), radius: circle.radius });
  return box === undefined ? geometry : convexOfBox({ ...box, rect: copyOfRect(box.rect) });
}

function copy({ x, y }: Vector): Vector {
  return { x, y };
}

function copyOfRect({ min, max, center, x, y, width, height }: Rect): Rect {
  if (min != null) return { min: copy(min), max: copy(max as Vector) };
  return (center == null ? { x, y, width, height } : { center: copy(center), width, height }) as Rect;
}

function detachedOutline({ sides, fill, radius, ledges }: Outline): Outline {
  // Sides share their corners, and so do the copies.
  const copies = new Map<Vector, Vector>();
  const copyOnce = (corner: Vector): Vector => {
    const known = copies.get(corner) ?? copy(corner);
    copies.set(corner, known);
    return known;
  };
  const { starts, ends, seeds } = sides;
  const copied = new Sides();
  for (const [side, start] of starts.entries()) copied.add(copyOnce(start), copyOnce(ends[side]), seeds[side]);
  return new Outline(copied, fill, radius, ledges);
}
