import { append } from '../lists.js';
import type { Balls } from './balls.js';
import type { Collision } from './collision.js';

/** Union–find over a list of contacts, which are named by their indexes. */
export class LinkedSets {
  private readonly contacts: readonly Collision[];
  private readonly parents: number[];

  constructor(contacts: readonly Collision[]) {
    this.contacts = contacts;
    this.parents = contacts.map((_, index) => index);
  }

  link(indexes: readonly number[]): void {
    for (const index of indexes) this.parents[this.rootOf(index)] = this.rootOf(indexes[0]);
  }

  /** The sets, in the order of their first contacts. Each keeps the list's order. */
  sets(): Collision[][] {
    const byRoot = new Map<number, Collision[]>();
    for (const [index, contact] of this.contacts.entries()) append(byRoot, this.rootOf(index), contact);
    return [...byRoot.values()];
  }

  private rootOf(index: number): number {
    const { parents } = this;
    let root = index;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  }
}

/** The indexes of the contacts at each free ball. */
export function contactsByBall(contacts: readonly Collision[], balls: Balls): Map<number, number[]> {
  const byBall = new Map<number, number[]>();
  for (const [index, { a, b }] of contacts.entries()) {
    if (balls.isFree(a)) append(byBall, a, index);
    if (balls.isFree(b)) append(byBall, b, index);
  }
  return byBall;
}
