import type { Vector } from '../../solver/types.js';
import { boundsOf, type Figure } from '../model/figures.js';
import { isGiven } from '../model/json.js';
import { isZero, plus, ZERO } from '../model/vector.js';
import { drawOutline, type Frame } from './frame.js';
import { arrowTip, type Handle } from './handles.js';
import { LEAST_ROOM } from './labels.js';

/** With more of one list in view, they are drawn as specks, to keep the page quick. */
const MOST_OUTLINED = 4000;
/** With more in view, names and arrows would hide the figures. */
export const MOST_ANNOTATED = 60;

function drawSpecks({ pen, camera }: Frame, figures: readonly Figure[], offsetOf: (figure: Figure) => Vector): void {
  let ink: Figure['ink'] | undefined;
  for (const figure of figures) {
    if (figure.ink !== ink) pen.begin({ ink: figure.ink });
    ink = figure.ink;
    const { x, y } = camera.toScreen(plus(figure.center, offsetOf(figure)));
    pen.context.fillRect(x - 0.75, y - 0.75, 1.5, 1.5);
  }
}

/** A list's item with no id shows its index, which is how answers name it, if there is room inside. */
function drawName({ camera, labels }: Frame, figure: Figure, offset: Vector): void {
  const { kind, name, slot, source, pointer, ink } = figure;
  const at = camera.toScreen(plus(figure.center, offset));
  const room = kind === 'segment' ? 0 : figure.size * camera.scale;
  if (slot.item === undefined || isGiven(source.id)) {
    labels.add(name, at, ink, room);
    return;
  }
  const { x, y } = boundsOf([figure]).size;
  if (Math.min(room, x * camera.scale, y * camera.scale) > LEAST_ROOM)
    labels.add(pointer.split('/').at(-1), at, ink, room);
}

/** Each figure is solid where it is now. If it has moved, a faint outline stays where it was sent. */
export function drawFigures(
  frame: Frame,
  all: readonly Figure[],
  offsetOf: (figure: Figure) => Vector,
  selected?: string,
): void {
  const { pen, camera } = frame;
  const isSeen = (figure: Figure, offset: Vector): boolean =>
    pen.sees(camera.toScreen(plus(figure.center, offset)), (figure.size * camera.scale) / 2 + 5);
  const figures = all.filter((figure) => isSeen(figure, offsetOf(figure)) || isSeen(figure, ZERO));
  const slots = [...new Set(figures.map(({ slot }) => slot))];
  const outlined = slots.flatMap((slot) => {
    const group = figures.filter((figure) => figure.slot === slot);
    if (group.length <= MOST_OUTLINED) return group;
    drawSpecks(frame, group, offsetOf);
    // Even in a crowd, large figures keep their outlines.
    return group.filter(({ size }) => size * camera.scale > 16).slice(0, MOST_OUTLINED / 10);
  });
  const isAnnotated = figures.length <= MOST_ANNOTATED;
  for (const figure of outlined) {
    const { ink, pointer } = figure;
    const offset = offsetOf(figure);
    if (isAnnotated && !isZero(offset)) drawOutline(frame, figure, ZERO, { ink, width: 1, opacity: 0.35 });
    if (pointer === selected) drawOutline(frame, figure, offset, { ink, width: 8, opacity: 0.22 });
    drawOutline(frame, figure, offset, { ink, width: isAnnotated ? 2 : 1, fill: 0.2 });
  }
  if (isAnnotated) for (const figure of figures) drawName(frame, figure, offsetOf(figure));
}

export function drawHandles(
  { pen, camera, labels, arrowTime }: Frame,
  handles: readonly Handle[],
  faded: boolean,
): void {
  for (const { figure, kind, at } of handles) {
    const { ink } = figure;
    const [from, grip] = [camera.toScreen(figure.center), camera.toScreen(at)];
    if (kind === 'arrow') {
      const style = { ink, opacity: faded ? 0.4 : 1 };
      pen.arrow(from, camera.toScreen(arrowTip(figure, camera, arrowTime)), { ...style, width: 2.25 });
      if (pen.sees(grip)) pen.outline([grip], 7, { ...style, width: 1, fill: 0.15 });
      labels.avoid(from, grip);
    } else if (!faded) pen.dot(grip, 3, 'paper', ink);
  }
}
