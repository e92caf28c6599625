import type { ExactPoint } from '../numeric/exact-point.js';
import type { Bvh } from '../spatial/bvh.js';
import type { BoxSearch, Visitor } from '../spatial/search.js';
import { BOX_SLACK, LEAST_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';
import { coincide, taxicab } from '../vector.js';
import { coveredStretches, joinCollinear, oddStretches } from './collinear.js';
import type { Composite, Direction, Fill, FilledSides } from './composite.js';
import { convexHull } from './convex-hull.js';
import { type Hull, segmentHull } from './hull.js';
import { Sides } from './sides.js';
import type { WrittenGeoJson } from './written.js';

/** The internal form of a region, a chain or tiles: a set of sides, of which any two share one point at most. */
export class Outline implements Composite {
  readonly sides: Sides;
  readonly fill: Fill;
  readonly radius: number;
  readonly size: number;
  /** For one-way tiles: every run of faces that a mover can land on, buried or not, as a chain. */
  readonly ledges: Outline | undefined;
  written: WrittenGeoJson | undefined = undefined;
  private knownHull: Hull | undefined = undefined;

  constructor(sides: Sides, fill: Fill, radius: number = 0, ledges?: Outline) {
    this.sides = sides;
    this.fill = fill;
    this.radius = radius;
    this.size = sides.size + radius;
    this.ledges = ledges;
  }

  get isConvex(): false {
    return false;
  }

  get partCount(): number {
    return this.sides.count;
  }

  get tree(): Bvh {
    return this.sides.tree;
  }

  get partsHaveArea(): boolean {
    return this.radius > 0;
  }

  get region(): Outline | undefined {
    return this.fill === 'none' ? undefined : this;
  }

  part(side: number): Hull {
    return segmentHull(this.start(side), this.end(side), this.radius);
  }

  start(side: number): Vector {
    return this.sides.starts[side];
  }

  end(side: number): Vector {
    return this.sides.ends[side];
  }

  direction(side: number): Direction {
    return { from: this.start(side), to: this.end(side) };
  }

  /** Visits the sides that a search may reach. */
  searchSides(search: BoxSearch, visit: Visitor): void {
    search.run(this.sides.searchTree, visit, this.radius + this.size * BOX_SLACK + LEAST_SLACK);
  }

  someSeed(region: FilledSides, { x, y }: Vector, test: (point: ExactPoint, part: number) => boolean): boolean {
    const { tree, seeds } = this.sides;
    const { minX, minY, maxX, maxY } = region.sides;
    const pad =
      region.fill === 'outside' ? Number.MAX_VALUE : (region.sides.size + taxicab(x, y)) * BOX_SLACK + LEAST_SLACK;
    return tree.some(
      minX - x - pad,
      minY - y - pad,
      maxX - x + pad,
      maxY - y + pad,
      (side) => seeds[side] && test(this.start(side), side),
    );
  }

  convexHull(): Hull {
    const { starts, ends, size } = this.sides;
    this.knownHull ??= convexHull([...new Set([...starts, ...ends])], this.radius, size);
    return this.knownHull;
  }

  /** A region that is solid where this one is not. */
  complement(): Outline {
    return new Outline(this.sides, this.fill === 'inside' ? 'outside' : 'inside');
  }
}

export function regionOutline(rings: readonly (readonly Vector[])[], inverted: boolean): Outline {
  const edges = new Sides();
  for (const ring of rings) edges.addPath(ring, true);
  return new Outline(joinCollinear(edges, oddStretches), inverted ? 'outside' : 'inside');
}

/** Builds a region from sides whose ends have been rounded. Rounding may have collapsed a side or closed a sliver. */
export function regionOfSides(rounded: Sides, fill: Fill): Outline {
  const sides = joinCollinear(
    rounded.where((start, end) => !coincide(start, end)),
    oddStretches,
  );
  // The sides are not in ring order, so any connected piece may have lost its seed. Marking all of them is safe.
  if (sides !== rounded) sides.seeds.fill(true);
  return new Outline(sides, fill);
}

/** Builds a chain from polylines, each of which must have at least one vertex. */
export function chainOutline(lines: readonly (readonly Vector[])[], radius: number): Outline {
  const links = new Sides();
  for (const vertices of lines) {
    const first = links.count;
    if (links.addPath(vertices, false).count === first) links.add(vertices[0], vertices[0], true);
  }
  return chainOfLinks(links, radius);
}

export function chainOfLinks(links: Sides, radius: number): Outline {
  // A link of zero length has no direction, so it is kept out of the joining.
  const long = links.where((start, end) => !coincide(start, end));
  const sides = joinCollinear(long, coveredStretches);
  if (long !== links)
    for (const [link, start] of links.starts.entries())
      if (coincide(start, links.ends[link])) sides.add(start, start, true);
  return new Outline(sides, 'none', radius);
}
