import { count, inWords } from '../text/format.js';

const MOST_NAMED = 8;

/** Lists each name once, with a count if it occurs more often. */
function tally(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const all = [...counts].map(([name, times]) => (times > 1 ? `${name} (${count(times, 'time')})` : name));
  return inWords(all, MOST_NAMED);
}

/** Records what a change of route, type or form dropped, moved or made up, so that the page can tell the user. */
export class Changes {
  readonly dropped: string[] = [];
  readonly moved = new Set<string>();
  readonly madeUp: string[] = [];

  /** The message for the user. Empty if nothing was dropped, moved or made up. */
  get notice(): string {
    return [
      this.dropped.length > 0 && `This change dropped ${tally(this.dropped)}.`,
      this.moved.size > 0 && `The page moved shapes ${tally([...this.moved])}.`,
      this.madeUp.length > 0 && `The page made up ${tally(this.madeUp)}.`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** The part of the page's state that shows the message. */
  get told(): { notice: string; isNoticeUndoable: boolean } {
    return { notice: this.notice, isNoticeUndoable: true };
  }
}
