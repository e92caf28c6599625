// Finds what is under the pointer.
import type { Vector } from '../../solver/types.js';
import type { Figure, Shift } from '../model/figures.js';
import { closed, distanceToLines, encloses } from '../model/rings.js';
import { distance, minus, plus, turned } from '../model/vector.js';
import type { Handle } from './handles.js';

/** 0 within it. Blank tiles count as their whole grid, and the solid round an inverted region as background to pan by. */
function gapTo(
  { corners, lines, rings, isInverted, radius, center, size }: Figure,
  point: Vector,
  slack: number,
): number {
  if (distance(point, center) > size + slack) return Infinity;
  const hull = lines?.length ? undefined : [closed(corners)];
  if (!isInverted && encloses(hull ?? rings ?? [], point)) return 0;
  return Math.max(0, distanceToLines(hull ?? lines ?? [], point) - radius);
}

/** A point, a line or a speck, which a pointer can only come near. */
function isThin({ corners, lines, rings, radius, size }: Figure, slack: number): boolean {
  return size < 2 * slack || (radius < slack && (lines ? !rings : corners.length <= 2));
}

function unshifted({ center }: Figure, shift: Shift, point: Vector): Vector {
  return plus(center, turned(minus(minus(point, shift), center), -(shift.turn ?? 0)));
}

/**
 * The thin before the wide, then what is under the point before what is near it, then the smallest: so one inside
 * another can be reached. One that has moved is also found where it was sent.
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

/** The chosen figure's come first. A size handle yields to the middle of what is `under`, so that a small one still moves. */
export function handleAt(handles: readonly Handle[], point: Vector, slack: number, under?: Figure): Handle | undefined {
  const reach = ({ kind, figure, isChosen }: Handle): number =>
    kind === 'size' ? Math.min(slack, distance((isChosen ? figure : (under ?? figure)).center, point)) : slack;
  return handles
    .filter((handle) => distance(handle.at, point) < reach(handle))
    .sort((a, b) => Number(b.isChosen) - Number(a.isChosen) || distance(a.at, point) - distance(b.at, point))
    .at(0);
}
