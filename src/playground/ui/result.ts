import type { Ink } from '../model/routes.js';
import type { Reply } from '../service/ask.js';
import { isPassing } from '../service/client.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import type { Story } from '../story/story.js';
import { byId, element, setText } from './dom.js';
import { headline, nextRefused } from './headline.js';

/** For this long the last answer stands in for the next, so that a drag does not flicker. */
const OVERDUE_MS = 2000;
const UNDO_HINT = ' Undo takes it back.';

/** Keeps each `(x, y) m` and `t = 2` on one line. The split leaves them at odd indexes. */
function unbroken(sentence: string): (Node | string)[] {
  return sentence
    .split(/(\([-+.\de]+, [-+.\de]+\)(?: (?:m|cm|px|deg)\b)?|\bt = [-+.\de]+)/)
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
  const notice = byId('notice', HTMLElement);
  const showNotice = memo((text: string, isUndoable: boolean) => {
    // When only the last sentence goes, the banner keeps its height, so that the canvas does not shift under a drag.
    notice.style.minHeight = notice.textContent === text + UNDO_HINT && !isUndoable ? `${notice.offsetHeight}px` : '';
    setText(notice, text && isUndoable ? text + UNDO_HINT : text);
  });
  const showRefused = byId('show-refused', HTMLButtonElement);

  let isOverdue = false;
  let wait: ReturnType<typeof setTimeout> | undefined;
  const timeWait = memo((pending: boolean, _loads: number) => {
    clearTimeout(wait);
    isOverdue = false;
    if (!pending) return;
    wait = setTimeout(() => {
      isOverdue = true;
      store.set({ reply: undefined });
    }, OVERDUE_MS);
  });
  let lastReply: Reply | undefined;
  retry.onclick = () => {
    timeWait(false, store.view.loads);
    store.retry();
  };

  store.watch((view) => {
    // Each reply restarts the wait, even a reply to an earlier edit.
    if (view.reply && view.reply !== lastReply) timeWait(false, view.loads);
    lastReply = view.reply;
    timeWait(view.pending, view.loads);

    const { tone, status, sentence } = headline(view, isOverdue);
    result.dataset.tone = tone;
    result.ariaBusy = String(view.pending);
    result.toggleAttribute('data-drawing', view.reply?.isDrawing === true);
    retry.hidden = view.reply ? !isPassing(view.reply) : !isOverdue;
    const next = nextRefused(view);
    showRefused.hidden = next === undefined;
    showRefused.onclick = () => store.showQuery(next ?? 0);
    setText(showRefused, `Show query ${next ?? 0}`);
    showNotice(view.notice ?? '', view.isNoticeUndoable === true);
    setText(byId('status', HTMLElement), status);
    showSentence(sentence);
    showDetails(view.story);
  });
}
