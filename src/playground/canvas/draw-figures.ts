import { Bounds } from '../model/bounds.js';
import { type Figure, type Shift, shifted } from '../model/figures.js';
import { POINT_SLOT } from '../model/impact.js';
import { asVector, isGiven } from '../model/json.js';
import { insideOf } from '../model/pole.js';
import { uses } from '../model/routes.js';
import { along, isZero, plus, unit, ZERO } from '../model/vector.js';
import { count } from '../text/format.js';
import { drawPlan } from './draw-plan.js';
import { drawTileLines } from './draw-tiles.js';
import { drawContour, type Frame, isSeen } from './frame.js';
import { arrowTip, type Handle } from './handles.js';

/** If more figures of one list are in view, they are drawn as dots, to keep the page quick. */
const MOST_OUTLINED = 4000;
/** If more figures are in view, names and arrows are left out, since they would hide the figures. */
export const MOST_ANNOTATED = 60;
/** A figure with no id shows its index only if it is larger than this, in pixels, unless `ignore` can refer to it. */
const LEAST_ROOM = 36;
const ONE_WAY_PIXELS = 20;

function drawSpecks({ pen, camera, offsetOf }: Frame, figures: readonly Figure[]): void {
  let ink: Figure['ink'] | undefined;
  for (const figure of figures) {
    if (figure.ink !== ink) pen.begin({ ink: figure.ink });
    ink = figure.ink;
    const { x, y } = camera.toScreen(plus(figure.center, offsetOf(figure)));
    pen.context.fillRect(x - 0.75, y - 0.75, 1.5, 1.5);
  }
}

/**
 * Labels a figure with its name, or with its index if there is room. If `ignore` can refer to it, the index always
 * shows.
 */
function drawName({ camera, labels }: Frame, figure: Figure, offset: Shift): void {
  const { name, index, slot, source, lines, corners, ink } = figure;
  if (slot === POINT_SLOT) return;
  const [inside, pixels] = [insideOf(figure), figure.size * camera.scale];
  const at = camera.toScreen(shifted(figure, offset, inside ?? (lines ? corners[0] : figure.center)));
  const { x, y } = new Bounds().add(corners, figure.radius).size;
  const isOnOutline = !inside && (lines || (corners.length === 2 && figure.radius === 0));
  // A zone's name stays on it even if it sticks out, since beside it may lie another zone.
  const room = isOnOutline ? 0 : inside && pixels > LEAST_ROOM ? Infinity : pixels;
  const isNamed = index === undefined || isGiven(source.id);
  if (index !== undefined && slot.isIgnorable) labels.add(isNamed ? `${index}: ${name}` : String(index), at, ink, room);
  else if (isNamed) labels.add(name, at, ink, room);
  else if (Math.min(room, x * camera.scale, y * camera.scale) > LEAST_ROOM) labels.add(String(index), at, ink, room);
}

/** Draws arrows in the direction in which a mover can pass through a one-way platform. */
function drawOneWay({ pen, camera, labels }: Frame, figure: Figure, offset: Shift): void {
  const direction = asVector(figure.source.oneWay);
  if (direction === undefined || !uses(figure.slot, 'oneWay')) return;
  const forward = camera.oriented(unit(direction));
  const { center, size } = new Bounds().add(figure.corners, figure.radius);
  const spread = size.x >= size.y ? { x: size.x, y: 0 } : { x: 0, y: size.y };
  for (const share of [-0.35, 0.35]) {
    const at = camera.toScreen(shifted(figure, offset, along(center, spread, share)));
    const [from, to] = [along(at, forward, -ONE_WAY_PIXELS / 2), along(at, forward, ONE_WAY_PIXELS)];
    pen.arrow(from, to, { ink: figure.ink, width: 1.5 });
    labels.avoid(from, to);
    if (share > 0) labels.add('oneWay', to, figure.ink);
  }
}

/** Each figure is solid where it is now. If it has moved, a faint outline stays where it was sent. */
export function drawFigures(frame: Frame, all: readonly Figure[], selected?: string): void {
  const { camera, offsetOf } = frame;
  const figures = all.filter(
    (figure) => figure.keyframes || isSeen(frame, figure, offsetOf(figure)) || isSeen(frame, figure, ZERO),
  );
  const slots = [...new Set(figures.map(({ slot }) => slot))];
  const outlined = slots.flatMap((slot) => {
    const group = figures.filter((figure) => figure.slot === slot);
    if (group.length <= MOST_OUTLINED) return group;
    drawSpecks(frame, group);
    // Even in a crowd, large figures keep their outlines.
    return group.filter(({ size }) => size * camera.scale > 16).slice(0, MOST_OUTLINED / 10);
  });
  const isAnnotated = figures.length <= MOST_ANNOTATED;
  for (const figure of outlined) {
    const { ink, pointer, keyframes, grid, lines } = figure;
    const offset = offsetOf(figure);
    if (keyframes) drawPlan(frame, figure, pointer === selected, isAnnotated);
    if (grid && (pointer === selected || lines?.length === 0) && isZero(offset)) drawTileLines(frame, figure, grid);
    if (offset.absent) continue;
    if (isAnnotated) drawOneWay(frame, figure, offset);
    if (isAnnotated && !isZero(offset)) drawContour(frame, figure, ZERO, { ink, width: 1, opacity: 0.35 });
    if (pointer === selected) drawContour(frame, figure, offset, { ink, width: 8, opacity: 0.22 });
    // A pocket is drawn dark, as a hole, so that it is not taken for a wall.
    const isPocket = figure.source.pocket === true && uses(figure.slot, 'pocket');
    drawContour(frame, figure, offset, { ink, width: isAnnotated ? 2 : 1, fill: isPocket ? 0.7 : 0.2 });
  }
  for (const figure of figures)
    if ((isAnnotated || figure.pointer === selected) && !offsetOf(figure).absent)
      drawName(frame, figure, offsetOf(figure));
  if (!isAnnotated) frame.captions.push(`${count(figures.length, 'figure')} in view: zoom in or click for a name`);
}

export function drawHandles(
  { pen, camera, labels, arrowTime }: Frame,
  handles: readonly Handle[],
  faded: boolean,
): void {
  for (const { figure, kind, at, pivot } of handles) {
    const { ink } = figure;
    const [from, grip] = [camera.toScreen(figure.center), camera.toScreen(at)];
    if (kind === 'arrow') {
      const style = { ink, opacity: faded ? 0.4 : 1 };
      pen.arrow(from, camera.toScreen(arrowTip(figure, camera, arrowTime)), { ...style, width: 2.25 });
      if (pen.sees(grip)) pen.outline([grip], 7, { ...style, width: 1, fill: 0.15 });
      labels.avoid(from, grip);
    } else if (pivot) {
      pen.line([camera.toScreen(pivot), grip], { ink, width: 1, opacity: 0.6 });
      pen.dot(grip, 3, 'paper', ink);
    } else if (kind === 'move') pen.dot(grip, 4, ink);
    else if (!faded) pen.dot(grip, 3, 'paper', ink);
  }
}
