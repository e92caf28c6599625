import type { Integers } from '../numeric/decimal.js';
import { refine } from '../numeric/grid.js';
import { crossSign } from '../numeric/orientation.js';
import { unit } from '../numeric/unit.js';
import type { Rect, Vector } from '../types.js';
import { coincide, precedes, taxicab } from '../vector.js';
import { type Box, refineByRect } from './box.js';

/** How many numbers each corner takes in `Hull.ring`. */
export const STRIDE = 4;

/**
 * The internal form of a convex shape: a strictly convex hull, grown by a radius. A point has one corner and a segment
 * two. Corners run counter-clockwise (with y up) from the one with the least x, then y.
 */
export class Hull {
  /**
   * For each corner x and y, then the direction of the edge that leaves it. A direction's components have exact
   * signs, and one along an axis has length 1, so that it carries no error.
   */
  readonly ring: readonly number[];
  readonly count: number;
  /** The corner with the greatest x, then y. */
  readonly top: number;
  readonly radius: number;
  /** An upper bound on any coordinate's magnitude plus the radius. Each coordinate's error is at most 2u × size. */
  readonly size: number;
  /**
   * The rect as sent, if the hull came from one. Its corners may be rounded sums, so the exact path starts from this.
   */
  readonly rect: Rect | undefined;
  /** If the hull is only a corner or an edge of `rect`, the indexes of the rect's corners that it has. */
  readonly cornersOfRect: readonly number[] | undefined;
  /** Caches the result of `exactHull`. */
  exact: Integers | undefined = undefined;
  private knownGrid = 0;

  constructor(
    ring: readonly number[],
    top: number,
    radius: number,
    size: number,
    rect?: Rect,
    cornersOfRect?: number[],
  ) {
    this.ring = ring;
    this.count = ring.length / STRIDE;
    this.top = top;
    this.radius = radius;
    this.size = size;
    this.rect = rect;
    this.cornersOfRect = cornersOfRect;
  }

  x(corner: number): number {
    return this.ring[STRIDE * corner];
  }

  y(corner: number): number {
    return this.ring[STRIDE * corner + 1];
  }

  corner(corner: number): Vector {
    return { x: this.x(corner), y: this.y(corner) };
  }

  next(corner: number): number {
    return corner + 1 === this.count ? 0 : corner + 1;
  }

  dx(edge: number): number {
    return this.ring[STRIDE * edge + 2];
  }

  dy(edge: number): number {
    return this.ring[STRIDE * edge + 3];
  }

  isSlanted(edge: number): boolean {
    return this.dx(edge) !== 0 && this.dy(edge) !== 0;
  }

  /** The greatest dot product of a corner with (x, y). */
  support(x: number, y: number): number {
    const { ring } = this;
    let greatest = ring[0] * x + ring[1] * y;
    for (let at = STRIDE; at < ring.length; at += STRIDE)
      greatest = Math.max(greatest, ring[at] * x + ring[at + 1] * y);
    return greatest;
  }

  hasArea(): boolean {
    return this.count > 2 || this.radius > 0;
  }

  /** The coarsest decimal grid that holds the corners and the radius. */
  grid(): number {
    if (this.knownGrid !== 0) return this.knownGrid;
    let grid = refine(1, this.radius);
    if (this.rect !== undefined) grid = refineByRect(grid, this.rect);
    else
      for (let corner = 0; corner < this.count; corner++) grid = refine(refine(grid, this.x(corner)), this.y(corner));
    this.knownGrid = grid;
    return grid;
  }
}

export function pointHull({ x, y }: Vector, radius: number): Hull {
  return new Hull([x, y, 0, 0], 0, radius, taxicab(x, y) + radius);
}

/** The hull of one corner, with no radius. It keeps what the exact path needs. */
export function cornerHull(hull: Hull, corner: number): Hull {
  return new Hull([hull.x(corner), hull.y(corner), 0, 0], 0, 0, hull.size, hull.rect, [corner]);
}

/**
 * The hull of one edge, with the radius. An edge of the upper chain is reversed, since a hull starts at its least
 * corner.
 */
export function edgeHull(hull: Hull, edge: number): Hull {
  const way = edge < hull.top ? 1 : -1;
  const [from, to] = way > 0 ? [edge, hull.next(edge)] : [hull.next(edge), edge];
  const [dx, dy] = [way * hull.dx(edge), way * hull.dy(edge)];
  const ring = [hull.x(from), hull.y(from), dx, dy, hull.x(to), hull.y(to), -dx, -dy];
  return new Hull(ring, 1, hull.radius, hull.size, hull.rect, [from, to]);
}

/** A number with the exact sign of the cross product of an edge of `a` and an edge of `b`. */
export function turnOfEdges(a: Hull, edgeA: number, b: Hull, edgeB: number): number {
  // An axis-aligned edge's direction is exact, while its ends may be rounded sums, so use the directions.
  if (!a.isSlanted(edgeA) || !b.isSlanted(edgeB)) return a.dx(edgeA) * b.dy(edgeB) - a.dy(edgeA) * b.dx(edgeB);
  return crossSign(a.corner(edgeA), a.corner(a.next(edgeA)), b.corner(edgeB), b.corner(b.next(edgeB)));
}

export function segmentHull(from: Vector, to: Vector, radius: number): Hull {
  if (coincide(from, to)) return pointHull(from, radius);
  const forward = precedes(from, to);
  const { x, y } = forward ? from : to;
  const end = forward ? to : from;
  const dx = end.y === y ? 1 : end.x - x;
  const dy = end.x === x ? 1 : end.y - y;
  const size = Math.max(taxicab(x, y), taxicab(end.x, end.y)) + radius;
  return new Hull([x, y, dx, dy, end.x, end.y, -dx, -dy], 1, radius, size);
}

/**
 * Builds a hull from strictly convex corners. `first` and `last` index the least and the greatest corner, and `step` is
 * 1 or -1, whichever runs counter-clockwise. `extent` bounds every coordinate.
 */
export function cornersHull(
  corners: readonly Vector[],
  first: number,
  last: number,
  step: number,
  radius: number,
  extent: number,
): Hull {
  const count = corners.length;
  const ring = new Array<number>(STRIDE * count);
  let index = first;
  let { x, y } = corners[first];
  for (let at = 0; at < ring.length; at += STRIDE) {
    index += step;
    index = index === count ? 0 : index < 0 ? count - 1 : index;
    const next = corners[index];
    const dx = next.x - x;
    const dy = next.y - y;
    ring[at] = x;
    ring[at + 1] = y;
    ring[at + 2] = dy === 0 ? Math.sign(dx) : dx;
    ring[at + 3] = dx === 0 ? Math.sign(dy) : dy;
    x = next.x;
    y = next.y;
  }
  return new Hull(ring, ((last - first) * step + count) % count, radius, extent + radius);
}

export function boxHull(box: Box): Hull {
  const { minX, minY, maxX, maxY, rect } = box;
  // A width too small to move the rounded corner is still a width.
  const wide = minX !== maxX || (rect.width ?? 0) > 0;
  const tall = minY !== maxY || (rect.height ?? 0) > 0;
  const size = box.size;
  if (wide && tall) {
    return new Hull([minX, minY, 1, 0, maxX, minY, 0, 1, maxX, maxY, -1, 0, minX, maxY, 0, -1], 2, 0, size, rect);
  }
  if (wide) return new Hull([minX, minY, 1, 0, maxX, maxY, -1, 0], 1, 0, size, rect);
  if (tall) return new Hull([minX, minY, 0, 1, maxX, maxY, 0, -1], 1, 0, size, rect);
  return new Hull([minX, minY, 0, 0], 0, 0, size, rect);
}

/** The mean of a hull's corners. */
export function middleOf(hull: Hull): Vector {
  let [x, y] = [0, 0];
  for (let corner = 0; corner < hull.count; corner++) [x, y] = [x + hull.x(corner), y + hull.y(corner)];
  return { x: x / hull.count, y: y / hull.count };
}

export function leastWidthOf(hull: Hull): number {
  let width = hull.count < 3 ? 0 : Number.MAX_VALUE;
  for (let edge = 0; edge < hull.count && width > 0; edge++) {
    const { x, y } = unit(-hull.dy(edge), hull.dx(edge));
    width = Math.min(width, Math.max(0, hull.support(x, y) - hull.x(edge) * x - hull.y(edge) * y));
  }
  return width + 2 * hull.radius;
}
