import FlatQueue from 'flatqueue';
import { TINY } from '../numeric/bounds.js';
import type { BoxSearch } from './search.js';

/** Gathers what a search finds. Once it has enough, it draws the search's limit in to the worst that it needs. */
export class Shortlist<Item> {
  private readonly search: BoxSearch;
  /** The best few, with the worst of them on top. */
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

  /** A search measures early by more than `measure` is rounded, so it still finds whatever ties. */
  add(item: Item, measure: number): void {
    const { best } = this;
    this.items.push(item);
    best.push(item, -measure);
    if (best.length > this.most) best.pop();
    if (best.length === this.most) this.search.limit = Math.max(this.worst, 0) + TINY;
  }

  /** The measure that an item must not exceed, to be among the first. */
  get worst(): number {
    return this.best.length === this.most ? -(this.best.peekValue() as number) : Number.MAX_VALUE;
  }

  first(compare: (p: Item, q: Item) => number): Item[] {
    return this.items.length < 2 ? this.items : this.items.sort(compare).slice(0, this.most);
  }
}
