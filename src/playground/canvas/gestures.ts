// Mouse, pen and touch on the canvas.
import type { Vector } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { asVector, type JsonObject } from '../model/json.js';
import type { Query } from '../model/query.js';
import { moved } from '../model/reshape.js';
import { snappedMove } from '../model/rounding.js';
import { distance, isZero, midway, minus, plus, xy, ZERO } from '../model/vector.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import { strokeFrom } from './paint.js';
import { figureAt, handleAt } from './pick.js';
import type { Stage } from './stage.js';

/** A figure that the pointer has grabbed. `dragBy` gives its new JSON once the pointer has moved by `travel`. */
interface Hold {
  figure: Figure;
  cursor: string;
  /** Whether the hold paints tiles, and so acts on a click as well as on a drag. */
  isBrush?: boolean;
  dragBy(travel: Vector): JsonObject;
}

/** A click that wobbles less than this only selects. */
const LEAST_DRAG_PIXELS = 3;

/** The point that a drag snaps to round numbers: the position as the figure's own fields write it. */
function anchorOf({ kind, keyframes, placing, source, corners }: Figure): Vector {
  return keyframes?.[0] ?? placing ?? (kind === 'geojson' ? ZERO : (asVector(source.center) ?? corners[0]));
}

export function addGestures(stage: Stage, store: Store): void {
  const { canvas, camera } = stage;
  const pointers = new Map<number, Vector>();
  let drag: { hold: Hold; from: Vector; begun: boolean } | undefined;
  let isEditing = false;

  function pull(hold: Hold, travel: Vector): void {
    isEditing = true;
    store.edit(hold.figure.pointer, hold.dragBy(travel));
    isEditing = false;
  }

  // Undo or Back ends a drag, which would otherwise write the dragged figure into another request.
  const letGo = memo((_query: Query) => {
    if (drag === undefined || isEditing) return;
    drag = undefined;
    pointers.clear();
  });
  store.watch(({ query }) => letGo(query));

  function pixelOf({ clientX, clientY }: MouseEvent): Vector {
    const { left, top } = canvas.getBoundingClientRect();
    return xy(clientX - left, clientY - top);
  }

  function holdAt(event: PointerEvent): Hold | undefined {
    const point = camera.toWorld(pixelOf(event));
    const slack = (event.pointerType === 'touch' ? 16 : 9) / camera.scale;
    const under = figureAt(store.view.figures, stage.offsetOf, point, slack);
    const handle = handleAt(stage.handles, point, slack, under);
    if (handle)
      return { figure: handle.figure, cursor: 'crosshair', dragBy: (travel) => handle.dragTo(plus(handle.at, travel)) };
    const chosen = store.view.figures.find(({ pointer }) => pointer === store.view.selected);
    const stroke =
      chosen &&
      isZero(stage.offsetOf(chosen)) &&
      (!under || under.size >= chosen.size) &&
      strokeFrom(chosen, point, camera);
    if (stroke)
      return { figure: chosen, cursor: 'cell', isBrush: true, dragBy: (travel) => stroke(plus(point, travel)) };
    if (under === undefined) return undefined;
    const dragBy = (travel: Vector): JsonObject =>
      moved(under.source, snappedMove(anchorOf(under), travel, camera.snapStep), under.west !== undefined);
    return { figure: under, cursor: 'move', dragBy };
  }

  function pinch(from: Vector, to: Vector, other: Vector): void {
    stage.steer(() => {
      camera.pan(minus(midway(to, other), midway(from, other)));
      camera.zoom(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), midway(to, other));
    });
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (event.button === 2) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    // The middle button and Shift always pan, for a view that a figure fills.
    const hold = pointers.size === 1 && event.button === 0 && !event.shiftKey ? holdAt(event) : undefined;
    drag = hold && { hold, from: camera.toWorld(pixelOf(event)), begun: false };
    if (hold) stage.steer();
    if (pointers.size === 1) store.set({ selected: hold?.figure.pointer });
  });

  canvas.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (from === undefined) {
      canvas.style.cursor = holdAt(event)?.cursor ?? '';
      return;
    }
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(from, to, other);
    else if (drag === undefined) stage.steer(() => camera.pan(minus(to, from)));
    else {
      drag.begun ||= distance(to, camera.toScreen(drag.from)) >= LEAST_DRAG_PIXELS;
      if (drag.begun) pull(drag.hold, minus(camera.toWorld(to), drag.from));
    }
  });

  for (const type of ['pointerup', 'pointercancel'] as const)
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      // A click paints on release and not on press, since a first finger may be the start of a pinch.
      if (type === 'pointerup' && drag?.hold.isBrush && !drag.begun) pull(drag.hold, ZERO);
      drag = undefined;
    });

  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A trackpad's pinch comes as small wheel steps with Ctrl held.
      const power = Math.max(-0.5, Math.min(pixels * (event.ctrlKey ? 0.01 : 0.002), 0.5));
      stage.steer(() => camera.zoom(Math.exp(-power), pixelOf(event)));
    },
    { passive: false },
  );
}
