// Solid movers take turns, and a slide's answer doesn't give the order. To ask for one mover's way by itself, the page
// sets the other movers among the bodies, each where that one found it: at its start, or at its end.
import type { Mover, Slide, SlideRequest } from '../../solver/scene-types.js';
import type { Vector } from '../../solver/types.js';
import { readContour } from '../model/contour.js';
import { readPlacing, toOwnFrame } from '../model/plan.js';
import { moved } from '../model/reshape.js';
import { closed, distanceToLines } from '../model/rings.js';
import { minus } from '../model/vector.js';

/** How far a point is from a mover's outline, as it was sent. */
function offOutline(mover: Mover, point: Vector): number {
  const { corners = [], radius = 0 } = readContour({ ...mover }, mover.type) ?? {};
  const placing = readPlacing(mover.pose, undefined);
  return Math.abs(distanceToLines([closed(corners)], placing ? toOwnFrame(placing, point) : point) - radius);
}

/** Where a slide met other movers, by their indexes. */
export function moversMet({ contacts, ground }: Slide): Map<number, Vector> {
  return new Map([...contacts, ground ?? []].flat().flatMap((met) => (met.isMover ? [[met.body, met.point]] : [])));
}

/**
 * The request as one solid mover saw it, with the movers that it met. The point of contact shows whether each had moved
 * by then. With `withAll`, the rest are there too, as if they had taken their turns in order: one of them may have
 * pushed this mover out, which leaves no contact.
 */
export function seenBy(mover: number, request: SlideRequest, slides: readonly Slide[], withAll: boolean): SlideRequest {
  const met = moversMet(slides[mover]);
  const others = request.movers.flatMap((other, index) => {
    const [point, { displacement }] = [met.get(index), slides[index]];
    if (index === mover || !(point || withAll)) return [];
    const [atStart, atEnd] = point ? [point, minus(point, displacement)].map((at) => offOutline(other, at)) : [0, 0];
    const isTied = Math.abs(atStart - atEnd) <= 1e-9 * Math.hypot(displacement.x, displacement.y);
    const { velocity, character, ignore, ...shape } = other;
    return (isTied ? index < mover : atEnd < atStart) ? (moved(shape, displacement) as typeof shape) : shape;
  });
  return { ...request, bodies: [...request.bodies, ...others] };
}
