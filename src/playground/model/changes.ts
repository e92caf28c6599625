import { count, inWords } from '../text/format.js';

const MOST_NAMED = 8;

/** Each name once, with a count if it came up more often. */
function tally(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const all = [...counts].map(([name, times]) => (times > 1 ? `${name} (${count(times, 'time')})` : name));
  return inWords(all, MOST_NAMED);
}

/** What a change of route, type or form did that was not asked for. */
export class Changes {
  readonly dropped: string[] = [];
  readonly madeUp: string[] = [];

  /** Empty if all was kept and nothing was added. */
  get notice(): string {
    const dropped = this.dropped.length > 0 ? `This change dropped ${tally(this.dropped)}. ` : '';
    const madeUp = this.madeUp.length > 0 ? `The page made up ${tally(this.madeUp)}. ` : '';
    return dropped || madeUp ? `${dropped}${madeUp}Undo takes it back.` : '';
  }
}
