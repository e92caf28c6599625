// The rings of a union, and the places where they meet.

import { scratchDifference } from '../convex/difference.js';
import { append } from '../lists.js';
import { comparePoints, type ExactPoint } from '../numeric/exact-point.js';
import { orientation, segmentsMeet } from '../numeric/orientation.js';
import { Outline, regionOutline } from '../shapes/outline.js';
import { Sides } from '../shapes/sides.js';
import { emptyBoxes } from '../spatial/boxes.js';
import { Bvh } from '../spatial/bvh.js';
import { joinTrees } from '../spatial/join.js';
import type { Vector } from '../types.js';
import { coincide } from '../vector.js';
import { OutlinePair } from './pair.js';
import { relate } from './relate.js';
import { segmentMeetings } from './thin-contacts.js';

/** An edge of a ring, by its place in the ring's `edges`. */
interface RingEdge {
  ring: Ring;
  edge: number;
}

/** A point on a ring, and the rings that meet it there. */
export interface Stop {
  at: ExactPoint;
  met: Ring[];
}

/** One ring of a polygon. Its edges and its region are built only if another ring comes near. */
export class Ring {
  readonly vertices: readonly Vector[];
  /** The ring's place among all those of its union. */
  readonly index: number;
  readonly polygon: number;
  /** Whether the ring only cuts a hole. Any other ring follows the even-odd rule within its polygon. */
  isOnlyHole: boolean;
  /** For each edge that meets others, those edges. */
  meetings: Map<number, RingEdge[]> | undefined = undefined;
  private knownEdges: Outline | undefined = undefined;
  private knownRegion: Outline | undefined = undefined;

  constructor(vertices: readonly Vector[], index: number, polygon: number, isOnlyHole: boolean) {
    this.vertices = vertices;
    this.index = index;
    this.polygon = polygon;
    this.isOnlyHole = isOnlyHole;
  }

  /** The edges in the order written, with none joined or cancelled. That is enough for `locate`. */
  get edges(): Outline {
    this.knownEdges ??= new Outline(new Sides().addPath(this.vertices, true), 'inside');
    return this.knownEdges;
  }

  get region(): Outline {
    this.knownRegion ??= regionOutline([this.vertices], false);
    return this.knownRegion;
  }

  meet(edge: number, other: RingEdge): void {
    this.meetings ??= new Map();
    append(this.meetings, edge, other);
  }

  /** The ends of an edge and the points at which others meet it, in order from its end `from`. */
  stopsAlong(edge: number, from: Vector): Stop[] {
    const [start, end] = [this.edges.start(edge), this.edges.end(edge)];
    const found: Stop[] = [
      { at: start, met: [] },
      { at: end, met: [] },
    ];
    for (const { ring, edge: other } of this.meetings?.get(edge) ?? [])
      for (const at of segmentMeetings(start, end, ring.edges.start(other), ring.edges.end(other)))
        found.push({ at, met: [ring] });
    const stops: Stop[] = [];
    for (const stop of found.sort((p, q) => comparePoints(p.at, q.at))) {
      const last = stops.at(-1);
      if (last !== undefined && comparePoints(last.at, stop.at) === 0) last.met.push(...stop.met);
      else stops.push(stop);
    }
    return coincide(from, start) ? stops : stops.reverse();
  }
}

export function treeOfRings(rings: readonly Ring[]): Bvh {
  const boxes = emptyBoxes(rings.length);
  for (const { vertices, index } of rings) {
    let [minX, minY, maxX, maxY] = [vertices[0].x, vertices[0].y, vertices[0].x, vertices[0].y];
    for (const { x, y } of vertices) {
      minX = Math.min(minX, x);
      minY = Math.min(minY, y);
      maxX = Math.max(maxX, x);
      maxY = Math.max(maxY, y);
    }
    boxes.bounds.set([minX, minY, maxX, maxY], 4 * index);
  }
  boxes.categories.fill(-1);
  boxes.masks.fill(-1);
  return new Bvh(boxes);
}

/** Fills in the rings' `meetings` and `isOnlyHole`. `onMeeting` is called for each pair of edges that meet. */
export function findMeetings(rings: readonly Ring[], tree: Bvh, onMeeting: () => void): void {
  const joinEdges = (a: Ring, b: Ring): boolean => {
    const [p, q] = [a.edges.sides, b.edges.sides];
    let meet = false;
    joinTrees(p.tree, q.tree, 0, (i, j) => {
      if (a === b && onlyFollow(p, i, j)) return;
      if (!segmentsMeet(p.starts[i], p.ends[i], q.starts[j], q.ends[j])) return;
      onMeeting();
      a.meet(i, { ring: b, edge: j });
      b.meet(j, { ring: a, edge: i });
      meet = true;
    });
    return meet;
  };
  const inOnePolygon: [Ring, Ring][] = [];
  joinTrees(tree, tree, 0, (i, j) => {
    const [earlier, later] = [rings[Math.min(i, j)], rings[Math.max(i, j)]];
    if (joinEdges(earlier, later) && earlier.polygon === later.polygon) inOnePolygon.push([earlier, later]);
  });
  // Where a ring meets only itself, the even-odd rule already gives its outline.
  for (const ring of rings) if (ring.meetings !== undefined) joinEdges(ring, ring);
  for (const [earlier, later] of inOnePolygon) later.isOnlyHole ||= clash(earlier.region, later.region);
}

/** Whether two edges of a ring are neighbours that share only their corner. */
function onlyFollow({ starts, ends, count }: Sides, i: number, j: number): boolean {
  if (Math.abs(i - j) !== 1 && Math.abs(i - j) !== count - 1) return false;
  if (coincide(starts[i], starts[j])) return orientation(starts[i], ends[i], ends[j]) !== 0;
  return !coincide(ends[i], ends[j]) || orientation(starts[i], ends[i], starts[j]) !== 0;
}

/** Whether two regions partly overlap, or are the same. */
function clash(a: Outline, b: Outline): boolean {
  const overlap = (p: Outline, q: Outline): boolean =>
    relate(new OutlinePair(p, q, 0, scratchDifference())).status === 'overlapping';
  return overlap(a, b) && overlap(a, b.complement()) === overlap(b, a.complement());
}
