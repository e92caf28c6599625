import { BoxSearch, positivePart } from '../spatial/search.js';
import { GREATEST_RADIUS, LEAST_RADIUS, metresBetween, Place } from './ellipsoid.js';
import { RADIANS } from './trigonometry.js';

/** Covers the rounding of a box's corners and of a measured distance, in metres. */
const SLACK = 1e-5;
/** Covers the error of `metresBetween`, as a share of it. */
const METRES_SHORTFALL = 1 - 2e-6;

/**
 * Finds what is near a box of longitudes and latitudes, across the antimeridian and the poles too. Its limit is in
 * metres. It searches the same trees as on the plane, so the Earth needs no index of its own for an outline's sides.
 */
export class EarthSearch extends BoxSearch {
  /** A lower bound on the cosine of any latitude in the search's box. */
  private narrowing = 0;
  /** The middle of the search's box, and an upper bound on the metres from there to its corners. */
  private middle: Place | undefined = undefined;
  private reach = 0;

  /** Starts from the box with these opposite corners. */
  fromCorners(x0: number, y0: number, x1: number, y1: number): this {
    this.minX = Math.min(x0, x1);
    this.minY = Math.min(y0, y1);
    this.maxX = Math.max(x0, x1);
    this.maxY = Math.max(y0, y1);
    this.narrowing = leastCosine(this.minY, this.maxY);
    this.middle = undefined;
    this.reach = reachOf(this.maxX - this.minX, this.minY, this.maxY);
    return this;
  }

  /** A lower bound on the metres to the box with these opposite corners. */
  measureTo(x0: number, y0: number, x1: number, y1: number): number {
    const [west, south, east, north] = [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
    return this.measure(west - this.maxX, south - this.maxY, east - this.minX, north - this.minY);
  }

  /** It starts from the haversine formula, with each term rounded down, on a sphere that is smaller than the Earth. */
  measure(minX: number, minY: number, maxX: number, maxY: number): number {
    const [west, south, east, north] = [minX + this.maxX, minY + this.maxY, maxX + this.minX, maxY + this.minY];
    // Whatever lies wholly past the antimeridian is a copy of something that doesn't.
    if (west > 181 || east < -181) return Number.POSITIVE_INFINITY;
    const turns = minX + maxX > 360 ? 360 : minX + maxX < -360 ? -360 : 0;
    const across = leastSine((positivePart(minX - turns) + positivePart(turns - maxX)) / 2);
    const up = leastSine((positivePart(minY) + positivePart(-maxY)) / 2);
    const s = up * up + across * across * this.narrowing * leastCosine(south, north);
    const least = 2 * LEAST_RADIUS * Math.sqrt(s) * (1 + s * (1 / 6 + s * (3 / 40 + (s * 5) / 112))) - SLACK;
    if (least > this.limit) return least;

    // That may be 1% short, and a fifth near the antipode. Of two detailed outlines, every pair of sides would pass it.
    const reaches = this.reach + reachOf(east - west, south, north);
    if (reaches > least * (0.005 + 0.2 * s * s * s)) return least;
    this.middle ??= new Place((this.minX + this.maxX) / 2, (this.minY + this.maxY) / 2);
    const between = metresBetween(this.middle, new Place((west + east) / 2, (south + north) / 2));
    return Math.max(least, METRES_SHORTFALL * between - reaches - SLACK);
  }
}

/** An upper bound on the metres from the middle of a box to any place in it. */
function reachOf(width: number, south: number, north: number): number {
  const nearestEquator = positivePart(south) + positivePart(-north);
  const across = width * Math.min(1, (90 - nearestEquator) * RADIANS);
  return (GREATEST_RADIUS * RADIANS * Math.sqrt(across * across + (north - south) * (north - south))) / 2;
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
