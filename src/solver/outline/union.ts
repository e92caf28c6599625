// The union of polygons. Each ring is cut where others meet it, and a stretch is kept if the union is solid on just one
// side of it. The cuts and the tests are exact. Only the new corners are rounded, at the very end.

import { checkpoint } from '../checkpoint.js';
import { type ExactPoint, exactMidpoint, pointError, rounded } from '../numeric/exact-point.js';
import { joinCollinear, oddStretches } from '../shapes/collinear.js';
import { Outline, regionOutline } from '../shapes/outline.js';
import { Sides } from '../shapes/sides.js';
import type { Bvh } from '../spatial/bvh.js';
import type { Vector } from '../types.js';
import { coincide } from '../vector.js';
import { locate } from './locate.js';
import { findMeetings, Ring, treeOfRings } from './rings.js';

/**
 * The region of some rings by the even-odd rule, except that a ring which partly overlaps or repeats an earlier one is
 * only a hole. So is each of `holes`. No ring may be empty.
 */
export interface Polygon {
  rings: readonly (readonly Vector[])[];
  holes?: readonly (readonly Vector[])[];
}

/** Valid polygons give just the region of their rings. `onMeeting` is called for each two edges that meet, and may throw. */
export function unionOutline(polygons: readonly Polygon[], onMeeting: () => void): Outline {
  const rings: Ring[] = [];
  for (const [index, polygon] of polygons.entries()) {
    for (const vertices of polygon.rings) rings.push(new Ring(vertices, rings.length, index, false));
    for (const vertices of polygon.holes ?? []) rings.push(new Ring(vertices, rings.length, index, true));
  }
  const walk = rings.length > 1 ? new OutlineWalk(rings, onMeeting) : undefined;
  if (walk === undefined || walk.isEvenOdd) {
    const all = rings.map(({ vertices }) => vertices);
    return regionOutline(all, false);
  }
  const edges = new Sides();
  for (const { points, isRing } of walk.paths) edges.addPath(points.map(rounded), isRing);
  return new Outline(joinCollinear(edges, oddStretches), 'inside');
}

/** Goes round every ring, and gathers the stretches that are part of the union's outline. */
class OutlineWalk {
  readonly paths: { points: readonly ExactPoint[]; isRing: boolean }[] = [];
  /** Whether the even-odd rule over all the rings would keep the same stretches. */
  isEvenOdd = true;
  private readonly rings: readonly Ring[];
  private readonly tree: Bvh;
  /** The rings that enclose one side of the current stretch. */
  private readonly face: Face;
  /** The rings that run along the current stretch, each with its edges that do. */
  private readonly along = new Map<Ring, number[]>();

  constructor(rings: readonly Ring[], onMeeting: () => void) {
    this.rings = rings;
    this.tree = treeOfRings(rings);
    this.face = new Face(rings[rings.length - 1].polygon + 1);
    findMeetings(rings, this.tree, onMeeting);
    for (const ring of rings) {
      this.face.clear();
      this.along.clear();
      if (ring.meetings === undefined) this.takeWhole(ring);
      else this.takeStretches(ring);
    }
  }

  private takeWhole(ring: Ring): void {
    const [corner] = ring.vertices;
    for (const other of this.ringsRound(corner)) if (other !== ring) this.locate(other, corner);
    this.along.set(ring, [0]);
    if (this.isOutline()) this.paths.push({ points: ring.vertices, isRing: true });
  }

  private takeStretches(ring: Ring): void {
    const { starts, ends, count } = ring.edges.sides;
    let corner = ring.vertices[0];
    let path: ExactPoint[] | undefined;
    for (let edge = 0; edge < count; edge++) {
      checkpoint(2);
      const stops = ring.stopsAlong(edge, corner);
      for (let stop = 1; stop < stops.length; stop++) {
        const [{ at: from, met }, { at: to }] = [stops[stop - 1], stops[stop]];
        const isFirst = edge === 0 && stop === 1;
        if (isFirst || met.length > 0) {
          // Past a stop, only the rings that meet there or ran along the last stretch can have changed sides.
          const middle = exactMidpoint(from, to);
          for (const other of isFirst ? this.ringsRound(middle) : new Set([...this.along.keys(), ...met]))
            this.locate(other, middle);
          if (!this.isOutline() || !this.isFirstAlong(ring, edge)) path = undefined;
          else if (path === undefined) {
            path = [from];
            this.paths.push({ points: path, isRing: false });
          }
        }
        path?.push(to);
      }
      corner = coincide(corner, starts[edge]) ? ends[edge] : starts[edge];
    }
  }

  private ringsRound(point: ExactPoint): Ring[] {
    const pad = pointError(point);
    const found: Ring[] = [];
    this.tree.some(
      point.x - pad,
      point.y - pad,
      point.x + pad,
      point.y + pad,
      (ring) => found.push(this.rings[ring]) < 0,
    );
    return found;
  }

  private locate(ring: Ring, point: ExactPoint): void {
    const { solid, on } = locate(ring.edges, point);
    if (solid !== this.face.has(ring)) this.face.cross(ring);
    if (on.length > 0) this.along.set(ring, on);
    else this.along.delete(ring);
  }

  /** Whether the union is solid on just one side of the current stretch. */
  private isOutline(): boolean {
    const { face } = this;
    const crossed = [...this.along].filter(([, edges]) => edges.length % 2 === 1);
    const wasSolid = face.isSolid;
    for (const [ring] of crossed) face.cross(ring);
    const isOutline = face.isSolid !== wasSolid;
    this.isEvenOdd &&= isOutline === (crossed.length % 2 === 1);
    return isOutline;
  }

  /** A stretch that several edges run along is kept for the first of them only. */
  private isFirstAlong(ring: Ring, edge: number): boolean {
    return [...this.along].every(([other, edges]) =>
      other === ring ? edges.every((own) => own >= edge) : other.index > ring.index,
    );
  }
}

/** A face of the rings' arrangement, as the rings that enclose it. */
class Face {
  private readonly rings = new Set<Ring>();
  /** For each polygon, how many of its rings enclose the face, and how many of those are only holes. */
  private readonly depths: Int32Array;
  private readonly holes: Int32Array;
  private solidPolygons = 0;

  constructor(polygonCount: number) {
    this.depths = new Int32Array(polygonCount);
    this.holes = new Int32Array(polygonCount);
  }

  get isSolid(): boolean {
    return this.solidPolygons > 0;
  }

  has(ring: Ring): boolean {
    return this.rings.has(ring);
  }

  /** Moves to the face on the other side of a ring. */
  cross(ring: Ring): void {
    const { polygon, isOnlyHole } = ring;
    const step = this.rings.delete(ring) ? -1 : 1;
    if (step > 0) this.rings.add(ring);
    this.solidPolygons -= this.countAsSolid(polygon);
    this.depths[polygon] += step;
    if (isOnlyHole) this.holes[polygon] += step;
    this.solidPolygons += this.countAsSolid(polygon);
  }

  clear(): void {
    for (const ring of this.rings) this.cross(ring);
  }

  private countAsSolid(polygon: number): number {
    return this.holes[polygon] === 0 ? this.depths[polygon] % 2 : 0;
  }
}
