import { Difference } from '../convex/difference.js';
import type { Bodies } from '../scene/bodies.js';
import { Parts } from '../scene/parts.js';
import { Outline } from '../shapes/outline.js';
import { firstIntegers } from '../spatial/layout.js';
import { BoxTree } from '../spatial/tree.js';
import { TreeWalk } from '../spatial/walk.js';
import { TOLERANCE } from './surroundings.js';
/** The bodies of one request, indexed for all its movers. */
export class Level {
  readonly bodies: Bodies;
  readonly parts: Parts;
  readonly walk: TreeWalk;
  /** For a look round in the middle of a search. */
  readonly aside: TreeWalk;
  /** Over the regions that can bury a mover, by body. */
  readonly regions: TreeWalk | undefined;
  readonly scratch: Difference = new Difference();

  constructor(bodies: Bodies) {
    this.bodies = bodies;
    this.parts = new Parts(bodies, 2 * TOLERANCE);
    const tree = new BoxTree(this.parts.boxes);
    this.walk = new TreeWalk(tree);
    this.aside = new TreeWalk(tree);
    const regions = firstIntegers(bodies.sent.length).filter((body) => {
      const figure = bodies.figures[body];
      return figure instanceof Outline && figure.fill !== 'none' && bodies.sent[body].oneWay == null;
    });
    this.regions = regions.length === 0 ? undefined : new TreeWalk(new BoxTree(bodies.boxes, regions));
  }
}
