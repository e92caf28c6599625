// Finds what is under the pointer.
import type { Vector } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { along, cross, distance, dot, minus } from '../model/vector.js';
import type { Handle } from './handles.js';

function distanceToSide(point: Vector, from: Vector, to: Vector): number {
  const side = minus(to, from);
  const share = dot(minus(point, from), side) / dot(side, side) || 0;
  return distance(point, along(from, side, Math.max(0, Math.min(share, 1))));
}

function covers({ corners, radius, center, size }: Figure, point: Vector, slack: number): boolean {
  if (Math.abs(point.x - center.x) > size + slack || Math.abs(point.y - center.y) > size + slack) return false;
  const sides = corners.map((from, index) => [from, corners[(index + 1) % corners.length]]);
  if (sides.some(([from, to]) => distanceToSide(point, from, to) <= radius + slack)) return true;
  const turns = new Set(sides.map(([from, to]) => Math.sign(cross(minus(to, from), minus(point, from)))));
  return turns.has(1) !== turns.has(-1);
}

/** The smallest, so that one inside another can be reached. One that has moved is also found where it was sent. */
export function figureAt(
  figures: readonly Figure[],
  offsetOf: (figure: Figure) => Vector,
  point: Vector,
  slack: number,
): Figure | undefined {
  return figures
    .filter((figure) => covers(figure, minus(point, offsetOf(figure)), slack) || covers(figure, point, slack))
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
