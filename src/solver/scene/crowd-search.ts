// Boxes alone can't tell which of many equally near bodies has the lowest index, or that a whole branch is of one's own
// group. A search for neighbours would then try every body, so among crowds it also goes by a summary of each branch.

import type { Bodies } from '../bodies/bodies.js';
import { checkpoint } from '../checkpoint.js';
import { childrenOf } from '../spatial/layout.js';
import type { BoxSearch } from '../spatial/search.js';
import type { SearchTree } from '../spatial/surface-tree.js';
import { coincide } from '../vector.js';

/** What the bodies under one node have in common. */
export interface Branch {
  leastBody: number;
  /** 0 unless they are all of one group. */
  group: number;
  /** Whether they are all the same point or circle, in the same place. */
  areTwins: boolean;
}

/** A tree of bodies, with a summary of each branch. */
export class Crowd {
  private readonly tree: SearchTree;
  private readonly bodies: Bodies;
  private readonly branches: Branch[];

  constructor(tree: SearchTree, bodies: Bodies) {
    this.tree = tree;
    this.bodies = bodies;
    this.branches = new Array(tree.nodes.count);
    if (tree.nodes.categories[0] !== 0) this.summarize(0);
  }

  /** Like `search.run`, but of equally near branches it takes the lowest index first, and it skips any that is hopeless. */
  run(
    search: BoxSearch,
    isHopeless: (branch: Branch) => boolean,
    visit: (body: number) => void,
    node: number = 0,
  ): void {
    checkpoint(2);
    const { tree, branches } = this;
    const children = this.childrenOf(node)
      .map((child) => ({ child, measure: search.measureNode(tree, child) }))
      .sort((p, q) => p.measure - q.measure || branches[p.child].leastBody - branches[q.child].leastBody);
    for (const { child, measure } of children) {
      if (measure > search.limit || isHopeless(branches[child])) continue;
      if (tree.itemAt[child] >= 0) visit(tree.itemAt[child]);
      else this.run(search, isHopeless, visit, child);
    }
  }

  private childrenOf(node: number): number[] {
    const { itemAt, nodes } = this.tree;
    return childrenOf(itemAt[node]).filter((child) => nodes.categories[child] !== 0);
  }

  private summarize(node: number): Branch {
    checkpoint(1);
    const { bodies } = this;
    const item = this.tree.itemAt[node];
    const joined = (p: Branch, q: Branch): Branch => ({
      leastBody: Math.min(p.leastBody, q.leastBody),
      group: p.group === q.group ? p.group : 0,
      areTwins: p.areTwins && q.areTwins && areTwins(bodies, p.leastBody, q.leastBody),
    });
    this.branches[node] =
      item >= 0
        ? { leastBody: item, group: bodies.member(item).group ?? 0, areTwins: true }
        : this.childrenOf(node)
            .map((child) => this.summarize(child))
            .reduce(joined);
    return this.branches[node];
  }
}

export function areTwins(bodies: Bodies, first: number, second: number): boolean {
  const [p, q] = [bodies.geometry(first), bodies.geometry(second)];
  if (!p.isConvex || !q.isConvex || p.circle === undefined || q.circle === undefined) return false;
  return p.circle.radius === q.circle.radius && coincide(p.circle.center, q.circle.center);
}
