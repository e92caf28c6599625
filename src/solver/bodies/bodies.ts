import { writeBounds } from '../shapes/bounds.js';
import { type Convex, convexOfHull } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import type { BoxSearch } from '../spatial/search.js';
import { BOX_SLACK } from '../tolerances.js';
import { BodyIndex } from './body-index.js';
import type { BodyFields } from './member.js';

const ONE_BOX = /* @__PURE__ */ new Float64Array(4);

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
  readonly earlier: Bodies | undefined;
  /** The number of bodies, including those of `earlier`. */
  readonly count: number;
  // These are made on first need, since allocating them would be half the cost of a query for one point.
  private knownBoxes: Boxes | undefined = undefined;
  private knownIndex: BodyIndex | undefined = undefined;
  private knownFirstParts: Int32Array | undefined = undefined;
  private results: Map<OfList<unknown>, unknown> | undefined = undefined;

  constructor(field: string, members: readonly BodyFields[], geometries: readonly Geometry[], earlier?: Bodies) {
    this.field = field;
    this.first = earlier?.count ?? 0;
    this.members = members;
    this.geometries = geometries;
    this.earlier = earlier;
    this.count = this.first + members.length;
  }

  get index(): BodyIndex {
    this.knownIndex ??= new BodyIndex(this, this.earlier?.index);
    return this.knownIndex;
  }

  /** Each body's bounding box at time 0, padded for rounding. */
  get boxes(): Boxes {
    if (this.knownBoxes === undefined) {
      const { members, geometries } = this;
      const boxes = emptyBoxes(members.length);
      for (let own = 0; own < members.length; own++) {
        writeBounds(geometries[own], BOX_SLACK, boxes.bounds, 4 * own);
        boxes.categories[own] = this.categoryOf(own);
        boxes.masks[own] = members[own].mask ?? -1;
      }
      this.knownBoxes = boxes;
    }
    return this.knownBoxes;
  }

  /** The number of each body's first part, followed by the total number of parts. */
  private get firstParts(): Int32Array {
    if (this.knownFirstParts === undefined) {
      const firstParts = new Int32Array(this.members.length + 1);
      firstParts[0] = this.earlier?.firstPartOf(this.first) ?? 0;
      for (let own = 0; own < this.members.length; own++)
        firstParts[own + 1] = firstParts[own] + this.surface(this.first + own).partCount;
      this.knownFirstParts = firstParts;
    }
    return this.knownFirstParts;
  }

  /** An empty body has category 0, so that nothing meets it. */
  private categoryOf(own: number): number {
    return this.surface(this.first + own).partCount === 0 ? 0 : (this.members[own].category ?? 1) | 0;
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
    const own = body - this.first;
    writeBounds(this.geometries[own], BOX_SLACK, ONE_BOX, 0);
    return search.from(ONE_BOX, 0, pad).filter(this.categoryOf(own), (this.members[own].mask ?? -1) | 0);
  }

  /** The convex part with this number, which must belong to `body`. */
  part(body: number, part: number): Convex {
    const surface = this.surface(body);
    return surface.isConvex ? surface : convexOfHull(surface.part(part - this.firstPartOf(body)));
  }
}
