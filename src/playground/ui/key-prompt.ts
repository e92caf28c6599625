import type { Store } from '../state/store.js';
import { byId, setText } from './dom.js';

export function addKeyPrompt(store: Store): void {
  const form = byId('key-form', HTMLFormElement);
  const input = byId('key', HTMLInputElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    store.useKey(input.value.trim());
    form.reset();
  };
  store.watch(({ reply }) => {
    if (reply === undefined) return;
    const wasHidden = form.hidden;
    form.hidden = reply.status !== 401;
    setText(
      byId('key-label', HTMLElement),
      store.hasKey ? 'That key was refused. API key' : 'This service needs an API key',
    );
    if (wasHidden && !form.hidden) input.focus();
  });
}
