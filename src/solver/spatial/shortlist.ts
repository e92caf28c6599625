import FlatQueue from 'flatqueue';
import { TINY } from '../numeric/bounds.js';
import type { BoxSearch } from './search.js';

/**
 * Collects a search's results. Once it has the number wanted, it lowers the search's limit to the worst of the best.
 */
export class Shortlist<Item> {
  private readonly search: BoxSearch;
  /** A heap of the best `most` items, with the worst on top. */
  private readonly best = new FlatQueue<Item>();
  private items: Item[] = [];
  private most = 0;

  constructor(search: BoxSearch) {
    this.search = search;
  }

  start(most: number): void {
    this.most = most;
    this.items = [];
    this.best.clear();
  }

  /** A search underestimates by more than the rounding error of `measure`, so it still finds any item that ties. */
  add(item: Item, measure: number): void {
    const { best } = this;
    this.items.push(item);
    best.push(item, -measure);
    if (best.length > this.most) best.pop();
    if (best.length === this.most) this.search.limit = Math.max(this.worst, 0) + TINY;
  }

  /** The greatest measure that a new item can have and still be among the best. */
  get worst(): number {
    return this.best.length === this.most ? -(this.best.peekValue() as number) : Number.MAX_VALUE;
  }

  first(compare: (p: Item, q: Item) => number): Item[] {
    return this.items.length < 2 ? this.items : this.items.sort(compare).slice(0, this.most);
  }
}
