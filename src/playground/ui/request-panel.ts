import { pathOf, type Query } from '../model/query.js';
import { urlOf } from '../service/client.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { isCurl } from '../text/curl.js';
import { caveatOf, parseQuery, Unreadable } from '../text/parse.js';
import { excerpt } from '../text/print.js';
import { SNIPPETS } from '../text/snippets.js';
import { copyCase } from './clipboard.js';
import { button, byId, isTextField, setText } from './dom.js';
import { dropTyping, finishTyping, takeAfterPause } from './typing.js';

/** The most characters that the box holds. Many more would make the whole page slow. */
const LONGEST_EDITABLE = 40_000;

export function addRequestPanel(store: Store): void {
  const box = byId('request', HTMLTextAreaElement);
  /** Set while the box's own text is being applied, so that it is not printed back and the caret stays put. */
  let isSource = false;

  function complain(message: string): void {
    setText(byId('request-error', HTMLElement), message);
    box.ariaInvalid = message === '' ? null : 'true';
  }

  /** The query in some text. If there is none, the box says why. */
  function read(text: string): Query | undefined {
    try {
      return parseQuery(text, store.view.query.route, new URL(urlOf('/')).pathname);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      complain(error.message);
      return undefined;
    }
  }

  function take(text: string, how: 'typed' | 'pasted'): void {
    dropTyping();
    const [query, isInBox] = [read(text), text === box.value];
    isSource = isInBox && text.trimStart().startsWith('{');
    // Text that has been finished is no longer a draft for Undo to return to.
    if (isInBox) store.set({ draft: query ? undefined : text });
    if (query && how === 'typed' && !isCurl(text)) store.edit('', query.request);
    else if (query) store.load(query, { notice: caveatOf(text) });
    isSource = false;
  }

  box.addEventListener('input', (event) => {
    dropTyping();
    const isTyped =
      event instanceof InputEvent && event.inputType !== 'insertFromPaste' && (event.data?.length ?? 1) === 1;
    if (isTyped) takeAfterPause(() => take(box.value, 'typed'));
    else take(box.value, 'pasted');
  });

  // A paste outside any text field is meant for the playground too.
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    const fitsBox = event.target === box && !box.readOnly && text.length <= LONGEST_EDITABLE;
    if (isTextField(event.target) || fitsBox) return;
    event.preventDefault();
    take(text, 'pasted');
    if (box.ariaInvalid) box.scrollIntoView({ block: 'nearest' });
  });

  const show = memo((query: Query, draft: string | undefined) => {
    dropTyping();
    complain('');
    if (draft !== undefined) read(draft);
    setText(byId('request-path', HTMLElement), `POST ${pathOf(query)}`);
    if (isSource && box.value.length <= LONGEST_EDITABLE) return;
    const { text, whole } =
      draft === undefined ? excerpt(query.request, LONGEST_EDITABLE) : { text: draft, whole: true };
    if (box.value !== text) box.value = whole ? text : `${text}…`;
    box.readOnly = !whole;
    byId('request-cut', HTMLElement).hidden = whole;
  });
  store.watch(({ query, draft }) => show(query, draft));

  for (const [language, write] of Object.entries(SNIPPETS)) {
    const copySnippet = (): void => {
      finishTyping();
      const { query, needsKey } = store.view;
      copyCase(store.view, write({ url: urlOf(pathOf(query)), request: query.request, needsKey }), `as ${language}`);
    };
    byId('snippets', HTMLElement).append(button(language, copySnippet, { ariaLabel: `Copy as ${language}` }));
  }
}
