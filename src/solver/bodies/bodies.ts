import type { Id, Member } from '../scene-types.js';
import { writeBounds } from '../shapes/bounds.js';
import type { Geometry } from '../shapes/geometry.js';
import { type Boxes, emptyBoxes } from '../spatial/boxes.js';
import { Bvh } from '../spatial/bvh.js';
import { firstIntegers } from '../spatial/layout.js';
import type { BoxSearch } from '../spatial/search.js';
import { BOX_SLACK, EARLY } from '../tolerances.js';
import type { Maybe, Vector } from '../types.js';
import { isZero, moved, ZERO } from '../vector.js';

/** What a body has beside its shape. */
export interface BodyFields extends Member {
  velocity?: Maybe<Vector>;
  oneWay?: Maybe<Vector>;
  path?: unknown;
}

/**
 * A checked list of bodies and its index, which no query changes: margins, slack and travel go on the query's side.
 * A list may continue an earlier one, whose bodies then have the first indexes, and whose trees it shares.
 */
export class Bodies {
  /** The index of its own first body. The three lists below hold its own bodies alone. */
  readonly first: number;
  readonly members: readonly BodyFields[];
  readonly geometries: readonly Geometry[];
  /** Each holds its body at time 0, whatever the rounding. */
  readonly boxes: Boxes;
  readonly earlier: Bodies | undefined;
  /** With the earlier list's. */
  readonly count: number;
  readonly hasRegion: boolean;
  /** Bounds every coordinate. */
  readonly size: number;
  /** The number of each one's first part, and last the count of all parts. */
  private readonly firstParts: Int32Array;
  private allTrees: Bvh[] | undefined = undefined;

  constructor(members: readonly BodyFields[], geometries: readonly Geometry[], earlier?: Bodies) {
    this.first = earlier?.count ?? 0;
    this.members = members;
    this.geometries = geometries;
    this.earlier = earlier;
    this.count = this.first + members.length;
    this.boxes = emptyBoxes(members.length);
    this.firstParts = new Int32Array(members.length + 1);
    this.firstParts[0] = earlier?.firstPartOf(this.first) ?? 0;
    this.hasRegion = earlier?.hasRegion ?? false;
    this.size = earlier?.size ?? 0;
    for (let own = 0; own < members.length; own++) {
      const geometry = geometries[own];
      const { partCount } = geometry;
      this.size = Math.max(this.size, writeBounds(geometry, BOX_SLACK, this.boxes.bounds, 4 * own));
      this.hasRegion ||= geometry.region !== undefined;
      this.boxes.categories[own] = partCount === 0 ? 0 : (members[own].category ?? 1);
      this.boxes.masks[own] = members[own].mask ?? -1;
      this.firstParts[own + 1] = this.firstParts[own] + partCount;
    }
  }

  member(body: number): BodyFields {
    return body >= this.first ? this.members[body - this.first] : (this.earlier as Bodies).member(body);
  }

  geometry(body: number): Geometry {
    return body >= this.first ? this.geometries[body - this.first] : (this.earlier as Bodies).geometry(body);
  }

  /** All the convex parts of a list are numbered, in the order of their bodies. */
  firstPartOf(body: number): number {
    return body >= this.first ? this.firstParts[body - this.first] : (this.earlier as Bodies).firstPartOf(body);
  }

  /** Over all the bodies, as they stand at time 0. Built on first need. */
  trees(): readonly Bvh[] {
    this.allTrees ??= [...(this.earlier?.trees() ?? []), ...this.treeOf(this.boxes, firstIntegers(this.boxes.count))];
    return this.allTrees;
  }

  /** Over those with no velocity and no path. An earlier list must have no others. */
  stillTrees(): readonly Bvh[] {
    if (!this.members.some(isMoving)) return this.trees();
    return [
      ...(this.earlier?.trees() ?? []),
      ...this.treeOf(
        this.boxes,
        this.own((member) => !isMoving(member)),
      ),
    ];
  }

  /** The still trees, and one of the moving bodies, whose boxes hold their whole way. */
  sweptTrees(duration: number): readonly Bvh[] {
    const moving = this.own(isMoving);
    if (moving.length === 0) return this.trees();
    const bounds = this.boxes.bounds.slice();
    for (const own of moving) {
      const { x, y } = travelOf(this.members[own].velocity, duration);
      bounds[4 * own + (x > 0 ? 2 : 0)] += x;
      bounds[4 * own + (y > 0 ? 3 : 1)] += y;
    }
    return [...this.stillTrees(), ...this.treeOf({ ...this.boxes, bounds }, moving)];
  }

  /** Visits each convex part that a search reaches in some of its trees, with its rank in its body. */
  searchParts(
    trees: readonly Bvh[],
    search: BoxSearch,
    duration: number,
    visit: (body: number, part: number) => void,
  ): void {
    const open = (body: number): void => {
      const geometry = this.geometry(body);
      if (geometry.isConvex) visit(body, 0);
      else geometry.searchSides(search, (side) => visit(body, side), travelOf(this.member(body).velocity, duration));
    };
    for (const tree of trees) search.run(tree, open);
  }

  private own(test: (member: BodyFields) => boolean): Int32Array {
    return firstIntegers(this.members.length).filter((own) => test(this.members[own]));
  }

  private treeOf(boxes: Boxes, items: Int32Array): Bvh[] {
    return items.length === 0 ? [] : [new Bvh(boxes, items, (own) => this.first + own)];
  }
}

export function hasSpeed({ velocity }: BodyFields): boolean {
  return velocity != null && !isZero(velocity);
}

function isMoving(member: BodyFields): boolean {
  return hasSpeed(member) || member.path != null;
}

/** At least as far as a body goes in that time, whatever the rounding. */
export function travelOf(velocity: Maybe<Vector>, duration: number): Vector {
  return velocity == null ? ZERO : moved(ZERO, velocity, duration / EARLY);
}

/** The id to send back, if there is one. */
export function idOf({ id }: Member): Id | undefined {
  return id === 0 ? 0 : (id ?? undefined);
}

/** Whether two members are kept from meeting by their group. */
export function shareGroup(a: Member, b: Member): boolean {
  return Boolean(a.group) && a.group === b.group;
}
