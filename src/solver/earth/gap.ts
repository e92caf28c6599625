// Distances between the borders of shapes on the Earth, by branch and bound: first through their trees of sides, and
// then through halves of the sides.

import { checkpoint } from '../checkpoint.js';
import type { Convex } from '../shapes/convex.js';
import { type Geometry, pointOf } from '../shapes/geometry.js';
import type { Outline } from '../shapes/outline.js';
import type { Circle, Vector } from '../types.js';
import { borderOf, Edge } from './edge.js';
import { metresBetween, type Place } from './ellipsoid.js';
import { EarthSearch } from './search.js';

/** The nearest places of two borders, and the metres between them. */
export interface Gap {
  metres: number;
  onA: Place;
  onB: Place;
}

/** A range of longitudes and one of latitudes. */
export interface Extent {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** The gap between the borders of two points or outlines that don't cross. Undefined if it is over `limit`. */
export function gapBetween(a: Geometry, b: Geometry, limit: number): Gap | undefined {
  if (a.partCount <= b.partCount) return new GapSearch(limit).between(a, b);
  const gap = new GapSearch(limit).between(b, a);
  return gap && { metres: gap.metres, onA: gap.onB, onB: gap.onA };
}

class GapSearch {
  private best: Gap | undefined = undefined;
  /** Looks for the sides of `b` that are near one edge of `a`. Its limit is the least gap so far. */
  private readonly search = new EarthSearch().filter(null, -1);

  constructor(limit: number) {
    this.search.limit = limit;
  }

  between(a: Geometry, b: Geometry): Gap | undefined {
    const point = pointOf(a);
    if (point !== undefined) this.fromEdge(new Edge(point, point), b);
    else {
      const nearB = new EarthSearch();
      const { minX, minY, maxX, maxY } = boxOf(b);
      nearB.fromCorners(minX, minY, maxX, maxY).limit = this.search.limit;
      forEachBorder(a as Outline, nearB, (edge) => {
        this.fromEdge(edge, b);
        nearB.limit = this.search.limit;
      });
    }
    return this.best;
  }

  private fromEdge(edge: Edge, b: Geometry): void {
    const { from, to } = edge;
    const point = pointOf(b);
    this.search.fromCorners(from.x, from.y, to.x, to.y);
    if (point !== undefined) this.compare(edge, new Edge(point, point));
    else forEachBorder(b as Outline, this.search, (other) => this.compare(edge, other));
  }

  private compare(a: Edge, b: Edge): void {
    checkpoint(4);
    if (a.isShort && b.isShort) {
      this.compareShort(a, b);
      return;
    }
    const halvesA = a.span > b.span;
    const { from, to } = halvesA ? b : a;
    const fromWhole = new EarthSearch().fromCorners(from.x, from.y, to.x, to.y);
    fromWhole.limit = this.search.limit;
    const halves = (halvesA ? a : b)
      .halves()
      .map((half) => ({ half, least: fromWhole.measureTo(half.from.x, half.from.y, half.to.x, half.to.y) }));
    if (halves[1].least < halves[0].least) halves.reverse();
    for (const { half, least } of halves)
      if (least <= this.search.limit) this.compare(halvesA ? half : a, halvesA ? b : half);
  }

  /** Short edges curve so little toward each other that no gap between their ends is measurably less than the least at one. */
  private compareShort(a: Edge, b: Edge): void {
    this.offer(a.start, nearestOn(b, a.start));
    if (a.span === 0) return;
    this.offer(a.end, nearestOn(b, a.end));
    this.offer(nearestOn(a, b.start), b.start);
    if (b.span === 0) return;
    this.offer(nearestOn(a, b.end), b.end);
  }

  private offer(onA: Place, onB: Place): void {
    const metres = metresBetween(onA, onB);
    const { best } = this;
    if (metres > this.search.limit) return;
    // Of equal gaps, the same one wins in any order.
    if (metres === best?.metres && (onA.compare(best.onA) || onB.compare(best.onB)) >= 0) return;
    this.best = { metres, onA, onB };
    this.search.limit = metres;
  }
}

function nearestOn(edge: Edge, place: Place): Place {
  checkpoint(2);
  if (edge.span === 0) return edge.start;
  const foot = edge.turningPlace(place);
  return foot ?? (metresBetween(place, edge.start) <= metresBetween(place, edge.end) ? edge.start : edge.end);
}

function forEachBorder({ sides }: Outline, search: EarthSearch, visit: (edge: Edge) => void): void {
  search.run(sides.searchTree, (side) => {
    const edge = borderOf(sides.starts[side], sides.ends[side]);
    if (edge !== undefined) visit(edge);
  });
}

/** On the Earth, every convex shape is a circle or a point. */
export function centerOf({ circle }: Convex): Vector {
  return (circle as Circle).center;
}

/** The box of a shape, without its radius. */
export function boxOf(geometry: Geometry): Extent {
  if (!geometry.isConvex) return geometry.sides;
  const { x, y } = centerOf(geometry);
  return { minX: x, minY: y, maxX: x, maxY: y };
}

/** The metres from a place to the farthest point on the border of a point or an outline. */
export function farthestFrom(place: Place, geometry: Geometry): number {
  const along = (edge: Edge | undefined): number => {
    checkpoint(4);
    if (edge === undefined) return 0;
    if (!edge.isShort) return Math.max(...edge.halves().map(along));
    const places = [edge.start, edge.end, edge.turningPlace(place, -1) ?? edge.end];
    return Math.max(...places.map((other) => metresBetween(place, other)));
  };
  const point = pointOf(geometry);
  if (point !== undefined) return along(new Edge(point, point));
  const { starts, ends } = (geometry as Outline).sides;
  return starts.reduce((most, start, side) => Math.max(most, along(borderOf(start, ends[side]))), 0);
}
