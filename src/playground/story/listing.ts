import { denoised, more, num } from '../text/format.js';
import { type Fact, MOST_LISTED, type Track } from './story.js';

const MOST_TRACKS = 4;

/** A fact for each of the first few items, and one that counts the rest. */
export function listed<T>(items: readonly T[], factOf: (item: T, index: number) => Fact): Fact[] {
  const facts = items.slice(0, MOST_LISTED).map(factOf);
  return items.length > MOST_LISTED ? [...facts, ['…', `and ${more(items.length - MOST_LISTED)}`]] : facts;
}

/** Like `listed`, for the rows of the timeline. */
export function tracked<T>(items: readonly T[], trackOf: (item: T) => Track): Track[] {
  const tracks = items.slice(0, MOST_TRACKS).map(trackOf);
  const hidden = items.length - MOST_TRACKS;
  return hidden > 0 ? [...tracks, { label: '…', ink: 'contact', text: more(hidden) }] : tracks;
}

export function energyFact({ before, after }: { before: number; after: number }): Fact {
  return ['kineticEnergy', `${num(before)} → ${num(denoised(after, before))}`];
}
