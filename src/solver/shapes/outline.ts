import type { Vector } from '../types.js';
import { coincide } from '../vector.js';
import { coveredStretches, joinCollinear, oddStretches } from './collinear.js';
import { convexHull } from './convex-hull.js';
import { type Hull, segmentHull } from './hull.js';
import { Sides } from './sides.js';
import type { Solid } from './solid.js';
/** Where a region is solid, by the even-odd rule. A chain has no inside. */
export type Fill = 'inside' | 'outside' | 'none';

/** The inner form of a region, a chain or tiles: sides with no seams, of which any two share one point at most. */
export class Outline {
  readonly sides: Sides;
  readonly fill: Fill;
  readonly radius: number;
  /** Bounds coordinate + radius. */
  readonly size: number;
  /** A chain's links as they were sent. */
  private readonly links: Sides;
  private knownHull: Hull | undefined = undefined;

  constructor(sides: Sides, fill: Fill, radius: number = 0, links: Sides = sides) {
    this.sides = sides;
    this.fill = fill;
    this.radius = radius;
    this.size = sides.size + radius;
    this.links = links;
  }

  hull(side: number): Hull {
    return segmentHull(this.sides.starts[side], this.sides.ends[side], this.radius);
  }

  /** The convex hull of its corners, with its radius. */
  convexHull(): Hull {
    const { starts, ends, size } = this.sides;
    this.knownHull ??= convexHull([...new Set([...starts, ...ends])], this.radius, size);
    return this.knownHull;
  }

  /** A region that is solid where this one is not. */
  complement(): Outline {
    return new Outline(this.sides, this.fill === 'inside' ? 'outside' : 'inside');
  }

  /** With no links joined: a line that crosses a chain just at a vertex only touches it, even on a straight stretch. */
  unjoined(): Outline {
    return new Outline(this.links, this.fill, this.radius);
  }
}

/** A checked shape of any kind. */
export type Figure = Solid | Outline;

export function isInverted(figure: Figure): boolean {
  return figure instanceof Outline && figure.fill === 'outside';
}

export function regionOutline(rings: readonly (readonly Vector[])[], inverted: boolean): Outline {
  const edges = new Sides();
  for (const ring of rings) {
    const first = edges.count;
    for (let index = 0; index < ring.length; index++) {
      const next = ring[index + 1 === ring.length ? 0 : index + 1];
      if (!coincide(ring[index], next)) edges.add(ring[index], next, edges.count === first);
    }
  }
  return new Outline(joinCollinear(edges, oddStretches), inverted ? 'outside' : 'inside');
}

export function chainOutline(vertices: readonly Vector[], radius: number): Outline {
  const links = new Sides();
  for (let index = 1; index < vertices.length; index++)
    if (!coincide(vertices[index - 1], vertices[index]))
      links.add(vertices[index - 1], vertices[index], links.count === 0);
  if (links.count === 0) links.add(vertices[0], vertices[0], true);
  return new Outline(joinCollinear(links, coveredStretches), 'none', radius, links);
}
