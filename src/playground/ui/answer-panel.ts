import type { Reply } from '../service/ask.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import type { Story } from '../story/story.js';
import { excerpt } from '../text/print.js';
import { copy } from './clipboard.js';
import { byId, element, setText } from './dom.js';

const LONGEST_SHOWN = 20_000;
/** Only this many characters are coloured, since more would drop frames during a drag. */
const LONGEST_COLOURED = 4000;

/**
 * Wraps JSON's keys and strings in spans for colouring. The split leaves each string, with any colon after it, at an
 * odd index.
 */
function coloured(json: string): (Node | string)[] {
  return json
    .split(/("(?:[^"\\]|\\.)*":?)/)
    .map((piece, index) =>
      index % 2 ? element('span', { className: piece.endsWith(':') ? 'key' : 'string' }, piece) : piece,
    );
}

/** An answer's full list. Its rows are laid out only while it is open, since there may be 100,000. */
function addRoll(store: Store): void {
  const details = byId('roll', HTMLDetailsElement);
  const text = (): string => store.view.story?.roll?.rows.join('\n') ?? '';
  const show = memo((roll: Story['roll'], isOpen: boolean) => {
    details.hidden = !roll?.rows.length;
    setText(byId('roll-title', HTMLElement), roll?.title ?? '');
    setText(byId('roll-rows', HTMLElement), isOpen ? text() : '');
  });
  details.ontoggle = () => show(store.view.story?.roll, details.open);
  byId('copy-roll', HTMLButtonElement).onclick = () => copy(text(), 'the list');
  store.watch(({ story }) => show(story?.roll, details.open));
}

export function addAnswerPanel(store: Store): void {
  const copyButton = byId('copy-answer', HTMLButtonElement);
  copyButton.onclick = () => copy(JSON.stringify(store.view.reply?.body), 'the answer');

  const show = memo((reply: Reply | undefined) => {
    const { text, whole } = reply?.body === undefined ? { text: '', whole: true } : excerpt(reply.body, LONGEST_SHOWN);
    byId('answer', HTMLElement).replaceChildren(
      ...coloured(text.slice(0, LONGEST_COLOURED)),
      text.slice(LONGEST_COLOURED),
      whole ? '' : '…',
    );
    byId('answer-cut', HTMLElement).hidden = whole;
    copyButton.disabled = text === '';
    setText(
      byId('answer-status', HTMLElement),
      reply?.status ? `${reply.status} in ${Math.round(reply.milliseconds)} ms` : '',
    );
  });
  store.watch(({ reply }) => show(reply));
  addRoll(store);
}
