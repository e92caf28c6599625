import { ZOOM_STEP } from '../canvas/keys.js';
import type { Stage } from '../canvas/stage.js';
import type { Store } from '../state/store.js';
import { UNITS } from '../text/format.js';
import { byId } from './dom.js';

export function addViewControls(stage: Stage, store: Store): void {
  byId('zoom-in', HTMLButtonElement).onclick = () => stage.steer((camera) => camera.zoom(ZOOM_STEP));
  byId('zoom-out', HTMLButtonElement).onclick = () => stage.steer((camera) => camera.zoom(1 / ZOOM_STEP));
  byId('fit', HTMLButtonElement).onclick = () => stage.fit();

  const [units, axis] = [byId('unit', HTMLSelectElement), byId('y-axis', HTMLSelectElement)];
  units.append(...UNITS.map((unit) => new Option(unit)));
  units.onchange = () => store.set({ unit: UNITS[units.selectedIndex] });
  axis.onchange = () => store.set({ yUp: axis.value === 'up' });
  store.watch(({ unit, impliedUnit, yUp }) => {
    units.value = impliedUnit ?? unit;
    units.disabled = impliedUnit !== undefined;
    units.title = impliedUnit
      ? 'GeoJSON is in degrees, and the Earth in metres. For another unit, set space to plane.'
      : '';
    axis.value = yUp ? 'up' : 'down';
  });
}
