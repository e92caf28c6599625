// Narrows the search for the side nearest a point, in plain doubles.

import type { Sides } from '../shapes/sides.js';
import { FAN } from '../spatial/layout.js';
import type { Vector } from '../types.js';
import { taxicab } from '../vector.js';

/** As a fraction of the coordinates. Far more than a distance here, or a side's gap, loses to rounding. */
const DOUBT = 1e-11;
/** Covers squares that underflow. */
const LEAST_DOUBT = 1e-150;

/** A few sides, of which one is the nearest to the point. */
export function nearestSides(sides: Sides, point: Vector): number[] {
  const search = new Search(sides, point);
  search.visit(0);
  return search.found;
}

class Search {
  found: number[] = [];
  private readonly sides: Sides;
  private readonly point: Vector;
  private readonly doubt: number;
  /** The least distance so far, plus the doubt. */
  private reach = Number.POSITIVE_INFINITY;

  constructor(sides: Sides, point: Vector) {
    this.sides = sides;
    this.point = point;
    this.doubt = DOUBT * (sides.size + taxicab(point.x, point.y)) + LEAST_DOUBT;
  }

  /** The nearest child goes first, since it most likely rules out the others. */
  visit(node: number): void {
    const { firstLeaf, itemAt } = this.sides.tree;
    if (node >= firstLeaf) {
      this.trySide(itemAt[node]);
      return;
    }
    let nearest = 0;
    let least = Number.POSITIVE_INFINITY;
    let second = least;
    for (let child = FAN * node + 1; child <= FAN * node + FAN; child++) {
      const squared = this.squaredToBox(child);
      second = Math.min(second, Math.max(least, squared));
      if (squared >= least) continue;
      least = squared;
      nearest = child;
    }
    if (least > this.reach * this.reach) return;
    this.visit(nearest);
    for (let child = FAN * node + 1; child <= FAN * node + FAN && second <= this.reach * this.reach; child++)
      if (child !== nearest && this.squaredToBox(child) <= this.reach * this.reach) this.visit(child);
  }

  private squaredToBox(node: number): number {
    const { bounds, categories } = this.sides.tree.nodes;
    if (categories[node] === 0) return Number.POSITIVE_INFINITY;
    const { x, y } = this.point;
    const across = positivePart(bounds[4 * node] - x) + positivePart(x - bounds[4 * node + 2]);
    const up = positivePart(bounds[4 * node + 1] - y) + positivePart(y - bounds[4 * node + 3]);
    return across * across + up * up;
  }

  private trySide(side: number): void {
    const start = this.sides.starts[side];
    const end = this.sides.ends[side];
    const dx = end.x - start.x;
    const dy = end.y - start.y;
    const x = this.point.x - start.x;
    const y = this.point.y - start.y;
    const ahead = x * dx + y * dy;
    const share = ahead > 0 ? Math.min(1, ahead / (dx * dx + dy * dy)) : 0;
    const across = x - share * dx;
    const up = y - share * dy;
    const distance = Math.sqrt(across * across + up * up);
    if (distance > this.reach) return;
    if (distance + 2 * this.doubt < this.reach) this.found = [side];
    else this.found.push(side);
    this.reach = Math.min(this.reach, distance + this.doubt);
  }
}

/** With no branch, which would be unpredictable. */
function positivePart(value: number): number {
  return (value + Math.abs(value)) / 2;
}
