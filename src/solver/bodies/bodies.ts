import { writeBounds } from '../shapes/bounds.js';
import { type Convex, convexOfHull } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import type { BoxSearch } from '../spatial/search.js';
import { BOX_SLACK } from '../tolerances.js';
import { BodyIndex } from './body-index.js';
import type { BodyFields } from './member.js';

/**
 * Something that is worked out from a list's own bodies, or a check of them. A map remembers the result by the
 * function's identity, so don't make one per call.
 */
export type OfList<Result> = (bodies: Bodies) => Result;

/**
 * A validated, immutable list of bodies. A list may continue an `earlier` one, such as a map, whose bodies then have
 * the first indexes. The convex parts of all the bodies are numbered too, in the order of their bodies.
 */
export class Bodies {
  /** The list's place in the request, for errors to point at. */
  readonly field: string;
  /** The index of the first body that is not in `earlier`. `members`, `geometries` and `boxes` start from that body. */
  readonly first: number;
  readonly members: readonly BodyFields[];
  readonly geometries: readonly Geometry[];
  /** Each body's bounding box at time 0, padded for rounding. */
  readonly boxes: Boxes;
  readonly earlier: Bodies | undefined;
  /** The number of bodies, including those of `earlier`. */
  readonly count: number;
  readonly index: BodyIndex;
  /** The number of each body's first part, followed by the total number of parts. */
  private readonly firstParts: Int32Array;
  private results: Map<OfList<unknown>, unknown> | undefined = undefined;

  constructor(field: string, members: readonly BodyFields[], geometries: readonly Geometry[], earlier?: Bodies) {
    this.field = field;
    this.first = earlier?.count ?? 0;
    this.members = members;
    this.geometries = geometries;
    this.earlier = earlier;
    this.count = this.first + members.length;
    this.index = new BodyIndex(this, earlier?.index);
    this.boxes = emptyBoxes(members.length);
    this.firstParts = new Int32Array(members.length + 1);
    this.firstParts[0] = earlier?.firstPartOf(this.first) ?? 0;
    for (let own = 0; own < members.length; own++) {
      const { partCount } = this.surface(this.first + own);
      writeBounds(geometries[own], BOX_SLACK, this.boxes.bounds, 4 * own);
      this.boxes.categories[own] = partCount === 0 ? 0 : (members[own].category ?? 1);
      this.boxes.masks[own] = members[own].mask ?? -1;
      this.firstParts[own + 1] = this.firstParts[own] + partCount;
    }
  }

  /** Calls `work` with this list, unless its result is already known. */
  once<Result>(work: OfList<Result>): Result {
    this.results ??= new Map();
    if (!this.results.has(work)) this.results.set(work, work(this));
    return this.results.get(work) as Result;
  }

  /** Runs a check on this list, and on the earlier one unless that has already passed it. */
  check(test: OfList<void>): this {
    this.earlier?.once(test);
    test(this);
    return this;
  }

  member(body: number): BodyFields {
    return body >= this.first ? this.members[body - this.first] : (this.earlier as Bodies).member(body);
  }

  geometry(body: number): Geometry {
    return body >= this.first ? this.geometries[body - this.first] : (this.earlier as Bodies).geometry(body);
  }

  /** The shape whose parts a mover meets: the body's geometry, or for one-way tiles their ledges. */
  surface(body: number): Geometry {
    const geometry = this.geometry(body);
    return geometry.isConvex ? geometry : (geometry.ledges ?? geometry);
  }

  firstPartOf(body: number): number {
    return body >= this.first ? this.firstParts[body - this.first] : (this.earlier as Bodies).firstPartOf(body);
  }

  bodyOfPart(part: number): number {
    const { firstParts } = this;
    if (part < firstParts[0]) return (this.earlier as Bodies).bodyOfPart(part);
    let [low, high] = [0, this.members.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (firstParts[middle] <= part) low = middle;
      else high = middle - 1;
    }
    return this.first + low;
  }

  /** Starts a search from a body's box, with that body's filter. The body must not be in `earlier`. */
  searchFrom<Search extends BoxSearch>(body: number, search: Search, pad: number): Search {
    const { bounds, categories, masks } = this.boxes;
    const own = body - this.first;
    return search.from(bounds, 4 * own, pad).filter(categories[own], masks[own]);
  }

  /** The convex part with this number, which must belong to `body`. */
  part(body: number, part: number): Convex {
    const surface = this.surface(body);
    return surface.isConvex ? surface : convexOfHull(surface.part(part - this.firstPartOf(body)));
  }
}
