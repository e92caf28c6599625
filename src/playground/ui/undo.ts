import type { Store } from '../state/store.js';
import { byId } from './dom.js';
import { finishTyping } from './typing.js';

/** The fields whose text is not part of the case, and which keep the browser's own undo. */
const OWN_UNDO = '#key, #request[aria-invalid]';

export function addUndo(store: Store): void {
  const [undo, redo] = [byId('undo', HTMLButtonElement), byId('redo', HTMLButtonElement)];
  undo.onclick = () => store.undo();
  redo.onclick = () => store.redo();
  store.watch(() => {
    undo.disabled = !store.history.canUndo;
    redo.disabled = !store.history.canRedo;
  });

  document.addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !(key === 'z' || (key === 'y' && event.ctrlKey))) return;
    finishTyping();
    if (event.target instanceof Element && event.target.matches(OWN_UNDO)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) store.redo();
    else store.undo();
  });

  // One drag, or one visit to a field, is one step.
  const endStep = (): void => {
    finishTyping();
    store.history.endStep();
  };
  document.addEventListener('focusin', endStep);
  // Capturing runs this before the gesture's handler, so that a drag starts from the shape as last typed.
  byId('canvas', HTMLCanvasElement).addEventListener('pointerdown', endStep, { capture: true });
}
