// Finds, exactly, a side's neighbours and which side of it is solid. An outline stores its sides with no order or
// orientation.

import { orientation, segmentsMeet } from '../numeric/orientation.js';
import type { Outline } from '../shapes/outline.js';
import type { Vector } from '../types.js';
import { coincide } from '../vector.js';
import { locate } from './locate.js';
import { compareAngles, spokesAt } from './spokes.js';
import { segmentMeetings } from './thin-contacts.js';

/** The next side at a corner, and that side's far end. */
export interface Link {
  side: number;
  to: Vector;
  /** Whether the corner is reflex: the solid takes up more than a half turn round it. */
  isConcave: boolean;
}

/** How one side is connected to the rest of its outline. */
export interface SideLinks {
  /**
   * Seen from start to end: 1 if the solid is on the left, and -1 if on the right. 0 for a chain, or if it may change
   * sides.
   */
  solidHand: number;
  /** The next side at each end. Undefined at a chain's end, and where the outline meets itself. */
  atStart: Link | undefined;
  atEnd: Link | undefined;
  /** How many sides were tested, for callers that count their work. */
  sidesTested: number;
}

/**
 * Where a side meets another other than end to end, the solid may change sides. Such a side gets no links and a
 * `solidHand` of 0.
 */
export function sideLinks(outline: Outline, side: number): SideLinks {
  const { starts, ends, tree } = outline.sides;
  const [start, end] = [starts[side], ends[side]];
  const atStart: number[] = [];
  const atEnd: number[] = [];
  let sidesTested = 0;
  const isTangled = tree.some(start.x, Math.min(start.y, end.y), end.x, Math.max(start.y, end.y), (other) => {
    sidesTested++;
    if (other === side) return false;
    const [p, q] = [starts[other], ends[other]];
    if (coincide(p, start) || coincide(q, start)) atStart.push(other);
    else if (coincide(p, end) || coincide(q, end)) atEnd.push(other);
    else return segmentsMeet(start, end, p, q);
    return false;
  });
  if (isTangled) return { solidHand: 0, atStart: undefined, atEnd: undefined, sidesTested };

  let solidHand = 0;
  if (outline.region !== undefined) {
    const location = locate(outline, start);
    const own = outline.direction(side);
    const passed = spokesAt(outline, location.on, start).filter((spoke) => compareAngles(spoke, own) <= 0);
    solidHand = location.solid === (passed.length % 2 === 0) ? 1 : -1;
    sidesTested += location.sidesTested;
  }
  const linkAt = (corner: Vector, others: number[]): Link | undefined => {
    if (others.length !== 1) return undefined;
    const [other] = others;
    const to = coincide(starts[other], corner) ? ends[other] : starts[other];
    return { side: other, to, isConcave: solidHand * orientation(start, end, to) < 0 };
  };
  return { solidHand, atStart: linkAt(start, atStart), atEnd: linkAt(end, atEnd), sidesTested };
}

/** The points, strictly between a side's ends, at which other sides meet it. A line can slip through a region there. */
export function pinchesOn(outline: Outline, side: number): Vector[] {
  const { starts, ends, tree } = outline.sides;
  const [start, end] = [starts[side], ends[side]];
  const pinches: Vector[] = [];
  tree.some(start.x, Math.min(start.y, end.y), end.x, Math.max(start.y, end.y), (other) => {
    for (const point of segmentMeetings(start, end, starts[other], ends[other]))
      if (!coincide(point, start) && !coincide(point, end)) pinches.push({ x: point.x, y: point.y });
    return false;
  });
  return pinches;
}
