// Finds what is under the pointer.
import type { Vector } from '../../solver/types.js';
import type { Figure, Shift } from '../model/figures.js';
import { closed, distanceToLines, encloses } from '../model/rings.js';
import { distance, minus, plus, turned } from '../model/vector.js';
import type { Handle } from './handles.js';

/**
 * The pointer's distance from a figure, or 0 inside it. An empty tile map can be picked anywhere in its grid. The solid
 * outside an inverted region can't be picked, so that dragging there pans.
 */
function gapTo(
  { corners, lines = [], dots = [], rings, isInverted, radius, center, size }: Figure,
  point: Vector,
  slack: number,
): number {
  if (distance(point, center) > size + slack) return Infinity;
  const hull = lines.length + dots.length > 0 ? undefined : [closed(corners)];
  if (!isInverted && encloses(hull ?? rings ?? [], point)) return 0;
  return Math.max(0, distanceToLines(hull ?? [...lines, ...dots.map((dot) => [dot, dot])], point) - radius);
}

/** Whether a figure is a point, a line or very small, so that the pointer can only come near it. */
function isThin({ corners, lines, rings, radius, size }: Figure, slack: number): boolean {
  return size < 2 * slack || (radius < slack && (lines ? !rings : corners.length <= 2));
}

function unshifted({ center }: Figure, shift: Shift, point: Vector): Vector {
  return plus(center, turned(minus(minus(point, shift), center), -(shift.turn ?? 0)));
}

/**
 * The figure within `slack` of a point. Thin figures win over wide ones, then figures under the point over those near
 * it, and then the smallest, so that a figure inside another can be picked. A figure that has moved can also be picked
 * where it was sent.
 */
export function figureAt(
  figures: readonly Figure[],
  offsetOf: (figure: Figure) => Shift,
  point: Vector,
  slack: number,
): Figure | undefined {
  return figures
    .flatMap((figure) => {
      const gap = Math.min(
        gapTo(figure, unshifted(figure, offsetOf(figure), point), slack),
        gapTo(figure, point, slack),
      );
      return gap <= slack ? { figure, rank: (isThin(figure, slack) ? 0 : 2) + Math.sign(gap) } : [];
    })
    .sort((a, b) => a.rank - b.rank || a.figure.size - b.figure.size)
    .at(0)?.figure;
}

/**
 * The nearest handle within `slack` of a point, preferring those of the chosen figure. `under` is the figure at the
 * point. So that it can still be dragged if it is small, a size handle must be nearer than its centre. And if the point
 * is on it, a larger figure's handle counts only if that figure is chosen and the point is on the handle's own dot.
 */
export function handleAt(handles: readonly Handle[], point: Vector, slack: number, under?: Figure): Handle | undefined {
  const isOnUnder = under !== undefined && gapTo(under, point, slack) <= (isThin(under, slack) ? slack / 2 : 0);
  const reach = ({ kind, figure, isChosen }: Handle): number => {
    if (isOnUnder && kind !== 'arrow' && under.size < figure.size) return isChosen ? slack / 2 : 0;
    return kind === 'size' ? Math.min(slack, distance((isChosen ? figure : (under ?? figure)).center, point)) : slack;
  };
  return handles
    .filter((handle) => distance(handle.at, point) < reach(handle))
    .sort((a, b) => Number(b.isChosen) - Number(a.isChosen) || distance(a.at, point) - distance(b.at, point))
    .at(0);
}
