// The exact even-odd test.

import { ComputedPoint, compareAlong, compareSpots, type Spot, spotError, spotOrientation } from '../numeric/spot.js';
import type { Outline } from '../shapes/outline.js';
/** How a spot lies to a region. */
export interface Location {
  /** Whether the region is solid there. On the outline, that is just counter-clockwise of +x from the spot. */
  solid: boolean;
  /** The sides that the spot is on. */
  on: number[];
}

export function locate({ sides, fill }: Outline, spot: Spot): Location {
  const { starts, ends } = sides;
  const pad = spot instanceof ComputedPoint ? spotError(spot) : 0;
  const location: Location = { solid: fill === 'outside', on: [] };
  sides.tree.some(spot.x - pad, spot.y - pad, Number.MAX_VALUE, spot.y + pad, (side) => {
    const start = starts[side];
    const end = ends[side];
    const startRise = Math.sign(compareAlong('y', start, spot));
    const endRise = Math.sign(compareAlong('y', end, spot));
    if (startRise * endRise > 0) return false;
    const turn = start.x > spot.x + pad ? endRise - startRise : spotOrientation(start, end, spot);
    if (turn === 0) {
      if (isBetween(start, spot, end)) location.on.push(side);
    } else if (startRise > 0 !== endRise > 0 && turn > 0 === endRise > 0) location.solid = !location.solid;
    return false;
  });
  return location;
}

/** For three spots on one line. */
export function isBetween(start: Spot, spot: Spot, end: Spot): boolean {
  return compareSpots(start, spot) <= 0 && compareSpots(spot, end) <= 0;
}

export function isStrictlyWithin(region: Outline, spot: Spot): boolean {
  const { solid, on } = locate(region, spot);
  return solid && on.length === 0;
}
