import { byId } from './dom.js';

const SHOWN_MS = 2500;
let hiding: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  const node = byId('toast', HTMLElement);
  node.textContent = text;
  clearTimeout(hiding);
  hiding = setTimeout(() => node.replaceChildren(), SHOWN_MS);
}
