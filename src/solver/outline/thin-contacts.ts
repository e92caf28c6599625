// Where a line or a region meets a region, no one pair of sides tells whether they overlap. Sides may cross at a pinch,
// where a boundary meets itself, and identical regions overlap though no sides cross. So this tests the sectors between
// the sides round each point of contact.

import {
  ComputedPoint,
  crossingPoint,
  type ExactPoint,
  pointOrientation,
  shiftedPoint,
} from '../numeric/exact-point.js';
import type { Direction } from '../shapes/composite.js';
import type { Geometry } from '../shapes/geometry.js';
import { Border } from './border.js';
import { isBetween, locate } from './locate.js';
import type { OutlinePair, PartPair } from './pair.js';
import { compareAngles, spokesAt } from './spokes.js';

interface Spoke extends Direction {
  ofA: boolean;
}

/**
 * Makes a test of two parts, which returns 1 if they are apart, -1 if the shapes overlap where they meet, and otherwise
 * 0.
 */
export function thinContacts(pair: OutlinePair, shift: ExactPoint | undefined): (parts: PartPair) => number {
  const { a, b } = pair;
  // Several pairs of sides meet at a shared vertex. For two regions they all give the same result, so it is tested
  // once.
  const cleared = a.region && b.region && shift === undefined ? new Map<number, number>() : undefined;
  const border = a.region && b.region && shift === undefined ? new Border(a.region.sides, b.region.sides) : undefined;
  return (parts) => {
    const { i, j } = parts;
    if (border?.runsThrough(i, j)) return 0;
    const points = meetingPoints(pair, parts, shift);
    for (const point of points) {
      const isVertex = !(point instanceof ComputedPoint);
      if (isVertex && cleared?.get(point.x) === point.y) continue;
      if (overlapsRound(pair, parts, shiftedPoint(point, shift, -1), point)) return -1;
      if (isVertex) cleared?.set(point.x, point.y);
    }
    return points.length === 0 ? 1 : 0;
  };
}

/** Where two parts with no area meet, once `a` has moved by `shift`. */
export function meetingPoints({ a, b }: OutlinePair, { i, j }: PartPair, shift: ExactPoint | undefined): ExactPoint[] {
  return segmentMeetings(shiftedPoint(a.start(i), shift, 1), shiftedPoint(a.end(i), shift, 1), b.start(j), b.end(j));
}

/** Where the segments pq and rs meet: nowhere, at a crossing, or at some of their ends. Each starts at its lesser end. */
export function segmentMeetings(p: ExactPoint, q: ExactPoint, r: ExactPoint, s: ExactPoint): ExactPoint[] {
  const turnP = pointOrientation(r, s, p);
  const turnQ = pointOrientation(r, s, q);
  if (turnP * turnQ > 0) return [];
  const turnR = pointOrientation(p, q, r);
  const turnS = pointOrientation(p, q, s);
  if (turnR * turnS > 0) return [];
  if (turnP * turnQ * turnR * turnS !== 0) return [crossingPoint(p, q, r, s)];
  const points: ExactPoint[] = [];
  if (turnP === 0 && isBetween(r, p, s)) points.push(p);
  if (turnQ === 0 && isBetween(r, q, s)) points.push(q);
  if (turnR === 0 && isBetween(p, r, q)) points.push(r);
  if (turnS === 0 && isBetween(p, s, q)) points.push(s);
  return points;
}

/**
 * Whether the shapes overlap just round a point of contact. `atA` and `atB` are that point, relative to each unmoved
 * shape.
 */
function overlapsRound({ a, b }: OutlinePair, { i, j }: PartPair, atA: ExactPoint, atB: ExactPoint): boolean {
  const spokes: Spoke[] = [];
  let solidA = addSpokes(a, i, atA, true, spokes);
  let solidB = addSpokes(b, j, atB, false, spokes);
  spokes.sort(compareAngles);
  for (let rank = 0; rank < spokes.length; ) {
    let alongA = false;
    let alongB = false;
    const first = spokes[rank];
    do {
      if (spokes[rank].ofA) alongA = true;
      else alongB = true;
    } while (++rank < spokes.length && compareAngles(first, spokes[rank]) === 0);
    // A spoke of one shape runs strictly inside the other.
    if ((alongA && !alongB && solidB) || (alongB && !alongA && solidA)) return true;
    if (alongA && a.region) solidA = !solidA;
    if (alongB && b.region) solidB = !solidB;
    if (solidA && solidB) return true;
  }
  return false;
}

/**
 * Adds a shape's spokes at a point, and returns whether it is solid before the first. A line adds only those of `part`.
 */
function addSpokes(shape: Geometry, part: number, point: ExactPoint, ofA: boolean, spokes: Spoke[]): boolean {
  const { solid, on } = shape.region === undefined ? { solid: false, on: [part] } : locate(shape.region, point);
  for (const { from, to } of spokesAt(shape, on, point)) spokes.push({ from, to, ofA });
  return solid;
}
