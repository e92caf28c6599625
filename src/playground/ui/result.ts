import { isBatch } from '../model/query.js';
import { memo } from '../state/memo.js';
import type { View } from '../state/state.js';
import type { Store } from '../state/store.js';
import type { Fact } from '../story/story.js';
import { byId, element, setText } from './dom.js';

function headline({ story, refusal, reply, query, pending }: View): { tone: string; status: string; sentence: string } {
  if (story) return story;
  if (refusal) return { tone: 'refused', status: refusal.title, sentence: refusal.detail };
  if (reply && !pending && isBatch(query))
    return { tone: 'clear', status: 'empty', sentence: 'The batch holds no queries.' };
  return { tone: 'waiting', status: 'waiting', sentence: 'Asking the service…' };
}

/** The answer in words: a sentence over the canvas, and its numbers in a list. */
export function addResult(store: Store): void {
  const result = byId('result', HTMLElement);
  const retry = byId('retry', HTMLButtonElement);
  const showFacts = memo((facts: readonly Fact[] | undefined) => {
    const terms = (facts ?? []).flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)]);
    byId('facts', HTMLElement).replaceChildren(...terms);
  });
  retry.onclick = () => store.send();

  store.watch((view) => {
    const { tone, status, sentence } = headline(view);
    const httpStatus = view.reply?.status ?? 200;
    result.dataset.tone = tone;
    result.ariaBusy = String(view.pending);
    retry.hidden = httpStatus > 0 && httpStatus < 500;
    setText(byId('status', HTMLElement), status);
    setText(byId('sentence', HTMLElement), sentence);
    setText(
      byId('ghosts', HTMLElement),
      (view.story?.marks.some(({ kind }) => kind === 'ghost') && view.story.ghosts) || '',
    );
    showFacts(view.story?.facts);
  });
}
