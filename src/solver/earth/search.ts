import { BoxSearch, positivePart } from '../spatial/search.js';
import { LEAST_RADIUS } from './ellipsoid.js';
import { RADIANS } from './trigonometry.js';

/** Covers the rounding of a box's corners and of a measured distance, in metres. */
const SLACK = 1e-5;

/**
 * Finds what is near a box of longitudes and latitudes, across the antimeridian and the poles too. Its limit is in
 * metres. It searches the same trees as on the plane, so the Earth needs no index of its own for an outline's sides.
 */
export class EarthSearch extends BoxSearch {
  /** A lower bound on the cosine of any latitude in the search's box. */
  private narrowing = 0;

  /** Starts from the box with these opposite corners. */
  fromCorners(x0: number, y0: number, x1: number, y1: number): this {
    this.minX = Math.min(x0, x1);
    this.minY = Math.min(y0, y1);
    this.maxX = Math.max(x0, x1);
    this.maxY = Math.max(y0, y1);
    this.narrowing = leastCosine(this.minY, this.maxY);
    return this;
  }

  /** A lower bound on the metres to the box with these opposite corners. */
  measureTo(x0: number, y0: number, x1: number, y1: number): number {
    const [west, south, east, north] = [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
    return this.measure(west - this.maxX, south - this.maxY, east - this.minX, north - this.minY);
  }

  /** The haversine formula, with each term rounded down, on a sphere that is smaller than the Earth. */
  measure(minX: number, minY: number, maxX: number, maxY: number): number {
    // Whatever lies wholly past the antimeridian is a copy of something that doesn't.
    if (minX + this.maxX > 181 || maxX + this.minX < -181) return Number.POSITIVE_INFINITY;
    const turns = minX + maxX > 360 ? 360 : minX + maxX < -360 ? -360 : 0;
    const across = leastSine((positivePart(minX - turns) + positivePart(turns - maxX)) / 2);
    const up = leastSine((positivePart(minY) + positivePart(-maxY)) / 2);
    const s = up * up + across * across * this.narrowing * leastCosine(minY + this.maxY, maxY + this.minY);
    return 2 * LEAST_RADIUS * Math.sqrt(s) * (1 + s * (1 / 6 + s * (3 / 40 + (s * 5) / 112))) - SLACK;
  }
}

/** A lower bound on the sine of an angle from 0° to a little past 90°. */
function leastSine(degrees: number): number {
  const x = degrees * RADIANS;
  const s = x * x;
  return x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040))));
}

/** A lower bound on the cosine of any latitude from `south` to `north`. */
export function leastCosine(south: number, north: number): number {
  const farthest = (Math.abs(north + south) + north - south) / 2;
  return leastSine(positivePart(90 - farthest));
}
