// Finds what is under the pointer.
import type { Vector } from '../../solver/types.js';
import type { Figure, Shift } from '../model/figures.js';
import { along, cross, distance, dot, minus, plus, turned } from '../model/vector.js';
import type { Handle } from './handles.js';

function distanceToSide(point: Vector, from: Vector, to: Vector): number {
  const side = minus(to, from);
  const share = dot(minus(point, from), side) / dot(side, side) || 0;
  return distance(point, along(from, side, Math.max(0, Math.min(share, 1))));
}

/** The solid round an inverted region is left as background, to pan by. */
function linesCover({ lines = [], solid, radius }: Figure, point: Vector, slack: number): boolean {
  let isWithin = false;
  for (const line of lines)
    for (let index = 1; index < line.length; index++) {
      const [from, to] = [line[index - 1], line[index]];
      if (distanceToSide(point, from, to) <= radius + slack) return true;
      const straddles = from.y > point.y !== to.y > point.y;
      if (straddles && cross(minus(to, from), minus(point, from)) > 0 === to.y > from.y) isWithin = !isWithin;
    }
  return solid === 'inside' && isWithin;
}

function covers(figure: Figure, point: Vector, slack: number): boolean {
  const { corners, radius, center, size } = figure;
  if (Math.abs(point.x - center.x) > size + slack || Math.abs(point.y - center.y) > size + slack) return false;
  if (figure.lines) return linesCover(figure, point, slack);
  const sides = corners.map((from, index) => [from, corners[(index + 1) % corners.length]]);
  if (sides.some(([from, to]) => distanceToSide(point, from, to) <= radius + slack)) return true;
  const turns = new Set(sides.map(([from, to]) => Math.sign(cross(minus(to, from), minus(point, from)))));
  return turns.has(1) !== turns.has(-1);
}

function unshifted({ center }: Figure, shift: Shift, point: Vector): Vector {
  return plus(center, turned(minus(minus(point, shift), center), -(shift.turn ?? 0)));
}

/** The smallest, so that one inside another can be reached. One that has moved is also found where it was sent. */
export function figureAt(
  figures: readonly Figure[],
  offsetOf: (figure: Figure) => Shift,
  point: Vector,
  slack: number,
): Figure | undefined {
  return figures
    .filter(
      (figure) => covers(figure, unshifted(figure, offsetOf(figure), point), slack) || covers(figure, point, slack),
    )
    .sort((a, b) => a.size - b.size)
    .at(0);
}

/** A size handle yields to its figure's middle, so that a fingertip can still move a small one. */
export function handleAt(handles: readonly Handle[], point: Vector, slack: number): Handle | undefined {
  return handles
    .filter(
      ({ at, kind, figure }) =>
        distance(at, point) <= Math.min(slack, kind === 'size' ? distance(figure.center, point) : slack),
    )
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))
    .at(0);
}
