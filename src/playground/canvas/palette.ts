import type { Ink } from '../model/routes.js';

const NAMES = ['a', 'b', 'wall', 'contact', 'normal', 'paper', 'grid', 'axis', 'label'] as const;

/** The CSS colour of each role on the canvas. */
export type Palette = Record<Ink | (typeof NAMES)[number], string>;

/** The style sheet holds every colour, so that the canvas follows light and dark with the page. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--ink-${name}`)])) as Palette;
}
