// Where a zone's name goes: at its pole of inaccessibility, the point within it that is farthest from its outline.

import polylabel from 'polylabel';
import type { Vector } from '../../solver/types.js';
import { Bounds } from './bounds.js';
import { remembered } from './contour.js';
import type { Figure } from './figures.js';
import { toWorld } from './plan.js';
import type { Lines } from './rings.js';
import { along, plus, times, xy } from './vector.js';

/** How near the pole is found, as a share of the zone's size. */
const PRECISION = 0.005;

/** The pole of the largest of some polygons, each a list of rings. Undefined if that polygon is only a sliver. */
function findPole(polygons: readonly Lines[]): Vector | undefined {
  const areaOf = ({ box }: { box: Bounds }): number => box.size.x * box.size.y;
  // polylabel searches the box of the first ring, and tests what is inside by the even-odd rule.
  const [largest] = polygons
    .map((rings) => rings.map((ring) => ({ ring, box: new Bounds().add(ring) })).sort((a, b) => areaOf(b) - areaOf(a)))
    .sort(([a], [b]) => areaOf(b) - areaOf(a));
  const { min, longerSide } = largest[0].box;
  if (longerSide === 0) return undefined;
  // Scaled to a unit box, a zone far from the origin keeps its digits.
  const scaled = largest.map(({ ring }) =>
    ring.map(({ x, y }): [number, number] => [(x - min.x) / longerSide, (y - min.y) / longerSide]),
  );
  const pole = polylabel(scaled, PRECISION);
  return pole.distance > 0 ? along(min, xy(pole[0], pole[1]), longerSide) : undefined;
}

/** Every frame asks for the poles. */
const poleOf = remembered(findPole);

/** A point well within a polygon or a zone, where the middle of its box may not be. Undefined for any other figure. */
export function insideOf({ own, kind, corners, isInverted, placing }: Figure): Vector | undefined {
  if (kind === 'polygon') return times(corners.reduce(plus), 1 / corners.length);
  const pole = own.polygons && !isInverted ? poleOf(own.polygons) : undefined;
  return pole && placing ? toWorld(placing, pole) : pole;
}
