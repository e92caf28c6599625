import { Difference } from '../convex/difference.js';
import type { MoverQuery, SlideQuery } from '../read/slide.js';
import { type Bodies, boxedBodies, idOf } from '../scene/bodies.js';
import { Parts } from '../scene/parts.js';
import type { SlideContact } from '../scene/types.js';
import { Outline } from '../shapes/outline.js';
import { firstIntegers } from '../spatial/layout.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import type { Vector } from '../types.js';
import { ZERO } from '../vector.js';
import { TOLERANCE } from './surroundings.js';
/** What the movers of one request may meet: the bodies and then, if they are solid, the movers themselves. */
export class Level {
  readonly bodies: Bodies;
  /** From this index on, a body is a mover. */
  readonly firstMover: number;
  readonly parts: Parts;
  readonly duration: number;
  readonly walk: TreeWalk;
  /** For a look round in the middle of a search. */
  readonly aside: TreeWalk;
  /** Over the regions that can bury a mover, by body. */
  readonly regions: TreeWalk | undefined;
  readonly scratch: Difference = new Difference();
  private readonly tree: BoxTree;
  /** By mover, where it is solid: its leaf in the tree, and how far it has moved. */
  private readonly leaves: number[] = [];
  private readonly shifts: Vector[] = [];

  constructor({ bodies, movers, duration, solidMovers }: SlideQuery) {
    this.firstMover = bodies.sent.length;
    this.duration = duration;
    this.bodies = solidMovers ? withMovers(bodies, movers) : bodies;
    this.parts = new Parts(this.bodies, 2 * TOLERANCE);
    this.sweepBoxes();
    this.tree = new BoxTree(this.parts.boxes);
    this.walk = new TreeWalk(this.tree);
    this.aside = new TreeWalk(this.tree);
    const { itemAt, firstLeaf, nodes } = this.tree;
    for (let leaf = firstLeaf; solidMovers && leaf < itemAt.length; leaf++) {
      const mover = this.parts.bodyOf[itemAt[leaf]] - this.firstMover;
      if (mover >= 0 && nodes.categories[leaf] !== 0) this.leaves[mover] = leaf;
    }
    const regions = firstIntegers(bodies.sent.length).filter((body) => {
      const figure = bodies.figures[body];
      return figure instanceof Outline && figure.fill !== 'none' && bodies.sent[body].oneWay == null;
    });
    this.regions = regions.length === 0 ? undefined : new TreeWalk(new BoxTree(bodies.boxes, regions));
  }

  /** Movers stand still for each other. */
  velocityOf(body: number): Vector {
    return body < this.firstMover ? (this.bodies.sent[body].velocity ?? ZERO) : ZERO;
  }

  shiftOf(body: number): Vector {
    return body < this.firstMover ? ZERO : (this.shifts[body - this.firstMover] ?? ZERO);
  }

  /** Has the later movers meet this one where it ended. */
  place(mover: number, displacement: Vector): void {
    if (this.leaves[mover] === undefined) return;
    this.shifts[mover] = displacement;
    this.tree.moveLeaf(this.leaves[mover], displacement);
  }

  /** How an answer names a body. */
  nameOf(body: number): Pick<SlideContact, 'body' | 'isMover' | 'id'> {
    const name = body < this.firstMover ? { body } : { body: body - this.firstMover, isMover: true };
    const id = idOf(this.bodies.sent[body]);
    return id === undefined ? name : { ...name, id };
  }

  /** A moving part's box holds its whole way. */
  private sweepBoxes(): void {
    const { bodyOf, boxes } = this.parts;
    for (let part = 0; part < bodyOf.length; part++) {
      const { x, y } = this.velocityOf(bodyOf[part]);
      if (x !== 0) boxes.bounds[4 * part + (x > 0 ? 2 : 0)] += x * this.duration * (1 + TOLERANCE);
      if (y !== 0) boxes.bounds[4 * part + (y > 0 ? 3 : 1)] += y * this.duration * (1 + TOLERANCE);
    }
  }
}

function withMovers({ sent, figures }: Bodies, movers: MoverQuery[]): Bodies {
  const all = [...sent, ...movers.map((mover) => mover.sent)];
  return boxedBodies(all, [...figures, ...movers.map(({ solid }) => solid)], 0, 2 * TOLERANCE);
}
