import { writeBounds } from '../shapes/bounds.js';
import type { Convex } from '../shapes/convex.js';
import type { Geometry } from '../shapes/geometry.js';
import { type Boxes, emptyBoxes, sweepBox } from '../spatial/boxes.js';
import { alongCurve, Bvh } from '../spatial/bvh.js';
import { integersWhere } from '../spatial/layout.js';
import type { SearchTree } from '../spatial/surface-tree.js';
import { PART_SLACK } from '../tolerances.js';
import type { Vector } from '../types.js';
import { type BodyFields, hasSpeed, relativeVelocity } from './member.js';

/** The members of `Bodies` that an index reads. They are described there. */
interface IndexedList {
  readonly first: number;
  readonly members: readonly BodyFields[];
  readonly geometries: readonly Geometry[];
  readonly boxes: Boxes;
  surface(body: number): Geometry;
  firstPartOf(body: number): number;
  part(body: number, part: number): Convex;
}

type Test = (own: number) => boolean;

/**
 * The BVHs over a list of bodies. Each is built on first use and never changed: a query adds its own margin as it
 * searches. Moving bodies get a tree of their own. The trees of an earlier list, which must stand still, are reused.
 */
export class BodyIndex {
  private readonly bodies: IndexedList;
  private readonly earlier: BodyIndex | undefined;
  private allTrees: Bvh[] | undefined = undefined;
  private searchedTrees: SearchTree[] | undefined = undefined;
  private stillPartTrees: Bvh[] | undefined = undefined;
  private regionTrees: Bvh[] | undefined = undefined;

  constructor(bodies: IndexedList, earlier: BodyIndex | undefined) {
    this.earlier = earlier;
    this.bodies = bodies;
  }

  /** Trees of all the bodies, at time 0. */
  all(): readonly Bvh[] {
    this.allTrees ??= [...(this.earlier?.all() ?? []), ...this.bodyTree(() => true)];
    return this.allTrees;
  }

  /** Like `all`, for a `BoxSearch`. A map's tree is the refined one. */
  searched(): readonly SearchTree[] {
    this.searchedTrees ??= this.all().map((tree) => (this.earlier?.all().includes(tree) ? tree.refined : tree));
    return this.searchedTrees;
  }

  /** The list's own bodies, numbered from 0, with neighbours together. */
  inOrder(): Int32Array {
    return alongCurve(this.bodies.boxes);
  }

  /** Trees of the bodies with no velocity and no path. */
  still(): readonly Bvh[] {
    return this.bodies.members.some(isMoving)
      ? [...(this.earlier?.all() ?? []), ...this.bodyTree(this.isStill)]
      : this.all();
  }

  /** A tree of the moving bodies, whose boxes cover their motion over `duration`, relative to the velocity `frame`. */
  moving(duration: number, frame: Vector): readonly Bvh[] {
    const { first, members, boxes } = this.bodies;
    const items = integersWhere(members.length, (own) => !this.isStill(own));
    if (items.length === 0) return [];
    const bounds = boxes.bounds.slice();
    for (const own of items) sweepBox(bounds, 4 * own, relativeVelocity(members[own], frame), duration);
    return [new Bvh({ ...boxes, bounds }, items, (own) => first + own)];
  }

  /** Trees of the still bodies' convex parts. Indexing each side keeps outlines with overlapping boxes cheap. */
  stillParts(): readonly Bvh[] {
    this.stillPartTrees ??= [...(this.earlier?.stillParts() ?? []), ...this.partTree(this.isStill, 0)];
    return this.stillPartTrees;
  }

  /**
   * The trees of `stillParts`, and a tree of the moving bodies' parts, whose boxes cover their motion over `duration`.
   */
  sweptParts(duration: number): readonly Bvh[] {
    return [...this.stillParts(), ...this.partTree((own) => !this.isStill(own), duration)];
  }

  /** Trees of the bodies that are regions, at time 0. */
  regions(): readonly Bvh[] {
    const { geometries } = this.bodies;
    this.regionTrees ??= [
      ...(this.earlier?.regions() ?? []),
      ...this.bodyTree((own) => geometries[own].region !== undefined),
    ];
    return this.regionTrees;
  }

  private readonly isStill: Test = (own) => !isMoving(this.bodies.members[own]);

  private bodyTree(test: Test): Bvh[] {
    const { first, members, boxes } = this.bodies;
    const items = integersWhere(members.length, test);
    return items.length === 0 ? [] : [new Bvh(boxes, items, (own) => first + own)];
  }

  private partTree(test: Test, duration: number): Bvh[] {
    const owners = integersWhere(this.bodies.members.length, test);
    if (owners.length === 0) return [];
    const { boxes, parts } = partBoxes(this.bodies, owners, duration);
    return parts.length === 0 ? [] : [new Bvh(boxes, undefined, (item) => parts[item])];
  }
}

/** The swept boxes and the numbers of the parts of some bodies. `owners` are indexes into `bodies.members`. */
export function partBoxes(
  bodies: IndexedList,
  owners: Int32Array,
  duration: number,
): { boxes: Boxes; parts: Int32Array } {
  const parts = new Int32Array(owners.reduce((count, own) => count + bodies.surface(bodies.first + own).partCount, 0));
  const boxes = emptyBoxes(parts.length);
  let item = 0;
  for (const own of owners) {
    const body = bodies.first + own;
    for (let part = bodies.firstPartOf(body); part < bodies.firstPartOf(body + 1); part++, item++) {
      parts[item] = part;
      writeBounds(bodies.part(body, part), PART_SLACK, boxes.bounds, 4 * item);
      if (duration > 0) sweepBox(boxes.bounds, 4 * item, bodies.members[own].velocity, duration);
      boxes.categories[item] = bodies.boxes.categories[own];
      boxes.masks[item] = bodies.boxes.masks[own];
    }
  }
  return { boxes, parts };
}

function isMoving(member: BodyFields): boolean {
  return hasSpeed(member) || member.path != null;
}
