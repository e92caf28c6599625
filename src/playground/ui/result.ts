import { isBatch } from '../model/query.js';
import type { Ink } from '../model/routes.js';
import { isPassing } from '../service/client.js';
import { memo } from '../state/memo.js';
import type { View } from '../state/state.js';
import type { Store } from '../state/store.js';
import type { Story } from '../story/story.js';
import { byId, element, setText } from './dom.js';

function headline({ story, refusal, reply, query, pending }: View): { tone: string; status: string; sentence: string } {
  if (story) return story;
  const wait = reply?.retryAfter ? ` (try again in ${reply.retryAfter} s)` : '';
  if (refusal) return { tone: 'refused', status: refusal.title, sentence: refusal.detail + wait };
  if (reply && !pending && isBatch(query))
    return { tone: 'clear', status: 'empty', sentence: 'The batch holds no queries.' };
  return { tone: 'waiting', status: 'waiting', sentence: 'Asking the service…' };
}

/** Keeps each `(x, y) m` and `t = 2` on one line. The split leaves them at odd indexes. */
function unbroken(sentence: string): (Node | string)[] {
  return sentence
    .split(/(\([-+.\de]+, [-+.\de]+\)(?: (?:m|cm|px)\b)?|\bt = [-+.\de]+)/)
    .map((piece, index) => (index % 2 ? element('span', { className: 'unbroken' }, piece) : piece));
}

function legend({ marks, ghosts = '' }: Story): HTMLElement[] {
  const entry = (text: string, ink?: Ink): HTMLElement => {
    const item = element('li', {}, text);
    if (ink) item.dataset.ink = ink;
    return item;
  };
  return [
    marks.some(({ kind }) => kind === 'ghost') && entry(ghosts),
    marks.some((mark) => mark.kind === 'point' && mark.ink === 'contact') && entry('contact', 'contact'),
    marks.some(({ kind }) => kind === 'normal') && entry('normal', 'normal'),
  ].filter((item) => item !== false);
}

/** The answer in words: a sentence over the canvas, and its numbers in a list. */
export function addResult(store: Store): void {
  const result = byId('result', HTMLElement);
  const retry = byId('retry', HTMLButtonElement);
  const showDetails = memo((story: Story | undefined) => {
    const terms = (story?.facts ?? []).flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)]);
    byId('facts', HTMLElement).replaceChildren(...terms);
    byId('legend', HTMLElement).replaceChildren(...(story ? legend(story) : []));
  });
  const showSentence = memo((text: string) => byId('sentence', HTMLElement).replaceChildren(...unbroken(text)));
  retry.onclick = () => store.retry();

  store.watch((view) => {
    const { tone, status, sentence } = headline(view);
    result.dataset.tone = tone;
    result.ariaBusy = String(view.pending);
    retry.hidden = view.reply === undefined || !isPassing(view.reply);
    setText(byId('status', HTMLElement), status);
    showSentence(sentence);
    showDetails(view.story);
  });
}
