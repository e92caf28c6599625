// The careful path for polygons, all in exact arithmetic: collinear vertices, rounding noise, dents and crossings.

import { type BigVector, cross, dot } from '../convex/exact-difference.js';
import { QueryError } from '../errors.js';
import { toIntegers } from '../numeric/decimal.js';
import { sign } from '../numeric/surd.js';
import type { Vector } from '../types.js';
import { coincide, cornersHull, type Hull, pointHull } from './hull.js';

/** A vertex may lie this fraction of the polygon's size inside its hull: 1e-9, squared and inverted. */
const NOISE_SQUARED_INVERSE = 1_000_000_000_000_000_000n;

const ADVICE = 'Split the shape into convex pieces, and list the vertices of each in order round its outline';

export class Outline {
  /** The hull's corners, counter-clockwise from the least, as indexes of vertices. */
  private readonly corners: number[];
  /** The rank of the greatest corner. */
  private readonly top: number;
  private readonly vertices: readonly Vector[];
  private readonly points: BigVector[];

  constructor(vertices: readonly Vector[]) {
    const { values } = toIntegers(vertices.flatMap(({ x, y }) => [x, y]));
    this.vertices = vertices;
    this.points = vertices.map((_, index) => ({ x: values[2 * index], y: values[2 * index + 1] }));
    const sorted = [...vertices.keys()]
      .sort((i, j) => vertices[i].x - vertices[j].x || vertices[i].y - vertices[j].y)
      .filter((index, rank, all) => rank === 0 || !coincide(vertices[index], vertices[all[rank - 1]]));
    const lower = this.chain(sorted);
    this.top = lower.length;
    this.corners = sorted.length === 1 ? sorted : [...lower, ...this.chain(sorted.toReversed())];
  }

  hull(radius: number, extent: number): Hull {
    const corners = this.corners.map((index) => this.vertices[index]);
    return corners.length === 1 ? pointHull(corners[0], radius) : cornersHull(corners, 0, this.top, 1, radius, extent);
  }

  private between(from: number, to: number): BigVector {
    return { x: this.points[to].x - this.points[from].x, y: this.points[to].y - this.points[from].y };
  }

  /** Half of Andrew's monotone chain, less its last point. */
  private chain(order: number[]): number[] {
    const kept: number[] = [];
    for (const index of order) {
      while (kept.length > 1) {
        const base = kept[kept.length - 2];
        if (cross(this.between(base, kept[kept.length - 1]), this.between(base, index)) > 0n) break;
        kept.pop();
      }
      kept.push(index);
    }
    return kept.slice(0, -1);
  }

  closesWithinNoise(): boolean {
    const gap = this.between(0, this.points.length - 1);
    return dot(gap, gap) * NOISE_SQUARED_INVERSE <= this.longerSideSquared();
  }

  /** Negative for a clockwise outline. */
  private doubleArea(): bigint {
    return this.points.reduce((sum, point, index, all) => sum + cross(point, all[(index + 1) % all.length]), 0n);
  }

  /** Refuses an outline that is not its hull, noise aside. */
  checkConvex(at: string): void {
    const { corners, vertices } = this;
    if (corners.length < 3) return;
    const rankByPlace = new Map(corners.map((index, rank) => [placeOf(vertices[index]), rank]));
    const ranks = vertices.map((vertex) => rankByPlace.get(placeOf(vertex)) ?? -1);
    const first = ranks.findIndex((rank) => rank >= 0);
    const step = this.doubleArea() < 0n ? corners.length - 1 : 1;

    let rank = ranks[first];
    let passed = 0;
    let dent = { index: -1, depth: this.longerSideSquared(), per: NOISE_SQUARED_INVERSE };
    for (let offset = 1; offset <= vertices.length; offset++) {
      const index = (first + offset) % vertices.length;
      const next = (rank + step) % corners.length;
      if (ranks[index] < 0) {
        const { depth, per } = this.distanceSquared(index, corners[rank], corners[next]);
        if (depth * dent.per > dent.depth * per) dent = { index, depth, per };
      } else if (ranks[index] !== rank) {
        if (ranks[index] !== next || ++passed > corners.length) {
          refuseVertex(at, index, 'is out of order: the outline crosses itself or goes round more than once');
        }
        rank = next;
      }
    }
    if (dent.index >= 0) refuseVertex(at, dent.index, 'makes a dent in the polygon');
  }

  /** A vertex's squared distance from a side, as depth / per. */
  private distanceSquared(index: number, from: number, to: number): { depth: bigint; per: bigint } {
    const side = this.between(from, to);
    const fromStart = this.between(from, index);
    const fromEnd = this.between(to, index);
    if (dot(fromStart, side) <= 0n) return { depth: dot(fromStart, fromStart), per: 1n };
    if (dot(fromEnd, side) >= 0n) return { depth: dot(fromEnd, fromEnd), per: 1n };
    const height = cross(side, fromStart);
    return { depth: height * height, per: dot(side, side) };
  }

  private longerSideSquared(): bigint {
    const [width, height] = (['x', 'y'] as const).map((axis) => {
      const values = this.points.map((point) => point[axis]).sort((p, q) => sign(p - q));
      return values[values.length - 1] - values[0];
    });
    return width > height ? width * width : height * height;
  }
}

function placeOf({ x, y }: Vector): string {
  return `${x} ${y}`;
}

function refuseVertex(at: string, index: number, fault: string): never {
  throw new QueryError('polygon_not_convex', `${at}/vertices/${index}`, `${fault}. ${ADVICE}`);
}
