import { type Fact, MOST_LISTED } from './story.js';

export function more(hidden: number): string {
  return `${hidden.toLocaleString('en')} more`;
}

/** A fact for each of the first few items, and one that counts the rest. */
export function listed<T>(items: readonly T[], factOf: (item: T, index: number) => Fact): Fact[] {
  const facts = items.slice(0, MOST_LISTED).map(factOf);
  return items.length > MOST_LISTED ? [...facts, ['…', `and ${more(items.length - MOST_LISTED)}`]] : facts;
}

/** "a, b and c", or "a, b, c and 4 more". */
export function inWords(names: readonly string[], most = 3): string {
  const shown = names.length > most ? [...names.slice(0, most), more(names.length - most)] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}
