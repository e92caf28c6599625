import type { Vector } from '../../solver/types.js';
import { moved } from '../model/reshape.js';
import { niceStep } from '../model/rounding.js';
import { times, xy } from '../model/vector.js';
import type { Clock } from '../state/clock.js';
import type { Store } from '../state/store.js';
import type { Stage } from './stage.js';

export const ZOOM_STEP = 1.4;
const PAN_PIXELS = 40;

export function addKeys(stage: Stage, store: Store, clock: Clock): void {
  /** Moves the chosen figure, or the view if none is chosen. */
  function nudge(direction: Vector, far: boolean): void {
    const { figures, selected } = store.view;
    const figure = figures.find(({ pointer }) => pointer === selected);
    const step = niceStep((far ? 30 : 3) / stage.camera.scale);
    const by = times(stage.camera.oriented(direction), step);
    if (figure) store.edit(figure.pointer, moved(figure.source, by, figure.west !== undefined));
    else stage.steer((camera) => camera.pan(times(direction, -PAN_PIXELS)));
  }

  function selectNext(step: number): void {
    const { figures, selected } = store.view;
    const index = figures.findIndex(({ pointer }) => pointer === selected);
    store.set({ selected: figures.at((Math.max(index, step < 0 ? 0 : -1) + step) % figures.length)?.pointer });
  }

  const zoom = (factor: number): void => stage.steer((camera) => camera.zoom(factor));
  const actions: Record<string, (shift: boolean) => void> = {
    ArrowLeft: (shift) => nudge(xy(-1, 0), shift),
    ArrowRight: (shift) => nudge(xy(1, 0), shift),
    ArrowUp: (shift) => nudge(xy(0, -1), shift),
    ArrowDown: (shift) => nudge(xy(0, 1), shift),
    Enter: (shift) => selectNext(shift ? -1 : 1),
    Escape: () => store.set({ selected: undefined }),
    '+': () => zoom(ZOOM_STEP),
    '=': () => zoom(ZOOM_STEP),
    '-': () => zoom(1 / ZOOM_STEP),
    f: () => stage.fit(),
    F: () => stage.fit(),
    ' ': () => clock.toggle(),
  };

  stage.canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key](event.shiftKey);
  });
}
